//! Which thing is meant, given what is at hand and what was last mentioned.

use itertools::Itertools;

use super::Chain;
use crate::engine::{Command, Object};
use crate::parser::{Intent, Order, Parser, Target};

/// How many nouns "them" can stand for.
const MOST_MENTIONED: usize = 8;

pub enum Resolved {
    Commands(Vec<Command>),
    Which(Vec<String>),
    What,
    NothingLeft,
}

/// What "it" and "them" mean. The latest is last.
#[derive(Default)]
pub struct Mentions(Vec<String>);

impl Mentions {
    pub fn resolve(
        &self,
        order: &Order,
        parser: &Parser,
        at_hand: impl Fn() -> Vec<String>,
    ) -> Resolved {
        let verb = order.verb;
        let bare = Command::new(verb.id);
        let each = |nouns: &[String]| {
            Resolved::Commands(nouns.iter().map(|noun| bare.clone().noun(noun)).collect())
        };
        let at_hand =
            || at_hand().into_iter().filter(|noun| noun != Command::ALL).unique().collect_vec();
        let mentioned = || self.0.iter().filter(|it| parser.fits(&verb, it)).cloned().collect_vec();
        let unnamed = || match (verb.object, at_hand()) {
            (Object::AtHand(_), nouns) if nouns.len() == 1 => each(&nouns),
            (Object::AtHand(_), nouns) if nouns.len() > 1 => Resolved::Which(nouns),
            (Object::Needed(_) | Object::Anything, _) => Resolved::What,
            _ => Resolved::Commands(vec![bare.clone()]),
        };
        let all_but = |except: &[String]| {
            let (left_out, nouns): (Vec<_>, Vec<_>) =
                at_hand().into_iter().partition(|noun| except.contains(noun));
            match (nouns.is_empty(), left_out.is_empty()) {
                _ if verb.takes_all && except.is_empty() => each(&[Command::ALL.to_owned()]),
                (true, true) if verb.takes_all => Resolved::NothingLeft,
                (true, true) => unnamed(),
                (true, false) => Resolved::NothingLeft,
                (false, _) => each(&nouns),
            }
        };
        match &order.target {
            Target::Terms(terms) => {
                Resolved::Commands(vec![Command { terms: terms.clone(), ..bare }])
            }
            Target::Unnamed => unnamed(),
            Target::All { except } => all_but(except),
            Target::It => {
                let (mentioned, near) = (mentioned(), at_hand());
                let is_far = |noun| !near.is_empty() && !near.contains(noun);
                let needs_near = matches!(verb.object, Object::AtHand(_));
                match mentioned.last().filter(|noun| !(needs_near && is_far(*noun))) {
                    Some(noun) => each(std::slice::from_ref(noun)),
                    None => unnamed(),
                }
            }
            Target::Them => match mentioned() {
                nouns if nouns.len() > 1 => each(&nouns),
                _ if matches!(verb.object, Object::AtHand(_)) => all_but(&[]),
                _ => unnamed(),
            },
            Target::OneOf(nouns) => {
                let near = at_hand().into_iter().filter(|it| nouns.contains(it)).collect_vec();
                match (near.len(), verb.object) {
                    (1, _) => each(&near),
                    (_, Object::Needed(_)) | (0, Object::Anything) => {
                        Resolved::Which(nouns.clone())
                    }
                    // None of them is here, and the rules will say so.
                    (0, Object::AtHand(_)) => Resolved::Commands(vec![bare]),
                    (0, _) => each(&nouns[..1]),
                    _ => Resolved::Which(near),
                }
            }
        }
    }

    /// A line that names things of its own puts earlier ones out of mind.
    pub fn start_line(&mut self, chain: &Chain) {
        let names_things = |intent: &Intent| match intent {
            Intent::Order(Order { target: Target::Terms(terms), .. }) => !terms.is_empty(),
            Intent::Order(order) => matches!(order.target, Target::OneOf(_) | Target::All { .. }),
            _ => false,
        };
        if chain.front().is_some_and(names_things) {
            self.0.clear();
        }
    }

    pub fn only(&mut self, noun: String) {
        self.0 = vec![noun];
    }

    pub fn add(&mut self, command: &Command) {
        if let Some(noun) = command.object() {
            self.0.retain(|earlier| earlier != noun);
            self.0.push(noun.to_owned());
            self.0.drain(..self.0.len().saturating_sub(MOST_MENTIONED));
        }
    }
}
