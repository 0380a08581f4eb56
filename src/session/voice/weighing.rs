//! Which of a recognizer's guesses was meant, and how surely.
//!
//! A guess's score says how well it suits the sound. That is weighed by how likely a player is to
//! say such a thing, and guesses that mean the same pool their weight.

use std::cell::LazyCell;

use super::sorting::{Meaning, Sort, classify};
use super::{Expectation, Fit};
use crate::engine::spoken;
use crate::session::chain::is_too_long;
use crate::session::handlers::doubts::Clarity;
use crate::session::parts::Parts;

/// What a recognizer made of one utterance.
#[derive(Clone, Debug)]
pub struct Hearing {
    /// None, if it was no speech.
    pub guesses: Vec<Guess>,
    pub calibration: Calibration,
    /// Whether the player pressed something to say it, so that it is surely meant for the game.
    pub is_addressed: bool,
}

#[derive(Clone, Debug)]
pub struct Guess {
    pub words: String,
    /// How well it suits the sound, from 0 to 1. What the scores leave of 1 goes to other words.
    pub score: f32,
}

/// How far one recognizer's scores are to be believed. Each recognizer brings its own.
#[derive(Clone, Copy, Debug)]
pub struct Calibration {
    /// What a score is multiplied by for words of each [`Fit`], as a player is likelier to say them
    /// than the recognizer knows.
    pub known: f32,
    pub expected: f32,
    pub number: f32,
    /// From this share of all the weight, a meaning is acted on. Below it, whatever costs is asked about.
    pub sure: f32,
    /// It is also asked about if its own score, before any weighing, is less than this.
    pub clear: f32,
    /// Below this share, it is taken for other talk.
    pub plausible: f32,
    /// If the scores come to less than this, it was no words at all.
    pub audible: f32,
}

impl Calibration {
    pub fn weight(&self, fit: Fit) -> f32 {
        match fit {
            Fit::Foreign => 1.0,
            Fit::Known => self.known,
            Fit::Expected => self.expected,
            Fit::Number => self.number,
        }
    }
}

pub enum Verdict {
    Meant(String, Clarity),
    /// With the likeliest words.
    Talk(String),
    Noise,
}

struct Candidate {
    meaning: Meaning,
    words: String,
    sort: Sort,
    weight: f32,
}

pub fn weigh(parts: &Parts, expected: &Expectation, hearing: &Hearing) -> Verdict {
    let Calibration { sure, clear, plausible, audible, .. } = hearing.calibration;
    let weight_of = |sort: Sort| hearing.calibration.weight(sort.fit());
    let narration = LazyCell::new(|| last_narration(parts));
    let usable = hearing.guesses.iter().filter(|it| !is_too_long(&it.words) && it.score > 0.0);
    let mut guesses = Vec::from_iter(usable.map(|guess| {
        let words = tidy(&guess.words);
        let reworded = parts.locale.voice_words().with_soundalikes(&words);
        let words = if expected.fit(&reworded, true) >= Fit::Expected { reworded } else { words };
        let (mut sort, meaning) = classify(parts, expected, &words);
        // A stretch of the last reply is a screen reader's loudspeaker. But a single command may
        // well be the player's, taking up a suggestion.
        let is_echo = || meaning.clauses.len() > 1 && narration.contains(&spoken(&words));
        if !hearing.is_addressed && sort < Sort::Expected && is_echo() {
            sort = Sort::Talk;
        }
        Candidate { meaning, words, sort, weight: guess.score * weight_of(sort) }
    }));
    guesses.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    let unguessed = (1.0 - hearing.guesses.iter().map(|guess| guess.score).sum::<f32>()).max(0.0);
    let Some(likeliest) = guesses.first().filter(|it| !spoken(&it.words).is_empty()) else {
        return Verdict::Noise;
    };
    // The longer an utterance, the more ways there are to write down the same command.
    let length = likeliest.words.split(' ').count() as i32;
    let all =
        guesses.iter().map(|it| it.weight).sum::<f32>() + unguessed * 0.5_f32.powi(length - 1);
    let meant = || guesses.iter().filter(|it| it.sort > Sort::Talk);
    let pool = |own: &Candidate, part: &dyn Fn(&Candidate) -> f32| -> f32 {
        meant().filter(|it| it.meaning == own.meaning).map(part).sum()
    };
    let shares = meant().map(|it| (it, pool(it, &|it| it.weight) / all));
    // Given nothing that it can make out, a recognizer may read its prompt back.
    let is_clear = |best: &Candidate| {
        best.sort == Sort::Number
            || best.sort > Sort::Attempt
                && pool(best, &|it| it.weight / weight_of(it.sort)) >= clear
    };
    match shares.reduce(|best, other| if other.1 > best.1 { other } else { best }) {
        Some((best, share)) if share >= sure && is_clear(best) => {
            Verdict::Meant(best.words.clone(), Clarity::Clear)
        }
        Some((best, share)) if share >= sure || share >= plausible && best.sort > Sort::Attempt => {
            Verdict::Meant(best.words.clone(), Clarity::Unclear)
        }
        // The parser can say what is wrong with it, and asks before it acts.
        _ if hearing.is_addressed && likeliest.weight / all >= sure => {
            Verdict::Meant(likeliest.words.clone(), Clarity::Unclear)
        }
        _ if 1.0 - unguessed < audible && !hearing.is_addressed => Verdict::Noise,
        _ => Verdict::Talk(likeliest.words.clone()),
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
