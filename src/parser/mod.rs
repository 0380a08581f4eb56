//! Words to commands, for any game and language.
//!
//! A line is cut into [`words`], whose [`spelling`] is mended; runs of words become [`tokens`];
//! [`cutting`] groups tokens into clauses; and each clause gets the [`reading`] that fits best.

mod bare;
mod canonical;
mod clauses;
mod collisions;
mod context;
mod cutting;
mod fit;
mod hailing;
mod intent;
mod lexicon;
mod matching;
mod mentions;
mod pattern;
mod reading;
mod sense;
mod spelling;
mod tokens;
mod typos;
mod verbatim;
mod verbs;
mod words;

pub use collisions::Collision;
pub use context::Context;
pub use intent::{Failure, Intent, Order, Target};

use std::sync::Arc;

use crate::engine::{Command, Grammar, Term, Verb, fold};
use crate::language::Vocabulary;
use lexicon::Lexicon;
use sense::{Role, Sense};

/// How alike two spellings of one word are at the least, from 0 to 1.
const MISHEARD: f64 = 0.55;

pub struct Parser {
    grammar: Grammar,
    lexicon: Lexicon,
}

impl Parser {
    /// Where two layers have the same words, the earlier one decides what they mean.
    pub fn new(grammar: Grammar, layers: &[Vocabulary]) -> Self {
        Self { lexicon: Lexicon::new(&grammar, layers), grammar }
    }

    /// What the line asks for, in order. A noun alone goes with `awaited`, if it can.
    pub fn parse(&self, line: &str, awaited: Option<&Verb>) -> Vec<Intent> {
        let tokens = tokens::read(line, &self.lexicon);
        let reader = reading::Reader { grammar: &self.grammar, line, awaited };
        clauses::read(&tokens, &reader)
    }

    /// Does ahead of time whatever a first line would otherwise wait for.
    #[allow(dead_code)]
    pub fn warm_up(&self) {
        self.lexicon.speller();
    }

    /// The line as a canonical command, if it is a whole one.
    pub fn canonical(&self, line: &str) -> Option<Order> {
        canonical::read(line, &self.grammar)
    }

    pub fn fits(&self, verb: &Verb, noun: &str) -> bool {
        self.grammar.fits(verb, noun)
    }

    /// Whether the line is just "both", "all of them" or the like.
    pub fn is_all(&self, line: &str) -> bool {
        let tokens = tokens::read(line, &self.lexicon);
        tokens.iter().any(|t| t.is(Role::All)) && tokens.iter().all(tokens::Token::is_slight)
    }

    /// The one noun that a fragment such as "the upstairs one" picks out, if it holds no verb.
    pub fn narrow<'a>(&self, fragment: &str, nouns: &'a [String]) -> Option<&'a String> {
        let tokens = tokens::read(fragment, &self.lexicon);
        if tokens.iter().any(tokens::Token::is_firm_verb) {
            return None;
        }
        let words = spelling::read(fragment, &self.lexicon);
        let telling = words.iter().filter(|word| !self.lexicon.is_article(word));
        let typed: Vec<_> = telling.flat_map(|word| &word.readings).map(|r| r.word).collect();
        let shared = |noun: &&String| {
            let names = || self.lexicon.phrases().filter(|phrase| phrase.sense.names(noun));
            typed.iter().filter(|word| names().any(|name| name.head.contains(word))).count()
        };
        let most = nouns.iter().map(|noun| shared(&noun)).max().filter(|most| *most > 0)?;
        let mut best = nouns.iter().filter(|noun| shared(noun) == most);
        best.next().filter(|_| best.next().is_none())
    }

    /// Whether the line is just a word for this verb, whatever else that word can mean.
    pub fn is_just(&self, line: &str, verb: &str) -> bool {
        match tokens::read(line, &self.lexicon).as_slice() {
            [token] => token.is_exact() && token.verbs().any(|own| own.id == verb),
            _ => false,
        }
    }

    /// The plainest way to type a command.
    pub fn spell(&self, command: &Command) -> String {
        let first = |wanted: &dyn Fn(&Sense) -> bool| {
            let phrase = self.lexicon.phrases().find(|phrase| wanted(&phrase.sense));
            phrase.map(|phrase| phrase.written.clone())
        };
        let verb = first(&|sense| matches!(sense, Sense::Verb(v, None) if v.id == command.verb));
        let terms = command.terms.iter().map(|term| match term {
            Term::Noun(id) if id == Command::ALL => {
                first(&|sense| matches!(sense, Sense::Role(Role::All)))
            }
            Term::Noun(id) => first(&|sense| sense.names(id)),
            Term::Number(number) => Some(number.to_string()),
            Term::Text(text) => Some(text.clone()),
        });
        [verb].into_iter().chain(terms).flatten().collect::<Vec<_>>().join(" ")
    }

    /// The plainest words for each verb and noun, for Tab completion.
    pub fn completions(&self) -> Vec<String> {
        let main = self.lexicon.phrases().filter(|phrase| phrase.is_main && phrase.tail.is_empty());
        let useful = main.filter(|p| matches!(*p.sense, Sense::Verb(..) | Sense::Noun(_)));
        useful.map(|phrase| phrase.written.clone()).collect()
    }

    /// How the vocabulary writes a word that the player may have only heard.
    pub fn written(&self, heard: &str) -> Option<String> {
        let tokens = tokens::read(heard, &self.lexicon);
        let [token] = tokens.as_slice() else { return None };
        let phrase = token.meanings().next()?.phrase;
        let main = self.lexicon.phrases().find(|main| Arc::ptr_eq(&main.sense, &phrase.sense))?;
        // "Fee fee" is listed only as a way to mishear "Fifi".
        let is_misheard = strsim::jaro(&fold(&main.written), &fold(&phrase.written)) > MISHEARD
            && !main.written.contains(' ');
        Some(if is_misheard { main } else { phrase }.written.clone())
    }
}

#[cfg(test)]
mod tests;
