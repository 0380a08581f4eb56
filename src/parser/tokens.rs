//! Finding the vocabulary's phrases in a line. The longest wins, and keeps all of its senses.

use std::ops::Range;

use super::lexicon::{Lexicon, Phrase, WordId};
use super::sense::{Role, Sense, Trust};
use super::spelling::{self, Spelled};
use super::words::Pause;
use crate::engine::{Direction, Noun, Stakes, Verb};

/// How many words may stand in a phrase's gap.
const WIDEST_GAP: usize = 10;

pub struct Token<'a> {
    meanings: Vec<Meaning<'a>>,
    pub number: Option<u32>,
    /// An adverb, a stray part of a name, or the end of a phrase with a gap.
    pub is_spent: bool,
    pub span: Range<usize>,
    pub pause: Pause,
}

#[derive(Clone, Copy)]
pub struct Meaning<'a> {
    pub phrase: &'a Phrase,
    pub trust: Trust,
}

impl<'a> Token<'a> {
    pub fn meanings(&self) -> impl Iterator<Item = Meaning<'a>> + Clone + use<'a, '_> {
        #[cfg(test)]
        super::tests::count_step();
        self.meanings.iter().copied()
    }

    fn exact(&self) -> impl Iterator<Item = &'a Sense> + use<'a, '_> {
        self.meanings().filter(|m| m.trust == Trust::Exact).map(|m| &*m.phrase.sense)
    }

    pub fn nouns(&self) -> impl Iterator<Item = (&'a Noun, Meaning<'a>)> + Clone + use<'a, '_> {
        self.meanings().filter_map(|meaning| match &*meaning.phrase.sense {
            Sense::Noun(noun) => Some((noun, meaning)),
            _ => None,
        })
    }

    pub fn verbs(&self) -> impl Iterator<Item = &'a Verb> + use<'a, '_> {
        self.meanings().filter_map(|meaning| match &*meaning.phrase.sense {
            Sense::Verb(verb, _) if meaning.trust >= Trust::Likely => Some(verb),
            _ => None,
        })
    }

    fn roles(&self) -> impl Iterator<Item = Role> + use<'a, '_> {
        // A guess at a small word must not hide a better guess at a verb or a noun.
        let least = if self.is_guess() { Trust::Exact } else { Trust::Likely };
        self.meanings().filter_map(move |meaning| match *meaning.phrase.sense {
            Sense::Role(role) if meaning.trust >= least => Some(role),
            _ => None,
        })
    }

    pub fn is(&self, role: Role) -> bool {
        self.roles().any(|own| own == role)
    }

    pub fn is_any(&self, roles: &[Role]) -> bool {
        self.roles().any(|own| roles.contains(&own))
    }

    pub fn is_remark(&self) -> bool {
        self.is(Role::Remark) && !self.is(Role::Filler) && !self.is_noun()
    }

    /// The number that a misspelled or misheard word may be: "tree".
    pub fn guessed_number(&self) -> Option<u32> {
        self.meanings().find_map(|meaning| match *meaning.phrase.sense {
            Sense::Number(number) if meaning.trust == Trust::Likely => Some(number),
            _ => None,
        })
    }

    pub fn is_preposition(&self) -> bool {
        self.is_any(&[Role::To, Role::From, Role::Near])
    }

    /// Whether it is mostly a small word, whatever else it can be.
    pub fn is_slight(&self) -> bool {
        self.is_spent || self.roles().any(Role::outweighs_other_senses)
    }

    pub fn is_exact(&self) -> bool {
        self.is_spent || self.number.is_some() || self.exact().next().is_some()
    }

    /// Whether it is likely a misspelled verb or noun.
    pub fn is_guess(&self) -> bool {
        self.meanings().any(|meaning| {
            meaning.trust == Trust::Likely && !matches!(*meaning.phrase.sense, Sense::Role(_))
        })
    }

    pub fn is_noun(&self) -> bool {
        self.exact().any(|sense| matches!(sense, Sense::Noun(_)))
    }

    /// Whether it means nothing to this game as it was typed.
    pub fn is_unknown(&self) -> bool {
        let is_foreign = |s: &Sense| matches!(s, Sense::Role(Role::OtherVerbs | Role::OtherWords));
        !self.is_slight() && self.number.is_none() && self.exact().all(is_foreign)
    }

    /// Whether it can only be something to do, in this game or not.
    pub fn is_firm_verb(&self) -> bool {
        let is_deed = |sense: &Sense| match sense {
            Sense::Verb(verb, _) => verb.stakes != Stakes::Passing,
            other => matches!(other, Sense::Quip(_) | Sense::Role(Role::OtherVerbs)),
        };
        self.exact().any(is_deed) && !self.is_slight() && !self.is_noun()
    }
}

