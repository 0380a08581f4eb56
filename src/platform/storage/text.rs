//! Text files, as people and their editors really save them.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::profile::{Cause, Fault, LARGEST_FILE};

/// Nothing, if there is no such file.
pub fn read(path: &Path) -> Result<Option<String>, Fault> {
    let mut bytes = Vec::new();
    let read = fs::metadata(path).and_then(|metadata| {
        // Opening a named pipe would wait for ever.
        if !metadata.is_file() {
            return Err(ErrorKind::IsADirectory.into());
        }
        File::open(path)?.take(LARGEST_FILE + 1).read_to_end(&mut bytes)
    });
    match read {
        Ok(length) if length as u64 > LARGEST_FILE => Err(fault(path, Cause::TooLarge)),
        Ok(_) => Ok(Some(decode(&bytes))),
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(io_fault(path, &error)),
    }
}

fn decode(bytes: &[u8]) -> String {
    let guess: &Encoding = match bytes {
        [1..=u8::MAX, 0, ..] => UTF_16LE,
        [0, 1..=u8::MAX, ..] => UTF_16BE,
        _ if std::str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    // A byte order mark overrules the guess.
    guess.decode(bytes).0.into_owned()
}

/// Whole or not at all.
pub fn write(path: &Path, text: &str) -> Result<(), Fault> {
    let attempt = || -> io::Result<()> {
        // Renaming would replace a link, and would override a file that is marked read-only.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        if fs::metadata(&target).is_ok_and(|metadata| metadata.permissions().readonly()) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        make_parent(&target)?;
        let mut file = AtomicWriteFile::open(&target)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    attempt().map_err(|error| io_fault(path, &error))
}

/// Creates the file if need be, and leaves what is in it.
pub fn open_to_append(path: &Path) -> io::Result<File> {
    make_parent(path)?;
    File::options().create(true).read(true).append(true).open(path)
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
