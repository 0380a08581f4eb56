//! The game's sounds.

use crate::engine::note::Timbre::{Flute, Noise, Reed, Throat, Tin, Wood};
use crate::engine::note::{Note, blown, struck};
use crate::engine::{Motifs, Sound};
pub use crate::games::sounds::{ITEM, SQUEAK, STEPS_ON_STONE};

/// In the order of the tour.
pub const ALL: &[Sound] = &[RAT, CHEESE, BITE, LID, SMELL, SEALED, TORN, KITTY, DRAIN, KING];

pub const RAT: Sound = Sound::new("rat", CHITTER).softened(0.75);
pub const CHEESE: Sound = Sound::new("cheese", &[blown(Flute, 392.0, 200).bend(620.0, 784.0)]);
pub const BITE: Sound = Sound::new("bite", CHOMP).startling();
pub const LID: Sound = Sound::new("lid", CLANG);
pub const SMELL: Sound = Sound::new("smell", SNIFF_AND_SWOON);
pub const SEALED: Sound = Sound::new("sealed", ZIP);
pub const TORN: Sound = Sound::new("torn", RIP).softened(0.75);
pub const KITTY: Sound = Sound::new("kitty", MEOW).startling();
pub const DRAIN: Sound = Sound::new("drain", CLATTER);
pub const KING: Sound = Sound::new("king", TRUMPET);
/// A small brass band.
pub const MOTIFS: Motifs = Motifs::new([MARCH, FANFARE, LAMENT]);

const MARCH: &[Note] = &[
    blown(Reed, 131.0, 130).then(&[196.0, 131.0, 196.0], 190),
    blown(Reed, 311.0, 100).then(&[330.0], 110).at(570),
    blown(Reed, 392.0, 260).at(790),
];
const FANFARE: &[Note] = &[
    blown(Reed, 392.0, 130).then(&[523.0, 659.0], 110),
    blown(Reed, 523.0, 450).then(&[659.0, 784.0], 0).at(330).gain(0.6),
];
const LAMENT: &[Note] =
    &[blown(Reed, 311.0, 200).then(&[294.0], 200), blown(Reed, 277.0, 400).slide(247.0).at(400)];
const CHITTER: &[Note] = &[blown(Flute, 1900.0, 45).slide(2500.0).times(3, 65)];
const CHOMP: &[Note] = &[
    struck(Noise(2.0), 2000.0, 35),
    struck(Noise(1.5), 1100.0, 90).at(55),
    struck(Reed, 420.0, 140).slide(180.0).at(55),
];
const CLANG: &[Note] = &[struck(Tin, 440.0, 380), struck(Noise(2.0), 2400.0, 25).gain(0.5)];
const SNIFF_AND_SWOON: &[Note] = &[
    blown(Noise(5.0), 1100.0, 80).slide(1700.0).times(2, 110),
    blown(Flute, 330.0, 220).slide(294.0).wobble(0.04).at(200).gain(0.6),
];
const ZIP: &[Note] =
    &[blown(Reed, 200.0, 170).slide(700.0).wobble(0.05).gain(0.6), struck(Wood, 988.0, 90).at(190)];
const RIP: &[Note] = &[struck(Noise(2.0), 2800.0, 60)
    .then(&[2500.0, 2100.0, 1800.0, 1500.0, 1200.0, 1000.0, 800.0], 32)];
const MEOW: &[Note] = &[
    blown(Throat(3.0), 560.0, 260).bend(800.0, 780.0).gain(0.8),
    blown(Throat(1.0), 790.0, 280).bend(700.0, 480.0).at(170),
];
const CLATTER: &[Note] = &[struck(Tin, 310.0, 90).then(&[370.0, 290.0, 350.0, 300.0], 70)];
const TRUMPET: &[Note] = &[
    blown(Reed, 587.0, 70).times(2, 95),
    blown(Reed, 880.0, 300).bend(880.0, 1250.0).wobble(0.03).at(190),
];
