//! Files that live in memory.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Collection, Document, Edit, Fault, SaveName, Storage};

/// Clones share their files.
#[derive(Clone, Default)]
pub struct Memory {
    /// The newest first.
    files: Rc<RefCell<Vec<(Document, String)>>>,
    claimed: Option<Document>,
}

impl Memory {
    pub fn put(&self, document: Document, text: &str) {
        self.erase(&document);
        self.files.borrow_mut().insert(0, (document, text.to_owned()));
    }

    fn erase(&self, document: &Document) {
        self.files.borrow_mut().retain(|(kept, _)| kept != document);
    }

    fn documents(&self) -> Vec<Document> {
        self.files.borrow().iter().map(|(document, _)| document.clone()).collect()
    }
}

impl Storage for Memory {
    fn read(&self, document: &Document) -> Result<Option<String>, Fault> {
        let files = self.files.borrow();
        Ok(files.iter().find(|(kept, _)| kept == document).map(|(_, text)| text.clone()))
    }

    fn update(&mut self, document: &Document, change: Edit) -> Result<(), Fault> {
        let text = change(self.read(document)?).map_err(|cause| self.fault(document, cause))?;
        self.put(document.clone(), &text);
        Ok(())
    }

    fn path(&self, document: &Document) -> String {
        document.name().map_or_else(|| format!("{document:?}"), |name| name.as_str().to_owned())
    }

    fn remove(&mut self, document: &Document) -> Result<(), Fault> {
        self.erase(document);
        Ok(())
    }

    fn names(&self, collection: Collection) -> Result<Vec<SaveName>, Fault> {
        let name =
            |it: &Document| it.name().cloned().filter(|name| collection.document(name) == *it);
        Ok(self.documents().iter().filter_map(name).collect())
    }

    fn claimed(&self) -> Option<Document> {
        self.claimed.clone()
    }

    fn autosaves(&self) -> Vec<Document> {
        self.documents().into_iter().filter(|it| matches!(it, Document::Autosave { .. })).collect()
    }

    fn claim(&mut self, autosave: Option<&Document>) -> bool {
        self.claimed = autosave.cloned();
        true
    }

    fn keep(&mut self, game: &str, text: Option<String>) {
        let own = self.claimed.clone().filter(|it| it.is_slot_of(game));
        let Some(text) = text else { return own.iter().for_each(|own| self.erase(own)) };
        let free = || Document::slots(game).find(|slot| !self.documents().contains(slot));
        self.claimed = own.or_else(free);
        self.claimed.iter().for_each(|own| self.put(own.clone(), &text));
    }
}
