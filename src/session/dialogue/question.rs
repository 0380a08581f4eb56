//! Questions that the session asks. Each takes an answer, and lets any other command through.

use std::collections::VecDeque;

use crate::engine::{Choice, Command, Verb};
use crate::games::Listing;
use crate::parser::{Intent, Mood};
use crate::profile::SaveName;

/// What is left to do of a line.
pub type Chain = VecDeque<Intent>;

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
}

pub enum OnYes {
    Quit,
    /// Leaves, although the round cannot be kept.
    Leave,
    Menu,
    Overwrite(SaveName),
    /// Leaves the tutorial, and does this in place of the round that was waiting.
    Replace(Command),
    /// Goes on with the autosave. "No" starts this game afresh, or opens the menu.
    Resume(Option<&'static Listing>),
}
