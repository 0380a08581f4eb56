//! Keeping the round. A chain of commands is written once, at its end.

use super::{Collection, Document, Fault, Profile, Save};

impl Profile {
    /// See [`Storage::autosaves`](super::Storage::autosaves). The half-built houses come last.
    pub fn kept(&self) -> Vec<Document> {
        if !self.remembers() {
            return Vec::new();
        }
        let drafts = self.storage.names(Collection::Drafts).into_iter().flatten();
        self.storage.autosaves().into_iter().chain(drafts.map(Document::Draft)).collect()
    }

    /// See [`Storage::claim`](super::Storage::claim).
    pub fn claim(&mut self, autosave: Option<&Document>) -> bool {
        self.write_what_is_due();
        self.storage.claim(autosave)
    }

    /// With no save, the game's autosave is removed. Another game's is due only after a claim.
    pub fn autosave(&mut self, game: &'static str, save: impl FnOnce() -> Option<Save>) {
        self.due = self.remembers().then(|| (game, save()));
    }

    /// Waits for the autosave, and gives whether it is safely stored.
    pub fn finish_autosave(&mut self) -> bool {
        self.write_what_is_due();
        self.remembers() && self.storage.finish_autosave().is_none()
    }

    /// Call it after each event. A failing autosave is given once, and not at every turn.
    pub fn settle(&mut self) -> Option<Fault> {
        self.record_first_round();
        self.write_what_is_due();
        let fault = self.storage.autosave_fault().filter(|_| !self.has_told_of_fault);
        self.has_told_of_fault |= fault.is_some();
        fault
    }

    fn write_what_is_due(&mut self) {
        if let Some((game, save)) = self.due.take() {
            self.storage.keep(game, save.as_ref().map(Save::write));
        }
    }
}
