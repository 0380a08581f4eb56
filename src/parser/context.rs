//! Reading a line in the light of what the player has just been asked.

use super::lexicon::{Role, Sense};
use super::scan::{self, Token};
use super::{Failure, Intent, Mood, Order, Parser, Target};
use crate::engine::{Manner, Object, Stakes, Verb};

#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    pub awaits_yes_or_no: bool,
    /// The verb that a noun alone goes with, if it can.
    pub awaited: Option<Verb>,
    /// Whether a program is playing, which may give canonical commands in any language.
    pub takes_canonical: bool,
}

impl Parser {
    /// What the line asks for, in order.
    pub fn read(&self, line: &str, context: Context) -> Vec<Intent> {
        if let Some(order) = context.takes_canonical.then(|| self.canonical(line)).flatten() {
            return vec![Intent::Order(order)];
        }
        let mut intents = self.parse(line, context.awaited.as_ref());
        // "No, go north" and "go north and stop" hold one command each.
        let is_idle = |intent: &Intent| match intent {
            Intent::Order(Order { verb, .. }) if verb.is_answer() => !context.awaits_yes_or_no,
            Intent::Order(Order { verb, .. }) => {
                verb.stakes == Stakes::Passing && verb.object == Object::None
            }
            _ => false,
        };
        if intents.iter().any(|intent| {
            !is_idle(intent) && !matches!(intent, Intent::Skipped(_) | Intent::Aside(_))
        }) {
            intents.retain(|intent| !is_idle(intent));
        }
        // "I may need that umbrella, pick it up" means the umbrella, wherever it is.
        for at in 1..intents.len() {
            if let [Intent::Aside(noun), Intent::Order(order)] = &mut intents[at - 1..=at]
                && order.target == Target::It
                && self.fits(&order.verb, noun)
            {
                order.target = Target::noun(noun);
            }
        }
        intents.dedup_by(|later, earlier| restates(later, earlier));
        intents
    }

    /// The line as a yes or a no, if it is just that: "n" is otherwise north.
    pub fn yes_or_no(&self, line: &str) -> Option<Order> {
        let mut answers = self.grammar.verbs.iter().filter(|verb| verb.is_answer());
        let answer = answers.find(|verb| self.is_just(line, verb.id))?;
        (!line.contains('?')).then(|| Order::new(*answer, Target::Terms(Vec::new())))
    }

    /// Whether the line is one word of a name, as "master" and "the upstairs one" are.
    fn is_fragment(&self, line: &str) -> bool {
        let tokens = scan::tokens(line, &self.lexicon);
        let mut telling = tokens.iter().filter(|token| !token.is_slight());
        telling.all(|token| !line[token.span.clone()].contains(' '))
    }

    /// "Oops kitchen": the `earlier` line, with that in place of the word that was not known.
    pub fn mend(&self, earlier: &str, line: &str) -> Option<String> {
        // Most lines are ruled out by their first word, before any is mended.
        let opening = self.lexicon.find(&self.lexicon.split(line).first()?.folded)?;
        self.lexicon
            .starting_with(opening)
            .find(|it| matches!(it.sense(), Sense::Role(Role::Oops)))?;
        let tokens = scan::tokens(line, &self.lexicon);
        let [oops, first, ..] = tokens.as_slice() else { return None };
        let old = scan::tokens(earlier, &self.lexicon);
        let wrong =
            old.iter().find(|t| !t.is_exact()).or_else(|| old.iter().find(|t| t.is_unknown()))?;
        let is_new_order = tokens.len() > 2 && tokens[1..].iter().any(Token::is_firm_verb);
        let (before, after) = (&earlier[..wrong.span.start], &earlier[wrong.span.end..]);
        (oops.is(Role::Oops) && !is_new_order)
            .then(|| [before, &line[first.span.start..], after].concat())
    }

    /// The line as an answer to "Which one?", if it is one.
    pub fn which(&self, line: &str, verb: Verb, nouns: &[String]) -> Option<Order> {
        let target = match self.parse(line, Some(&verb)).as_slice() {
            [Intent::Number(number)] => {
                Target::noun(nouns.get((*number as usize).checked_sub(1)?)?)
            }
            _ if self.is_all(line) => Target::All { except: Vec::new() },
            // "Master bedroom" is a room of its own, though it shares a word with a bathroom.
            [Intent::Order(order)]
                if order
                    .target
                    .first_noun()
                    .is_some_and(|noun| nouns.iter().all(|it| it != noun))
                    && !self.is_fragment(line) =>
            {
                return None;
            }
            [
                Intent::Order(Order { mood: Mood::Question | Mood::Remark, .. })
                | Intent::Failure(Failure::Negated),
            ] => return None,
            _ => Target::noun(self.narrow(line, nouns)?),
        };
        Some(Order::new(verb, target))
    }
}

/// "Sorry, what?" asks for one repeat, and "I need that umbrella, pick it up" for one thing.
fn restates(later: &Intent, earlier: &Intent) -> bool {
    let (Intent::Order(again), Intent::Order(first)) = (later, earlier) else { return false };
    let is_same_thing =
        again.target == Target::It && matches!(again.verb.object, Object::AtHand(_));
    again.verb.id == first.verb.id
        && (is_same_thing || again.verb.manner == Manner::SaidOnce || again.verb.is_answer())
}
