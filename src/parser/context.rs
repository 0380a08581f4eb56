//! Reading a line in the light of what the player has just been asked.

use super::{Intent, Order, Parser, Target};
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
            Intent::Order(Order { verb, .. }) if verb.manner == Manner::Answer => {
                !context.awaits_yes_or_no
            }
            Intent::Order(Order { verb, .. }) => {
                verb.stakes == Stakes::Passing && verb.object == Object::None
            }
            _ => false,
        };
        if !intents.iter().all(is_idle) {
            intents.retain(|intent| !is_idle(intent));
        }
        intents.dedup_by(|later, earlier| restates(later, earlier));
        intents
    }

    /// The line as a yes or a no, if it is just that: "n" is otherwise north.
    pub fn yes_or_no(&self, line: &str) -> Option<Order> {
        let mut answers = self.grammar.verbs.iter().filter(|verb| verb.manner == Manner::Answer);
        let answer = answers.find(|verb| self.is_just(line, verb.id))?;
        Some(Order::new(*answer, Target::Terms(Vec::new())))
    }

    /// The line as an answer to "Which one?", if it is one.
    pub fn which(&self, line: &str, verb: Verb, nouns: &[String]) -> Option<Order> {
        let target = match self.parse(line, Some(&verb)).as_slice() {
            [Intent::Number(number)] => {
                Target::noun(nouns.get((*number as usize).checked_sub(1)?)?)
            }
            _ if self.is_all(line) => Target::All { except: Vec::new() },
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
        && (is_same_thing || matches!(again.verb.manner, Manner::SaidOnce | Manner::Answer))
}