struct Match<'a> {
    meaning: Meaning<'a>,
    end: usize,
    tail: Range<usize>,
}

pub fn read<'a>(line: &str, lexicon: &'a Lexicon) -> Vec<Token<'a>> {
    let words = spelling::read(line, lexicon);
    let mut spent = vec![false; words.len()];
    let mut tokens: Vec<Token> = Vec::new();
    // "Covered" is only ever part of a name, so in "covered entryway" it does no harm.
    let is_name_part = |word: &Spelled| word.exact().is_some_and(|id| lexicon.is_in_noun(id));
    let is_stray_modifier =
        |at: usize| is_name_part(&words[at]) && words.get(at + 1).is_some_and(is_name_part);
    let mut at = 0;
    while let Some(word) = words.get(at) {
        let open = spent[at..].iter().take(WIDEST_GAP * 2).take_while(|spent| !**spent).count();
        let matches = best_matches(line, &words[at..at + open], lexicon);
        let length = matches.iter().map(|found| found.end).max().unwrap_or(1);
        for found in &matches {
            spent[at..][found.tail.clone()].fill(true);
        }
        let number = matches.iter().find_map(|found| match *found.meaning.phrase.sense {
            Sense::Number(number) if found.meaning.trust == Trust::Exact => Some(number),
            _ => None,
        });
        let token = Token {
            meanings: matches.iter().map(|found| found.meaning).collect(),
            number: number.or(word.number.filter(|_| length == 1)),
            is_spent: spent[at]
                || word.is_adverb && length == 1
                || is_stray_modifier(at) && matches.is_empty(),
            span: word.span.start..words[at + length - 1].span.end,
            pause: word.pause,
        };
        push(&mut tokens, token, line);
        at += length;
    }
    tokens
}

/// Adds the token, or adds it on to a number in words: "twenty one", "treinta y uno".
fn push<'a>(tokens: &mut Vec<Token<'a>>, token: Token<'a>, line: &str) {
    let in_words =
        |t: &Token| t.number.filter(|_| !line[t.span.clone()].contains(char::is_numeric));
    let joiners = tokens.last().filter(|last| last.is(Role::And)).into_iter().count();
    let tens_at = tokens.len().checked_sub(joiners + 1).filter(|_| token.pause == Pause::None);
    match tens_at.and_then(|at| Some((at, in_words(&tokens[at])?, in_words(&token)?))) {
        Some((at, tens @ 20..100, units @ 1..20)) if tens % 10 == 0 => {
            tokens.truncate(at + 1);
            tokens[at].number = Some(tens + units);
            tokens[at].span.end = token.span.end;
        }
        _ => tokens.push(token),
    }
}

