//! Notes, and the samples that they make.

use std::f32::consts::{PI, TAU};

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

#[derive(Clone, Copy)]
pub enum Timbre {
    Flute,
    Wood,
    Bell,
    Tin,
    Reed,
    /// A voice, whose mouth brings out the harmonics near this many times the pitch.
    Throat(f32),
    /// Noise around the pitch. The higher the number, the narrower its band.
    Noise(f32),
}

impl Timbre {
    /// Each partial's multiple of the pitch, and its strength.
    fn partials(self) -> Vec<(f32, f32)> {
        let harmonics = (1..=8u8).map(f32::from);
        match self {
            Self::Flute => vec![(1.0, 1.0), (2.0, 0.15)],
            Self::Wood => vec![(1.0, 1.0), (2.4, 0.45), (4.0, 0.2)],
            Self::Bell => vec![(1.0, 1.0), (2.0, 0.35), (3.0, 0.15), (4.2, 0.08)],
            Self::Tin => vec![(1.0, 0.7), (1.59, 0.6), (2.14, 0.5), (2.65, 0.4), (3.5, 0.25)],
            Self::Reed => harmonics.map(|n| (n, 0.7 / n.powf(1.4))).collect(),
            Self::Throat(mouth) => {
                harmonics.map(|n| (n, 0.3 / n + 0.5 / (1.0 + (n - mouth).powi(2)))).collect()
            }
            Self::Noise(_) => Vec::new(),
        }
    }
}

#[derive(Clone, Copy)]
enum Shape {
    Struck,
    Blown,
}

#[derive(Clone, Copy)]
pub struct Note {
    timbre: Timbre,
    shape: Shape,
    start: usize,
    length: usize,
    /// The pitch at the start, the middle and the end.
    hz: [f32; 3],
    wobble: f32,
    gain: f32,
}

/// A note that starts at once and dies away. Times are in milliseconds.
pub fn struck(timbre: Timbre, hz: f32, length: u32) -> Note {
    let (shape, length) = (Shape::Struck, frames_in(length));
    Note { timbre, shape, start: 0, length, hz: [hz; 3], wobble: 0.0, gain: 1.0 }
}

/// A note that swells and fades.
pub fn blown(timbre: Timbre, hz: f32, length: u32) -> Note {
    Note { shape: Shape::Blown, ..struck(timbre, hz, length) }
}

impl Note {
    pub fn at(self, milliseconds: u32) -> Self {
        Self { start: frames_in(milliseconds), ..self }
    }

    pub fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    pub fn bend(self, middle: f32, end: f32) -> Self {
        Self { hz: [self.hz[0], middle, end], ..self }
    }

    pub fn slide(self, end: f32) -> Self {
        self.bend(self.hz[0].midpoint(end), end)
    }

    /// Makes the pitch waver by this fraction.
    pub fn wobble(self, wobble: f32) -> Self {
        Self { wobble, ..self }
    }

    fn hz_at(&self, index: usize) -> f32 {
        let [start, middle, end] = self.hz;
        let t = index as f32 / self.length as f32;
        let arch = (middle - start.midpoint(end)) * 4.0 * t * (1.0 - t);
        let waver = self.wobble * (TAU * WOBBLE_HZ * index as f32 / RATE).sin();
        (start + (end - start) * t + arch) * (1.0 + waver)
    }

    /// Zero at both ends, so that no note clicks.
    fn level_at(&self, index: usize) -> f32 {
        let t = index as f32 / self.length as f32;
        let ease = |part: f32| (part.min(1.0) * PI / 2.0).sin().powi(2);
        self.gain
            * match self.shape {
                Shape::Struck => ease(index as f32 / STRIKE as f32) * (1.0 - t).powi(3),
                Shape::Blown => ease(t / 0.25) * ease((1.0 - t) / 0.5),
            }
    }

    fn add_to(&self, samples: &mut [f32], pitch: f32) {
        let mut partials = self.timbre.partials();
        let top = self.hz.into_iter().fold(0.0, f32::max) * pitch;
        partials.retain(|(multiple, _)| top * multiple < HIGHEST_HZ);
        let mut noise = Noise::new(self.start);
        let mut phase = 0.0;
        for (index, sample) in samples.iter_mut().skip(self.start).take(self.length).enumerate() {
            let hz = (self.hz_at(index) * pitch).min(HIGHEST_HZ);
            phase += f64::from(TAU * hz / RATE);
            let wave = match self.timbre {
                Timbre::Noise(narrowness) => noise.next(hz, narrowness),
                _ => partials.iter().map(|(n, strength)| strength * (n * phase as f32).sin()).sum(),
            };
            *sample += wave * self.level_at(index);
        }
    }
}

/// The notes together, with every frequency multiplied by `pitch`.
pub fn render(notes: &[Note], pitch: f32) -> Vec<f32> {
    let length = notes.iter().map(|note| note.start + note.length).max().unwrap_or_default();
    let mut samples = vec![0.0; length];
    for note in notes {
        note.add_to(&mut samples, pitch);
    }
    samples
}

/// White noise, the same every time, through two state-variable band-pass filters.
struct Noise {
    seed: u32,
    filters: [[f32; 2]; 2],
}

impl Noise {
    fn new(seed: usize) -> Self {
        Self { seed: seed as u32, filters: Default::default() }
    }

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
