//! What games share: the [`Game`] trait, dice, commands and lines of narration.

pub mod ambience;
mod choice;
mod command;
mod companion;
mod compass;
mod cue;
mod dice;
mod drawing;
mod familiarity;
mod frozen;
mod game;
mod grammar;
mod key;
mod line;
mod narration;
pub mod note;
mod picture;
mod setup;
mod spelling;
mod those;

pub use ambience::{Ambience, Danger};
pub use choice::{Choice, Group};
pub use command::{Command, Term};
pub use companion::{Companion, Sex};
pub use compass::{Direction, Offset};
pub use cue::{Cue, Motifs, Sound};
pub use dice::Dice;
pub use drawing::{Drawing, DrawingKind, Stroke};
pub use familiarity::Familiarity;
pub use frozen::Flaw;
pub(crate) use frozen::{Frozen, frozen_enum, frozen_struct, left_out};
pub use game::{
    Aim, Game, GameState, Message, Nudge, Outcome, Price, Request, Saved, Shown, Step, Topic,
};
pub use grammar::{Grammar, Inquiry, Kind, Manner, Noun, Object, Stakes, Verb};
pub use key::Key;
pub use line::{Arg, Detail, Joiner, Line, Routine, Tone};
pub use narration::{Fact, Narration};
pub use picture::{Mark, Picture, PlanRoom, RoomState};
pub use setup::{GameOption, HouseChoice, OptionValues, Setup};
pub use spelling::{as_heard, fold, ids, spoken};
pub use those::those;
