//! One button: its words, how it looks, and what it sends.

use serde::Serialize;
use ts_rs::TS;

use super::browser::Input;
use super::submenu::Submenu;
use crate::engine::{Choice, Line};
use crate::language::Register;
use crate::session::Session;
use crate::session::stepping::label_of;

#[derive(Serialize, TS)]
pub struct Button {
    pub label: String,
    /// What can be typed for it, where that is a single digit or its place in a list.
    pub key: Option<u32>,
    /// For a label in another language than the page's.
    pub lang: Option<String>,
    pub look: Look,
    pub input: Input,
}

#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Look {
    Plain,
    /// It leads to more buttons.
    Opener,
    Back,
    /// A game or a mode, with the id of its emblem and a few words on it.
    Card {
        emblem: &'static str,
        note: String,
    },
    /// It belongs to the card before it, so it needs only these words.
    Beside {
        words: String,
    },
    Arrow {
        north: i32,
        east: i32,
    },
    /// The script has an icon for this id.
    Tool {
        icon: &'static str,
    },
}

pub fn text(session: &Session, line: &Line) -> String {
    session.language().render(line, Register::default()).text
}

impl Button {
    pub fn new(session: &Session, label: &Line, input: Input) -> Self {
        Self { label: text(session, label), key: None, lang: None, look: Look::Plain, input }
    }

    /// Sent as its number, which also goes on with the rest of a line that asked "Which one?".
    pub fn option(session: &Session, choice: &Choice) -> Self {
        let key = Some(choice.number).filter(|number| *number < 10 || session.awaits_number());
        Self { key, ..Self::new(session, &choice.label, Input::Line(choice.number.to_string())) }
    }

    pub fn command(session: &Session, canonical: &str) -> Self {
        Self::new(session, &label_of(canonical), Input::Command(canonical.into()))
    }

    pub fn opener(session: &Session, label: &Line, submenu: Submenu) -> Self {
        Self { look: Look::Opener, ..Self::new(session, label, Input::Submenu(Some(submenu))) }
    }

    pub fn back(session: &Session) -> Self {
        Self {
            look: Look::Back,
            ..Self::new(session, &Line::new("page-back"), Input::Submenu(None))
        }
    }
}
