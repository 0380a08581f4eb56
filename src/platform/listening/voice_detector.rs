//! Whether a frame is someone's voice.

use std::collections::VecDeque;

use earshot::Detector;

use super::stream::{Frame, frames_in, level};

/// The quietest moment in this time is the room's own noise.
const NOISE_MEMORY: usize = frames_in(3000);
/// In decibels.
const ABOVE_NOISE: f32 = 6.0;
const FAINTEST: f32 = -66.0;
const USUAL_VOICE: f32 = -20.0;
const USUAL_NOISE: f32 = -52.0;
const MOST_GAIN: f32 = 24.0;

#[derive(Default)]
pub struct VoiceDetector {
    detector: Box<Detector>,
    levels: VecDeque<f32>,
}

impl VoiceDetector {
    pub fn hears_voice(&mut self, frame: &Frame) -> bool {
        let own = level(frame);
        self.levels.truncate(NOISE_MEMORY - 1);
        self.levels.push_front(own);
        // A recording may open in mid-word, so at first the room counts as silent.
        let is_known = self.levels.len() > frames_in(1000);
        let noise = self.levels.iter().copied().reduce(f32::min).filter(|_| is_known);
        let least = noise.map_or(FAINTEST, |noise| FAINTEST.max(noise + ABOVE_NOISE));
        // The detector misses a faint voice, so a faint microphone is turned up for it.
        let loudest = self.levels.iter().copied().fold(own, f32::max);
        let room = (USUAL_VOICE - loudest).min(USUAL_NOISE - noise.unwrap_or(FAINTEST));
        let gain = 10_f32.powf(room.clamp(0.0, MOST_GAIN) / 20.0);
        self.detector.predict_f32(&frame.map(|it| (it * gain).clamp(-1.0, 1.0))) > 0.5
            && own > least
    }
}
