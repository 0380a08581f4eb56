//! The sounds that more than one game makes.

use crate::engine::Sound;
use crate::engine::ambience::{Layer, air, now_and_then};
use crate::engine::note::Timbre::{Bell, Flute, Noise, Reed, Wood};
use crate::engine::note::{Note, blown, struck};

pub const ITEM: Sound =
    Sound::new("item", &[struck(Bell, 880.0, 90), struck(Bell, 1175.0, 220).at(70)]);
pub const SQUEAK: Sound = Sound::new("squeak", SQUEEZE).softened(0.75);
pub const STAIRS: Sound = Sound::new("stairs", CLIMB).softened(0.75);
pub const STEPS_ON_WOOD: Sound = steps("steps-on-wood", WOOD);
pub const STEPS_ON_TILE: Sound = steps("steps-on-tile", TILE);
pub const STEPS_ON_CARPET: Sound = steps("steps-on-carpet", CARPET);
pub const STEPS_ON_STONE: Sound = steps("steps-on-stone", STONE);
pub const STEPS_ON_GRASS: Sound = steps("steps-on-grass", GRASS);

pub const BREEZE: Layer = air(420.0, 1.2, 0.7);
pub const BIRDS: Layer = now_and_then(CHIRRUP, [2500, 8000], 0.3);
pub const TRICKLE: Layer = now_and_then(BUBBLE, [40, 190], 0.35).gain(0.9);
pub const TAP: Layer = air(2500.0, 2.0, 0.2).gain(0.3);
pub const DRIP: Layer = now_and_then(PLINK, [1400, 3800], 0.15).gain(1.4);

const CHIRRUP: &[Note] = &[
    blown(Flute, 3000.0, 80).bend(3700.0, 3300.0).times(2, 130),
    blown(Flute, 3600.0, 170).slide(2800.0).wobble(0.03).at(300),
];
const BUBBLE: &[Note] = &[blown(Flute, 1500.0, 45).slide(2100.0)];
const PLINK: &[Note] = &[struck(Flute, 1000.0, 90).slide(1900.0)];
const SQUEEZE: &[Note] = &[
    blown(Reed, 950.0, 130).bend(1350.0, 1400.0),
    blown(Reed, 1300.0, 130).slide(900.0).at(150).gain(0.7),
];
const CLIMB: &[Note] = &[struck(Wood, 262.0, 90).then(&[294.0, 330.0, 370.0, 415.0], 75)];
const WOOD: &[Note] =
    &[pair(struck(Wood, 230.0, 100)), pair(struck(Noise(2.0), 900.0, 25).gain(0.4))];
const TILE: &[Note] =
    &[pair(struck(Wood, 1250.0, 55)), pair(struck(Noise(3.0), 2600.0, 25).gain(0.5))];
const CARPET: &[Note] = &[pair(blown(Noise(1.5), 330.0, 110).slide(240.0))];
const STONE: &[Note] = &[
    pair(struck(Wood, 540.0, 45)),
    pair(struck(Noise(1.5), 1400.0, 60).gain(0.6)),
    pair(blown(Noise(6.0), 700.0, 140).gain(0.15)),
];
const GRASS: &[Note] = &[pair(blown(Noise(1.5), 3000.0, 130).slide(2200.0))];

const fn steps(name: &'static str, notes: &'static [Note]) -> Sound {
    Sound::new(name, notes).softened(0.6)
}

/// One foot, and then the other.
const fn pair(footfall: Note) -> Note {
    footfall.times(2, 170)
}
