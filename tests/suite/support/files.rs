//! Walking a folder.

use std::fs;
use std::path::{Path, PathBuf};

/// At any depth.
pub fn files_under(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_under(path) } else { vec![path] }).collect()
}