/// The longest phrases that start at the first word.
fn best_matches<'a>(line: &str, words: &[Spelled], lexicon: &'a Lexicon) -> Vec<Match<'a>> {
    let Some(first) = words.first() else { return Vec::new() };
    let phrases = first.readings.iter().flat_map(|reading| lexicon.starting_with(reading.word));
    let mut matches: Vec<Match> = phrases.filter_map(|p| match_phrase(p, words, lexicon)).collect();
    let best = |matches: &mut Vec<Match>, merit: &dyn Fn(&Match) -> usize| {
        let most = matches.iter().map(merit).max();
        matches.retain(|found| Some(merit(found)) == most);
    };
    // A guess must not run off with words that make sense as they are.
    best(&mut matches, &|found| {
        let is_sound = found.meaning.trust >= Trust::Likely || first.exact().is_none();
        usize::from(is_sound) * found.meaning.phrase.len()
    });
    best(&mut matches, &|found| usize::MAX - found.meaning.phrase.layer);
    let typed = &line[first.span.clone()];
    if !typed.is_ascii() {
        let typed = typed.to_lowercase();
        best(&mut matches, &|f| f.meaning.phrase.written.to_lowercase().contains(&typed).into());
    }
    matches
}

fn match_phrase<'a>(phrase: &'a Phrase, words: &[Spelled], lexicon: &Lexicon) -> Option<Match<'a>> {
    let is_noun = matches!(*phrase.sense, Sense::Noun(_));
    // Dictation puts commas inside names.
    let widest_pause = if is_noun { Pause::Comma } else { Pause::None };
    let (end, mut trust) = match_run(&phrase.head, words, widest_pause, lexicon)?;
    // But "north, east" and "nord un est" are two directions, and not northeast.
    let is_direction = matches!(&*phrase.sense, Sense::Noun(noun) if noun.kind == Direction::KIND);
    let is_broken = |word: &Spelled| word.pause != Pause::None;
    if is_direction && (end > phrase.len() || words[1..end].iter().any(is_broken)) {
        return None;
    }
    let mut tail = 0..0;
    if !phrase.tail.is_empty() {
        let starts = (end..words.len().min(end + WIDEST_GAP + 1))
            .take_while(|&at| !starts_new_order(&words[at - 1], &words[at], lexicon));
        let mut runs = starts.filter_map(|at| {
            Some((at, match_run(&phrase.tail, &words[at..], Pause::None, lexicon)?))
        });
        let (at, (length, tail_trust)) = runs.find(|(_, (_, trust))| *trust >= Trust::Likely)?;
        (tail, trust) = (at..at + length, trust.min(tail_trust));
    }
    if is_noun && phrase.len() > 1 && words[..end].iter().any(|word| word.exact().is_some()) {
        trust = trust.max(Trust::Likely);
    }
    Some(Match { meaning: Meaning { phrase, trust }, end, tail })
}

/// How many typed words match these, with articles and their adjectives passed over.
fn match_run(
    wanted: &[WordId],
    words: &[Spelled],
    widest_pause: Pause,
    lexicon: &Lexicon,
) -> Option<(usize, Trust)> {
    let (mut at, mut trust) = (0, Trust::Exact);
    for &id in wanted {
        let is_passed = |word: &Spelled| word.trust_as(id).is_none() && lexicon.is_article(word);
        if at > 0 && is_passed(words.get(at)?) {
            at += 1;
            // "Make a loud noise".
            let is_adjective =
                |word: &Spelled| word.trust_as(id).is_none() && lexicon.is_idle(word);
            at += usize::from(is_adjective(words.get(at)?));
        }
        trust = trust.min(words.get(at)?.trust_as(id)?);
        at += 1;
    }
    words[1..at].iter().all(|word| word.pause <= widest_pause).then_some((at, trust))
}

fn starts_new_order(before: &Spelled, word: &Spelled, lexicon: &Lexicon) -> bool {
    let has = |word: &Spelled, role| {
        let mut senses = word.exact().into_iter().flat_map(|id| lexicon.senses(id));
        senses.any(|sense| matches!(sense, Sense::Role(own) if *own == role))
    };
    let mut phrases = word.exact().into_iter().flat_map(|id| lexicon.starting_with(id));
    let opens_verb = !lexicon.is_article(word)
        && phrases.any(|phrase| matches!(*phrase.sense, Sense::Verb(..) | Sense::Quip(_)));
    let follows_link = word.pause == Pause::Comma || has(before, Role::And);
    word.pause == Pause::Stop || has(word, Role::Then) || follows_link && opens_verb
}
