//! The profile's storage, on disk.

use std::thread::{self, JoinHandle};

use super::{Autosaver, Home, saves, text};
use crate::profile::{Cause, Collection, Document, Fault, Rewrite, SaveName, Storage};

pub struct Files {
    pub home: Home,
    pub autosaver: Autosaver,
    writers: Vec<JoinHandle<()>>,
}

impl Files {
    pub fn new(home: Home) -> Self {
        Self { autosaver: Autosaver::new(home.clone()), home, writers: Vec::new() }
    }
}

impl Drop for Files {
    fn drop(&mut self) {
        self.writers.drain(..).for_each(|writer| _ = writer.join());
    }
}

impl Storage for Files {
    fn read(&self, document: &Document) -> Result<Option<String>, Fault> {
        text::read(&self.home.path(document))
    }

    fn update(
        &mut self,
        document: &Document,
        change: &mut dyn FnMut(Option<String>) -> Result<String, Cause>,
    ) -> Result<(), Fault> {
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
        saves::names(&folder, naming)
    }

    fn autosaves(&self) -> Vec<Document> {
        self.autosaver.all()
    }

    fn is_in_use(&self, autosave: &Document) -> bool {
        self.autosaver.is_in_use(autosave)
    }

    fn claimed(&self) -> Option<Document> {
        self.autosaver.claimed()
    }

    fn claim(&mut self, autosave: Option<&Document>) -> bool {
        self.autosaver.claim(autosave)
    }

    fn keep(&mut self, game: &str, text: Option<String>) {
        self.autosaver.keep(game, text);
    }

    fn autosave_fault(&mut self) -> Option<Fault> {
        self.autosaver.fault()
    }

    fn finish_autosave(&mut self) -> Option<Fault> {
        self.autosaver.finish()
    }
}
