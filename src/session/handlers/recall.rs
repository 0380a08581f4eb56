//! Hearing again: the last reply, earlier ones, and how a word is spelled.

use std::cmp::Reverse;

use crate::engine::{Arg, Line, fold, spoken};
use crate::language::Register;
use crate::session::dialogue::{Dialogue, Flow};
use crate::session::parts::Parts;

/// Shorter words of a reply are seldom things.
const SHORTEST_NAME: usize = 4;
const LONGEST_SPELLING: usize = 40;
/// How like a word of the last replies a guess must be, from 0 to 1.
const LIKENESS: f64 = 0.85;

pub fn repeat(dialogue: &mut Dialogue) -> Flow {
    dialogue.pass_over_reply();
    dialogue.say_all(dialogue.last_reply().to_vec());
    Flow::Next
}

/// What came of the last action, whatever has been asked since.
pub fn recap(dialogue: &mut Dialogue) -> Flow {
    let lines = dialogue.history.last_turn.clone();
    if lines.is_empty() {
        return dialogue.confirm(Line::new("dialogue-nothing-happened"));
    }
    dialogue.say_all(lines);
    Flow::Next
}

pub fn review(dialogue: &mut Dialogue) -> Flow {
    dialogue.pass_over_reply();
    let Some((back, lines)) = dialogue.history.review() else {
        return dialogue.refuse(Line::new("review-end"));
    };
    dialogue.say(Line::new("review").with("back", back));
    dialogue.say_all(lines);
    Flow::Next
}

pub fn spell(parts: &mut Parts, heard: Option<&str>) -> Flow {
    let (parser, Parts { profile, locale, dialogue, .. }) = (parts.parser(), parts);
    dialogue.pass_over_reply();
    let Some(heard) = heard else { return dialogue.refuse(Line::new("spell-what")) };
    let heard: String = heard.chars().take(LONGEST_SPELLING).collect();
    let lines = dialogue.history.replies.iter().flatten();
    let register = profile.settings().register();
    let texts = Vec::from_iter(lines.map(|line| locale.language.render(line, register).text));
    let (likeness, said) = nearest_word(&texts, &fold(&heard)).unwrap_or_default();
    let known = (likeness < 1.0).then(|| parser.written(&heard)).flatten();
    let Some(word) = known.or((likeness >= LIKENESS).then_some(said)) else {
        return dialogue.refuse(Line::new("spell-unknown").with("word", heard));
    };
    let letters = word.chars().map(|letter| match letter {
        ' ' => Line::new("key-space").into(),
        _ => Arg::Text(letter.to_uppercase().collect()),
    });
    dialogue.confirm(Line::new("spelled").with("letters", Arg::commas(letters)).with("word", word))
}

/// What can be said of words that the parser lacks, if the game itself has used them:
/// the sentence that they were in.
pub fn about(Parts { table, locale, dialogue, .. }: &Parts, words: &str) -> Option<Line> {
    let words = spoken(words);
    let wanted = Vec::from_iter(words.split(' ').filter(|word| word.len() >= SHORTEST_NAME));
    let is_form_of =
        |long: &str, short: &str| long.strip_prefix(short).is_some_and(|ending| ending.len() <= 2);
    let shared = |sentence: &str| {
        // A word may come after an apostrophe, as in "l'imposte".
        let said = spoken(&format!("{sentence} {}", sentence.replace(['\'', '’'], " ")));
        let said = || said.split(' ').filter(|word| word.len() >= SHORTEST_NAME);
        let is_said = |word: &str| said().any(|own| is_form_of(own, word) || is_form_of(word, own));
        wanted.iter().filter(|word| is_said(word)).count()
    };
    let scene = table.round().map(|round| round.scene().lines).unwrap_or_default();
    let told = dialogue.history.on_the_subject().chain(&scene);
    // A reply may only have quoted the player, or offered a command.
    let told =
        told.filter(|line| line.args.iter().all(|(name, _)| !matches!(*name, "words" | "command")));
    let texts =
        Vec::from_iter(told.map(|line| locale.language.render(line, Register::default()).text));
    let sentences = texts.iter().flat_map(|text| text.split_inclusive(['.', '!', '?']));
    let best = sentences.filter(|it| shared(it) > 0).min_by_key(|it| Reverse(shared(it)))?;
    let sentence = best.trim().trim_end_matches(['.', '!', '?']).trim_end();
    Some(Line::new("said-before").with("words", sentence))
}

fn nearest_word(texts: &[String], heard: &str) -> Option<(f64, String)> {
    let words = texts.iter().flat_map(|text| text.split(|c: char| !c.is_alphabetic()));
    let scored = words.map(|word| (strsim::jaro_winkler(&fold(word), heard), word));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(score, word)| (score, word.to_owned()))
}
