//! Places sounds around the listener, one after another.

use std::f32::consts::FRAC_PI_4;
use std::iter;

use super::{frames_in, synth};
use crate::engine::{Cue, Offset};
use crate::profile::{Setting, Settings};

/// At full volume a cue is still softer than speech, and leaves room for it.
const LOUDNESS: f32 = 0.12;
pub const PEAK: f32 = 0.3;
/// Sounds are matched by their loudest stretch of this length.
const STRETCH: usize = frames_in(50);
pub const GAP: usize = frames_in(40);
/// A little always reaches the far ear, for a player with one earphone.
const WIDEST_PAN: f32 = 0.85;

/// A sample for the left ear and one for the right, each from -1 to 1.
pub type Frame = [f32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mix {
    /// From 0 to 100.
    pub volume: u8,
    pub is_mono: bool,
}

impl Mix {
    pub fn of(settings: &Settings) -> Self {
        let volume = settings.number(Setting::SoundVolume).try_into().unwrap_or(u8::MAX);
        Self { volume, is_mono: settings.is_on(Setting::Mono) }
    }
}

/// Each cue is synthesized only when it is reached.
pub fn perform(cues: Vec<Cue>, mix: Mix) -> impl Iterator<Item = Frame> {
    cues.into_iter().flat_map(move |cue| place(cue, mix).chain(iter::repeat_n([0.0; 2], GAP)))
}

fn place(Cue { sound, from }: Cue, mix: Mix) -> impl Iterator<Item = Frame> {
    let from = from.unwrap_or_default();
    let samples = synth::render(sound.notes, pitch(from));
    let volume = f32::from(mix.volume.min(100)) / 100.0;
    let gain = levelling(&samples) * sound.prominence * nearness(from) * volume;
    let pan = if mix.is_mono { 0.0 } else { pan(from) };
    // Equal power: a sound is as loud at the side as in the middle.
    let ears = [-pan, pan].map(|side| gain * ((1.0 + side) * FRAC_PI_4).sin());
    samples.into_iter().map(move |sample| ears.map(|ear| ear * sample))
}

fn levelling(samples: &[f32]) -> f32 {
    let power = |stretch: &[f32]| stretch.iter().map(|s| s * s).sum::<f32>() / STRETCH as f32;
    let loudest = samples.chunks(STRETCH).map(power).fold(f32::EPSILON, f32::max).sqrt();
    let peak = samples.iter().map(|sample| sample.abs()).fold(f32::EPSILON, f32::max);
    (LOUDNESS / loudest).min(PEAK / peak)
}

/// From -1, left, to 1. It follows the bearing, so a thing far north and a little east is nearly ahead.
fn pan(from: Offset) -> f32 {
    let (east, north) = (from.east as f32, from.north as f32);
    WIDEST_PAN * east / east.hypot(north).max(1.0)
}

/// Four semitones for the first step, less for each after it, and never a whole octave.
fn pitch(from: Offset) -> f32 {
    let north = from.north as f32;
    (north / (north.abs() + 2.0)).exp2()
}

/// Falls quickly over the first steps, where danger is, and never to nothing.
fn nearness(from: Offset) -> f32 {
    const FAINTEST: f32 = 0.15;
    let beyond_reach = from.distance().saturating_sub(1) as f32;
    FAINTEST + (1.0 - FAINTEST) / (1.0 + 0.6 * beyond_reach)
}
