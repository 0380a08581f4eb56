//! The files in the folders of saves and houses, including those that a person copied or renamed.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::text;
use crate::profile::{Fault, Naming, SaveName};

/// Where the file is, or else where it would go.
pub fn path(folder: &Path, naming: Naming, name: &SaveName) -> PathBuf {
    let usual = folder.join(naming.file_name(name));
    let all = (!usual.exists()).then(|| list(folder, naming).unwrap_or_default());
    all.into_iter().flatten().find(|(own, _)| own == name).map_or(usual, |(_, path)| path)
}

/// Each name with its file, the newest first. Of two files with one name, the second is "NAME 2".
pub fn list(folder: &Path, naming: Naming) -> Result<Vec<(SaveName, PathBuf)>, Fault> {
    let named = |(stem, path): (String, PathBuf)| (naming.name_of(&stem), path);
    let mut saves: Vec<_> = newest_first(folder, naming)?.into_iter().map(named).collect();
    let mut in_turn: Vec<_> = saves.iter_mut().collect();
    let is_renamed = |name: &SaveName, path: &Path| path != folder.join(naming.file_name(name));
    in_turn.sort_by_cached_key(|(name, path)| (is_renamed(name, path), path.clone()));
    let mut taken = BTreeSet::new();
    for (name, _) in in_turn {
        let free = name.and_numbered().find(|it| taken.insert(it.clone()));
        *name = free.unwrap_or(name.clone());
    }
    Ok(saves)
}

/// A folder's files of one kind, each after its name without the extension.
pub fn newest_first(folder: &Path, naming: Naming) -> Result<Vec<(String, PathBuf)>, Fault> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.map_err(|error| text::io_fault(folder, &error))?,
    };
    let named = entries.flatten().filter_map(|entry| {
        let stem = naming.stem(&entry.file_name().to_string_lossy())?.to_owned();
        let modified = entry.metadata().and_then(|metadata| metadata.modified()).ok();
        Some((Reverse(modified), stem, entry.path()))
    });
    Ok(named.sorted().map(|(_, stem, path)| (stem, path)).collect())
}
