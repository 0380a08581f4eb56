//! Translations that a player has put on disk.

use std::fs;
use std::path::{Path, PathBuf};

use super::text;
use crate::language::{Folder, Tag, real_tag};
use crate::profile::{Cause, Fault, LARGEST_FILE};

/// How far down a misplaced file is looked for: `pl/pl/words/shoe.ftl` is three.
const DEEPEST: usize = 3;
const EXTENSION: &str = ".ftl";
/// What editors add to a name as they save it.
const ADDED_ENDINGS: [&str; 3] = [".txt", ".rtf", ".ftl"];

/// Every subfolder whose name is a language tag.
pub fn read_folders(parent: &Path) -> Vec<Folder> {
    let folders = entries(parent).unwrap_or_default().into_iter().filter(|path| path.is_dir());
    folders.filter_map(|path| Some(read_folder(&path, tag_of(&path)?))).collect()
}

/// What else is there, which no game reads.
pub fn strays(parent: &Path) -> Vec<PathBuf> {
    let is_stray = |path: &PathBuf| !path.is_dir() || tag_of(path).is_none();
    entries(parent).unwrap_or_default().into_iter().filter(is_stray).collect()
}

/// The language that a folder is named after.
pub fn tag_of(folder: &Path) -> Option<Tag> {
    real_tag(std::path::absolute(folder).ok()?.file_name()?.to_str()?)
}

/// The folder says which of its files were left out, and why.
pub fn read_folder(path: &Path, tag: Tag) -> Folder {
    let mut found = Found::default();
    found.search(path, &[]);
    if found.files.is_empty() && found.faults.is_empty() {
        found.faults.push(text::fault(path, Cause::NoTranslation));
    }
    let mut folder = Folder::new(tag, found.files);
    folder.location = path.display().to_string();
    folder.unread = found.faults.iter().map(Fault::on_reading).collect();
    folder
}

#[derive(Default)]
struct Found {
    files: Vec<(String, String)>,
    bytes: usize,
    faults: Vec<Fault>,
}

impl Found {
    /// `within` names the folders that lead here from the language's, in lower case.
    fn search(&mut self, folder: &Path, within: &[String]) {
        let paths = entries(folder).map_err(|fault| self.faults.push(fault));
        for path in paths.unwrap_or_default() {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            let names = [within, &[name]].concat();
            if path.is_dir() && names.len() < DEEPEST {
                self.search(&path, &names);
            } else if let Err(fault) = self.add(&path, &names) {
                self.faults.push(fault);
            }
        }
    }

    fn add(&mut self, path: &Path, names: &[String]) -> Result<(), Fault> {
        let refuse = |cause| Err(text::fault(path, cause));
        let Some((name, within)) = names.split_last() else { return Ok(()) };
        match name.split_once(EXTENSION) {
            Some((_, "")) if within.is_empty() || within == [Folder::WORDS] => {}
            Some((_, "")) => return refuse(Cause::Misplaced),
            Some((_, ending)) if ADDED_ENDINGS.contains(&ending) => return refuse(Cause::Misnamed),
            _ => return Ok(()),
        }
        let text = text::read(path)?.unwrap_or_default();
        if (self.bytes + text.len()) as u64 > LARGEST_FILE {
            return refuse(Cause::FolderTooLarge);
        }
        self.bytes += text.len();
        self.files.push((names.join("/"), text));
        Ok(())
    }
}

/// In order, and without the hidden ones.
fn entries(folder: &Path) -> Result<Vec<PathBuf>, Fault> {
    let entries = fs::read_dir(folder).map_err(|error| text::io_fault(folder, &error))?.flatten();
    let shown = entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<PathBuf> = shown.map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}
