//! Reading a line while a house is being built, when anything less than a plain command may be a name.
//!
//! The parser lists the line's [`item`]s. Those that are rooms make a [`list`] of what opens off
//! what, and the words around that make an [`answer`].

mod answer;
mod item;
mod list;
mod names;
mod stairs;

pub use answer::{Answer, Request, answer};
pub use names::{about_house, new_name, title};

use super::locale::Locale;
use super::meta_verbs::MetaVerb::{self, *};
use crate::engine::{Command, Object, Verb};
use crate::games::house::Marker;
use crate::parser::{Intent, Order, Target};

/// Carries an answer to the builder's question, as it was typed.
pub const ANSWER: Verb = Verb::free("answer", Object::Rest);

/// Whether a verb does what it always does.
pub fn lets_through(verb: MetaVerb) -> bool {
    verb.is_aside() && !matches!(verb, Help | Save) || verb.leaves_round() || verb == Continue
}

/// `options` is how many can be chosen by number, besides quitting.
pub fn read(locale: &Locale, line: &str, options: usize) -> Intent {
    if let Some(number) = line.parse().ok().filter(|number: &u32| *number as usize <= options) {
        return Intent::Number(number);
    }
    let answer = || Order::exactly(ANSWER, Command::new(ANSWER.id).with_text(line));
    Intent::Order(plain_order(locale, line).unwrap_or_else(answer))
}

/// "No no, undo that" names no room.
fn is_undo(locale: &Locale, line: &str) -> bool {
    let last = line.rsplit(',').next().unwrap_or(line);
    item::parser(locale).scan(last).is_just(Undo.id())
}

fn plain_order(locale: &Locale, line: &str) -> Option<Order> {
    let (parser, items) = (item::parser(locale), item::items(locale, line));
    let scanned = parser.scan(line);
    let is_just = |marker: Marker| scanned.is_just(marker.into());
    if is_just(Marker::DoneBuilding) {
        return parser.order(Command::new(Marker::DoneBuilding.into()));
    } else if is_just(Marker::NoMoreDoors) {
        return parser.order(No.command());
    }
    let plain = [Undo, Yes, Next, Continue, Help, Quit, Menu, Pause, Hush];
    if let Some(verb) = plain.into_iter().find(|verb| scanned.is_just(verb.id())) {
        return parser.order(verb.command()).filter(|_| !is_just(Marker::DeadEnd));
    } else if items.iter().any(|item| item.listed.head.is_some()) {
        return None;
    } else if is_undo(locale, line) {
        return parser.order(Undo.command());
    }
    let menu = locale.parser(None);
    let scanned = menu.scan(line);
    let [Intent::Order(order)] = &scanned.intents(None)[..] else { return None };
    let Target::Terms(terms) = &order.target else { return None };
    let is_whole = scanned.is_just(order.verb.id) || !terms.is_empty() && !order.is_bare();
    let is_free = |verb: MetaVerb| lets_through(verb) && !verb.leaves_round();
    let is_plain = is_whole && order.doubts.is_empty() && order.corrections.is_empty();
    (order.verb.id.parse().is_ok_and(is_free) && is_plain).then(|| order.clone())
}
