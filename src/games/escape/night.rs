//! What a house sounds like with a man in it, and each of the story's buildings.

use crate::engine::Ambience;
use crate::engine::ambience::{Layer, air, hum, now_and_then};
use crate::engine::note::Timbre::{Bell, Noise, Tin};
use crate::engine::note::{Note, blown, struck};
use crate::games::house::RoomKind;

const WIND: Layer = air(640.0, 9.0, 0.9).gain(0.45);
/// Two low notes that rub against each other.
const DREAD: [Layer; 2] = [hum(73.4).gain(0.55).frightening(), hum(77.8).gain(0.45).frightening()];
const GALE: Layer = air(380.0, 1.5, 0.95).gain(0.6);
const THUNDER: Layer = now_and_then(RUMBLE, [9000, 22_000], 0.3).gain(1.6).frightening();
const RUMBLE: &[Note] =
    &[blown(Noise(1.2), 110.0, 700), struck(Noise(1.5), 85.0, 2200).slide(55.0).at(300)];

/// Hour by hour. None is like a step, a creak or a landmark, which are the man's.
const OUTSIDE: [&[Layer]; 7] = [
    &[],
    // Wind chimes on the neighbours' porch.
    &[now_and_then(&[struck(Bell, 1976.0, 1100)], [900, 5000], 0.4).gain(0.4)],
    // The mill race.
    &[air(1300.0, 0.9, 0.1).gain(0.4), GALE, THUNDER],
    // The rope of the school's flagpole.
    &[now_and_then(&[struck(Tin, 1100.0, 300)], [1500, 2600], 0.02).gain(0.35)],
    // The church bell.
    &[now_and_then(&[struck(Bell, 196.0, 2200)], [8000, 16_000], 0.0).gain(1.1)],
    // The embers in the inn's hearth.
    &[now_and_then(&[struck(Noise(2.0), 2200.0, 18)], [90, 1100], 0.6).gain(0.6)],
    // The river.
    &[air(900.0, 0.8, 0.8).gain(0.4), GALE, THUNDER],
];

pub fn with_lights_on(kind: RoomKind) -> Ambience {
    kind.by_night().with(&[WIND])
}

/// `hour` counts from 1.
pub fn in_the_dark(kind: RoomKind, hour: Option<u32>) -> Ambience {
    let outside = hour.map_or(&[][..], |hour| OUTSIDE[hour as usize - 1]);
    with_lights_on(kind).with(&DREAD).with(outside)
}
