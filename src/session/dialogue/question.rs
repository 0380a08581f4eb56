//! Questions that the session asks. Each takes an answer, and lets any other command through.

use std::collections::VecDeque;

use crate::engine::{Choice, HouseChoice, Line, Verb};
use crate::games::{Listing, Mode};
use crate::parser::{Intent, Mood};
use crate::profile::{Document, SaveName};
use crate::session::table::{Building, Round, RoundOptions};

/// What is left to do of a line.
pub type Chain = VecDeque<Intent>;

#[derive(Clone)]
pub enum Question {
    YesOrNo(OnYes),
    /// "Did you mean...?"
    Doubt(Chain),
    Which {
        verb: Verb,
        /// The answer to a question about an act is still a question.
        mood: Mood,
        options: Vec<Choice>,
        rest: Chain,
    },
    What(Verb),
    /// The rest of a friend's code, after these digits.
    Code(String),
    /// The tour of the sounds, with the index of the next.
    Tour(usize),
    /// Houses, saves or kept rounds, by number.
    List(Vec<Choice>),
}

#[derive(Clone)]
pub enum OnYes {
    /// Gives up the house that is being built, or else the round.
    Quit,
    /// Goes on, although what is on the table cannot be kept.
    Leave(Next),
    /// Gives up a round, for another in its place.
    Replace(Box<Rival>, Next),
    Overwrite(SaveName),
    Delete(Document),
    Restore(String),
    /// Starts a round in this house.
    Visit(HouseChoice),
    /// Goes on with the kept round, which is on the table already. "No" begins what was wanted.
    Resume(Wanted),
    /// Goes on with a half-built house. "No" leads to the other.
    Build(Document, Next),
}

/// The game and the mode that the player has named, if they have.
#[derive(Clone, Copy, Default)]
pub struct Wanted {
    pub game: Option<&'static Listing>,
    pub mode: Option<&'static Mode>,
}

/// What is to come to the table.
#[derive(Clone)]
pub enum Next {
    Menu,
    Exit,
    Begin(Box<Beginning>),
    Load(SaveName, Box<Round>),
    /// A kept round, or a half-built house.
    Continue(Document),
    /// The same, with the question whether to.
    Offer(Document, Wanted),
    NewHouse,
    EditHouse(Box<Building>),
}

#[derive(Clone)]
pub struct Beginning {
    pub round: Round,
    /// What is said before the game's own opening.
    pub preface: Vec<Line>,
    /// For the rounds after it.
    pub options: RoundOptions,
}

/// A round with progress, in the place that another needs.
#[derive(Clone)]
pub struct Rival {
    pub round: Round,
    /// Nothing, if it is on the table.
    pub file: Option<Document>,
}

impl Question {
    /// Whether it offers to go on with something, which "continue" or Enter alone accepts.
    pub fn is_invitation(&self) -> bool {
        matches!(self, Self::Tour(_) | Self::YesOrNo(OnYes::Resume(_) | OnYes::Build(..)))
    }
}

impl Next {
    /// The round that needs a place.
    pub fn new_round(&self) -> Option<&Round> {
        match self {
            Self::Begin(beginning) => Some(&beginning.round),
            Self::Load(_, round) => Some(round),
            _ => None,
        }
    }
}
