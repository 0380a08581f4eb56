//! Why a saved round cannot be taken up again.

use super::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// No play could have led to it.
    Impossible,
    /// Its state is of another mode than the one that it names.
    Mode,
    /// Its state was set up with another value for this option.
    Option(&'static str),
    /// Its state was dealt from another seed than the one that it names.
    Seed,
}

impl Flaw {
    pub fn unless(self, holds: bool) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(self) }
    }

    pub fn cause(self) -> Line {
        match self {
            Self::Impossible => Line::new("cause-impossible"),
            Self::Mode => Line::new("cause-two-modes"),
            Self::Option(name) => Line::new("cause-two-options").with("name", name),
            Self::Seed => Line::new("cause-two-seeds"),
        }
    }
}
