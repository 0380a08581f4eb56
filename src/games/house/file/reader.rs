//! Taking values out of a file, and noting each fault with its line.

use std::collections::BTreeMap;

use strum::VariantArray;
use toml_edit::{Item, TableLike, Value};

use super::super::plan::{LONGEST_NAME, tidy_name};
use super::fault::{Expected, Fault, Problem};
use crate::engine::as_heard;

/// More than anyone mends in one go.
const MOST_FAULTS: usize = 60;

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

    pub fn complain(&mut self, at: usize, problem: Problem) {
        if !self.has_had_enough() {
            let line = 1 + self.text.bytes().take(at).filter(|byte| *byte == b'\n').count();
            self.faults.push(Fault { line, problem });
        }
    }

    pub fn refuse<T>(&mut self, at: usize, problem: Problem) -> Option<T> {
        self.complain(at, problem);
        None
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
            let Some(index) = self.one_of(american, known, at, Expected::Key) else { continue };
            let key = known[index];
            if fields.insert(key, Field { key, item: item.clone(), at }).is_some() {
                self.complain(at, Problem::Repeated(written.into()));
            }
        }
        fields
    }

    /// Which of the `known` words it is, whatever its case, spaces and hyphens.
    pub fn one_of(
        &mut self,
        word: &str,
        known: &[impl AsRef<str>],
        at: usize,
        expected: Expected,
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
            self.complain(at, Problem::Unknown(expected, word.into(), nearest.into()));
        }
        found
    }

    pub fn text<'f>(&mut self, field: &'f Field, example: &'static str) -> Option<&'f str> {
        field.item.as_str().or_else(|| self.refuse(field.at, Problem::Shape(field.key, example)))
    }

    pub fn variant<T: VariantArray + AsRef<str> + Copy>(
        &mut self,
        field: &Field,
        expected: Expected,
        example: &'static str,
    ) -> Option<T> {
        let word = self.text(field, example)?;
        Some(T::VARIANTS[self.one_of(word, T::VARIANTS, field.at, expected)?])
    }

    pub fn name(&mut self, field: &Field) -> Option<String> {
        let name = tidy_name(self.text(field, r#"name = "Ada""#)?);
        name.or_else(|| self.refuse(field.at, Problem::BadName))
    }
}

pub fn offset(table: &dyn TableLike, key: &str) -> usize {
    table.key(key).and_then(|key| key.span()).map_or(0, |span| span.start)
}
