//! A line as tokens: each a phrase of the vocabulary with all of its senses, or an unknown word.

use std::ops::Range;

use super::matching::{Match, WIDEST_GAP, best_matches};
use super::spelling::{Form, Spelled};
use crate::engine::{Direction, Noun, Stakes, Verb};
use crate::parser::lexicon::{Pause, Phrase, Role, Scope, Sense, Trust};

#[cfg(test)]
thread_local! {
    /// Every step looks at tokens through one method, which counts the looks here.
    pub static STEPS: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

#[derive(Clone, Copy)]
pub struct Meaning<'a> {
    pub phrase: &'a Phrase,
    pub trust: Trust,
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

    /// Those that are at least this sure.
    pub fn senses(&self, least: Trust) -> impl Iterator<Item = &'a Sense> + use<'a, '_> {
        self.meanings().filter(move |it| it.trust >= least).map(|it| it.phrase.sense())
    }

    /// What it is likely a misspelling of.
    fn guesses(&self) -> impl Iterator<Item = &'a Sense> + use<'a, '_> {
        self.meanings().filter(|it| it.trust == Trust::Likely).map(|it| it.phrase.sense())
    }

    pub fn nouns(&self) -> impl Iterator<Item = (&'a Noun, Meaning<'a>)> + Clone + use<'a, '_> {
        self.meanings().filter_map(|meaning| Some((meaning.phrase.sense().noun()?, meaning)))
    }

    pub fn verbs(&self) -> impl Iterator<Item = &'a Verb> + use<'a, '_> {
        self.senses(Trust::Likely).filter_map(Sense::verb)
    }

    fn roles(&self) -> impl Iterator<Item = Role> + use<'a, '_> {
        // A guess at a small word must not hide a better guess at a verb or a noun.
        let least = if self.is_guess() { Trust::Exact } else { Trust::Likely };
        self.senses(least).filter_map(Sense::role)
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
        self.guesses().find_map(Sense::number)
    }

    pub fn is_preposition(&self) -> bool {
        self.is_any(&[Role::To, Role::From, Role::Near])
    }

    /// Whether it is mostly a small word, whatever else it can be.
    pub fn is_slight(&self) -> bool {
        self.is_spent || self.roles().any(Role::outweighs_other_senses)
    }

    pub fn is_exact(&self) -> bool {
        self.is_spent || self.number.is_some() || self.senses(Trust::Exact).next().is_some()
    }

    /// Whether it is likely a misspelled verb or noun.
    pub fn is_guess(&self) -> bool {
        self.guesses().any(|sense| sense.role().is_none())
    }

    /// "Plese" is likely "please", whatever else that word can mean.
    pub fn is_misspelled_courtesy(&self) -> bool {
        !self.is_exact() && self.guesses().any(|sense| sense.role() == Some(Role::Requests))
    }

    pub fn is_noun(&self) -> bool {
        self.senses(Trust::Exact).any(|sense| matches!(sense, Sense::Noun(_)))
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
        use Role::{Choosing, OtherVerbs, OtherWords};
        let is_foreign = |it: &Sense| matches!(it.role(), Some(OtherVerbs | OtherWords | Choosing));
        !self.is_slight() && self.number.is_none() && self.senses(Trust::Exact).all(is_foreign)
    }

    /// Whether it can only be something to do, in this game or not.
    pub fn is_firm_verb(&self) -> bool {
        let is_deed = |sense: &Sense| match sense {
            Sense::Verb(verb, _) => verb.stakes != Stakes::Passing,
            other => matches!(other, Sense::Quip(_) | Sense::Role(Role::OtherVerbs)),
        };
        let is_other = || self.is_slight() || self.is_noun() || self.follows_article;
        self.senses(Trust::Exact).any(is_deed) && !is_other()
    }
}

pub fn tokens<'a>(line: &str, words: &[Spelled<'a>], scope: Scope) -> Vec<Token<'a>> {
    let mut spent = vec![false; words.len()];
    let mut tokens: Vec<Token> = Vec::new();
    // "Covered" is only ever part of a name, so in "covered entryway" it does no harm.
    let is_name_part = |word: &Spelled| word.exact().is_some_and(|id| word.lexicon.is_in_noun(id));
    let goes_on_name = |next: &Spelled| is_name_part(next) && !next.is(Role::Articles);
    let is_stray_modifier =
        |at: usize| is_name_part(&words[at]) && words.get(at + 1).is_some_and(goes_on_name);
    let is_article = |it: &Token| it.is(Role::Articles) && !it.is_any(&[Role::It, Role::Them]);
    let mut at = 0;
    while let Some(word) = words.get(at) {
        let open = spent[at..].iter().take(WIDEST_GAP * 2).take_while(|spent| !**spent).count();
        let matches = best_matches(line, &words[at..at + open], scope);
        let length = matches.iter().map(|found| found.end).max().unwrap_or(1);
        for found in &matches {
            spent[at..][found.tail.clone()].fill(true);
        }
        let mut exact = matches.iter().filter(|found| found.trust == Trust::Exact);
        let number = exact.find_map(|found| found.phrase.sense().number());
        let meaning = |found: &Match<'a>| Meaning { phrase: found.phrase, trust: found.trust };
        let token = Token {
            meanings: matches.iter().map(meaning).collect(),
            number: number.or(word.number.filter(|_| length == 1)),
            is_spent: spent[at]
                || word.is_adverb && length == 1
                || is_stray_modifier(at) && matches.is_empty(),
            follows_article: tokens.last().is_some_and(is_article),
            opens_as_question: word.is(Role::Questions) && !word.is(Role::Filler),
            is_honoured: spent[at] && word.is(Role::Until),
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
