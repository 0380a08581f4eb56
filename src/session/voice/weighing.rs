//! Which of a recognizer's guesses was meant, and how surely.
//!
//! A guess's score says how well it suits the sound. That is weighed by how likely a player is to
//! say such a thing, and guesses that mean the same pool their weight.

use std::cell::LazyCell;

use super::sorting::{Meaning, classify};
use super::{Address, Calibration, Expectation, Fit, Guess, Guesses, Hearing, Sort};
use crate::engine::spoken;
use crate::session::chain::is_too_long;
use crate::session::handlers::doubts::Clarity;
use crate::session::parts::Parts;

/// From this share of all the weight, a meaning is acted on. Below it, whatever costs is asked about.
pub const SURE: f32 = 0.7;
/// Below this share, it is taken for other talk.
const PLAUSIBLE: f32 = 0.35;
/// If the scores come to less than this, the words are anyone's guess.
const AUDIBLE: f32 = 0.08;

pub enum Verdict {
    Meant(String, Clarity),
    /// With the likeliest words.
    Talk(String),
    Mumble,
    Noise,
}

/// A guess, with what the game makes of it.
pub struct Reading {
    words: String,
    pub sort: Sort,
    pub meaning: Meaning,
}

/// All that is known of an utterance before it is weighed.
pub struct Evidence {
    readings: Vec<(Reading, f32)>,
    /// What their scores leave of 1.
    unguessed: f32,
}

pub fn weigh(parts: &Parts, expected: &Expectation, hearing: &Hearing) -> Verdict {
    let read = reader(parts, expected, hearing.address);
    match &hearing.guesses {
        Guesses::Scored(guesses, model) => Evidence::of(guesses, read)
            .verdict(&expected.tuning.calibration(*model), hearing.address),
        Guesses::Ranked { lines, is_doubted } => {
            let readings = Vec::from_iter(lines.iter().filter_map(|line| read(line)));
            by_rank(&readings, *is_doubted, hearing.address)
        }
    }
}

/// Gives nothing for a guess that holds no words, or too many.
pub fn reader(
    parts: &Parts,
    expected: &Expectation,
    address: Address,
) -> impl Fn(&str) -> Option<Reading> {
    let narration = LazyCell::new(|| last_narration(parts));
    move |guess| {
        if is_too_long(guess) || spoken(guess).is_empty() {
            return None;
        }
        let words = tidy(guess);
        let reworded = parts.locale.voice_words().with_soundalikes(&words);
        let words = if expected.fit(&reworded, true) >= Fit::Expected { reworded } else { words };
        let (sort, meaning) = classify(parts, expected, &words);
        // A stretch of the last reply is a screen reader's loudspeaker. But a single command may
        // well be the player's, taking up a suggestion.
        let is_echo = address != Address::Invited
            && sort < Sort::Likely
            && meaning.clauses.len() > 1
            && narration.contains(&spoken(&words));
        Some(Reading { words, sort: if is_echo { Sort::Talk } else { sort }, meaning })
    }
}

/// With no chances to weigh, only a recognizer's first choice is ever acted on at once.
fn by_rank(readings: &[Reading], is_doubted: bool, address: Address) -> Verdict {
    let Some(first) = readings.first() else { return Verdict::Mumble };
    let meant = |reading: &Reading, clarity| Verdict::Meant(reading.words.clone(), clarity);
    match readings.iter().position(|reading| reading.sort > Sort::Attempt) {
        Some(0) if !is_doubted => meant(first, Clarity::Clear),
        Some(rank) => meant(&readings[rank], Clarity::Unclear),
        None if first.sort == Sort::Attempt || address == Address::Invited => {
            meant(first, Clarity::Unclear)
        }
        None => Verdict::Talk(first.words.clone()),
    }
}

