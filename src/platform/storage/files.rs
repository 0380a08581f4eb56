//! The profile's storage, on disk. Each running copy locks an autosave slot of its own, and the
//! system lets go of the lock however the copy ends. The lock's file names the terminal, so that a
//! game started there again finds its own round first.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use super::autosave::Autosaver;
use super::{Home, saves, text};
use crate::profile::{
    Cause, Collection, Document, Edit, Fault, Naming, Rewrite, SaveName, Storage,
};

pub struct Files {
    pub home: Home,
    pub autosaver: Autosaver,
    slot: Option<(Document, File)>,
    /// Whether a slow disk has kept the latest round from being written.
    is_behind: bool,
    writers: Vec<JoinHandle<()>>,
}

impl Files {
    pub fn new(home: Home) -> Self {
        Self {
            home,
            autosaver: Autosaver::default(),
            slot: None,
            is_behind: false,
            writers: vec![],
        }
    }

    fn lock_path(&self, document: &Document) -> PathBuf {
        self.home.path(document).with_extension("lock")
    }

    fn lock(&mut self, document: &Document) -> Result<bool, Fault> {
        let file = text::open_to_overwrite(&self.lock_path(document));
        let mut file = file.map_err(|error| text::io_fault(&self.home.path(document), &error))?;
        let is_free = !matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        if is_free {
            // Failing costs only the order in which rounds are offered.
            let name = terminal_name().unwrap_or_default();
            let _ = file.set_len(0).and_then(|()| file.write_all(name.as_bytes()));
        }
        self.slot = is_free.then(|| (document.clone(), file));
        Ok(is_free)
    }

    /// The game's first slot that is neither locked nor filled.
    fn lock_free_slot(&mut self, game: &str) -> Result<Document, Fault> {
        let mut path = PathBuf::new();
        for document in Document::slots(game) {
            path = self.home.path(&document);
            // The second look is for a copy that filled it and left in between.
            if !path.exists() && self.lock(&document)? && !path.exists() {
                return Ok(document);
            }
        }
        self.slot = None;
        Err(text::fault(&path, Cause::DiskFull))
    }
}

impl Drop for Files {
    fn drop(&mut self) {
        self.writers.drain(..).for_each(|writer| _ = writer.join());
        self.autosaver.flush();
    }
}

impl Storage for Files {
    fn read(&self, document: &Document) -> Result<Option<String>, Fault> {
        text::read(&self.home.path(document))
    }

    fn update(&mut self, document: &Document, change: Edit) -> Result<(), Fault> {
        self.home.update(document, change)
    }

    fn update_in_background(&mut self, document: Document, mut change: Rewrite) {
        let home = self.home.clone();
        self.writers
            .extend(thread::Builder::new().spawn(move || _ = home.update(&document, &mut change)));
    }

    fn path(&self, document: &Document) -> String {
        self.home.path(document).display().to_string()
    }

    fn remove(&mut self, document: &Document) -> Result<(), Fault> {
        text::remove(&self.home.path(document))
    }

    fn names(&self, collection: Collection) -> Result<Vec<SaveName>, Fault> {
        let (folder, naming) = self.home.folder(collection);
        Ok(saves::list(&folder, naming)?.into_iter().map(|(name, _)| name).collect())
    }

    /// A folder that cannot be read is told of when the first autosave fails.
    fn autosaves(&self) -> Vec<Document> {
        self.autosaver.flush();
        let document = |(name, _): (String, PathBuf)| {
            let (game, slot) = name.rsplit_once('-')?;
            Some(Document::Autosave { game: game.to_owned(), slot: slot.parse().ok()? })
        };
        let files = saves::newest_first(&self.home.autosaves(), Naming::SAVE).unwrap_or_default();
        let mut all: Vec<_> = files.into_iter().filter_map(document).collect();
        let terminal = terminal_name();
        let is_own = |it: &Document| fs::read_to_string(self.lock_path(it)).ok() == terminal;
        if let Some(own) = terminal.as_ref().and_then(|_| all.iter().position(is_own)) {
            all[..=own].rotate_right(1);
        }
        all
    }

    fn is_in_use(&self, autosave: &Document) -> bool {
        let is_locked = |file: File| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        self.claimed().as_ref() != Some(autosave)
            && File::open(self.lock_path(autosave)).is_ok_and(is_locked)
    }

    fn claimed(&self) -> Option<Document> {
        self.slot.as_ref().map(|(own, _)| own.clone())
    }

    /// False only if another copy has it: an autosave in a read-only folder can still be read.
    fn claim(&mut self, autosave: Option<&Document>) -> bool {
        self.autosaver.flush();
        self.slot = None;
        autosave.is_none_or(|autosave| self.lock(autosave) != Ok(false))
    }

    /// Waits for the write before, so that a sudden death loses one turn at most.
    fn keep(&mut self, game: &str, text: Option<String>) {
        self.is_behind = !self.autosaver.flush();
        if self.is_behind {
            return;
        }
        let own = self.claimed().filter(|own| own.is_slot_of(game)).map(Ok);
        match own.or_else(|| text.is_some().then(|| self.lock_free_slot(game))) {
            Some(Ok(slot)) => self.autosaver.start(&self.home.path(&slot), text),
            Some(Err(fault)) => self.autosaver.finish(Err(fault)),
            None => {}
        }
    }

    fn autosave_fault(&mut self) -> Option<Fault> {
        let late = self.claimed().filter(|_| self.is_behind);
        let timed_out = |slot| text::io_fault(&self.home.path(&slot), &ErrorKind::TimedOut.into());
        self.autosaver.progress.lock().fault.clone().or(late.map(timed_out))
    }

    fn finish_autosave(&mut self) -> Option<Fault> {
        self.is_behind |= !self.autosaver.flush();
        self.autosave_fault()
    }
}

/// What tells this terminal from the others that are open.
fn terminal_name() -> Option<String> {
    cfg_select! {
        unix => {
            use std::os::unix::fs::MetadataExt;
            fs::metadata("/dev/stdin").ok().map(|device| device.rdev().to_string())
        }
        _ => std::env::var("WT_SESSION").ok(),
    }
}

#[test]
fn a_round_that_a_slow_disk_held_up_is_not_called_kept() {
    let folder = tempfile::tempdir().unwrap();
    let mut files = Files::new(Home::at(folder.path().into()));
    files.keep("shoe", Some("first".into()));
    assert_eq!(files.finish_autosave(), None);

    files.autosaver.progress.lock().is_writing = true;
    files.keep("shoe", Some("second".into()));
    files.autosaver.finish(Ok(()));
    assert!(files.finish_autosave().is_some());

    files.keep("shoe", Some("third".into()));
    assert_eq!(files.finish_autosave(), None);
}
