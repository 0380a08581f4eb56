//! Keys, gestures, a gamepad and one switch, as steps through the choices.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use ts_rs::TS;

use super::browser::Input;
use super::speech::Speech;
use crate::engine::Direction;
use crate::session::stepping::{Check, Pick, Step};

/// What the player does that is no move by itself.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Motion {
    /// As a browser names it, and whether the text box is empty.
    Key(String, bool),
    Gesture(Gesture),
    /// A finger that is being dragged, from 0 to 1 across the pad and down it.
    Touch(f32, f32),
    /// By its number in the standard layout of a gamepad.
    Button(u8),
    /// To the right and down, from -1 to 1.
    Stick(f32, f32),
    /// One switch's pause is over.
    Scan,
    Switch,
    /// The text box has been typed in.
    Rest,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Gesture {
    Right,
    Left,
    Up,
    Down,
    DoubleTap,
    /// The start of a drag.
    Hold,
    TwoRight,
    TwoLeft,
    TwoUp,
    TwoDown,
    TwoTap,
    TwoHold,
}

/// What came of a motion, unless it was a key that is to do what it always does.
#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Moved {
    /// What is now shown, or was taken.
    pub text: Option<String>,
    pub speech: Option<Speech>,
    pub has_sound: bool,
    /// For the script to send.
    pub input: Option<Input>,
    /// In milliseconds: the silence before one switch's next step.
    pub pause: Option<u32>,
}

impl Gesture {
    pub fn step(self) -> Option<Step> {
        Some(match self {
            Self::Right => Step::Next,
            Self::Left => Step::Previous,
            Self::Up => Step::Out,
            Self::Down => Step::Check(Check::Hint),
            Self::DoubleTap => Step::Take,
            Self::TwoRight => Step::Check(Check::Exits),
            Self::TwoLeft => Step::Earlier,
            Self::TwoUp => Step::Check(Check::Status),
            Self::TwoDown => Step::Check(Check::Threats),
            Self::TwoTap => Step::Check(Check::Repeat),
            Self::Hold | Self::TwoHold => return None,
        })
    }
}

/// The face buttons, the shoulders, the triggers, Select and the cross.
pub fn step_of_button(number: u8) -> Option<Step> {
    Some(match number {
        0 => Step::Take,
        1 | 14 => Step::Out,
        2 => Step::Check(Check::Hint),
        3 => Step::Check(Check::Status),
        4 => Step::Earlier,
        5 => Step::Later,
        6 => Step::Check(Check::Threats),
        7 => Step::Check(Check::Exits),
        8 => Step::Check(Check::Repeat),
        12 => Step::Previous,
        13 => Step::Next,
        15 => Step::Into,
        _ => return None,
    })
}

/// Away from a grid there is nothing to aim, and the stick serves as the cross does.
pub fn step_of_stick(right: f32, down: f32, is_on_grid: bool) -> Option<Step> {
    let nearness = |way: &&Direction| {
        let (north, east) = (way.offset().north as f32, way.offset().east as f32);
        (east * right - north * down) / north.hypot(east)
    };
    let way = *Direction::VARIANTS.iter().max_by(|a, b| nearness(a).total_cmp(&nearness(b)))?;
    Some(match way {
        _ if is_on_grid => Step::Aim(way),
        Direction::East => Step::Into,
        Direction::West => Step::Out,
        _ if down > 0.0 => Step::Next,
        _ => Step::Previous,
    })
}

impl From<Pick> for Input {
    fn from(pick: Pick) -> Self {
        match pick {
            Pick::Line(line) => Self::Line(line),
            Pick::Command(command) => Self::Command(command),
        }
    }
}
