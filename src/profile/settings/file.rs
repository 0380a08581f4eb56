//! The settings file. Writing one setting leaves the rest of the file as the player had it.

use toml_edit::{DocumentMut, Item, Key, TableLike};

use super::tidy::{self, line_of};
use super::{Setting, Settings, Value};
use crate::engine::{Arg, Line, fold};
use crate::language::{Catalogue, Tag};
use crate::profile::{Cause, Document, Storage, quote};

const VERSION: i64 = 1;
const VERSION_KEY: &str = "version";
const LANGUAGE: &str = "language";
const VOICES: &str = "voices";
const ALIASES: &str = "aliases";
/// More faults than these are not read out.
const MOST_COMPLAINTS: usize = 5;

#[derive(Clone, Copy)]
pub enum Change<'a> {
    Set(Setting, Value),
    Language(&'a Tag),
    Voice(&'a Tag, &'a str),
    /// With no meaning, the alias is removed.
    Alias(&'a str, Option<&'a str>),
}

impl Settings {
    /// What cannot be used is told in `complaints`, and left at its default.
    pub fn read(storage: &dyn Storage, catalogue: &Catalogue, complaints: &mut Vec<Line>) -> Self {
        let file = storage.path(&Document::Settings);
        let text = storage.read(&Document::Settings).map(Option::unwrap_or_default);
        let parsed = text.and_then(|text| {
            parse(&text).map_err(|cause| storage.fault(&Document::Settings, cause))
        });
        let mut settings = Self::default();
        match parsed {
            Err(fault) => complaints.push(fault.on_reading()),
            Ok(document) => {
                let faults = document.iter().filter_map(|(key, item)| {
                    let complaint = settings.take(key, item, catalogue).err()?;
                    let offset = document.key(key).and_then(Key::span).map_or(0, |span| span.start);
                    let line = line_of(document.raw(), offset);
                    Some(
                        complaint
                            .with("file", file.as_str())
                            .with("line", line)
                            .with("key", quote(key)),
                    )
                });
                complaints.extend(faults.collect::<Vec<_>>().into_iter().take(MOST_COMPLAINTS));
            }
        }
        settings
    }

    fn take(&mut self, key: &str, item: &Item, catalogue: &Catalogue) -> Result<(), Line> {
        let wrong = |allowed: Arg| Line::new("settings-wrong-value").with("allowed", allowed);
        let table = |normalize: fn(&str) -> String| {
            let entries = item.as_table_like().into_iter().flat_map(TableLike::iter);
            let pairs = entries.map(|(key, item)| Some((normalize(key), scalar(item)?)));
            let pairs: Option<_> = pairs.collect();
            pairs.filter(|_| item.is_table_like()).ok_or(wrong(Line::new("settings-table").into()))
        };
        match normal(key).as_str() {
            VERSION_KEY => {}
            VOICES => {
                self.voices =
                    table(|tag| tag.parse::<Tag>().map_or(tag.to_owned(), |t| t.to_string()))?
            }
            ALIASES => self.aliases = table(fold)?,
            LANGUAGE => {
                let tags = || Arg::or(catalogue.tags().iter().map(ToString::to_string));
                let found = scalar(item).and_then(|text| catalogue.find(&text));
                self.language = Some(found.ok_or_else(|| wrong(tags()))?);
            }
            name => {
                let setting: Setting =
                    name.parse().map_err(|_| Line::new("settings-unknown-key"))?;
                let value = scalar(item).and_then(|text| setting.read(&text));
                let value = value.ok_or_else(|| wrong(setting.allowed().describe_ids()))?;
                self.values.insert(setting, value);
            }
        }
        Ok(())
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Set(setting, value) => _ = self.values.insert(setting, value),
            Change::Language(tag) => self.language = Some(tag.clone()),
            Change::Voice(tag, name) => _ = self.voices.insert(tag.to_string(), name.to_owned()),
            Change::Alias(word, Some(meaning)) => {
                _ = self.aliases.insert(fold(word), meaning.to_owned())
            }
            Change::Alias(word, None) => _ = self.aliases.remove(&fold(word)),
        }
    }
}

impl Change<'_> {
    /// The file's new text.
    pub fn write(self, old: Option<String>) -> Result<String, Cause> {
        let text = old.unwrap_or_else(|| format!("{VERSION_KEY} = {VERSION}\n"));
        let mut document = parse(&text)?.into_mut();
        match self {
            Self::Set(setting, Value::Number(number)) => {
                put(&mut *document, setting.as_ref(), Some(i64::from(number).into()))
            }
            Self::Set(setting, word) => {
                put(&mut *document, setting.as_ref(), Some(word.to_string().into()))
            }
            Self::Language(tag) => put(&mut *document, LANGUAGE, Some(tag.to_string().into())),
            Self::Voice(tag, name) => {
                put(table(&mut document, VOICES)?, &tag.to_string(), Some(name.into()))
            }
            Self::Alias(word, meaning) => {
                put(table(&mut document, ALIASES)?, word, meaning.map(Into::into))
            }
        }
        let new = document.to_string();
        Ok(if text.contains("\r\n") { new.replace('\n', "\r\n") } else { new })
    }
}

fn parse(text: &str) -> Result<toml_edit::Document<String>, Cause> {
    let document = tidy::parse(text)?;
    let version = document.iter().find(|(key, _)| normal(key) == VERSION_KEY);
    match version.and_then(|(_, item)| item.as_integer()) {
        Some(version) if version > VERSION => Err(Cause::Newer),
        _ => Ok(document),
    }
}

fn normal(key: &str) -> String {
    fold(key.trim()).replace(['_', ' '], "-").replace("color", "colour")
}

fn scalar(item: &Item) -> Option<String> {
    let number = || item.as_integer().map(|number| number.to_string());
    let truth = || item.as_bool().map(|truth| truth.to_string());
    item.as_str().map(|text| text.replace(char::is_control, " ")).or_else(number).or_else(truth)
}

/// The key as the file already spells it, if it does.
fn spelled(table: &dyn TableLike, key: &str) -> String {
    let own = table.iter().map(|(own, _)| own).filter(|own| normal(own) == normal(key)).last();
    own.unwrap_or(key).to_owned()
}

fn table<'a>(document: &'a mut DocumentMut, name: &str) -> Result<&'a mut dyn TableLike, Cause> {
    let name = spelled(&**document, name);
    document
        .entry(&name)
        .or_insert_with(toml_edit::table)
        .as_table_like_mut()
        .ok_or(Cause::Impossible)
}

fn put(table: &mut dyn TableLike, key: &str, value: Option<toml_edit::Value>) {
    let key = spelled(table, key);
    match (table.get_mut(&key).and_then(Item::as_value_mut), value) {
        (Some(old), Some(mut value)) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        (None, Some(value)) => _ = table.insert(&key, Item::Value(value)),
        (_, None) => _ = table.remove(&key),
    }
}
