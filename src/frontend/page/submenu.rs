//! Choices that are too many to show always, and stand in for the options when they are asked for.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::engine::{Choice, Command, Group};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Submenu {
    /// Those that the choice with this number leads to.
    Under(u32),
    /// Those of a [`Group::Named`].
    Named(String),
    /// Arrows that point at a square.
    Pad,
    /// The rooms of the picture.
    Rooms,
}

impl Submenu {
    /// The one that is open after a command, given the choices that follow it.
    pub fn after(open: Option<Self>, command: &Command, all: &[Choice]) -> Option<Self> {
        match open {
            _ if matches!(command.verb.as_str(), "hint" | "repeat") => open,
            _ => all.iter().find(|it| it.command == *command).and_then(|it| Self::behind(it, all)),
        }
    }

    pub fn behind(choice: &Choice, all: &[Choice]) -> Option<Self> {
        Some(Self::Under(choice.number)).filter(|own| own.members(all).next().is_some())
    }

    fn members<'a>(&self, all: &'a [Choice]) -> impl Iterator<Item = &'a Choice> {
        all.iter().filter(move |choice| match (self, choice.group) {
            (Self::Under(own), Some(Group::Under(number))) => *own == number,
            (Self::Named(own), Some(Group::Named(name))) => own == name,
            _ => false,
        })
    }

    /// Empty where none of them can be taken.
    pub fn choices<'a>(&self, all: &'a [Choice]) -> Vec<&'a Choice> {
        let own = self.members(all).filter(|choice| Self::behind(choice, all).is_none());
        own.sorted_by_key(|choice| choice.number).collect()
    }

    /// Those that lead on to a submenu of their own.
    pub fn onward<'a>(&self, all: &'a [Choice]) -> impl Iterator<Item = &'a Choice> {
        self.members(all).filter(|choice| Self::behind(choice, all).is_some())
    }
}
