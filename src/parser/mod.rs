//! Words to commands, for any game and language.
//!
//! A language's words are indexed in a [`lexicon`]. With it, [`scan`] turns a line into tokens,
//! which are cut into [`clauses`], and each clause gets the [`reading`] that fits it best.

mod clauses;
mod context;
mod enumeration;
mod inquiry;
mod intent;
mod lexicon;
mod reading;
mod recognizing;
mod scan;

pub use context::Context;
pub use enumeration::{Link, Listed};
pub use intent::{Failure, Intent, Mood, Order, Target};
pub use lexicon::Collision;

use crate::engine::{Command, Grammar, Term, Verb, fold};
use crate::language::Vocabulary;
use inquiry::{Inquirer, Part};
use lexicon::{Lexicon, Role, Sense};
use reading::Reader;
use scan::Token;

/// How alike two spellings of one word are at the least, from 0 to 1.
const MISHEARD: f64 = 0.55;

/// The reply to a question that the inquiry has no subject for.
const PUZZLED: &str = "puzzled";

pub struct Parser {
    grammar: Grammar,
    lexicon: Lexicon,
    inquirer: Option<Inquirer>,
}

impl Parser {
    /// Where two layers have the same words, the earlier one decides what they mean.
    pub fn new(grammar: Grammar, layers: &[Vocabulary]) -> Self {
        Self { lexicon: Lexicon::new(&grammar, layers), grammar, inquirer: None }
    }

    /// For a grammar with an inquiry. `own` has its words, in as many layers as the rest.
    pub fn with_inquiry(grammar: Grammar, layers: &[Vocabulary], own: Vec<Vocabulary>) -> Self {
        let inquirer = grammar.inquiry.map(|it| Inquirer::new(it, &grammar, layers, own));
        Self { inquirer, ..Self::new(grammar, layers) }
    }

    /// What the line asks for, in order. A noun alone goes with `awaited`, if it can.
    pub fn parse(&self, line: &str, awaited: Option<&Verb>) -> Vec<Intent> {
        let parts =
            self.inquirer.as_ref().map(|it| it.read(line, &self.lexicon)).unwrap_or_default();
        if parts.iter().all(|part| matches!(part, Part::Other(_))) {
            return self.parse_orders(line, awaited);
        }
        // In "Kahlua, is it upstairs?" her name asks for nothing.
        let asks = |token: &Token| {
            let is_thing = token.nouns().any(|(it, _)| !self.grammar.listeners.contains(&it.kind));
            token.is_firm_verb() && !token.is_unknown() || token.is_firm_noun() && is_thing
        };
        let has_order = |text| scan::tokens(text, &self.lexicon).iter().any(asks);
        let is_free_question = |it: &Intent| matches!(it, Intent::Order(it) if !it.verb.acts());
        let read = |part| match part {
            Part::Question(intent) => vec![intent],
            Part::Other(text) if has_order(text) => self.parse_orders(text, awaited),
            Part::Other(_) => Vec::new(),
            Part::Vague(text) => match self.parse_orders(text, awaited) {
                intents if intents.iter().any(is_free_question) => intents,
                _ => vec![Intent::Quip(PUZZLED.to_owned())],
            },
        };
        parts.into_iter().flat_map(read).collect()
    }

    fn parse_orders(&self, line: &str, awaited: Option<&Verb>) -> Vec<Intent> {
        let tokens = scan::tokens(line, &self.lexicon);
        let (grammar, orthography) = (&self.grammar, &self.lexicon.orthography);
        clauses::read(&tokens, &Reader { grammar, orthography, line, awaited })
    }

    /// Does ahead of time whatever a first line would otherwise wait for.
    pub fn warm_up(&self) {
        self.lexicon.guess("");
        // No word opens as many phrases as "go" does.
        for verb in self.grammar.verbs.iter().filter(|verb| verb.is_motion()) {
            self.mentions_verb(&self.spell(&Command::new(verb.id)), verb.id);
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

    /// Whether the line is just a word for this verb, whatever else that word can mean.
    pub fn is_just(&self, line: &str, verb: &str) -> bool {
        match scan::tokens(line, &self.lexicon).as_slice() {
            [token] => token.is_exact() && token.verbs().any(|own| own.id == verb),
            _ => false,
        }
    }

    /// Whether it is all verbs and nouns, as a terse order is.
    pub fn has_no_small_words(&self, line: &str) -> bool {
        let is_telling = |token: &Token| token.is_noun() || token.verbs().next().is_some();
        scan::tokens(line, &self.lexicon).iter().all(is_telling)
    }

    pub fn mentions_verb(&self, line: &str, verb: &str) -> bool {
        scan::tokens(line, &self.lexicon).iter().flat_map(Token::verbs).any(|own| own.id == verb)
    }

    /// The plainest way to type a command.
    pub fn spell(&self, command: &Command) -> String {
        let inquirer = self.inquirer.as_ref();
        if let Some(question) = inquirer.and_then(|it| it.spell(command, &self.lexicon)) {
            return question;
        }
        let plainest = |is_wanted: &dyn Fn(&Sense) -> bool| self.lexicon.plainest(is_wanted);
        let verb = plainest(&|it| matches!(it, Sense::Verb(verb, None) if verb.id == command.verb));
        let terms = command.terms.iter().map(|term| match term {
            Term::Noun(id) if id == Command::ALL => plainest(&|it| it.role() == Some(Role::All)),
            Term::Noun(id) => plainest(&|it| it.names(id)),
            Term::Number(number) => Some(number.to_string()),
            Term::Text(text) => Some(text.clone()),
        });
        [verb].into_iter().chain(terms).flatten().collect::<Vec<_>>().join(" ")
    }

    /// The plainest words for each verb and noun, for Tab completion.
    pub fn completions(&self) -> Vec<String> {
        let lists = self.lexicon.lists.iter();
        let useful = lists.filter(|list| matches!(list.sense, Sense::Verb(..) | Sense::Noun(_)));
        let main = useful.filter_map(|list| self.lexicon.phrases(list).next());
        main.filter(|phrase| phrase.tail.is_empty()).map(|phrase| phrase.written).collect()
    }

    /// How the vocabulary writes a word that the player may have only heard.
    pub fn written(&self, heard: &str) -> Option<String> {
        let tokens = scan::tokens(heard, &self.lexicon);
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
