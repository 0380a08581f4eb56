//! Reading a line while a house is being built, when anything less than a plain command may be a name.

use super::locale::{LazyParser, Locale};
use super::meta_verbs::MetaVerb::{self, *};
use crate::engine::{Command, Object, Verb};
use crate::games::house::{self, NewRoom, ROOM};
use crate::parser::{Intent, Order, Parser, Target};

/// Carries an answer to the builder's question, as it was typed.
pub const ANSWER: Verb = Verb::free("answer", Object::Rest);

fn parser(locale: &Locale) -> LazyParser {
    locale.parser_for(None, house::building_grammar())
}

/// Whether a verb does what it always does.
pub fn lets_through(verb: MetaVerb) -> bool {
    verb.is_aside() && !matches!(verb, Help | Save) || verb.leaves_round() || verb == Continue
}

/// `options` is how many can be chosen by number, besides quitting.
pub fn read(locale: &Locale, line: &str, options: usize) -> Intent {
    if let Some(number) = line.parse().ok().filter(|number: &u32| *number as usize <= options) {
        return Intent::Number(number);
    }
    let parser = parser(locale);
    let names_room = parser.enumerate(line, ROOM).iter().any(|it| !it.nouns.is_empty());
    let answer = || Order::exactly(ANSWER, Command::new(ANSWER.id).with_text(line));
    Intent::Order(plain_order(&parser, line).filter(|_| !names_room).unwrap_or_else(answer))
}

fn plain_order(parser: &Parser, line: &str) -> Option<Order> {
    if parser.scan(line).is_just(house::NO_MORE) {
        return parser.order(No.command());
    }
    let plain = [Undo, Yes, No, Next, Continue, Help, Quit, Menu, Pause, Hush].map(MetaVerb::id);
    if let Some(verb) =
        [house::DONE].into_iter().chain(plain).find(|it| parser.scan(line).is_just(it))
    {
        return parser.order(Command::new(verb));
    }
    let [Intent::Order(order)] = &parser.scan(line).intents(None)[..] else { return None };
    let Target::Terms(terms) = &order.target else { return None };
    let is_whole =
        parser.scan(line).is_just(order.verb.id) || !terms.is_empty() && !order.is_bare();
    let is_free = |verb: MetaVerb| lets_through(verb) && !verb.leaves_round();
    let is_plain = is_whole && !order.is_doubtful() && order.corrections.is_empty();
    (order.verb.id.parse().is_ok_and(is_free) && is_plain).then(|| order.clone())
}

pub fn rooms(locale: &Locale, answer: &str) -> Vec<NewRoom> {
    let rooms = parser(locale).enumerate(answer, ROOM).into_iter().map(|it| {
        let name = (!it.is_plain || it.nouns.is_empty()).then_some(it.text);
        NewRoom::new(&it.nouns, &it.qualifiers, name)
    });
    rooms.collect()
}
