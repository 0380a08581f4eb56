//! Choices that are too many to show always, and stand in for the options when they are asked for.

use serde::{Deserialize, Serialize};

use crate::engine::{Choice, Command, Direction, Offset};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Submenu {
    Questions,
    RoomQuestions,
    /// The straight moves of so many squares.
    Moves(u32),
}

const ROOM_NUMBERS: &str = "room-numbers";

impl Submenu {
    /// The one that is open after a command.
    pub fn after(open: Option<Self>, command: &Command) -> Option<Self> {
        match (command.verb.as_str(), open) {
            ("questions", _) => Some(Self::Questions),
            (ROOM_NUMBERS, _) => Some(Self::RoomQuestions),
            ("hint" | "repeat", _) | ("move", Some(Self::Moves(_))) => open,
            _ => None,
        }
    }

    /// Empty where none of them can be taken, as when the dog is not there to ask.
    pub fn choices(self, all: &[Choice]) -> Vec<&Choice> {
        let is_of_room = |it: &Choice| room_numbers(all).is_some_and(|of| it.number > of.number);
        let belongs = |choice: &&Choice| match self {
            Self::Questions => choice.command.verb == "ask" && !is_of_room(choice),
            Self::RoomQuestions => choice.command.verb == "ask" && is_of_room(choice),
            Self::Moves(_) => straight_move(choice).is_some(),
        };
        let mut own: Vec<_> = all.iter().filter(belongs).collect();
        own.sort_by_key(|choice| choice.number);
        own
    }
}

/// The choice that leads on to the questions about rooms, which are numbered after it.
pub fn room_numbers(all: &[Choice]) -> Option<&Choice> {
    all.iter().find(|choice| choice.command.verb == ROOM_NUMBERS)
}

/// How far a move on a grid goes, and which way.
pub fn straight_move(Choice { command, .. }: &Choice) -> Option<(u32, Offset)> {
    let distance = command.numbers().next().filter(|_| command.verb == "move")?;
    let legs = command.nouns().filter_map(|noun| noun.parse().ok().map(Direction::offset));
    Some((distance, legs.reduce(|way, leg| way + leg)?))
}
