//! Questions that the session asks. Each takes an answer, and lets any other command through.

use std::collections::VecDeque;

use crate::engine::{Choice, Command, Verb};
use crate::games::Listing;
use crate::games::house::{Builder, Newcomer, Room};
use crate::parser::{Intent, Mood};
use crate::profile::SaveName;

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
    /// The tour of the sounds, with the index of the next.
    Tour(usize),
    /// The houses on offer, by number.
    House(Vec<Choice>),
    /// A house is being built: how it stood after each answer, and whether to give it up.
    Building {
        steps: Vec<Site>,
        is_leaving: bool,
    },
}

#[derive(Clone)]
pub struct Site {
    pub builder: Builder,
    /// Rooms that were spoken of. The first is waiting to be told its kind.
    pub waiting: VecDeque<Newcomer>,
    /// Those of the same answer that have been added.
    pub named: Vec<Room>,
}

#[derive(Clone)]
pub enum OnYes {
    Quit,
    /// Leaves, although the round cannot be kept.
    Leave,
    Menu,
    Overwrite(SaveName),
    /// Leaves the tutorial, and does this in place of the round that was waiting.
    Replace(Command),
    /// Starts a round in the house of this name.
    Visit(SaveName),
    /// Goes on with the autosave. "No" starts this game afresh, or opens the menu.
    Resume(Option<&'static Listing>),
}
