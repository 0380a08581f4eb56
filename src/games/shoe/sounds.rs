//! The game's sounds.

use crate::engine::note::Timbre::{Bell, Flute, Noise, Throat, Wood};
use crate::engine::note::{Note, blown, struck};
use crate::engine::{Motifs, Sound};
pub use crate::games::sounds::*;

/// In the order of the tour.
pub const ALL: &[Sound] = &[
    DOG,
    BARK,
    HEART,
    SQUEAK,
    STEPS_ON_WOOD,
    STEPS_ON_TILE,
    STEPS_ON_CARPET,
    STEPS_ON_STONE,
    STEPS_ON_GRASS,
    STAIRS,
    SHOE,
    ITEM,
];

pub const DOG: Sound = Sound::new("dog", WOOFS);
pub const BARK: Sound = Sound::new("bark", YAP);
pub const HEART: Sound = Sound::new("heart", CHIME);
pub const SHOE: Sound = Sound::new("shoe", SPARKLE);
/// One skipping tune: it asks, it is answered, or it droops.
pub const MOTIFS: Motifs = Motifs::new([
    &[struck(Wood, 523.0, 170).then(&[659.0, 587.0, 784.0], 150), struck(Bell, 880.0, 420).at(620)],
    &[
        struck(Wood, 523.0, 150).then(&[659.0, 784.0], 110),
        struck(Bell, 1047.0, 620).then(&[659.0, 784.0], 0).at(360).gain(0.6),
    ],
    &[
        struck(Wood, 440.0, 220).then(&[392.0, 349.0], 220),
        blown(Flute, 330.0, 380).slide(294.0).at(660),
    ],
]);

const WOOFS: &[Note] = &[
    blown(Throat(2.0), 280.0, 120).bend(400.0, 230.0).times(2, 170),
    blown(Noise(2.0), 900.0, 90).gain(0.25).times(2, 170),
];
const YAP: &[Note] =
    &[blown(Throat(2.0), 340.0, 170).bend(520.0, 260.0), blown(Noise(2.0), 1100.0, 110).gain(0.25)];
const CHIME: &[Note] = &[struck(Flute, 523.0, 200), struck(Flute, 659.0, 300).at(110)];
const SPARKLE: &[Note] =
    &[struck(Bell, 1047.0, 280).then(&[1319.0, 1568.0, 2093.0], 55), struck(Wood, 196.0, 120)];
