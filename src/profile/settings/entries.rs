//! The settings file as a list of entries, each with its line. TOML does all the reading: of the
//! whole file if it can, and otherwise of each line alone, so that one slip costs one line.

use toml_edit::{Document, Item, Key, TableLike};

use crate::profile::Cause;

pub struct Entry {
    pub line: usize,
    pub section: Section,
    pub key: String,
    pub value: Given,
}

/// The heading that an entry is under.
#[derive(Clone, PartialEq, Eq)]
pub enum Section {
    Top,
    Named(String),
    Garbled,
}

pub enum Given {
    Text(String),
    /// A number, `true` or `false`, as text.
    Bare(String),
    Table,
    /// A list, a date or the like.
    Other,
}

pub struct Reading {
    pub entries: Vec<Entry>,
    /// The lines that gave no entry. Each cause holds its line's number.
    pub unread: Vec<Cause>,
    /// The file as clean TOML, line for line, if every line was read.
    pub clean: String,
}

pub fn read(text: &str) -> Reading {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let mut reading = Reading { entries: Vec::new(), unread: Vec::new(), clean: String::new() };
    let is_not_unicode = |line: &str| line.contains(['\u{fffd}', '\0']);
    let first_not_unicode = text.lines().position(is_not_unicode);
    reading.unread.extend(first_not_unicode.map(|index| Cause::NotUnicode(index + 1)));
    if let (Ok(whole), None) = (Document::parse(text.as_str()), first_not_unicode) {
        reading.add(&whole, 1, &Section::Top);
        return Reading { clean: text.clone(), ..reading };
    }
    let mut section = Section::Top;
    for (number, line) in (1..).zip(text.lines()) {
        let Some(document) = parse_line(line) else {
            reading.unread.extend((!is_not_unicode(line)).then_some(Cause::Syntax(number)));
            if line.trim_start().starts_with('[') {
                section = Section::Garbled;
            }
            continue;
        };
        if let Some((name, Item::Table(table))) = document.iter().next()
            && !table.is_dotted()
        {
            reading.add(&document, number, &Section::Top);
            section = Section::Named(name.to_owned());
        } else {
            reading.add(&document, number, &section);
        }
        reading.clean.extend([document.raw(), "\n"]);
    }
    reading
}

/// Word processors curl the quotes, and hands leave them out.
fn parse_line(line: &str) -> Option<Document<String>> {
    let parse = |line: String| Document::parse(line).ok();
    let straighten = |character: char| match character {
        '“' | '”' | '„' | '«' | '»' | '‘' | '’' => Some('"'),
        '\u{200b}' | '\u{feff}' | '\0' => None,
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    };
    parse(line.into()).or_else(|| {
        let (code, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
        let code: String = code.chars().filter_map(straighten).collect();
        let comment = comment.replace('\0', "");
        parse(format!("{code}{comment}")).or_else(|| {
            let (key, value) = code.split_once('=')?;
            let (key, value) = (Key::new(key.trim()), value.trim());
            let is_plain = !code.contains(['[', '{']) && !key.contains('"') && !value.contains('=');
            let with = |value: &str| parse(format!("{key} = {value} {comment}").trim_end().into());
            let quoted = || with(&format!("\"{value}\"")).filter(|_| !value.starts_with('\''));
            with(value).or_else(quoted).filter(|_| is_plain)
        })
    })
}

impl Reading {
    fn add(&mut self, document: &Document<impl AsRef<str>>, first_line: usize, section: &Section) {
        let ends: Vec<usize> = document.raw().match_indices('\n').map(|(at, _)| at).collect();
        let entry = |table: &dyn TableLike, key: &str, item: &Item, section: Section| {
            let start = table.key(key).and_then(Key::span).map_or(0, |span| span.start);
            let line = first_line + ends.partition_point(|end| *end < start);
            Entry { line, section, key: key.to_owned(), value: given(item) }
        };
        let mut entries = Vec::new();
        for (name, item) in document.iter() {
            entries.push(entry(document.as_table(), name, item, section.clone()));
            if let (Some(table), Section::Top) = (item.as_table_like(), section) {
                let inner = |(key, item)| entry(table, key, item, Section::Named(name.to_owned()));
                entries.extend(table.iter().map(inner));
            }
        }
        let is_garbled = |text: &str| text.contains('\u{fffd}') && !self.unread.is_empty();
        entries
            .retain(|entry| !is_garbled(&entry.key) && !entry.value.text().is_some_and(is_garbled));
        self.entries.append(&mut entries);
    }
}

pub fn given(item: &Item) -> Given {
    match item {
        Item::Value(toml_edit::Value::String(text)) => {
            Given::Text(text.value().replace(char::is_control, " "))
        }
        Item::Value(toml_edit::Value::Integer(number)) => Given::Bare(number.value().to_string()),
        Item::Value(toml_edit::Value::Float(number)) => Given::Bare(number.value().to_string()),
        Item::Value(toml_edit::Value::Boolean(truth)) => Given::Bare(truth.value().to_string()),
        _ if item.is_table_like() => Given::Table,
        _ => Given::Other,
    }
}

impl Given {
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) | Self::Bare(text) => Some(text),
            Self::Table | Self::Other => None,
        }
    }
}
