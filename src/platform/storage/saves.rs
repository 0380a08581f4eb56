//! The files in the folders of saves, including those that a person copied or renamed.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::text;
use crate::profile::{Fault, SaveName};

/// Windows forbids some bare names, such as "con".
const PREFIX: &str = "save-";

/// Where the game itself puts the save.
pub fn usual_path(folder: &Path, name: &SaveName) -> PathBuf {
    folder.join(format!("{PREFIX}{}.json", name.encode()))
}

/// Each save with its file, the newest first. Of two files with one name, the second is "NAME 2".
pub fn list(folder: &Path) -> Result<Vec<(SaveName, PathBuf)>, Fault> {
    let named = |(stem, path): (String, PathBuf)| {
        let has_prefix = stem.get(..PREFIX.len()).is_some_and(|it| it.eq_ignore_ascii_case(PREFIX));
        let name = SaveName::decode(if has_prefix { &stem[PREFIX.len()..] } else { &stem });
        (name, path)
    };
    let mut saves: Vec<_> = newest_first(folder)?.into_iter().map(named).collect();
    let mut in_turn: Vec<_> = saves.iter_mut().collect();
    in_turn.sort_by_cached_key(|(name, path)| (*path != usual_path(folder, name), path.clone()));
    let mut taken = BTreeSet::new();
    for (name, _) in in_turn {
        let numbered = (2..).map(|number| name.numbered(number));
        let free = [name.clone()].into_iter().chain(numbered).find(|it| taken.insert(it.clone()));
        *name = free.unwrap_or(name.clone());
    }
    Ok(saves)
}

/// A folder's JSON files, each after its name without the extension.
pub fn newest_first(folder: &Path) -> Result<Vec<(String, PathBuf)>, Fault> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(|error| text::io_fault(folder, &error))?,
    };
    let named = entries.flatten().filter_map(|entry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        // Notepad adds its own extension.
        let lower = name.to_ascii_lowercase();
        let stem = lower.strip_suffix(".txt").unwrap_or(&lower).strip_suffix(".json")?;
        let stem = name.get(..stem.len()).filter(|stem| !stem.starts_with('.'))?.to_owned();
        let modified = entry.metadata().and_then(|metadata| metadata.modified()).ok();
        Some((Reverse(modified), stem, entry.path()))
    });
    let mut named: Vec<_> = named.collect();
    named.sort();
    Ok(named.into_iter().map(|(_, stem, path)| (stem, path)).collect())
}
