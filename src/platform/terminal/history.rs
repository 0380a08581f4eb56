//! The file of past commands, one to a line.
//!
//! rustyline's own stops for good at one invalid byte, and replays whatever escape codes it finds.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use itertools::Itertools;

use super::input::is_too_long;

pub(super) const LINES_KEPT: usize = 500;
/// Only the end of a larger file is read, and the next line written cuts it down.
const LARGEST_FILE: u64 = 64 * 1024;

#[derive(Clone)]
pub(super) struct HistoryFile(pub PathBuf);

impl HistoryFile {
    /// The latest lines that are sound, oldest first.
    pub fn load(&self) -> Vec<String> {
        self.last_lines(LARGEST_FILE).unwrap_or_default()
    }

    /// History is a convenience, so a full disk does not interrupt play.
    pub fn add(&self, line: &str) {
        if !line.trim().is_empty() {
            self.append(line.trim()).ok();
        }
    }

    pub fn append(&self, line: &str) -> io::Result<()> {
        self.0.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = File::options().create(true).read(true).append(true).open(&self.0)?;
        let mut last = [b'\n'];
        if file.seek(SeekFrom::End(-1)).is_ok() {
            file.read_exact(&mut last)?;
        }
        let mending = if last == [b'\n'] { "" } else { "\n" };
        file.write_all(format!("{mending}{line}\n").as_bytes())?;
        if file.metadata()?.len() > LARGEST_FILE {
            fs::write(&self.0, self.last_lines(LARGEST_FILE / 2)?.join("\n") + "\n")?;
        }
        Ok(())
    }

    fn last_lines(&self, size: u64) -> io::Result<Vec<String>> {
        // Opening a named pipe would wait for ever.
        if !self.0.is_file() {
            return Ok(Vec::new());
        }
        let mut file = File::open(&self.0)?;
        let start = file.metadata()?.len().saturating_sub(size);
        file.seek(SeekFrom::Start(start))?;
        let mut bytes = Vec::new();
        file.take(size).read_to_end(&mut bytes)?;

        let whole_lines = bytes.split(|byte| *byte == b'\n').skip(usize::from(start > 0));
        let texts = whole_lines.filter_map(|line| str::from_utf8(line).ok()).map(str::trim);
        let sound =
            texts.filter(|it| !it.is_empty() && !it.contains(char::is_control) && !is_too_long(it));
        Ok(sound.tail(LINES_KEPT).map(str::to_owned).collect())
    }
}
