//! Whole utterances, one after another, from a stream that nothing else is waiting on.

use std::io;
use std::time::Duration;

use super::stream::Stream;
use super::utterances::{Step, Utterances};
use super::voice_detector::VoiceDetector;

/// The end of its stream counts as a long silence.
pub struct UtteranceReader {
    stream: Stream,
    detector: VoiceDetector,
    utterances: Utterances,
}

impl UtteranceReader {
    pub fn new(stream: Stream) -> Self {
        Self { stream, detector: <_>::default(), utterances: <_>::default() }
    }

    /// Gives up once `patience` frames have passed with nobody speaking.
    pub fn next(&mut self, pause: Duration, patience: usize) -> io::Result<Option<Vec<f32>>> {
        let mut sound = None;
        for waited in 0.. {
            let frame = self.stream.next_frame()?;
            if !self.utterances.is_under_way() && (frame.is_none() || waited >= patience) {
                break;
            }
            let is_voice = frame.is_some_and(|frame| self.detector.hears_voice(&frame));
            match self.utterances.add(frame.unwrap_or([0.0; _]), is_voice, pause) {
                Some(Step::Lull(so_far)) => sound = Some(so_far),
                Some(Step::Ended) => return Ok(sound),
                None => {}
            }
        }
        Ok(None)
    }
}
