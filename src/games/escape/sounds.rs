//! The game's sounds.

use crate::engine::note::Timbre::{Bell, Flute, Noise, Throat, Tin, Wood};
use crate::engine::note::{Note, blown, struck};
use crate::engine::{Motifs, Sound};
pub use crate::games::sounds::{ITEM, STAIRS};
use crate::games::sounds::{STEPS_ON_CARPET, STEPS_ON_STONE, STEPS_ON_TILE, STEPS_ON_WOOD};

/// In the order of the tour.
pub const ALL: &[Sound] = &[
    HIS_FOOTSTEPS,
    STEPS_ON_WOOD,
    STEPS_ON_TILE,
    STEPS_ON_CARPET,
    STEPS_ON_STONE,
    STAIRS,
    DOOR,
    SCRAPE,
    RATTLE,
    TIMER,
    GUST,
];

pub const HIS_FOOTSTEPS: Sound = Sound::new("his-footsteps", BOOTS).startling();
pub const DOOR: Sound = Sound::new("door", CREAK_AND_LATCH);
pub const SCRAPE: Sound = Sound::new("scrape", DRAG).startling();
pub const RATTLE: Sound = Sound::new("rattle", JANGLE);
pub const TIMER: Sound = Sound::new("timer", &[struck(Tin, 1760.0, 70).times(8, 50)]);
pub const GUST: Sound = Sound::new("gust", &[blown(Noise(3.0), 420.0, 480).bend(760.0, 380.0)]);
/// A music box, which is left hanging, comes home, or runs down.
pub const MOTIFS: Motifs = Motifs::new([
    &[struck(Bell, 659.0, 420).then(&[698.0, 466.0], 330), blown(Flute, 110.0, 1080).gain(0.5)],
    &[
        struck(Bell, 440.0, 380).then(&[554.0, 659.0, 880.0], 220),
        blown(Flute, 220.0, 1040).gain(0.3),
    ],
    &[struck(Throat(2.0), 82.0, 900), struck(Bell, 466.0, 700).slide(415.0).at(200).gain(0.5)],
]);
/// Under the steps on a floor, it makes them his.
pub const WEIGHT: &[Note] = &[struck(Throat(2.0), 110.0, 160).slide(80.0).gain(0.6).times(2, 170)];

const BOOTS: &[Note] = &[
    struck(Throat(2.0), 125.0, 200).slide(90.0).times(2, 300),
    struck(Noise(1.5), 500.0, 70).gain(0.3).times(2, 300),
];
const CREAK_AND_LATCH: &[Note] = &[
    blown(Throat(5.0), 170.0, 280).bend(200.0, 290.0).wobble(0.06).gain(0.5),
    struck(Wood, 150.0, 140).at(290),
    struck(Noise(4.0), 1800.0, 30).at(290).gain(0.5),
];
const DRAG: &[Note] = &[
    blown(Noise(5.0), 380.0, 380).slide(620.0).wobble(0.08),
    blown(Throat(4.0), 110.0, 380).slide(140.0).gain(0.4),
];
const JANGLE: &[Note] = &[struck(Tin, 1500.0, 110).then(&[1130.0, 1710.0, 1270.0], 60)];
