//! Finding where speech starts and ends.

use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use super::stream::{Frame, Stream, frames_in};
use super::voice_detector::VoiceDetector;

/// Sound that is kept from before the voice is noticed, as words often start softly.
const LEAD: usize = frames_in(300);
/// Less voice than this is a click or a knock.
const SHORTEST: usize = frames_in(80);
/// After this much silence, recognition starts, in the hope that nothing more is said.
const LULL: usize = frames_in(260);
/// Anything longer is talk, and no command.
const LONGEST: usize = frames_in(10_000);

pub enum Step {
    /// The sound so far, which may be all.
    Lull(Vec<f32>),
    /// The last lull was the end.
    Ended,
}

#[derive(Default)]
pub struct Utterances {
    sound: VecDeque<Frame>,
    /// Frames of voice in this utterance, and of silence since the last of them.
    voiced: usize,
    silent: usize,
    is_too_long: bool,
}

impl Utterances {
    /// `pause` is the silence that ends an utterance.
    pub fn add(&mut self, frame: Frame, is_voice: bool, pause: Duration) -> Option<Step> {
        self.sound.push_back(frame);
        self.silent = if is_voice { 0 } else { self.silent + 1 };
        self.voiced += usize::from(is_voice);
        if !self.is_under_way() {
            self.voiced = if self.silent >= LULL / 2 { 0 } else { self.voiced };
            if self.voiced == 0 {
                self.sound.drain(..self.sound.len().saturating_sub(LEAD));
            }
            return None;
        }
        if is_voice && self.sound.len() > LONGEST {
            self.is_too_long = true;
            self.sound.clear();
        }
        if self.silent >= frames_in(pause.as_millis() as usize).max(LULL + 1) {
            let ended = (!self.is_too_long).then_some(Step::Ended);
            (self.voiced, self.is_too_long) = (0, false);
            return ended;
        }
        let is_lull = self.silent == LULL && !self.is_too_long;
        is_lull.then(|| Step::Lull(self.sound.iter().flatten().copied().collect()))
    }

    pub fn is_under_way(&self) -> bool {
        self.voiced >= SHORTEST
    }
}

/// Whole utterances, one after another, from a stream that nothing else is waiting on. Its end
/// counts as a long silence.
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
