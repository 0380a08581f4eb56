//! A record of play in a plain text file. An existing file is added to.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use super::text;
use crate::profile::Fault;

pub struct Transcript {
    path: PathBuf,
    file: File,
}

impl Transcript {
    pub fn open(path: &Path) -> Result<Self, Fault> {
        let file = text::open_to_append(path).map_err(|error| text::io_fault(path, &error))?;
        Ok(Self { path: path.to_owned(), file })
    }

    pub fn add(&mut self, text: &str) -> Result<(), Fault> {
        self.file.write_all(text.as_bytes()).map_err(|error| text::io_fault(&self.path, &error))
    }
}
