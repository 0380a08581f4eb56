//! Reading the settings file. Whatever is not used is told, with its line.

use std::collections::BTreeSet;

use super::Settings;
use super::entries::{self, Entry, Given, Reading};
use super::slot::Slot;
use crate::engine::{Arg, Line};
use crate::language::Catalogue;
use crate::profile::{Cause, Document, Storage, quote};

pub const VERSION: i64 = 1;
/// More faults than these are only counted.
const MOST_COMPLAINTS: usize = 5;

impl Settings {
    /// What cannot be used is told in `complaints`, and the rest applies.
    pub fn read(storage: &dyn Storage, catalogue: &Catalogue, complaints: &mut Vec<Line>) -> Self {
        let mut settings = Self::default();
        let reading = storage.read(&Document::Settings).and_then(|text| {
            let reading = current(&text.unwrap_or_default());
            reading.map_err(|cause| storage.fault(&Document::Settings, cause))
        });
        let reading = reading.inspect_err(|fault| complaints.push(fault.on_reading()));
        let Ok(Reading { entries, unread, .. }) = reading else { return settings };
        let unread =
            unread.iter().map(|cause| Line::new("settings-unread").with("cause", cause.line()));
        let mut filled = BTreeSet::new();
        let unused = entries.iter().filter_map(|entry| {
            let complaint = settings.take(entry, catalogue, &mut filled).err()?;
            Some(complaint.with("line", entry.line).with("key", quote(&entry.key)))
        });
        let (mut faults, file) = (unread.chain(unused), storage.path(&Document::Settings));
        complaints.extend(faults.by_ref().take(MOST_COMPLAINTS).map(|f| f.with("file", &*file)));
        let more = faults.count();
        complaints
            .extend((more > 0).then(|| Line::new("settings-more-faults").with("count", more)));
        settings
    }

    fn take(
        &mut self,
        Entry { section, key, value, .. }: &Entry,
        catalogue: &Catalogue,
        filled: &mut BTreeSet<Slot>,
    ) -> Result<(), Line> {
        let wrong = |allowed: Arg| Line::new("settings-wrong-value").with("allowed", allowed);
        let slot = Slot::of(section, key, value).ok_or(Line::new("settings-unknown-key"))?;
        let text = value.text().filter(|text| !text.trim().is_empty());
        let words = || text.map(str::to_owned).ok_or(wrong(Line::new("settings-text").into()));
        match &slot {
            Slot::Heading if matches!(value, Given::Table) => return Ok(()),
            Slot::Heading => return Err(wrong(Line::new("settings-table").into())),
            Slot::Version => _ = version(value).ok_or(wrong(VERSION.to_string().into()))?,
            Slot::Language => {
                let tags = || Arg::or(catalogue.tags().iter().map(ToString::to_string));
                let found = text.and_then(|text| catalogue.find(text));
                self.language = Some(found.ok_or_else(|| wrong(tags()))?);
            }
            Slot::Setting(setting) => {
                let value = text.and_then(|text| setting.read(text));
                let value = value.ok_or_else(|| wrong(setting.allowed().describe_ids()))?;
                self.values.insert(*setting, value);
            }
            Slot::Voice(tag) => _ = self.voices.insert(tag.to_string(), words()?),
            Slot::Alias(word) => {
                let meaning = words()?;
                let refusal = |why| Line::new("settings-alias-unused").with("why", why);
                self.has_room_for_alias(word, &meaning).map_err(refusal)?;
                self.aliases.insert(word.clone(), meaning);
            }
        }
        filled.insert(slot).then_some(()).ok_or(Line::new("settings-repeated"))
    }
}

/// The file, unless it is of a later version.
pub fn current(text: &str) -> Result<Reading, Cause> {
    let reading = entries::read(text);
    let is_newer = |Entry { section, key, value, .. }: &Entry| {
        Slot::of(section, key, value) == Some(Slot::Version) && version(value) > Some(VERSION)
    };
    if reading.entries.iter().any(is_newer) { Err(Cause::Newer) } else { Ok(reading) }
}

fn version(value: &Given) -> Option<i64> {
    value.text()?.parse().ok()
}
