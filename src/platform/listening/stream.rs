//! Sound of any rate, as frames at the rate that Whisper takes.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Fft, FixedSync, Resampler};

pub const RATE: usize = 16_000;
const FRAME: usize = 256;
pub const FRAME_TIME: Duration = Duration::from_millis((1000 * FRAME / RATE) as u64);

/// In decibels. A silent second channel loses only 6.
const CANCELLED: f32 = 9.0;

pub type Frame = [f32; FRAME];

pub const fn frames_in(milliseconds: usize) -> usize {
    milliseconds * RATE / 1000 / FRAME
}

pub struct Stream {
    rate: usize,
    read: Box<dyn FnMut() -> io::Result<Vec<f32>>>,
    resampler: Fft<f32>,
    unconverted: Vec<f32>,
    ready: VecDeque<f32>,
    has_ended: bool,
}

impl Stream {
    /// `read` waits for some more samples, of one channel. None come after the end.
    pub fn new(
        rate: usize,
        read: impl FnMut() -> io::Result<Vec<f32>> + 'static,
    ) -> io::Result<Self> {
        let resampler = Fft::new(rate, RATE, FRAME, 1, FixedSync::Both);
        Ok(Self {
            resampler: resampler.map_err(io::Error::other)?,
            rate,
            read: Box::new(read),
            unconverted: Vec::new(),
            ready: VecDeque::new(),
            has_ended: false,
        })
    }

    pub fn next_frame(&mut self) -> io::Result<Option<Frame>> {
        while self.ready.len() < FRAME {
            let wanted = self.resampler.input_frames_next();
            if let Some(chunk) = self.unconverted.get(..wanted) {
                let chunk = InterleavedSlice::new(chunk, 1, wanted).map_err(io::Error::other)?;
                let converted = self.resampler.process(&chunk, None).map_err(io::Error::other)?;
                self.ready.extend(converted.take_data());
                self.unconverted.drain(..wanted);
            } else if self.has_ended {
                return Ok(None);
            } else {
                let more = (self.read)()?;
                self.has_ended = more.is_empty();
                // Silence pushes out what the resampler still holds.
                let more = if self.has_ended { vec![0.0; wanted + self.rate / 10] } else { more };
                let sound =
                    |sample: f32| if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) };
                self.unconverted.extend(more.into_iter().map(sound));
            }
        }
        Ok(Some(std::array::from_fn(|_| self.ready.pop_front().unwrap_or_default())))
    }
}

/// A cable that is wired back to front makes two channels cancel out, and then one is better than both.
pub fn to_one_channel(interleaved: &[f32], channels: usize) -> Vec<f32> {
    let frames = || interleaved.chunks(channels.max(1));
    let mean = Vec::from_iter(frames().map(|frame| frame.iter().sum::<f32>() / frame.len() as f32));
    let first = Vec::from_iter(frames().map(|frame| frame[0]));
    if level(&mean) < level(&first) - CANCELLED { first } else { mean }
}

/// In decibels below the loudest that can be recorded, whatever offset the microphone adds.
pub fn level(samples: &[f32]) -> f32 {
    let count = samples.len().max(1) as f32;
    let mean = samples.iter().sum::<f32>() / count;
    let power = samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f32>() / count;
    10.0 * power.max(1e-10).log10()
}

/// The level of the loudest frame.
pub fn peak_level(samples: &[f32]) -> f32 {
    samples.chunks(FRAME).map(level).fold(level(&[]), f32::max)
}
