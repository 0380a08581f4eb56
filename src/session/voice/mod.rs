//! Play by voice. A recognizer is told what to [`expect`], and gives its guesses at an utterance.
//! The likeliest meaning is followed like a typed line, asked about, or ignored as other talk.

mod correction;
mod expectation;
mod hearing;
mod sorting;
#[cfg(feature = "voice-bench")]
mod trial;
mod weighing;

pub use expectation::{Expectation, Fit, expect};
pub use hearing::{Address, Guess, Guesses, Hearing};
#[cfg(feature = "voice-bench")]
pub use trial::Case;

use super::choices;
use super::handlers::doubts::Clarity;
use super::parts::Parts;
use super::voice_tuning::{Calibration, Sort};
use super::voice_words::Control;
use crate::engine::{Line, spoken};
use crate::profile::quote;
use correction::Moment;
use weighing::Verdict;

/// How alike two unknown utterances are, from 0 to 1, if the second is the first said again.
const REPEATED: f64 = 0.6;
/// In words. What is longer, and is no command, was not a try at one.
const LONGEST_TRY: usize = 4;
/// How often in a row the game says that it did not catch something. Talk in the room would
/// otherwise be answered for ever.
const MOST_MISSES: u32 = 2;

#[derive(Default)]
pub struct Voice {
    pub is_asleep: bool,
    /// How things stood before the last utterance that was answered, unless a key has come since.
    before: Option<Moment>,
    /// The last utterance, if it was ignored.
    ignored: Option<String>,
    /// The last utterance, if it was a yes or a no that was in doubt, as its verb.
    doubted: Option<&'static str>,
    /// How many utterances have not been caught since the last that was.
    misses: u32,
}

impl Voice {
    /// Gives the words that were answered. With none, nothing has changed and nothing is said.
    pub fn hear(&mut self, parts: &mut Parts, hearing: &Hearing) -> Option<String> {
        let is_invited = hearing.address == Address::Invited;
        let is_asleep = self.is_asleep && !is_invited;
        let is_awaited =
            hearing.address == Address::InTurn && !is_asleep && self.misses < MOST_MISSES;
        let (words, clarity) = match weighing::weigh(parts, &expect(parts, is_asleep), hearing) {
            Verdict::Meant(words, clarity) => (words, clarity),
            Verdict::Talk(words) if is_invited || self.is_repeat(&words, is_asleep) => {
                (self.before, self.ignored) = (None, None);
                self.miss(parts, Line::new("voice-unknown").with("words", quote(&words)));
                return Some(words);
            }
            Verdict::Talk(words) => {
                self.ignored = Some(spoken(&words));
                return (is_awaited && is_short(&words)).then(|| self.miss_words(parts));
            }
            Verdict::Mumble if is_invited || is_awaited => {
                self.ignored = Some(String::new());
                return Some(self.miss_words(parts));
            }
            Verdict::Noise if is_invited => {
                parts.dialogue.pass_over_reply();
                parts.dialogue.refuse(Line::new("voice-nothing"));
                return Some(String::new());
            }
            Verdict::Mumble | Verdict::Noise => return None,
        };
        let clarity = self.settle_answer(parts, &words, clarity);
        if !self.control(parts, &words, clarity) {
            self.before = Some(Moment::before_hearing(parts, &words, clarity));
        }
        (self.ignored, self.misses) = (None, 0);
        Some(words)
    }

    /// For an utterance that was not made out. Gives its words, which are none.
    fn miss_words(&mut self, parts: &mut Parts) -> String {
        self.miss(parts, Line::new("voice-not-caught"));
        String::new()
    }

    /// Says why nothing was done, and what is easiest to hear.
    fn miss(&mut self, parts: &mut Parts, why: Line) {
        self.misses += 1;
        parts.dialogue.pass_over_reply();
        parts.dialogue.refuse(why);
        if choices::awaits_yes_or_no(parts) {
            parts.dialogue.say(Line::new("voice-say-yes-or-no"));
        } else {
            parts.dialogue.say_all([Line::new("voice-say-a-number"), choices::announcement(parts)]);
        }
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
        *self = Self { is_asleep: self.is_asleep, ..Self::default() };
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
        !is_asleep && is_short(&words) && self.ignored.as_ref().is_some_and(is_alike)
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

fn is_short(words: &str) -> bool {
    words.split(' ').count() <= LONGEST_TRY
}
