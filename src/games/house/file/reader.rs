//! Taking values out of a file, and noting each fault with its line.

use std::collections::BTreeMap;

use strum::VariantArray;
use toml_edit::{Item, TableLike, Value};

use super::super::plan::{LONGEST_NAME, Plan, Room, tidy_name};
use crate::engine::{Line, as_heard};

/// More than anyone mends in one go.
const MOST_FAULTS: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// From 1.
    pub line: usize,
    pub cause: Line,
}

impl Fault {
    /// With its file and its line.
    pub fn in_file(&self, file: &str) -> Line {
        let line = Line::new("house-fault").with("file", file).with("line", self.line.to_string());
        line.with("cause", self.cause.clone())
    }
}

/// What is wrong, as the message `house-fault-NAME`.
pub fn cause(name: &str) -> Line {
    Line::new(format!("house-fault-{name}"))
}

/// A cause that quotes a `word` of the file, and perhaps some `other`.
pub fn quoting(name: &str, words: &[&str]) -> Line {
    let quote = |word: &str| -> String {
        word.chars().filter(|letter| !letter.is_control()).take(LONGEST_NAME).collect()
    };
    let args = ["word", "other"].into_iter().zip(words);
    args.fold(cause(name), |line, (arg, word)| line.with(arg, quote(word)))
}

pub struct Reader<'a> {
    text: &'a str,
    faults: Vec<Fault>,
}

/// A value, with its key and where it is in the file.
#[derive(Clone)]
pub struct Field {
    pub key: &'static str,
    pub item: Item,
    pub at: usize,
}

impl Field {
    /// The values of its list. One value alone is a list of one.
    pub fn each(&self) -> Vec<Self> {
        let Some(values) = self.item.as_array() else { return vec![self.clone()] };
        let at = |value: &Value| value.span().map_or(self.at, |span| span.start);
        values.iter().map(|it| Self { item: it.clone().into(), at: at(it), ..*self }).collect()
    }
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, faults: Vec::new() }
    }

    pub fn fault_count(&self) -> usize {
        self.faults.len()
    }

    pub fn has_had_enough(&self) -> bool {
        self.faults.len() >= MOST_FAULTS
    }

    pub fn complain(&mut self, at: usize, cause: Line) {
        if !self.has_had_enough() {
            let line = 1 + self.text.bytes().take(at).filter(|byte| *byte == b'\n').count();
            self.faults.push(Fault { line, cause });
        }
    }

    pub fn refuse<T>(&mut self, at: usize, cause: Line) -> Option<T> {
        self.complain(at, cause);
        None
    }

    /// For a value of the wrong shape, with an example of the right one.
    pub fn misshapen<T>(&mut self, field: &Field, example: &str) -> Option<T> {
        self.refuse(field.at, quoting("shape", &[field.key]).with("example", example))
    }

    pub fn finish<T>(mut self, read: Option<T>) -> Result<T, Vec<Fault>> {
        self.faults.sort_by_key(|fault| fault.line);
        read.filter(|_| self.faults.is_empty()).ok_or(self.faults)
    }

    /// A table's values, by the known spelling of their keys.
    pub fn fields(
        &mut self,
        table: &dyn TableLike,
        known: &[&'static str],
    ) -> BTreeMap<&'static str, Field> {
        let mut fields = BTreeMap::new();
        for (written, item) in table.iter() {
            let at = offset(table, written);
            let american = if written == "story" { "storey" } else { written };
            let Some(index) = self.one_of(american, known, at, "unknown-key") else { continue };
            let key = known[index];
            if fields.insert(key, Field { key, item: item.clone(), at }).is_some() {
                self.complain(at, quoting("repeated", &[written]));
            }
        }
        fields
    }

    /// Which of the `known` words it is, whatever its case, spaces and hyphens.
    fn one_of(
        &mut self,
        word: &str,
        known: &[impl AsRef<str>],
        at: usize,
        unknown: &str,
    ) -> Option<usize> {
        let known = || known.iter().map(AsRef::as_ref);
        let heard = as_heard(&word.chars().take(2 * LONGEST_NAME).collect::<String>());
        let exact = known().position(|own| own == word);
        let found = exact.or_else(|| known().position(|own| as_heard(own) == heard));
        if found.is_none() && !self.has_had_enough() {
            let likeness = |own: &&str| {
                let own = as_heard(own);
                let is_part = own.contains(&heard) || heard.contains(&own);
                (is_part, (strsim::jaro_winkler(&own, &heard) * 1000.0) as u32)
            };
            let nearest = known().max_by_key(likeness).unwrap_or_default();
            self.complain(at, quoting(unknown, &[word, nearest]));
        }
        found
    }

    fn text<'f>(&mut self, field: &'f Field, example: &str) -> Option<&'f str> {
        field.item.as_str().or_else(|| self.misshapen(field, example))
    }

    pub fn variant<T>(&mut self, field: &Field, example: &str) -> Option<T>
    where
        T: VariantArray + AsRef<str> + Copy,
    {
        let word = self.text(field, example)?;
        let unknown = if field.key == "kind" { "unknown-kind" } else { "unknown-value" };
        Some(T::VARIANTS[self.one_of(word, T::VARIANTS, field.at, unknown)?])
    }

    pub fn room(&mut self, field: &Field, plan: &Plan) -> Option<Room> {
        let ids: Vec<&str> = plan.rooms.iter().map(|room| room.id.as_str()).collect();
        let id = self.text(field, r#""hall""#)?;
        self.one_of(id, &ids, field.at, "unknown-room").map(Room)
    }

    pub fn name(&mut self, field: &Field) -> Option<String> {
        let name = tidy_name(self.text(field, r#"name = "Ada""#)?);
        name.or_else(|| self.refuse(field.at, cause("bad-name").with("most", LONGEST_NAME)))
    }
}

pub fn offset(table: &dyn TableLike, key: &str) -> usize {
    table.key(key).and_then(|key| key.span()).map_or(0, |span| span.start)
}
