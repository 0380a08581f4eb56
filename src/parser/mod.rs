//! Words to commands, for any game and language.
//!
//! A language's words are indexed in a [`lexicon`]. With it, [`scan`] turns a line into tokens,
//! which are cut into [`clauses`], and each clause gets the [`reading`] that fits it best. A reading
//! names its doubts, and leaves it to the session to weigh them.

mod clauses;
mod enumeration;
mod intent;
mod lexicon;
mod reading;
mod scan;
mod scanned;

pub use enumeration::{Link, Listed};
pub use intent::{Doubt, Failure, Intent, Mood, Order, Target};
pub use lexicon::{Collision, Role};
pub use scanned::{Context, Scanned};

use crate::engine::{Command, Grammar, Term, Verb, fold};
use crate::language::Vocabulary;
use lexicon::{Lexicon, Scope, Sense, Word};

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

    /// Does ahead of time whatever a first line would otherwise wait for.
    pub fn warm_up(&self) {
        self.lexicon.guess("");
        // No word opens as many phrases as "go" does.
        for verb in self.grammar.verbs.iter().filter(|verb| verb.is_motion()) {
            self.scan(&self.spell(&Command::new(verb.id)));
        }
    }

    pub fn order(&self, command: Command) -> Option<Order> {
        Some(Order::exactly(*self.grammar.verb(&command.verb)?, command))
    }

    pub fn collisions(&self) -> Vec<Collision> {
        lexicon::collisions(&self.lexicon)
    }

    pub fn fits(&self, verb: &Verb, noun: &str) -> bool {
        self.grammar.fits(verb, noun)
    }

    /// For a recognizer: whether every word is known. The last may be only the start of one.
    pub fn knows_start(&self, start: &str) -> bool {
        let knows = |word: &Word| {
            word.folded.parse::<u32>().is_ok() || self.lexicon.find(&word.folded).is_some()
        };
        let mut words = self.lexicon.split(start);
        let unfinished = words.pop_if(|last| last.span.end == start.len());
        words.iter().all(knows)
            && unfinished.is_none_or(|it| self.lexicon.has_word_starting(&it.folded) || knows(&it))
    }

    pub fn number_in_words(&self, number: u32) -> Option<String> {
        self.lexicon.plainest(|sense| sense.number() == Some(number))
    }

    /// The plainest way to type a command.
    pub fn spell(&self, command: &Command) -> String {
        let is_question = self.grammar.inquiry.is_some_and(|it| it.verb.id == command.verb);
        let plainest = |is_wanted: &dyn Fn(&Sense) -> bool| self.lexicon.plainest(is_wanted);
        let verb = plainest(&|it| matches!(it, Sense::Verb(verb, None) if verb.id == command.verb));
        let terms = command.terms.iter().map(|term| match term {
            Term::Noun(id) if id == Command::ALL => plainest(&|it| it.role() == Some(Role::All)),
            Term::Noun(id) => {
                let is_subject = |it: &Sense| {
                    it.implied() == Some(id) && it.verb().is_some_and(|it| it.id == command.verb)
                };
                is_question
                    .then(|| plainest(&is_subject))
                    .flatten()
                    .or_else(|| plainest(&|it| it.names(id)))
            }
            Term::Number(number) => Some(number.to_string()),
            Term::Text(text) => Some(text.clone()),
        });
        [verb].into_iter().chain(terms).flatten().collect::<Vec<_>>().join(" ")
    }

    /// The plainest words for each verb and noun, for Tab completion.
    pub fn completions(&self) -> Vec<String> {
        let lists = self.lexicon.lists.iter();
        let lists = lists.filter(|list| list.scope != Scope::Questions);
        let useful = lists.filter(|list| matches!(list.sense, Sense::Verb(..) | Sense::Noun(_)));
        let main = useful.filter_map(|list| self.lexicon.phrases(list).next());
        main.filter(|phrase| phrase.tail.is_empty()).map(|phrase| phrase.written).collect()
    }

    /// How the vocabulary writes a word that the player may have only heard.
    pub fn written(&self, heard: &str) -> Option<String> {
        let tokens = self.scan(heard).tokens;
        let [token] = tokens.as_slice() else { return None };
        let phrase = token.meanings().next()?.phrase;
        let main = self.lexicon.phrases(&phrase.list).next()?;
        // "Fee fee" is listed only as a way to mishear "Fifi".
        let is_misheard = strsim::jaro(&fold(&main.written), &fold(&phrase.written)) > MISHEARD
            && !main.written.contains(' ');
        Some(if is_misheard { &main } else { phrase }.written.clone())
    }
}

#[cfg(test)]
mod tests;
