//! All that a player has, in one file, and merging such a file in.

use serde::{Deserialize, Serialize};

use super::{
    Cause, Change, Collection, Document, Fault, LARGEST_BACKUP, Memory, Profile, Setting, Settings,
    formats,
};
use crate::engine::Line;
use crate::language::Catalogue;

/// Saves, houses and rounds together. Each is a file to write.
const MOST_THINGS: usize = 1000;
/// A backup must never silence the device that it is brought to, or take its keys away.
const OF_THE_DEVICE: [Setting; 4] =
    [Setting::Speech, Setting::ScreenReader, Setting::OneSwitch, Setting::Pocket];

/// Each file's text, as it was. So each keeps its own format and version.
#[derive(Default, Serialize, Deserialize)]
pub struct Backup {
    pub settings: Option<String>,
    pub scores: Option<String>,
    pub dailies: Option<String>,
    pub journal: Option<String>,
    pub saves: Vec<Named>,
    pub houses: Vec<Named>,
    pub drafts: Vec<Named>,
    pub rounds: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Named {
    pub name: String,
    pub text: String,
}

impl Backup {
    pub fn read(text: &str) -> Result<Self, Cause> {
        check_size(text)?;
        let backup: Self = formats::BACKUP.read(text)?;
        backup.check_count().map(|()| backup)
    }

    /// None is written that could not be read back.
    pub fn write(&self) -> Result<String, Cause> {
        let text = formats::BACKUP.write(self);
        self.check_count().and(check_size(&text)).map(|()| text)
    }

    fn check_count(&self) -> Result<(), Cause> {
        let count = self.saves.len() + self.houses.len() + self.drafts.len() + self.rounds.len();
        if count > MOST_THINGS { Err(Cause::TooMany(MOST_THINGS)) } else { Ok(()) }
    }
}

fn check_size(text: &str) -> Result<(), Cause> {
    if text.len() as u64 > LARGEST_BACKUP { Err(Cause::TooLarge(LARGEST_BACKUP)) } else { Ok(()) }
}

impl Profile {
    /// With the faults of whatever could not be read, and so is not in it.
    pub fn back_up(&self) -> (Backup, Vec<Fault>) {
        let (mut faults, mut unlisted) = (Vec::new(), Vec::new());
        let mut read =
            |it: &Document| self.storage.read(it).map_err(|fault| faults.push(fault)).ok()?;
        let collections = [Collection::Saves, Collection::Houses, Collection::Drafts];
        let [saves, houses, drafts] = collections.map(|collection| {
            let names = self.storage.names(collection).map_err(|fault| unlisted.push(fault));
            let named = names.into_iter().flatten().filter_map(|name| {
                Some(Named { text: read(&collection.document(&name))?, name: name.as_str().into() })
            });
            named.collect()
        });
        let rounds = self.storage.autosaves().iter().filter_map(&mut read).collect();
        let files = [Document::Settings, Document::Scores, Document::Dailies, Document::Journal];
        let [settings, scores, dailies, journal] = files.each_ref().map(read);
        let backup = Backup { settings, scores, dailies, journal, saves, houses, drafts, rounds };
        (backup, [unlisted, faults].concat())
    }

    /// Takes the choices that have not been made here. What cannot be used is told in `complaints`.
    pub fn merge_settings(
        &mut self,
        text: &str,
        catalogue: &Catalogue,
        complaints: &mut Vec<Line>,
    ) -> Result<(), Fault> {
        let file = Memory::default();
        file.put(Document::Settings, text);
        let theirs = Settings::read(&file, catalogue, complaints);
        let saved = Settings::read(&*self.storage, catalogue, &mut Vec::new());
        let tags = catalogue.tags();
        let values = theirs.values.iter().filter(|(setting, _)| !OF_THE_DEVICE.contains(setting));
        let changes = values
            .map(|(setting, value)| Change::Set(*setting, Some(*value)))
            .chain(theirs.language.as_ref().map(Change::Language))
            .chain(tags.iter().filter_map(|tag| {
                Some(Change::Voice(tag, Some(theirs.voices.get(&tag.to_string())?)))
            }))
            .chain(theirs.aliases.iter().map(|(word, meaning)| Change::Alias(word, Some(meaning))));
        for change in changes.filter(|change| !saved.has_chosen(*change)) {
            self.storage.update(&Document::Settings, &mut |old| change.write(old))?;
            // A flag still beats it, and a script goes on as it began.
            if self.remembers() && !self.settings.has_chosen(change) {
                self.settings.apply(change);
            }
        }
        Ok(())
    }

    /// Keeps a round beside the others, in a slot that no copy is using.
    pub fn add_autosave(&mut self, game: &str, text: &str) -> Result<(), Fault> {
        for slot in Document::slots(game) {
            let is_free =
                Some(&slot) != self.storage.claimed().as_ref() && !self.storage.is_in_use(&slot);
            if is_free && self.write_over(&slot, None, text)? {
                return Ok(());
            }
        }
        Err(Fault { file: game.to_owned(), cause: Cause::DiskFull })
    }
}
