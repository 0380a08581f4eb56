//! A held note, which is a yes that needs no speech model.

use std::ops::RangeInclusive;

use super::stream::{Frame, frames_in, level};
use super::voice_detector::VoiceDetector;

/// Talk never stays so even for so long, and a machine runs on for longer.
const LENGTH: RangeInclusive<usize> = frames_in(1500)..=frames_in(8000);
/// In decibels: how far the level may wander, and how far it must then fall.
const EVEN: f32 = 9.0;
const FALL: f32 = 15.0;
/// How long it may take to die away.
const FADE: usize = frames_in(800);

#[derive(Default)]
pub struct Hum {
    detector: VoiceDetector,
    /// The levels of the even stretch under way, and how many of its frames are a voice.
    stretch: Vec<f32>,
    voiced: usize,
    /// The level of a note that has just ended, and the frames that are left for it to fall.
    ended: Option<(f32, usize)>,
}

impl Hum {
    /// Whether a hum has just come to its end.
    pub fn hears(&mut self, frame: &Frame) -> bool {
        let own = level(frame);
        let usual = self.stretch.iter().sum::<f32>() / self.stretch.len().max(1) as f32;
        if (own - usual).abs() > EVEN / 2.0 {
            if LENGTH.contains(&self.stretch.len()) && 2 * self.voiced > self.stretch.len() {
                self.ended = Some((usual, FADE));
            }
            (self.stretch, self.voiced) = (Vec::new(), 0);
        }
        if self.stretch.len() <= *LENGTH.end() {
            self.stretch.push(own);
        }
        self.voiced += usize::from(self.detector.hears_voice(frame));
        self.ended = self.ended.and_then(|(held, left)| Some((held, left.checked_sub(1)?)));
        self.ended.take_if(|(held, _)| own < *held - FALL).is_some()
    }
}
