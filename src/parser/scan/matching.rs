//! Which of the vocabulary's phrases start at a word. The longest win.

use std::ops::Range;

use super::spelling::Spelled;
use crate::engine::{Direction, Stakes};
use crate::parser::lexicon::{Pause, Phrase, Role, Scope, Sense, Trust, WordId};

/// How many words may stand in a phrase's gap.
pub const WIDEST_GAP: usize = 10;

#[derive(Clone)]
pub struct Match<'a> {
    pub phrase: &'a Phrase,
    pub trust: Trust,
    /// Where its head ends, and where the words after its gap are.
    pub end: usize,
    pub tail: Range<usize>,
}

/// The longest phrases that start at the first word.
pub fn best_matches<'a>(line: &str, words: &[Spelled<'a>], scope: Scope) -> Vec<Match<'a>> {
    let Some(first) = words.first() else { return Vec::new() };
    let phrases = first.readings.iter().flat_map(|it| first.lexicon.starting_with(it.word));
    let phrases = phrases.filter(|phrase| [scope, Scope::Both].contains(&phrase.list.scope));
    // Most phrases are ruled out by their second word, unless an article stands before it.
    let is_passable = words.get(1).is_some_and(|next| next.is(Role::Articles));
    let follows =
        |id: &WordId| is_passable || words.get(1).is_some_and(|next| next.trust_as(*id).is_some());
    let phrases = phrases.filter(|phrase| phrase.head.get(1).is_none_or(follows));
    let mut matches: Vec<Match> = phrases.filter_map(|p| match_phrase(p, words)).collect();
    let best = |matches: &mut Vec<Match>, merit: &dyn Fn(&Match) -> usize| {
        let most = matches.iter().map(merit).max();
        matches.retain(|found| Some(merit(found)) == most);
    };
    // "Take the ball by the door" has the words of "take ... door", and is still plain "take".
    let deed = |found: &Match| {
        found.phrase.sense().verb().filter(|it| it.stakes == Stakes::Costly).map(|it| it.id)
    };
    let is_plain = |found: &&Match| found.tail.is_empty() && found.trust == Trust::Exact;
    let mut plain: Vec<Match> = matches.iter().filter(is_plain).cloned().collect();
    best(&mut plain, &|found| found.phrase.len());
    // A guess must not run off with words that make sense as they are.
    best(&mut matches, &|found| {
        let is_sound = found.trust >= Trust::Likely || first.exact().is_none();
        usize::from(is_sound) * found.phrase.len()
    });
    best(&mut matches, &|found| usize::MAX - found.phrase.list.layer);
    // In a question, its own sense of a small word is the only one.
    if matches.iter().any(|it| it.phrase.list.scope == Scope::Questions) {
        matches.retain(|it| it.phrase.list.scope == scope || it.phrase.sense().role().is_none());
    }
    // "Study" is one room's name, and only another word for the library.
    let kind = |found: &Match| found.phrase.sense().noun().map(|noun| noun.kind);
    let is_name = |it: &Match| it.phrase.is_own_name() && it.trust == Trust::Exact;
    let named: Vec<_> = matches.iter().filter(|found| is_name(found)).map(kind).collect();
    matches.retain(|found| is_name(found) || !named.contains(&kind(found)));
    let typed = line[first.span.clone()].to_lowercase();
    if !typed.is_ascii() {
        best(&mut matches, &|f| f.phrase.written.to_lowercase().contains(&typed).into());
    }
    drop_accented_markers(&mut matches, &typed);
    if matches.iter().all(|found| deed(found).is_some() && !found.tail.is_empty()) {
        plain.retain(|other| {
            deed(other).is_some() && matches.iter().all(|found| deed(found) != deed(other))
        });
        matches.append(&mut plain);
    }
    matches
}

/// Typed without an accent, "tome" is no past tense, "que" no question, and "el" no subject.
fn drop_accented_markers(matches: &mut Vec<Match>, typed: &str) {
    let plain = matches.iter().map(|found| found.phrase).filter(|it| it.written == typed);
    let dropped: &[Role] = plain.fold(&[], |dropped, phrase| match phrase.sense() {
        Sense::Verb(..) | Sense::Role(Role::Filler) => &[Role::Remark, Role::Questions],
        Sense::Role(Role::Articles) if dropped.is_empty() => &[Role::Remark],
        _ => dropped,
    });
    matches.retain(|Match { phrase, .. }| {
        phrase.written == typed
            || !matches!(phrase.sense(), Sense::Role(role) if dropped.contains(role))
    });
}

