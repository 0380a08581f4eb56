//! The autosave's bookkeeping: a chain of commands is written once, at its end.

use super::{Fault, Save, Storage};

#[derive(Default)]
pub struct Autosave {
    /// A game, and what its autosave is to be.
    due: Option<(&'static str, Option<Save>)>,
    has_told_of_fault: bool,
}

impl Autosave {
    pub fn replace(&mut self, storage: &mut dyn Storage, game: &'static str, save: Option<Save>) {
        if self.due.as_ref().is_some_and(|(other, _)| *other != game) {
            self.flush(storage);
        }
        self.due = Some((game, save));
    }

    pub fn flush(&mut self, storage: &mut dyn Storage) {
        if let Some((game, save)) = self.due.take() {
            storage.keep(game, save.as_ref().map(Save::write));
        }
    }

    pub fn untold_fault(&mut self, storage: &mut dyn Storage) -> Option<Fault> {
        let fault = storage.autosave_fault().filter(|_| !self.has_told_of_fault);
        self.has_told_of_fault |= fault.is_some();
        fault
    }
}
