//! Choices that are too many to show always, and stand in for the options when they are asked for.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::engine::{Choice, Command, Group};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Submenu {
    /// Those that the choice with this number leads to.
    Under(u32),
    /// The straight moves of so many squares.
    Moves(u32),
}

impl Submenu {
    /// The one that is open after a command, given the choices that follow it.
    pub fn after(open: Option<Self>, command: &Command, all: &[Choice]) -> Option<Self> {
        let is_like = |choice: &Choice| choice.command.verb == command.verb;
        match open {
            _ if matches!(command.verb.as_str(), "hint" | "repeat") => open,
            Some(pad @ Self::Moves(_)) if pad.members(all).any(is_like) => open,
            _ => all.iter().find(|it| it.command == *command).and_then(|it| Self::behind(it, all)),
        }
    }

    fn behind(choice: &Choice, all: &[Choice]) -> Option<Self> {
        Some(Self::Under(choice.number)).filter(|own| own.members(all).next().is_some())
    }

    fn members(self, all: &[Choice]) -> impl Iterator<Item = &Choice> {
        all.iter().filter(move |choice| match self {
            Self::Under(number) => choice.group == Some(Group::Under(number)),
            Self::Moves(_) => matches!(choice.group, Some(Group::Compass(..))),
        })
    }

    /// Empty where none of them can be taken.
    pub fn choices(self, all: &[Choice]) -> Vec<&Choice> {
        let own = self.members(all).filter(|choice| Self::behind(choice, all).is_none());
        own.sorted_by_key(|choice| choice.number).collect()
    }

    /// Those that lead on to a submenu of their own.
    pub fn onward(self, all: &[Choice]) -> impl Iterator<Item = &Choice> {
        self.members(all).filter(|choice| Self::behind(choice, all).is_some())
    }
}