fn match_phrase<'a>(phrase: &'a Phrase, words: &[Spelled]) -> Option<Match<'a>> {
    let is_noun = matches!(phrase.sense(), Sense::Noun(_));
    // Dictation puts commas inside names.
    let widest_pause = if is_noun { Pause::Comma } else { Pause::None };
    let (end, mut trust) = match_run(&phrase.head, words, widest_pause)?;
    // "Change the song to" is not "change to".
    let is_weighty = matches!(phrase.sense(), Sense::Verb(verb, _) if verb.is_weighty());
    let is_foreign = |word: &Spelled| word.readings.is_empty() || word.is(Role::OtherWords);
    let is_passed = |word: &&Spelled| phrase.head.iter().all(|&id| word.trust_as(id).is_none());
    if is_weighty && words[..end].iter().filter(is_passed).any(is_foreign) {
        return None;
    }
    // But "north, east" and "nord un est" are two directions, and not northeast.
    let is_direction = matches!(phrase.sense(), Sense::Noun(noun) if noun.kind == Direction::KIND);
    let is_broken = |word: &Spelled| word.pause != Pause::None;
    if is_direction && (end > phrase.len() || words[1..end].iter().any(is_broken)) {
        return None;
    }
    let mut tail = 0..0;
    if !phrase.tail.is_empty() {
        // In "go west, quietly" nothing is left for a new order to be made of.
        let is_afterthought = |at: usize| {
            words[at].pause == Pause::Comma
                && words.get(at + phrase.tail.len()).is_none_or(|next| next.pause != Pause::None)
                && matches!(phrase.sense(), Sense::Verb(verb, _) if verb.is_motion())
        };
        let starts = (end..words.len().min(end + WIDEST_GAP + 1))
            .take_while(|&at| is_afterthought(at) || !starts_new_order(&words[at - 1], &words[at]));
        let run_at = |at| Some((at, match_run(&phrase.tail, &words[at..], Pause::None)?));
        let mut runs = starts.filter_map(run_at);
        let (at, (length, tail_trust)) = runs.find(|(_, (_, trust))| *trust >= Trust::Likely)?;
        (tail, trust) = (at..at + length, trust.min(tail_trust));
    }
    if is_noun && phrase.len() > 1 && words[..end].iter().any(|word| word.exact().is_some()) {
        trust = trust.max(Trust::Likely);
    }
    Some(Match { phrase, trust, end, tail })
}

/// How many typed words match these, with articles and their adjectives passed over.
fn match_run(wanted: &[WordId], words: &[Spelled], widest_pause: Pause) -> Option<(usize, Trust)> {
    let (mut at, mut trust) = (0, Trust::Exact);
    for &id in wanted {
        let is_passed = |word: &Spelled| word.trust_as(id).is_none() && word.is(Role::Articles);
        if at > 0 && is_passed(words.get(at)?) {
            at += 1;
            // "Make a loud noise". But in "put the fan on", the fan is the object.
            let next = words.get(at)?;
            let is_particle = |role| matches!(role, Role::To | Role::Near | Role::From);
            let wants_particle =
                || next.lexicon.senses(id).filter_map(Sense::role).any(is_particle);
            at += usize::from(next.trust_as(id).is_none() && next.is_idle() && !wants_particle());
        }
        trust = trust.min(words.get(at)?.trust_as(id)?);
        at += 1;
    }
    let is_joined = |word: &Spelled| word.pause <= widest_pause || opens_subclause(word);
    words[1..at].iter().all(is_joined).then_some((at, trust))
}

/// German has a comma in "warte, bis er weg ist".
fn opens_subclause(word: &Spelled) -> bool {
    word.pause == Pause::Comma && (word.is(Role::Until) || word.is(Role::Explanations))
}

fn starts_new_order(before: &Spelled, word: &Spelled) -> bool {
    let mut phrases = word.exact().into_iter().flat_map(|id| word.lexicon.starting_with(id));
    let opens_verb = !word.is(Role::Articles) && phrases.any(|phrase| phrase.sense().is_deed());
    let follows_link = word.pause == Pause::Comma && !opens_subclause(word) || before.is(Role::And);
    matches!(word.pause, Pause::Dot | Pause::Stop)
        || word.is(Role::Then)
        || follows_link && opens_verb
}
