//! Notes, and the samples that they make.

use std::f32::consts::{PI, TAU};

use crate::engine::note::{Note, Shape, Timbre};

pub const SAMPLE_RATE: u32 = 44_100;
const RATE: f32 = SAMPLE_RATE as f32;
/// Anything higher is shrill.
const HIGHEST_HZ: f32 = 7000.0;
/// Short enough to sound like a blow, and long enough not to click.
const STRIKE: usize = frames_in(4);
const WOBBLE_HZ: f32 = 22.0;

pub const fn frames_in(milliseconds: u32) -> usize {
    (SAMPLE_RATE * milliseconds / 1000) as usize
}

/// The notes together, with every frequency multiplied by `pitch`.
pub fn render(notes: &[Note], pitch: f32) -> Vec<f32> {
    let notes = || notes.iter().flat_map(|note| note.written_out());
    let end = notes().map(|note| frames_in(note.start) + frames_in(note.length)).max();
    let mut samples = vec![0.0; end.unwrap_or_default()];
    notes().for_each(|note| add(&note, pitch, &mut samples));
    samples
}

fn add(note: &Note, pitch: f32, samples: &mut [f32]) {
    let mut partials = partials(note.timbre);
    let top = note.hz.into_iter().fold(0.0, f32::max) * pitch;
    partials.retain(|(multiple, _)| top * multiple < HIGHEST_HZ);
    let (start, length) = (frames_in(note.start), frames_in(note.length));
    let mut noise = Noise { seed: start as u32, filters: Default::default() };
    let mut phase = 0.0;
    for (index, sample) in samples.iter_mut().skip(start).take(length).enumerate() {
        let progress = index as f32 / length as f32;
        let hz = (hz_at(note, index, progress) * pitch).min(HIGHEST_HZ);
        phase += f64::from(TAU * hz / RATE);
        let wave = match note.timbre {
            Timbre::Noise(narrowness) => noise.next(hz, narrowness),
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

/// White noise, the same every time, through two state-variable band-pass filters.
struct Noise {
    seed: u32,
    filters: [[f32; 2]; 2],
}

impl Noise {
    fn next(&mut self, hz: f32, narrowness: f32) -> f32 {
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let mut signal = self.seed.cast_signed() as f32 / i32::MAX as f32;
        let (tuning, damping) = ((PI * hz / RATE).tan(), narrowness.recip());
        for [band_memory, low_memory] in &mut self.filters {
            let band = (*band_memory + tuning * (signal - *low_memory))
                / (1.0 + tuning * (tuning + damping));
            *band_memory = 2.0 * band - *band_memory;
            *low_memory += 2.0 * tuning * band;
            signal = band * damping;
        }
        // A narrow band holds less of the noise. This makes any band about as loud as a tone.
        signal * (RATE * narrowness / hz).sqrt()
    }
}
