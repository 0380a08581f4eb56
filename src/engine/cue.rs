//! Sound cues. Each game declares its own, and lists them in [`Game::SOUNDS`](super::Game::SOUNDS).

use super::Offset;
use super::note::Timbre::{Flute, Reed};
use super::note::{Note, blown, struck};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    /// Where it comes from: pan is east and west, pitch north and south, loudness distance.
    pub from: Option<Offset>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    /// The tour of the sounds introduces it with the message `sound-NAME`.
    pub name: &'static str,
    pub notes: &'static [Note],
    /// How loud it is beside the others, from 0 to 1.
    pub prominence: f32,
    startles: bool,
}

impl Sound {
    pub const WIN: Self = Self::new("win", FANFARE);
    pub const LOSS: Self = Self::new("loss", LAMENT).startling();
    pub const REFUSAL: Self = Self::new("refusal", GRUMBLE).softened(0.75);
    pub const LISTENING: Self = Self::new("listening", &[struck(Flute, 1319.0, 60)]).softened(0.45);
    /// Those that belong to no game.
    pub const COMMON: [Self; 4] = [Self::WIN, Self::LOSS, Self::REFUSAL, Self::LISTENING];

    pub const fn new(name: &'static str, notes: &'static [Note]) -> Self {
        Self { name, notes, prominence: 1.0, startles: false }
    }

    /// A sound that comes with most turns stays back.
    pub const fn softened(self, prominence: f32) -> Self {
        Self { prominence, ..self }
    }

    pub const fn startling(self) -> Self {
        Self { startles: true, ..self }
    }

    /// Whether the `gentle` setting silences it.
    pub fn startles(self) -> bool {
        self.startles
    }

    pub fn from(self, offset: Offset) -> Cue {
        Cue { sound: self, from: Some(offset) }
    }
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        Self { sound, from: None }
    }
}

const FANFARE: &[Note] = &[
    blown(Reed, 392.0, 130).then(&[523.0, 659.0], 110),
    blown(Reed, 523.0, 450).then(&[659.0, 784.0], 0).at(330).gain(0.6),
];
const LAMENT: &[Note] =
    &[blown(Reed, 311.0, 200).then(&[294.0], 200), blown(Reed, 277.0, 400).slide(247.0).at(400)];
const GRUMBLE: &[Note] = &[blown(Reed, 196.0, 80), blown(Reed, 165.0, 110).at(100)];
