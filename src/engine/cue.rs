//! Sound cues, and where they come from. Each game declares its own in its `sounds.rs`.

use std::cmp::Ordering;

use super::Offset;
use super::note::Timbre::{Flute, Reed, Throat};
use super::note::{Note, blown, struck};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    /// The ears tell east from west, pitch north from south, and loudness how far.
    pub from: Offset,
    /// Each makes it duller.
    pub walls: u32,
    /// Its storey, against the listener's.
    pub storey: Ordering,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    /// The tour of the sounds introduces it with the message `sound-NAME`.
    pub name: &'static str,
    pub notes: &'static [Note],
    /// More notes, which sound together with those.
    pub beneath: &'static [Note],
    /// How loud it is beside the others, from 0 to 1.
    pub prominence: f32,
    startles: bool,
}

/// The tunes that a game begins and ends with.
#[derive(Clone, Copy, Debug)]
pub struct Motifs {
    pub opening: Sound,
    pub win: Sound,
    pub loss: Sound,
}

impl Sound {
    pub const REFUSAL: Self = Self::new("refusal", GRUMBLE).softened(0.75);
    pub const LISTENING: Self = Self::new("listening", &[struck(Flute, 1319.0, 60)]).softened(0.45);
    pub const HEARTBEAT: Self = Self::new("heartbeat", THUMPS).softened(0.6).startling();

    pub const fn new(name: &'static str, notes: &'static [Note]) -> Self {
        Self { name, notes, beneath: &[], prominence: 1.0, startles: false }
    }

    pub const fn over(self, beneath: &'static [Note]) -> Self {
        Self { beneath, ..self }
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

    pub fn from(self, from: Offset) -> Cue {
        Cue { sound: self, from, walls: 0, storey: Ordering::Equal }
    }
}

impl Cue {
    pub fn through(self, walls: u32) -> Self {
        Self { walls, ..self }
    }

    pub fn on(self, storey: Ordering) -> Self {
        Self { storey, ..self }
    }
}

impl From<Sound> for Cue {
    fn from(sound: Sound) -> Self {
        sound.from(Offset::default())
    }
}

impl Motifs {
    /// They are longer than other cues, and are spoken over, so they stay back.
    pub const fn new([opening, win, loss]: [&'static [Note]; 3]) -> Self {
        Self {
            opening: Sound::new("opening", opening).softened(0.4),
            win: Sound::new("win", win).softened(0.6),
            loss: Sound::new("loss", loss).softened(0.6).startling(),
        }
    }
}

const GRUMBLE: &[Note] = &[blown(Reed, 196.0, 80), blown(Reed, 165.0, 110).at(100)];
const THUMPS: &[Note] = &[
    struck(Throat(1.5), 68.0, 170).slide(48.0),
    struck(Throat(1.5), 80.0, 140).slide(56.0).at(200).gain(0.7),
];
