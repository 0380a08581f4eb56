//! Nobody has listened, so all of it is measured.

mod beds;
pub mod bots;
mod cues;

use std::f32::consts::TAU;

use super::{Frame, Mix, SAMPLE_RATE, Scene, Soundscape, frames_in, perform};
use crate::engine::ambience::echo;
use crate::engine::{Ambience, Cue};
use crate::profile::{Capabilities, Setting, Settings, Value};

pub const FULL: Mix = Mix { volume: 1.0, is_mono: false, echo: echo(0, 0, 0.0, 0.0) };
/// Thirds of an octave, from 110 Hz to 7 kHz.
const BANDS: usize = 19;

pub fn frames(cue: impl Into<Cue>, mix: Mix) -> Vec<Frame> {
    perform(vec![cue.into()], mix, 1).collect()
}

/// As a player at a terminal has it.
pub fn scene(place: &Ambience, changes: &[(Setting, Value)]) -> Scene {
    let values = changes.iter().copied().collect();
    let settings = Settings { values, capabilities: Capabilities::PERSON, ..Settings::default() };
    Scene::new(place.clone(), &settings, false)
}

fn playing(scene: Scene) -> Soundscape {
    let mut soundscape = Soundscape::default();
    soundscape.follow(Some(scene));
    soundscape
}

/// The height of the sharpest edge. Repeated differences leave little of a tone, and much of a click.
pub fn sharpest_edge(frames: &[Frame]) -> f32 {
    let mut samples = vec![0.0; 8];
    samples.extend(frames.iter().map(|frame| frame[0]).chain([0.0; 8]));
    for _ in 0..8 {
        samples = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
    }
    // The eighth difference of a step of 1 peaks at 35.
    samples.iter().map(|sample| sample.abs() / 35.0).fold(0.0, f32::max)
}

/// Each ear's root mean square.
fn loudness(frames: &[Frame]) -> [f32; 2] {
    let energy = |ear: usize| frames.iter().map(|frame| f64::from(frame[ear]).powi(2)).sum::<f64>();
    [0, 1].map(|ear| (energy(ear) / frames.len() as f64).sqrt() as f32)
}

/// The loudness of a narrow band, in each 50 ms.
fn band(frames: &[Frame], hz: f32) -> Vec<f32> {
    let step = TAU * hz / SAMPLE_RATE as f32;
    let (kept, (sin, cos)) = ((-step / 10.0).exp(), step.sin_cos());
    let mut poles = [(0.0f32, 0.0f32); 2];
    let mut power = |frame: &Frame| {
        let (x, y) = poles.iter_mut().fold((frame[0] + frame[1] + 1e-9, 0.0), |(x, y), pole| {
            let turned = (pole.0 * cos - pole.1 * sin, pole.0 * sin + pole.1 * cos);
            *pole = (kept * turned.0 + (1.0 - kept) * x, kept * turned.1 + (1.0 - kept) * y);
            *pole
        });
        x * x + y * y
    };
    let slices = frames.chunks(frames_in(50));
    slices
        .map(|slice| (slice.iter().map(&mut power).sum::<f32>() / frames_in(50) as f32).sqrt())
        .collect()
}

fn spectrogram(frames: &[Frame]) -> [Vec<f32>; BANDS] {
    std::array::from_fn(|index| band(frames, 110.0 * (index as f32 / 3.0).exp2()))
}

/// That, slice by slice, and of unit length.
fn fingerprint(frames: &[Frame]) -> Vec<f32> {
    let bands = spectrogram(frames);
    let cells =
        Vec::from_iter((0..bands[0].len()).flat_map(|at| bands.iter().map(move |it| it[at])));
    let length = likeness(&cells, &cells).sqrt();
    cells.iter().map(|cell| cell / length).collect()
}

fn likeness(one: &[f32], other: &[f32]) -> f32 {
    one.iter().zip(other).map(|(a, b)| a * b).sum()
}
