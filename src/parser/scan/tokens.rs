//! A line as tokens: each a phrase of the vocabulary with all of its senses, or an unknown word.

use std::ops::Range;

use super::matching::{Meaning, WIDEST_GAP, best_matches};
use super::spelling::{self, Form, Spelled};
use crate::engine::{Direction, Noun, Stakes, Verb};
use crate::parser::lexicon::{Lexicon, Pause, Role, Sense, Trust};

#[cfg(test)]
thread_local! {
    /// Every step looks at tokens through one method, which counts the looks here.
    pub static STEPS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

pub struct Token<'a> {
    meanings: Vec<Meaning<'a>>,
    pub number: Option<u32>,
    /// An adverb, a stray part of a name, or the end of a phrase with a gap.
    pub is_spent: bool,
    /// French "la" before a verb is "it", and does not count.
    pub follows_article: bool,
    /// Whether it is a phrase that starts with a question word: "what is", "is ... safe".
    pub opens_as_question: bool,
    /// Whether it is an "until" that some phrase has taken for its own.
    pub is_honoured: bool,
    pub form: Form,
    pub span: Range<usize>,
    pub pause: Pause,
}

impl<'a> Token<'a> {
    pub fn meanings(&self) -> impl Iterator<Item = Meaning<'a>> + Clone + use<'a, '_> {
        #[cfg(test)]
        STEPS.set(STEPS.get() + 1);
        self.meanings.iter().copied()
    }

    fn exact(&self) -> impl Iterator<Item = &'a Sense> + use<'a, '_> {
        self.meanings().filter(|m| m.trust == Trust::Exact).map(|m| m.phrase.sense())
    }

    pub fn nouns(&self) -> impl Iterator<Item = (&'a Noun, Meaning<'a>)> + Clone + use<'a, '_> {
        self.meanings().filter_map(|meaning| Some((meaning.phrase.sense().noun()?, meaning)))
    }

    pub fn verbs(&self) -> impl Iterator<Item = &'a Verb> + use<'a, '_> {
        let likely = self.meanings().filter(|meaning| meaning.trust >= Trust::Likely);
        likely.filter_map(|meaning| meaning.phrase.sense().verb())
    }

    fn roles(&self) -> impl Iterator<Item = Role> + use<'a, '_> {
        // A guess at a small word must not hide a better guess at a verb or a noun.
        let least = if self.is_guess() { Trust::Exact } else { Trust::Likely };
        self.meanings().filter_map(move |meaning| match *meaning.phrase.sense() {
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
        self.is_any(&[Role::Remark, Role::Questions])
            && !self.is_any(&[Role::Filler, Role::Articles])
            && !self.is_noun()
    }

    /// The number that a misspelled or misheard word may be: "tree".
    pub fn guessed_number(&self) -> Option<u32> {
        self.meanings().find_map(|meaning| match *meaning.phrase.sense() {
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
            meaning.trust == Trust::Likely && !matches!(meaning.phrase.sense(), Sense::Role(_))
        })
    }

    /// "Plese" is likely "please", whatever else that word can mean.
    pub fn is_misspelled_courtesy(&self) -> bool {
        !self.is_exact()
            && self.meanings().any(|meaning| {
                meaning.trust == Trust::Likely
                    && matches!(meaning.phrase.sense(), Sense::Role(Role::Requests))
            })
    }

    pub fn is_noun(&self) -> bool {
        self.exact().any(|sense| matches!(sense, Sense::Noun(_)))
    }

    /// Whether what follows is no part of the order.
    pub fn opens_explanation(&self) -> bool {
        self.is_honoured || self.is_any(&[Role::Explanations, Role::Until])
    }

    pub fn is_direction(&self) -> bool {
        self.nouns().any(|(noun, _)| noun.kind == Direction::KIND)
    }

    /// A number, unless it is more likely a small word: "to", "for".
    pub fn count(&self) -> Option<u32> {
        self.number.filter(|_| !self.is_slight())
    }

    pub fn is_firm_noun(&self) -> bool {
        self.is_noun() && !self.is_slight()
    }

    /// Whether it names something, known to the game or not.
    pub fn is_content(&self) -> bool {
        self.is_unknown() || self.is_firm_noun()
    }

    /// Whether it means nothing to this game as it was typed.
    pub fn is_unknown(&self) -> bool {
        let is_foreign = |s: &Sense| {
            matches!(s, Sense::Role(Role::OtherVerbs | Role::OtherWords | Role::Choosing))
        };
        !self.is_slight() && self.number.is_none() && self.exact().all(is_foreign)
    }

    /// Whether it can only be something to do, in this game or not.
    pub fn is_firm_verb(&self) -> bool {
        let is_deed = |sense: &Sense| match sense {
            Sense::Verb(verb, _) => verb.stakes != Stakes::Passing,
            other => matches!(other, Sense::Quip(_) | Sense::Role(Role::OtherVerbs)),
        };
        self.exact().any(is_deed) && !self.is_slight() && !self.is_noun() && !self.follows_article
    }
}

pub fn tokens<'a>(line: &str, lexicon: &'a Lexicon) -> Vec<Token<'a>> {
    let words = spelling::words(line, lexicon);
    let mut spent = vec![false; words.len()];
    let mut tokens: Vec<Token> = Vec::new();
    // "Covered" is only ever part of a name, so in "covered entryway" it does no harm.
    let is_name_part = |word: &Spelled| word.exact().is_some_and(|id| lexicon.is_in_noun(id));
    let is_stray_modifier = |at: usize| {
        is_name_part(&words[at])
            && words
                .get(at + 1)
                .is_some_and(|next| is_name_part(next) && !next.is(Role::Articles, lexicon))
    };
    let mut at = 0;
    while let Some(word) = words.get(at) {
        let open = spent[at..].iter().take(WIDEST_GAP * 2).take_while(|spent| !**spent).count();
        let matches = best_matches(line, &words[at..at + open], lexicon);
        let length = matches.iter().map(|found| found.end).max().unwrap_or(1);
        for found in &matches {
            spent[at..][found.tail.clone()].fill(true);
        }
        let number = matches.iter().find_map(|found| match *found.meaning.phrase.sense() {
            Sense::Number(number) if found.meaning.trust == Trust::Exact => Some(number),
            _ => None,
        });
        let token = Token {
            meanings: matches.iter().map(|found| found.meaning).collect(),
            number: number.or(word.number.filter(|_| length == 1)),
            is_spent: spent[at]
                || word.is_adverb && length == 1
                || is_stray_modifier(at) && matches.is_empty(),
            follows_article: tokens.last().is_some_and(|last| {
                last.is(Role::Articles) && !last.is_any(&[Role::It, Role::Them])
            }),
            opens_as_question: word.is(Role::Questions, lexicon) && !word.is(Role::Filler, lexicon),
            is_honoured: spent[at] && word.is(Role::Until, lexicon),
            form: word.form,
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
