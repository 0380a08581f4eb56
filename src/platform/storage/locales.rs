//! Translations that a player has put on disk.

use std::fs;
use std::path::{Path, PathBuf};

use super::text;
use crate::language::{Folder, Tag};
use crate::profile::Fault;

/// Every subfolder whose name is a language tag. A file that cannot be read is left out.
pub fn read_folders(parent: &Path) -> Vec<Folder> {
    let folders = entries(parent).into_iter().filter(|path| path.is_dir());
    folders.filter_map(|path| Some(read_folder(&path, tag_of(&path)?).0)).collect()
}

/// The language that a folder is named after.
pub fn tag_of(folder: &Path) -> Option<Tag> {
    let tag: Tag = std::path::absolute(folder).ok()?.file_name()?.to_str()?.parse().ok()?;
    // Any word of five to eight letters parses, but no language has such a tag.
    (tag.language.as_str().len() <= 3).then_some(tag)
}

pub fn read_folder(path: &Path, tag: Tag) -> (Folder, Vec<Fault>) {
    let (mut files, mut faults) = (Vec::new(), Vec::new());
    for (prefix, folder) in [
        (String::new(), path.to_owned()),
        (format!("{}/", Folder::WORDS), path.join(Folder::WORDS)),
    ] {
        for file in entries(&folder) {
            let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            if name.ends_with(".ftl") && !name.starts_with('.') {
                match text::read(&file) {
                    Ok(text) => files.push((prefix.clone() + &name, text.unwrap_or_default())),
                    Err(fault) => faults.push(fault),
                }
            }
        }
    }
    (Folder::new(tag, files), faults)
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
