//! Where a front end keeps the player's files.

use super::{Cause, Fault, SaveName};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Document {
    Settings,
    Scores,
    Dailies,
    Save(SaveName),
    House(SaveName),
    /// Each running copy has a slot of its own.
    Autosave {
        game: String,
        slot: u32,
    },
}

pub type Rewrite = Box<dyn FnMut(Option<String>) -> Result<String, Cause> + Send>;

pub trait Storage {
    /// Nothing, if there is no such file. Bytes that are not Unicode come as U+FFFD.
    fn read(&self, document: &Document) -> Result<Option<String>, Fault>;

    /// Replaces a file, whole or not at all, with what `change` makes of it. No other copy of the
    /// program writes between the reading and the writing.
    fn update(
        &mut self,
        document: &Document,
        change: &mut dyn FnMut(Option<String>) -> Result<String, Cause>,
    ) -> Result<(), Fault>;

    /// The same, with no wait for it, and no word of a fault.
    fn update_in_background(&mut self, document: Document, mut change: Rewrite) {
        let _ = self.update(&document, &mut change);
    }

    /// What to call a file when telling the player about it.
    fn path(&self, document: &Document) -> String;

    fn fault(&self, document: &Document, cause: Cause) -> Fault {
        Fault { file: self.path(document), cause }
    }

    /// The newest first.
    fn saves(&self) -> Result<Vec<SaveName>, Fault>;

    /// The player's own, the newest first.
    fn houses(&self) -> Result<Vec<SaveName>, Fault>;

    /// The newest first, whether or not another copy is using them.
    fn autosaves(&self) -> Vec<Document>;

    /// Makes an autosave this copy's own, and lets go of the one that it had. False if another
    /// copy has it.
    fn claim(&mut self, autosave: Option<&Document>) -> bool;

    /// Writes this copy's autosave of `game` in the background or, with no text, removes it.
    /// A round that this copy has not claimed is never touched.
    fn keep(&mut self, game: &str, text: Option<String>);

    /// Why an autosave has failed, as far as is known without waiting.
    fn autosave_fault(&mut self) -> Option<Fault> {
        None
    }

    /// Gives the last autosave time to finish, and says why it is not safely stored.
    fn finish_autosave(&mut self) -> Option<Fault> {
        self.autosave_fault()
    }
}
