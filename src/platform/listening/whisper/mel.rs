//! Sound as Whisper takes it: a log-mel spectrogram, with a frame every 10 ms.

use std::f32::consts::TAU;
use std::sync::Arc;

use realfft::{RealFftPlanner, RealToComplex};

const WINDOW: usize = 400;
pub const HOP: usize = 160;
const HIGHEST_HERTZ: f32 = 8000.0;
/// How far below the loudest value anything is kept, in powers of ten.
const DEPTH: f32 = 8.0;
/// Where the loudest value is put, so that a quiet microphone is heard as a loud one is.
const LOUDEST: f32 = 1.6;

pub struct Mel {
    fft: Arc<dyn RealToComplex<f32>>,
    hann: Vec<f32>,
    bands: Vec<Vec<f32>>,
}

impl Mel {
    pub fn new(bands: usize) -> Self {
        Self {
            fft: RealFftPlanner::new().plan_fft_forward(WINDOW),
            hann: (0..WINDOW)
                .map(|at| 0.5 - 0.5 * (TAU * at as f32 / WINDOW as f32).cos())
                .collect(),
            bands: filters(bands),
        }
    }

    /// Frame after frame, with silence once the samples run out.
    pub fn of(&self, samples: &[f32], frames: usize) -> Vec<f32> {
        let (mut window, mut bins) = (self.fft.make_input_vec(), self.fft.make_output_vec());
        let mut levels = Vec::with_capacity(frames * self.bands.len());
        for frame in 0..frames {
            for (at, (value, hann)) in window.iter_mut().zip(&self.hann).enumerate() {
                let sample = samples.get((frame * HOP + at).abs_diff(WINDOW / 2));
                *value = sample.unwrap_or(&0.0) * hann;
            }
            // It fails only on buffers of the wrong length, and these are its own.
            self.fft.process(&mut window, &mut bins).ok();
            levels.extend(self.bands.iter().map(|band| {
                let power: f32 = band.iter().zip(&bins).map(|(w, bin)| w * bin.norm_sqr()).sum();
                power.max(f32::MIN_POSITIVE).log10()
            }));
        }
        let peak = levels.iter().copied().fold(f32::MIN, f32::max);
        let scale = |level: f32| ((level - peak).max(-DEPTH) + LOUDEST + 4.0) / 4.0;
        levels.into_iter().map(scale).collect()
    }
}

/// Each band's weight for each of the transform's bins.
pub fn filters(bands: usize) -> Vec<Vec<f32>> {
    let edge = |at: usize| to_hertz(to_mel(HIGHEST_HERTZ) * at as f32 / (bands + 1) as f32);
    let band = |at| {
        let (low, middle, high) = (edge(at), edge(at + 1), edge(at + 2));
        let weight = |bin| {
            let hertz = 2.0 * HIGHEST_HERTZ * bin as f32 / WINDOW as f32;
            let slope = ((hertz - low) / (middle - low)).min((high - hertz) / (high - middle));
            slope.max(0.0) * 2.0 / (high - low)
        };
        (0..=WINDOW / 2).map(weight).collect()
    };
    (0..bands).map(band).collect()
}

/// Slaney's scale is linear up to 1 kHz, which is 15 mels, and logarithmic above.
const KNEE: (f32, f32) = (1000.0, 15.0);

fn log_step() -> f32 {
    6.4_f32.ln() / 27.0
}

fn to_mel(hertz: f32) -> f32 {
    KNEE.1 + (hertz / KNEE.0).ln() / log_step()
}

fn to_hertz(mel: f32) -> f32 {
    if mel < KNEE.1 { mel * KNEE.0 / KNEE.1 } else { KNEE.0 * ((mel - KNEE.1) * log_step()).exp() }
}
