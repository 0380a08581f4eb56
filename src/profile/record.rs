//! A file of results, which starts empty and is added to.

use super::{Cause, Document};

pub trait Record: Default {
    const FILE: Document;

    fn read(text: &str) -> Result<Self, Cause>;

    fn write(&self) -> String;

    /// Adds what another device has, and loses nothing.
    fn merge(&mut self, other: &Self);

    fn rewrite(text: Option<String>, change: impl FnOnce(&mut Self)) -> Result<String, Cause> {
        let mut record = text.as_deref().map(Self::read).transpose()?.unwrap_or_default();
        change(&mut record);
        Ok(record.write())
    }
}
