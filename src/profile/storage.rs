//! Where a front end keeps the player's files.

use super::{Cause, Fault, SaveName};

const MOST_SLOTS: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Document {
    Settings,
    Scores,
    Dailies,
    Journal,
    Save(SaveName),
    House(SaveName),
    /// A house that is half built.
    Draft(SaveName),
    /// A kept round. Each has a slot of its own, and says itself which mode or daily it is.
    Autosave {
        game: String,
        slot: u32,
    },
}

/// The documents that go by a name of the player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Collection {
    Saves,
    Houses,
    Drafts,
}

impl Collection {
    pub fn document(self, name: &SaveName) -> Document {
        match self {
            Self::Saves => Document::Save(name.clone()),
            Self::Houses => Document::House(name.clone()),
            Self::Drafts => Document::Draft(name.clone()),
        }
    }
}

impl Document {
    pub fn name(&self) -> Option<&SaveName> {
        match self {
            Self::Save(name) | Self::House(name) | Self::Draft(name) => Some(name),
            _ => None,
        }
    }

    /// Every slot that a game's rounds can be kept in.
    pub fn slots(game: &str) -> impl Iterator<Item = Self> {
        (1..=MOST_SLOTS).map(|slot| Self::Autosave { game: game.to_owned(), slot })
    }

    pub fn is_slot_of(&self, wanted: &str) -> bool {
        matches!(self, Self::Autosave { game, .. } if game == wanted)
    }
}

/// Makes a file's new text of its old one, if it has one.
pub type Edit<'a> = &'a mut dyn FnMut(Option<String>) -> Result<String, Cause>;
pub type Rewrite = Box<dyn FnMut(Option<String>) -> Result<String, Cause> + Send>;

pub trait Storage {
    /// Nothing, if there is no such file. Bytes that are not Unicode come as U+FFFD.
    fn read(&self, document: &Document) -> Result<Option<String>, Fault>;

    /// Replaces a file, whole or not at all, with what `change` makes of it. No other copy of the
    /// program writes between the reading and the writing.
    fn update(&mut self, document: &Document, change: Edit) -> Result<(), Fault>;

    /// The same, with no wait for it, and no word of a fault.
    fn update_in_background(&mut self, document: Document, mut change: Rewrite) {
        let _ = self.update(&document, &mut change);
    }

    /// What to call a file when telling the player about it.
    fn path(&self, document: &Document) -> String;

    fn fault(&self, document: &Document, cause: Cause) -> Fault {
        Fault { file: self.path(document), cause }
    }

    /// A file that is not there is no fault.
    fn remove(&mut self, document: &Document) -> Result<(), Fault>;

    /// The newest first.
    fn names(&self, collection: Collection) -> Result<Vec<SaveName>, Fault>;

    /// The one that this window or tab last played, and then the newest first.
    fn autosaves(&self) -> Vec<Document>;

    /// Whether another copy of the program, or another tab, is playing it now.
    fn is_in_use(&self, _autosave: &Document) -> bool {
        false
    }

    /// The autosave that is this copy's own.
    fn claimed(&self) -> Option<Document>;

    /// Makes an autosave this copy's own, and lets go of the one that it had. False if another
    /// copy will not give it up.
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
