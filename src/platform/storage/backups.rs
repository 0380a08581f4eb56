//! Files that the player carries to another device, or brings from one.

use std::path::{Path, PathBuf};

use super::{Home, saves, text};
use crate::profile::{Cause, Fault, LARGEST_BACKUP, Naming};

/// Writes a new file where the player said, or else among the backups. None is ever written over.
pub fn write(home: &Home, name: &str, typed: Option<&str>, text: &str) -> Result<PathBuf, Fault> {
    // "Backup everything" names no place.
    let wanted = match typed.filter(|it| it.contains(['/', '\\', '.', '~'])).map(typed_path) {
        Some(folder) if folder.is_dir() => folder.join(name),
        Some(file) => file,
        None => home.backups().join(name),
    };
    let (mut path, mut number) = (wanted.clone(), 1);
    while path.symlink_metadata().is_ok() {
        number += 1;
        let stem = wanted.file_stem().unwrap_or_default().to_string_lossy();
        path = wanted.with_file_name(format!("{stem}-{number}.json"));
    }
    let path = std::path::absolute(&path).unwrap_or(path);
    text::write(&path, text).map(|()| path)
}

/// A name alone may be that of a file among the backups.
pub fn read(home: &Home, typed: &str) -> Result<String, Fault> {
    let path = typed_path(typed);
    let path = [path.clone(), home.backups().join(&path)].into_iter().find(|it| it.exists());
    let text = path.map(|path| text::read_at_most(&path, LARGEST_BACKUP)).transpose()?;
    text.flatten().ok_or_else(|| text::fault(Path::new(typed), Cause::Missing))
}

/// Of those whose names start so.
pub fn newest(home: &Home, start: &str) -> Option<PathBuf> {
    let files = saves::newest_first(&home.backups(), Naming::SAVE).ok()?;
    files.into_iter().find_map(|(stem, path)| stem.starts_with(start).then_some(path))
}

/// A path as a shell would take it, or as a terminal types it for a file that is dropped on it.
fn typed_path(typed: &str) -> PathBuf {
    let typed = typed.trim_matches('\'').replace("\\ ", " ");
    match (Path::new(&typed).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => typed.into(),
    }
}
