//! Samples, and the two filters that shape them.

use std::f32::consts::{PI, TAU};

pub const SAMPLE_RATE: u32 = 44_100;
pub const RATE: f32 = SAMPLE_RATE as f32;

/// A sample for the left ear and one for the right, each from -1 to 1.
pub type Frame = [f32; 2];

pub const fn frames_in(milliseconds: u32) -> usize {
    (SAMPLE_RATE * milliseconds / 1000) as usize
}

pub fn sum([left, right]: Frame, other: Frame) -> Frame {
    [left + other[0], right + other[1]]
}

pub fn middle([left, right]: Frame) -> f32 {
    left.midpoint(right)
}

/// With one pole.
#[derive(Clone, Copy)]
pub struct LowPass {
    share: f32,
    last: f32,
}

impl LowPass {
    pub fn at(hz: f32) -> Self {
        Self { share: 1.0 - (-TAU * hz / RATE).exp(), last: 0.0 }
    }

    pub fn next(&mut self, sample: f32) -> f32 {
        self.last += self.share * (sample - self.last);
        self.last
    }
}

/// White noise through two state-variable band-pass filters. It repeats after 27 hours.
#[derive(Default)]
pub struct Noise {
    seed: u32,
    memories: [[f32; 2]; 2],
    tuning: f32,
    damping: f32,
    gain: f32,
}

impl Noise {
    pub fn new(seed: u32) -> Self {
        Self { seed, ..Self::default() }
    }

    pub fn tune(&mut self, hz: f32, narrowness: f32) {
        (self.tuning, self.damping) = ((PI * hz / RATE).tan(), narrowness.recip());
        // A narrow band holds less of the noise. This makes any band about as loud as a tone.
        self.gain = (RATE * narrowness / hz).sqrt();
    }

    pub fn next(&mut self) -> f32 {
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let mut signal = self.seed.cast_signed() as f32 / i32::MAX as f32;
        let Self { tuning, damping, .. } = *self;
        let scale = (1.0 + tuning * (tuning + damping)).recip();
        for [band_memory, low_memory] in &mut self.memories {
            let band = (*band_memory + tuning * (signal - *low_memory)) * scale;
            *band_memory = 2.0 * band - *band_memory;
            *low_memory += 2.0 * tuning * band;
            signal = band * damping;
        }
        signal * self.gain
    }
}
