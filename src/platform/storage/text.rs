//! Text files, as people and their editors really save them.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;
use encoding_rs::UTF_8;

use crate::profile::{Cause, Fault, LARGEST_FILE};

/// Longer than any write takes.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

/// Nothing, if there is no such file. It is UTF-8, unless a byte order mark says otherwise.
pub fn read(path: &Path) -> Result<Option<String>, Fault> {
    read_at_most(path, LARGEST_FILE)
}

pub fn read_at_most(path: &Path, largest: u64) -> Result<Option<String>, Fault> {
    let mut bytes = Vec::new();
    let read = fs::metadata(path).and_then(|metadata| {
        // Opening a named pipe would wait for ever.
        if !metadata.is_file() {
            return Err(ErrorKind::IsADirectory.into());
        }
        File::open(path)?.take(largest + 1).read_to_end(&mut bytes)
    });
    match read {
        Ok(length) if length as u64 > largest => Err(fault(path, Cause::TooLarge(largest))),
        Ok(_) => Ok(Some(UTF_8.decode(&bytes).0.into_owned())),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(io_fault(path, &error)),
    }
}

/// Whole or not at all.
pub fn write(path: &Path, text: &str) -> Result<(), Fault> {
    let attempt = || -> io::Result<()> {
        // Renaming would replace a link, and would override a file that is marked read-only.
        let target = end_of_links(path)?;
        if fs::metadata(&target).is_ok_and(|metadata| metadata.permissions().readonly()) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        make_parent(&target)?;
        remove_abandoned_drafts(&target);
        let mut file = AtomicWriteFile::open(&target)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    attempt().map_err(|error| io_fault(path, &error))
}

/// Where a path leads, even if there is no file there yet.
fn end_of_links(path: &Path) -> io::Result<PathBuf> {
    match (fs::canonicalize(path), fs::read_link(path)) {
        (Err(error), Ok(target)) if error.kind() == ErrorKind::NotFound => {
            end_of_links(&path.parent().unwrap_or(path).join(target))
        }
        (Err(_), Err(_)) => Ok(path.to_owned()),
        (end, _) => end,
    }
}

pub fn remove(path: &Path) -> Result<(), Fault> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => Err(io_fault(path, &error)),
        _ => Ok(()),
    }
}

/// A run that is killed while it writes `NAME` leaves `.NAME.` and six random letters and digits.
fn remove_abandoned_drafts(beside: &Path) {
    let is_draft = |name: &str| {
        let Some((name, mark)) = name.strip_prefix('.').and_then(|it| it.rsplit_once('.')) else {
            return false;
        };
        // A person's own ".backup" or ".202612" does not look random.
        let is_random = mark.len() == 6
            && mark.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && mark.bytes().skip(1).any(|byte| byte.is_ascii_uppercase());
        is_random && (name.ends_with(".json") || beside.ends_with(name))
    };
    for entry in beside.parent().into_iter().flat_map(fs::read_dir).flatten().flatten() {
        if entry.file_name().to_str().is_some_and(is_draft)
            && let Ok(modified) = entry.metadata().and_then(|metadata| metadata.modified())
            && modified.elapsed().is_ok_and(|age| age > ABANDONED_AFTER)
        {
            // If this fails, so will the write, which says why.
            fs::remove_file(entry.path()).ok();
        }
    }
}

/// Creates the file if need be, and leaves what is in it.
pub fn open_to_append(path: &Path) -> io::Result<File> {
    make_parent(path)?;
    File::options().create(true).read(true).append(true).open(path)
}

/// The same, for a file that is to be cut short, which Windows forbids to one opened to append.
pub fn open_to_overwrite(path: &Path) -> io::Result<File> {
    make_parent(path)?;
    File::options().create(true).truncate(false).write(true).open(path)
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

pub fn fault(path: &Path, cause: Cause) -> Fault {
    Fault { file: path.display().to_string(), cause }
}

pub fn io_fault(path: &Path, error: &io::Error) -> Fault {
    let cause = match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            Cause::DiskFull
        }
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Cause::Forbidden,
        ErrorKind::IsADirectory => Cause::NotAFile,
        ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            Cause::NoFolder
        }
        _ => Cause::System(error.to_string()),
    };
    fault(path, cause)
}
