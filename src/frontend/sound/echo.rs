//! A room's reflections: four delays that feed one another.

use super::filters::{Frame, LowPass, frames_in, middle};
use crate::engine::ambience::Echo;

/// Each delay's length, against the room's size. They share no beat.
const LENGTHS: [f32; 4] = [1.0, 1.31, 1.63, 1.97];
/// Keeps the delays from dying away into denormal numbers, which are slow.
const DUST: f32 = 1e-12;

struct Delay {
    samples: Vec<f32>,
    at: usize,
    /// What is left of a sound after one time round.
    kept: f32,
    dulling: LowPass,
}

pub struct Reflections {
    delays: [Delay; 4],
    strength: f32,
}

impl Reflections {
    pub fn of(Echo { size, length, hz, strength }: Echo) -> Self {
        let delay = |share: f32| {
            let frames = 1 + (frames_in(size) as f32 * share) as usize;
            let kept = 0.001f32.powf(frames as f32 / frames_in(length) as f32);
            Delay { samples: vec![0.0; frames], at: 0, kept, dulling: LowPass::at(hz) }
        };
        Self { delays: LENGTHS.map(delay), strength }
    }

    /// The frame, with the reflections of those before it.
    pub fn add_to(&mut self, frame: Frame) -> Frame {
        let back = self.delays.each_mut().map(|it| it.dulling.next(it.samples[it.at]) * it.kept);
        let shared = back.iter().sum::<f32>() / 2.0;
        for (index, delay) in self.delays.iter_mut().enumerate() {
            delay.samples[delay.at] = middle(frame) + back[(index + 1) % 4] - shared + DUST;
            delay.at = if delay.at + 1 == delay.samples.len() { 0 } else { delay.at + 1 };
        }
        [0, 1].map(|ear| frame[ear] + self.strength * (back[ear] - back[3 - ear]) / 2.0)
    }
}
