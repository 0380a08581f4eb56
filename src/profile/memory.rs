//! Files that live in memory.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Cause, Document, Fault, SaveName, Storage};

/// Clones share their files.
#[derive(Clone, Default)]
pub struct Memory {
    /// The newest first.
    files: Rc<RefCell<Vec<(Document, String)>>>,
    claimed: Option<Document>,
}

impl Memory {
    pub fn put(&self, document: Document, text: &str) {
        self.remove(&document);
        self.files.borrow_mut().insert(0, (document, text.to_owned()));
    }

    fn remove(&self, document: &Document) {
        self.files.borrow_mut().retain(|(kept, _)| kept != document);
    }

    fn documents(&self) -> Vec<Document> {
        self.files.borrow().iter().map(|(document, _)| document.clone()).collect()
    }
}

impl Storage for Memory {
    fn read(&self, document: &Document) -> Result<Option<String>, Fault> {
        Ok(self
            .files
            .borrow()
            .iter()
            .find(|(kept, _)| kept == document)
            .map(|(_, text)| text.clone()))
    }

    fn update(
        &mut self,
        document: &Document,
        change: &mut dyn FnMut(Option<String>) -> Result<String, Cause>,
    ) -> Result<(), Fault> {
        let text = change(self.read(document)?).map_err(|cause| self.fault(document, cause))?;
        self.put(document.clone(), &text);
        Ok(())
    }

    fn path(&self, document: &Document) -> String {
        match document {
            Document::Save(name) | Document::House(name) => name.as_str().to_owned(),
            other => format!("{other:?}"),
        }
    }

    fn saves(&self) -> Result<Vec<SaveName>, Fault> {
        let name = |document| if let Document::Save(name) = document { Some(name) } else { None };
        Ok(self.documents().into_iter().filter_map(name).collect())
    }

    fn houses(&self) -> Result<Vec<SaveName>, Fault> {
        let name = |document| if let Document::House(name) = document { Some(name) } else { None };
        Ok(self.documents().into_iter().filter_map(name).collect())
    }

    fn autosaves(&self) -> Vec<Document> {
        let mut documents = self.documents();
        documents.retain(|document| matches!(document, Document::Autosave { .. }));
        documents
    }

    fn claim(&mut self, autosave: Option<&Document>) -> bool {
        self.claimed = autosave.cloned();
        true
    }

    fn keep(&mut self, game: &str, text: Option<String>) {
        let is_own =
            |it: &Document| matches!(it, Document::Autosave { game: own, .. } if own == game);
        let own = self.claimed.clone().filter(is_own);
        let Some(text) = text else { return own.iter().for_each(|own| self.remove(own)) };
        let mut slots = (1..).map(|slot| Document::Autosave { game: game.to_owned(), slot });
        self.claimed = own.or_else(|| slots.find(|slot| !self.documents().contains(slot)));
        self.claimed.iter().for_each(|own| self.put(own.clone(), &text));
    }
}
