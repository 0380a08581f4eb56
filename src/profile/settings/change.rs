//! Changing one setting. The rest of the file stays as the player had it.

use toml_edit::{Document, DocumentMut, Item, TableLike};

use super::entries::{Section, given};
use super::slot::{self, LANGUAGE, Slot, normal};
use super::{Setting, Settings, Value, file};
use crate::engine::fold;
use crate::language::Tag;
use crate::profile::Cause;

/// With no value, the choice is removed.
#[derive(Clone, Copy)]
pub enum Change<'a> {
    Set(Setting, Option<Value>),
    Language(&'a Tag),
    Voice(&'a Tag, Option<&'a str>),
    Alias(&'a str, Option<&'a str>),
}

impl Settings {
    /// Whether the player has made a choice about what this would change.
    pub fn has_chosen(&self, change: Change) -> bool {
        match change {
            Change::Set(setting, _) => self.values.contains_key(&setting),
            Change::Language(_) => self.language.is_some(),
            Change::Voice(tag, _) => self.voices.contains_key(&tag.to_string()),
            Change::Alias(word, _) => self.aliases.contains_key(&fold(word)),
        }
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Set(setting, Some(value)) => _ = self.values.insert(setting, value),
            Change::Set(setting, None) => _ = self.values.remove(&setting),
            Change::Language(tag) => self.language = Some(tag.clone()),
            Change::Voice(tag, Some(name)) => _ = self.voices.insert(tag.to_string(), name.into()),
            Change::Voice(tag, None) => _ = self.voices.remove(&tag.to_string()),
            Change::Alias(word, Some(text)) => _ = self.aliases.insert(fold(word), text.into()),
            Change::Alias(word, None) => _ = self.aliases.remove(&fold(word)),
        }
    }
}

impl Change<'_> {
    /// The file's new text. One that was not read for certain is never rewritten.
    pub fn write(self, old: Option<String>) -> Result<String, Cause> {
        let text = old.unwrap_or_else(|| format!("{} = {}\n", slot::VERSION, file::VERSION));
        let mut document = editable(&text)?;
        let (slot, key, mut value) = self.entry();

        // The last entry for it takes the new value where it stands, and any others go.
        for (name, item) in document.iter_mut().collect::<Vec<_>>().into_iter().rev() {
            if let Some(table) = item.as_table_like_mut() {
                replace(table, &Section::Named(name.get().to_owned()), &slot, &mut value);
            }
        }
        replace(&mut *document, &Section::Top, &slot, &mut value);
        if let Some(value) = value {
            table(&mut document, &slot)?.insert(&key, Item::Value(value));
        }
        let new = document.to_string();
        Ok(if text.contains("\r\n") { new.replace('\n', "\r\n") } else { new })
    }

    /// What it is about, and the key and value of a new entry for it.
    fn entry(self) -> (Slot, String, Option<toml_edit::Value>) {
        match self {
            Self::Set(setting, value) => {
                let value = value.map(|value| match value {
                    Value::Number(number) => i64::from(number).into(),
                    Value::Word(word) => word.as_ref().into(),
                });
                (Slot::Setting(setting), setting.as_ref().into(), value)
            }
            Self::Language(tag) => (Slot::Language, LANGUAGE.into(), Some(tag.to_string().into())),
            Self::Voice(tag, name) => {
                (Slot::Voice(tag.clone()), tag.to_string(), name.map(Into::into))
            }
            Self::Alias(word, text) => (Slot::Alias(fold(word)), word.into(), text.map(Into::into)),
        }
    }
}

fn editable(text: &str) -> Result<DocumentMut, Cause> {
    let reading = file::current(text)?;
    if let Some(cause) = reading.unread.into_iter().next() {
        return Err(cause);
    }
    // What can still be wrong is a key or a heading that is there twice.
    Document::parse(reading.clean.clone()).map(Document::into_mut).map_err(|error| {
        let before = reading.clean.bytes().take(error.span().map_or(0, |span| span.start));
        Cause::Repeated(1 + before.filter(|byte| *byte == b'\n').count())
    })
}

/// Uses up `value` on the table's last entry for the slot, and removes the rest.
fn replace(
    table: &mut dyn TableLike,
    section: &Section,
    slot: &Slot,
    value: &mut Option<toml_edit::Value>,
) {
    let is_for_slot =
        |(key, item): &(&str, &Item)| Slot::of(section, key, &given(item)).as_ref() == Some(slot);
    let keys: Vec<String> = table.iter().filter(is_for_slot).map(|(key, _)| key.into()).collect();
    for key in keys.iter().rev() {
        if let Some(old) = table.get_mut(key).and_then(Item::as_value_mut)
            && let Some(mut new) = value.take()
        {
            *new.decor_mut() = old.decor().clone();
            *old = new;
        } else {
            table.remove(key);
        }
    }
}

fn table<'a>(document: &'a mut DocumentMut, slot: &Slot) -> Result<&'a mut dyn TableLike, Cause> {
    let heading = match slot {
        Slot::Voice(_) => slot::VOICES,
        Slot::Alias(_) => slot::ALIASES,
        _ => return Ok(&mut **document),
    };
    let as_spelled = document.iter().map(|(name, _)| name).find(|name| normal(name) == heading);
    let name = as_spelled.unwrap_or(heading).to_owned();
    let item = document.entry(&name).or_insert_with(toml_edit::table);
    item.as_table_like_mut().ok_or(Cause::Impossible)
}
