//! Writing the autosave off the path of the reply.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::{Condvar, Mutex};

use super::text;
use crate::profile::Fault;

/// How long a slow disk may hold up a turn or the exit.
const PATIENCE: Duration = Duration::from_secs(2);

/// Clones share the write in progress.
#[derive(Clone, Default)]
pub struct Autosaver {
    pub(super) progress: Arc<Mutex<Progress>>,
    finished: Arc<Condvar>,
}

#[derive(Default)]
pub struct Progress {
    pub is_writing: bool,
    pub fault: Option<Fault>,
}

impl Autosaver {
    /// For another thread to wait with.
    pub fn flusher(&self) -> Self {
        self.clone()
    }

    /// Waits for the write in progress, and gives whether it ended in time.
    pub fn flush(&self) -> bool {
        let mut progress = self.progress.lock();
        self.finished.wait_while_for(&mut progress, |now| now.is_writing, PATIENCE);
        !progress.is_writing
    }

    /// With no round, the file is removed.
    pub fn start(&self, path: &Path, round: Option<String>) {
        self.progress.lock().is_writing = true;
        let (autosaver, file) = (self.clone(), path.to_owned());
        let write = move || match round {
            Some(round) => autosaver.finish(text::write(&file, &round)),
            None => autosaver.finish(text::remove(&file)),
        };
        if let Err(error) = std::thread::Builder::new().spawn(write) {
            self.finish(Err(text::io_fault(path, &error)));
        }
    }

    pub fn finish(&self, result: Result<(), Fault>) {
        *self.progress.lock() = Progress { is_writing: false, fault: result.err() };
        self.finished.notify_all();
    }
}
