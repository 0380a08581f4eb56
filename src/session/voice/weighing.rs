//! Which of a recognizer's guesses was meant, and how surely.
//!
//! A guess's score says how well it suits the sound. That is weighed by how likely a player is to
//! say such a thing, and guesses that mean the same pool their weight.

use std::cell::LazyCell;

use super::sorting::{Meaning, Sort, classify};
use super::{Calibration, Expectation, Fit, Hearing};
use crate::engine::spoken;
use crate::session::chain::is_too_long;
use crate::session::handlers::doubts::Doubt;
use crate::session::parts::Parts;

pub enum Verdict {
    Meant(String, Doubt),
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
    let pool = |own: &Candidate, part: &dyn Fn(&Candidate) -> f32| -> f32 {
        guesses
            .iter()
            .filter(|it| it.meaning == own.meaning && it.sort > Sort::Talk)
            .map(part)
            .sum()
    };
    let meant = guesses.iter().filter(|it| it.sort > Sort::Talk);
    let meant = meant.map(|it| (it, pool(it, &|it| it.weight) / all));
    // Given nothing that it can make out, a recognizer may read its prompt back.
    let is_clear = |best: &Candidate| {
        best.sort == Sort::Number
            || best.sort > Sort::Attempt
                && pool(best, &|it| it.weight / weight_of(it.sort)) >= clear
    };
    match meant.reduce(|best, other| if other.1 > best.1 { other } else { best }) {
        Some((best, share)) if share >= sure && is_clear(best) => {
            Verdict::Meant(best.words.clone(), Doubt::None)
        }
        Some((best, share)) if share >= sure || share >= plausible && best.sort > Sort::Attempt => {
            Verdict::Meant(best.words.clone(), Doubt::Misheard)
        }
        // The parser can say what is wrong with it, and asks before it acts.
        _ if hearing.is_addressed && likeliest.weight / all >= sure => {
            Verdict::Meant(likeliest.words.clone(), Doubt::Misheard)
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
    let plain = Vec::from_iter(
        words.split(|c: char| is_mark(c) || c.is_whitespace()).filter(|it| !it.is_empty()),
    );
    let is_question = words.trim_end().ends_with('?') && plain.len() > 2;
    plain.join(" ") + if is_question { "?" } else { "" }
}

fn last_narration(parts: &Parts) -> String {
    let (language, register) = (&parts.locale.language, parts.profile.settings().register());
    let lines = parts.dialogue.last_reply().iter();
    spoken(&lines.map(|line| language.render(line, register).text + " ").collect::<String>())
}
