//! How a sound reaches each ear, round a spherical head and through walls.

use std::cmp::Ordering;
use std::f32::consts::FRAC_PI_4;

use super::filters::{Frame, LowPass, RATE, frames_in};
use crate::engine::{Cue, Offset};

/// The seconds that sound takes to travel the head's radius.
const HEAD: f32 = 0.0875 / 343.0;
/// The head shades the far ear from what is higher than this, and lets so much of it by.
const SHADOW_HZ: f32 = 1250.0;
const PAST_SHADOW: f32 = 0.2;
/// More than a head would give, as loudspeakers have nothing else to tell the side by.
const WIDEST_PAN: f32 = 0.63;
/// What one wall lets through. Each further one lets through less.
const WALL_HZ: f32 = 3600.0;
const PAST_WALL: f32 = 0.85;
/// From overhead a sound loses what is lower than this, and from below what is higher.
const STOREY_HZ: f32 = 600.0;
/// For the filters to fall silent.
const RINGING: usize = frames_in(8);

/// From -1, left, to 1. It follows the bearing, so a thing far north and a little east is nearly ahead.
pub fn side(from: Offset) -> f32 {
    let (east, north) = (from.east as f32, from.north as f32);
    east / east.hypot(north).max(1.0)
}

/// Four semitones for the first step, less for each after it, and never a whole octave.
pub fn pitch(from: Offset) -> f32 {
    let north = from.north as f32;
    (north / (north.abs() + 2.0)).exp2()
}

/// Falls quickly over the first steps, where danger is, and never to nothing.
pub fn nearness(from: Offset) -> f32 {
    const FAINTEST: f32 = 0.15;
    let beyond_reach = from.distance().saturating_sub(1) as f32;
    FAINTEST + (1.0 - FAINTEST) / (1.0 + 0.6 * beyond_reach)
}

pub fn muffle(samples: &mut Vec<f32>, Cue { walls, storey, .. }: Cue) {
    let energy = |samples: &[f32]| samples.iter().map(|it| it * it).sum::<f32>() + f32::EPSILON;
    let before = energy(samples);
    samples.resize(samples.len() + RINGING, 0.0);
    let mut wall = (walls > 0).then(|| [LowPass::at(WALL_HZ / walls as f32); 2]);
    let mut floor = LowPass::at(STOREY_HZ);
    for sample in samples.iter_mut() {
        let dulled = wall.iter_mut().flatten().fold(*sample, |sample, pole| pole.next(sample));
        *sample = match storey {
            Ordering::Greater => dulled - floor.next(dulled),
            Ordering::Less => floor.next(dulled),
            Ordering::Equal => dulled,
        };
    }
    // Every sound loses the same, or a bright one would be lost altogether.
    let gain = PAST_WALL.powf(walls as f32) * (before / energy(samples)).sqrt();
    samples.iter_mut().for_each(|sample| *sample *= gain);
}

/// The far ear hears it later, by Woodworth's rule, and in the head's shadow.
pub fn binaural(samples: Vec<f32>, side: f32, gain: f32) -> impl Iterator<Item = Frame> {
    let across = side.abs();
    let delay = (HEAD * (across.asin() + across) * RATE).round() as usize;
    let (mut low, unshaded) = (LowPass::at(SHADOW_HZ), 1.0 - (1.0 - PAST_SHADOW) * across);
    // Equal power: a sound is as loud at the side as in the middle.
    let [far_gain, near_gain] =
        [-across, across].map(|lean| gain * ((1.0 + WIDEST_PAN * lean) * FRAC_PI_4).sin());
    (0..samples.len() + delay).map(move |index| {
        let sample = |at: usize| samples.get(at).copied().unwrap_or_default();
        let late = sample(index.wrapping_sub(delay));
        let far = far_gain * (unshaded * late + (1.0 - unshaded) * low.next(late));
        let near = near_gain * sample(index);
        if side < 0.0 { [near, far] } else { [far, near] }
    })
}
