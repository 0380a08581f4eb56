//! Notes, and the samples that they make.

use std::f32::consts::{PI, TAU};

use super::filters::{Noise, RATE, frames_in};
use crate::engine::Dice;
use crate::engine::note::{Note, Shape, Timbre};

/// Anything higher is shrill.
const HIGHEST_HZ: f32 = 7000.0;
/// Short enough to sound like a blow, and long enough not to click.
const STRIKE: usize = frames_in(4);
const WOBBLE_HZ: f32 = 22.0;
/// Sounds are matched by their loudest stretch of this length.
const STRETCH: usize = frames_in(50);
/// No peak is more than so many times as high as that stretch is loud.
pub const SHARPEST: f32 = 2.5;

/// The notes together, with every frequency multiplied by `pitch`, at a loudness of 1.
pub fn render(parts: &[&[Note]], pitch: f32, dice: &mut Dice) -> Vec<f32> {
    let notes = || parts.iter().copied().flatten().flat_map(|note| note.written_out());
    let end = notes().map(|note| frames_in(note.start) + frames_in(note.length)).max();
    let mut samples = vec![0.0; end.unwrap_or_default()];
    notes().for_each(|note| add(&note, pitch, noise(dice), &mut samples));
    let gain = levelling(&samples);
    samples.iter_mut().for_each(|sample| *sample *= gain);
    samples
}

pub fn noise(dice: &mut Dice) -> Noise {
    Noise::new(dice.below(1 << 30) as u32)
}

/// From -1 to 1.
pub fn stray(dice: &mut Dice) -> f32 {
    dice.below(2001) as f32 / 1000.0 - 1.0
}

fn levelling(samples: &[f32]) -> f32 {
    let power = |stretch: &[f32]| stretch.iter().map(|s| s * s).sum::<f32>() / STRETCH as f32;
    let loudest = samples.chunks(STRETCH).map(power).fold(f32::EPSILON, f32::max).sqrt();
    let peak = samples.iter().map(|sample| sample.abs()).fold(f32::EPSILON, f32::max);
    loudest.recip().min(SHARPEST / peak)
}

fn add(note: &Note, pitch: f32, mut noise: Noise, samples: &mut [f32]) {
    let mut partials = partials(note.timbre);
    let top = note.hz.into_iter().fold(0.0, f32::max) * pitch;
    partials.retain(|(multiple, _)| top * multiple < HIGHEST_HZ);
    let (start, length) = (frames_in(note.start), frames_in(note.length));
    let mut phase = 0.0;
    for (index, sample) in samples.iter_mut().skip(start).take(length).enumerate() {
        let progress = index as f32 / length as f32;
        let hz = (hz_at(note, index, progress) * pitch).min(HIGHEST_HZ);
        phase += f64::from(TAU * hz / RATE);
        let wave = match note.timbre {
            Timbre::Noise(narrowness) => {
                noise.tune(hz, narrowness);
                noise.next()
            }
            _ => partials.iter().map(|(n, strength)| strength * (n * phase as f32).sin()).sum(),
        };
        *sample += wave * (note.gain * level_at(note.shape, index, progress));
    }
}

/// Each partial's multiple of the pitch, and its strength.
fn partials(timbre: Timbre) -> Vec<(f32, f32)> {
    let harmonics = (1..=8u8).map(f32::from);
    match timbre {
        Timbre::Flute => vec![(1.0, 1.0), (2.0, 0.15)],
        Timbre::Wood => vec![(1.0, 1.0), (2.4, 0.45), (4.0, 0.2)],
        Timbre::Bell => vec![(1.0, 1.0), (2.0, 0.35), (3.0, 0.15), (4.2, 0.08)],
        Timbre::Tin => vec![(1.0, 0.7), (1.59, 0.6), (2.14, 0.5), (2.65, 0.4), (3.5, 0.25)],
        Timbre::Reed => harmonics.map(|n| (n, 0.7 / n.powf(1.4))).collect(),
        Timbre::Throat(mouth) => {
            harmonics.map(|n| (n, 0.3 / n + 0.5 / (1.0 + (n - mouth).powi(2)))).collect()
        }
        Timbre::Noise(_) => Vec::new(),
    }
}

fn hz_at(note: &Note, index: usize, progress: f32) -> f32 {
    let [start, middle, end] = note.hz;
    let arch = (middle - start.midpoint(end)) * 4.0 * progress * (1.0 - progress);
    let waver = note.wobble * (TAU * WOBBLE_HZ * index as f32 / RATE).sin();
    (start + (end - start) * progress + arch) * (1.0 + waver)
}

/// Zero at both ends, so that no note clicks.
fn level_at(shape: Shape, index: usize, progress: f32) -> f32 {
    let ease = |part: f32| (part.min(1.0) * PI / 2.0).sin().powi(2);
    match shape {
        Shape::Struck => ease(index as f32 / STRIKE as f32) * (1.0 - progress).powi(3),
        Shape::Blown => ease(progress / 0.25) * ease((1.0 - progress) / 0.5),
    }
}
