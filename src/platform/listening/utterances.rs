//! Finding where speech starts and ends.

use std::collections::VecDeque;

use earshot::Detector;

use super::stream::{Frame, frames_in, level};

/// Sound that is kept from before the voice is noticed, as words often start softly.
const LEAD: usize = frames_in(300);
/// Less voice than this is a click or a knock.
const SHORTEST: usize = frames_in(80);
/// After this much silence, recognition starts, in the hope that nothing more is said.
const LULL: usize = frames_in(260);
/// Anything longer is talk, and no command.
const LONGEST: usize = frames_in(10_000);
/// The quietest moment in this time is the room's own noise.
const NOISE_MEMORY: usize = frames_in(3000);
/// In decibels.
const ABOVE_NOISE: f32 = 6.0;
const FAINTEST: f32 = -66.0;
const USUAL_VOICE: f32 = -20.0;
const USUAL_NOISE: f32 = -52.0;
const MOST_GAIN: f32 = 24.0;

pub enum Step {
    Began,
    /// The sound so far, which may be all.
    Lull(Vec<f32>),
    /// The last lull was the end.
    Ended,
    TooLong,
}

/// Whether a frame is someone's voice.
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

#[derive(Default)]
pub struct Utterances {
    sound: VecDeque<Frame>,
    /// Frames of voice in this utterance, and of silence since the last of them.
    voiced: usize,
    silent: usize,
    is_too_long: bool,
}

impl Utterances {
    /// `pause` is how many frames of silence end an utterance.
    pub fn add(&mut self, frame: Frame, is_voice: bool, pause: usize) -> Option<Step> {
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
        if self.silent >= pause.max(LULL + 1) {
            let ended = if self.is_too_long { Step::TooLong } else { Step::Ended };
            (self.voiced, self.is_too_long) = (0, false);
            return Some(ended);
        }
        if self.silent == LULL && !self.is_too_long {
            return Some(Step::Lull(self.sound.iter().flatten().copied().collect()));
        }
        (is_voice && self.voiced == SHORTEST).then_some(Step::Began)
    }

    pub fn is_under_way(&self) -> bool {
        self.voiced >= SHORTEST
    }
}

/// The next whole utterance in a stream that nothing else is waiting on. Its end is a long silence.
pub struct Cutter {
    stream: super::Stream,
    detector: VoiceDetector,
    utterances: Utterances,
}

impl Cutter {
    pub fn new(stream: super::Stream) -> Self {
        Self { stream, detector: <_>::default(), utterances: <_>::default() }
    }

    /// Gives up once `patience` frames have passed with nobody speaking.
    pub fn next(&mut self, pause: usize, patience: usize) -> std::io::Result<Option<Vec<f32>>> {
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
                Some(Step::Began | Step::TooLong) | None => {}
            }
        }
        Ok(None)
    }
}