impl Evidence {
    pub fn of(guesses: &[Guess], read: impl Fn(&str) -> Option<Reading>) -> Self {
        // The start of a line may be a command too, whose weight must not make the rest be dropped.
        let is_cut_short = |own: &Guess| {
            let start = spoken(&own.words) + " ";
            guesses.iter().any(|it| it.score > own.score && spoken(&it.words).starts_with(&start))
        };
        let scored = guesses.iter().filter(|guess| guess.score > 0.0 && !is_cut_short(guess));
        let readings = Vec::from_iter(scored.filter_map(|it| Some((read(&it.words)?, it.score))));
        let unguessed = 1.0 - readings.iter().map(|(_, score)| score).sum::<f32>();
        Self { readings, unguessed: unguessed.max(0.0) }
    }

    /// Each reading with its share of all the weight, the greatest first.
    fn shares(&self, calibration: &Calibration) -> Vec<(&Reading, f32)> {
        let weighed =
            self.readings.iter().map(|(it, score)| (it, score * calibration.weight(it.sort)));
        let mut shares = Vec::from_iter(weighed);
        shares.sort_by(|a, b| b.1.total_cmp(&a.1));
        // The longer an utterance, the more ways there are to write down the same command.
        let spaces = shares.first().map_or(0, |(it, _)| it.words.matches(' ').count());
        let unguessed = self.unguessed * calibration.unguessed * 0.5_f32.powi(spaces as i32);
        let all = shares.iter().map(|(_, weight)| weight).sum::<f32>() + unguessed;
        shares.iter_mut().for_each(|(_, weight)| *weight /= all);
        shares
    }

    /// Of what may be meant for the game, the meaning with the greatest share, in its likeliest words.
    pub fn best(&self, calibration: &Calibration) -> Option<(&Reading, f32)> {
        let mut meant = self.shares(calibration);
        meant.retain(|(reading, _)| reading.sort > Sort::Talk);
        let pooled = meant.iter().map(|&(own, _)| {
            let alike = meant.iter().filter(|(other, _)| other.meaning == own.meaning);
            (own, alike.map(|(_, share)| share).sum::<f32>())
        });
        pooled.reduce(|best, other| if other.1 > best.1 { other } else { best })
    }

    fn verdict(&self, calibration: &Calibration, address: Address) -> Verdict {
        let Some(&(likeliest, its_share)) = self.shares(calibration).first() else {
            return Verdict::Noise;
        };
        let meant = |reading: &Reading, clarity| Verdict::Meant(reading.words.clone(), clarity);
        match self.best(calibration) {
            Some((best, SURE..)) if best.sort > Sort::Attempt => meant(best, Clarity::Clear),
            Some((best, SURE..)) => meant(best, Clarity::Unclear),
            Some((best, PLAUSIBLE..)) if best.sort > Sort::Attempt => meant(best, Clarity::Unclear),
            // The parser can say what is wrong with it, and asks before it acts.
            _ if address == Address::Invited && its_share >= SURE => {
                meant(likeliest, Clarity::Unclear)
            }
            _ if 1.0 - self.unguessed < AUDIBLE => Verdict::Mumble,
            _ => Verdict::Talk(likeliest.words.clone()),
        }
    }
}

/// A recognizer's full stops and commas are guesses, and would cut a command in two. So would its
/// question mark turn a word or two, said with a rising voice, into a question.
fn tidy(words: &str) -> String {
    let is_mark = |c: char| {
        matches!(c, '.' | ',' | '!' | '¡' | '?' | '¿' | ';' | ':' | '…' | '"') || c.is_control()
    };
    let words_alone = words.replace(is_mark, " ");
    let plain = Vec::from_iter(words_alone.split_whitespace());
    let is_question = words.trim_end().ends_with('?') && plain.len() > 2;
    plain.join(" ") + if is_question { "?" } else { "" }
}

fn last_narration(parts: &Parts) -> String {
    let (language, register) = (&parts.locale.language, parts.profile.settings().register());
    let lines = parts.dialogue.last_reply().iter();
    spoken(&lines.map(|line| language.render(line, register).text + " ").collect::<String>())
}
