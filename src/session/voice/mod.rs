//! Play by voice. A recognizer is told what to [`expect`], and gives its guesses at an utterance.
//! The likeliest meaning is followed like a typed line, asked about, or ignored as other talk.

mod correction;
mod expectation;
mod sorting;
mod weighing;

pub use expectation::{Expectation, Fit, expect};
pub use weighing::{Calibration, Guess, Hearing};

use super::handlers::doubts::Clarity;
use super::parts::Parts;
use super::voice_words::Control;
use crate::engine::{Line, spoken};
use crate::profile::quote;
use correction::Moment;
use weighing::Verdict;

/// How alike two unknown utterances are, from 0 to 1, if the second is the first said again.
const REPEATED: f64 = 0.6;
/// Longer utterances are never taken for a command that is being repeated.
const MOST_REPEATED_WORDS: usize = 4;

#[derive(Default)]
pub struct Voice {
    pub is_asleep: bool,
    /// How things stood before the last utterance that was answered, unless a key has come since.
    before: Option<Moment>,
    /// The last utterance, if it was ignored.
    ignored: Option<String>,
    /// The last utterance, if it was a yes or a no that was in doubt, as its verb.
    doubted: Option<&'static str>,
}

impl Voice {
    /// Gives the words that were answered. With none, nothing has changed and nothing is said.
    pub fn hear(&mut self, parts: &mut Parts, hearing: &Hearing) -> Option<String> {
        let is_asleep = self.is_asleep && !hearing.is_addressed;
        let expected = expect(parts, is_asleep);
        let (words, clarity) = match weighing::weigh(parts, &expected, hearing) {
            Verdict::Meant(words, clarity) => (words, clarity),
            Verdict::Talk(words) if hearing.is_addressed || self.is_repeat(&words, is_asleep) => {
                (self.before, self.ignored) = (None, None);
                parts.dialogue.pass_over_reply();
                parts.dialogue.refuse(Line::new("voice-unknown").with("words", quote(&words)));
                return Some(words);
            }
            Verdict::Talk(words) => {
                self.ignored = Some(spoken(&words));
                return None;
            }
            Verdict::Noise if hearing.is_addressed => {
                parts.dialogue.pass_over_reply();
                parts.dialogue.refuse(Line::new("voice-nothing"));
                return Some(String::new());
            }
            Verdict::Noise => return None,
        };
        let clarity = self.settle_answer(parts, &words, clarity);
        if !self.control(parts, &words, clarity) {
            self.before = Some(Moment::before_hearing(parts, &words, clarity));
        }
        self.ignored = None;
        Some(words)
    }

    /// A typed line may steer the microphone too, where there is something to steer.
    pub fn take_typed(&mut self, parts: &mut Parts, line: &str) -> bool {
        let applies = |(control, _)| match control {
            Control::Sleep => true,
            Control::Wake => self.is_asleep,
            Control::Correct | Control::Insist => self.before.is_some(),
        };
        parts.profile.settings().capabilities.has_microphone
            && parts.locale.voice_words().control(line).is_some_and(applies)
            && self.control(parts, line, Clarity::Clear)
    }

    /// What was done by hand is not for "no, I said" to take back.
    pub fn forget(&mut self) {
        (self.before, self.ignored, self.doubted) = (None, None, None);
    }

    /// A yes cannot be confirmed by a clearer one that never comes, so twice over it is sure.
    fn settle_answer(&mut self, parts: &Parts, words: &str, clarity: Clarity) -> Clarity {
        let earlier = self.doubted.take();
        let answer = parts.parser().scan(words).yes_or_no().filter(|_| clarity == Clarity::Unclear);
        match answer.map(|order| order.verb.id) {
            Some(again) if earlier == Some(again) => return Clarity::Clear,
            answer => self.doubted = answer,
        }
        clarity
    }

    /// Someone who says the same few words twice is talking to the game.
    fn is_repeat(&self, words: &str, is_asleep: bool) -> bool {
        let words = spoken(words);
        let is_alike =
            |earlier: &String| strsim::normalized_levenshtein(earlier, &words) >= REPEATED;
        !is_asleep
            && words.split(' ').count() <= MOST_REPEATED_WORDS
            && self.ignored.as_ref().is_some_and(is_alike)
    }

    /// Whether the words were about listening itself.
    fn control(&mut self, parts: &mut Parts, words: &str, clarity: Clarity) -> bool {
        let Some((control, rest)) = parts.locale.voice_words().control(words) else { return false };
        if let Control::Sleep | Control::Wake = control {
            self.is_asleep = control == Control::Sleep;
            parts.dialogue.pass_over_reply();
            let state = if self.is_asleep { "voice-asleep" } else { "voice-awake" };
            parts.dialogue.say(Line::new(state));
            return true;
        }
        if clarity == Clarity::Unclear {
            parts.dialogue.pass_over_reply();
            parts.dialogue.say(Line::new("voice-say-again"));
            return true;
        }
        // After being ignored, "I said" only insists: the act before that was heard rightly.
        let takes_back = control == Control::Correct || self.ignored.is_none();
        if let Some(before) = self.before.take().filter(|_| takes_back) {
            before.restore(parts);
        }
        if rest.is_empty() {
            parts.dialogue.say(Line::new("voice-say-again"));
        } else {
            self.before = Some(Moment::before_hearing(parts, rest, clarity));
        }
        true
    }
}
