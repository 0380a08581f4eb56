//! Writing the autosave off the path of the reply. Each running copy locks a slot of its own, and
//! the system lets go of the lock however the copy ends. The lock's file names the terminal, so that
//! a game started there again finds its own round first.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{Home, text};
use crate::profile::{Cause, Document, Fault};

/// How long a slow disk may hold up a turn or the exit.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Autosaver {
    home: Home,
    slot: Option<(Document, File)>,
    flusher: Flusher,
    /// Whether a slow disk has kept the latest round from being written.
    is_behind: bool,
}

/// The write in progress, which another thread can wait for.
#[derive(Clone, Default)]
pub struct Flusher(Arc<(Mutex<Progress>, Condvar)>);

#[derive(Default)]
struct Progress {
    is_writing: bool,
    fault: Option<Fault>,
}

impl Flusher {
    pub fn flush(&self) {
        drop(self.idle());
    }

    fn now(&self) -> MutexGuard<'_, Progress> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn idle(&self) -> MutexGuard<'_, Progress> {
        let waited = self.0.1.wait_timeout_while(self.now(), PATIENCE, |now| now.is_writing);
        waited.unwrap_or_else(PoisonError::into_inner).0
    }

    fn finish(&self, result: Result<(), Fault>) {
        *self.now() = Progress { is_writing: false, fault: result.err() };
        self.0.1.notify_all();
    }
}

impl Autosaver {
    pub fn new(home: Home) -> Self {
        Self { home, slot: None, flusher: Flusher::default(), is_behind: false }
    }

    pub fn flusher(&self) -> Flusher {
        self.flusher.clone()
    }

    /// False only if another copy has it: an autosave in a read-only folder can still be read.
    pub fn claim(&mut self, document: Option<&Document>) -> bool {
        self.flusher.flush();
        self.slot = None;
        document.is_none_or(|document| self.lock(document) != Ok(false))
    }

    /// See [`Storage::autosaves`](crate::profile::Storage::autosaves).
    pub fn all(&self) -> Vec<Document> {
        self.flusher.flush();
        let (mut all, terminal) = (self.home.autosaves(), terminal_name());
        let is_own = |it: &Document| fs::read_to_string(self.lock_path(it)).ok() == terminal;
        if let Some(own) = terminal.as_ref().and_then(|_| all.iter().position(is_own)) {
            all[..=own].rotate_right(1);
        }
        all
    }

    pub fn claimed(&self) -> Option<Document> {
        self.slot.as_ref().map(|(own, _)| own.clone())
    }

    pub fn is_in_use(&self, document: &Document) -> bool {
        let is_locked = |file: File| matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        self.claimed().as_ref() != Some(document)
            && File::open(self.lock_path(document)).is_ok_and(is_locked)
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

    /// This copy's slot for the game, or else the first that is neither locked nor filled.
    fn slot_for(&mut self, game: &str) -> Result<Document, Fault> {
        if let Some(own) = self.own_slot(game) {
            return Ok(own);
        }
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

    fn own_slot(&self, game: &str) -> Option<Document> {
        self.claimed().filter(|own| own.is_slot_of(game))
    }

    /// Waits for the write before, so that a sudden death loses one turn at most.
    pub fn keep(&mut self, game: &str, round: Option<String>) {
        self.is_behind = self.flusher.idle().is_writing;
        if self.is_behind {
            return;
        }
        let slot = match &round {
            Some(_) => self.slot_for(game).map(Some),
            None => Ok(self.own_slot(game)),
        };
        let path = match slot {
            Ok(Some(document)) => self.home.path(&document),
            Ok(None) => return,
            Err(fault) => return self.flusher.finish(Err(fault)),
        };
        self.flusher.now().is_writing = true;
        let (flusher, file) = (self.flusher(), path.clone());
        let write = move || {
            flusher.finish(round.map_or_else(|| text::remove(&file), |r| text::write(&file, &r)))
        };
        if let Err(error) = std::thread::Builder::new().spawn(write) {
            self.flusher.finish(Err(text::io_fault(&path, &error)));
        }
    }

    pub fn fault(&self) -> Option<Fault> {
        let slot = self.slot.as_ref().filter(|_| self.is_behind);
        let late = slot
            .map(|(slot, _)| text::io_fault(&self.home.path(slot), &ErrorKind::TimedOut.into()));
        self.flusher.now().fault.clone().or(late)
    }

    pub fn finish(&mut self) -> Option<Fault> {
        self.is_behind |= self.flusher.idle().is_writing;
        self.fault()
    }
}

impl Drop for Autosaver {
    fn drop(&mut self) {
        self.flusher.flush();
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
    let mut autosaver = Autosaver::new(Home::at(folder.path().into()));
    autosaver.keep("shoe", Some("first".into()));
    assert_eq!(autosaver.finish(), None);

    autosaver.flusher.now().is_writing = true;
    autosaver.keep("shoe", Some("second".into()));
    autosaver.flusher.finish(Ok(()));
    assert!(autosaver.finish().is_some());

    autosaver.keep("shoe", Some("third".into()));
    assert_eq!(autosaver.finish(), None);
}
