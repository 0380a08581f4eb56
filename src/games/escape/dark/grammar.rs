//! The mode's verbs and nouns.

use strum::VariantArray;

use super::super::grammar::{BACK, ITEM, MAN, OUT, TERM, WAY, in_any_mode};
use super::narration::names::worded;
use super::rules::{Cover, Dark, Hiding, Landmark};
use crate::engine::{Direction, Grammar, Kind, Noun, Object, Verb};
use crate::games::house::{Flooring, Item, ROOM};

pub const UP: &str = "up";
pub const DOWN: &str = "down";
pub const STAIRS: &str = "stairs";
pub const TIMER: &str = "timer";
/// What her ears tell her. Each is examined, and the answer is `dark-term-ID`.
pub const TERMS: [&str; 3] = ["steps", "creak", "close"];

const COVER: Kind = Kind("cover");
const SIGN: Kind = Kind("sign");
const GADGET: Kind = Kind("gadget");

/// Sneaking and the timer come first, as the other modes have their words for plainer things.
const VERBS: &[Verb] = &[
    Verb::costly("sneak", Object::Needed(&[Direction::KIND, ROOM, WAY])),
    Verb::costly("timer", Object::None).about(&[GADGET, MAN]),
    Verb::costly("go", Object::Needed(&[Direction::KIND, ROOM, WAY])),
    Verb::costly("take", Object::AtHand(&[ITEM])),
    Verb::costly("hide", Object::Optional(&[COVER])).about(&[MAN]),
    Verb::costly("noise", Object::Optional(&[GADGET])).about(&[MAN, SIGN]),
    Verb::costly("wait", Object::None).about(&[MAN]),
    Verb::costly("listen", Object::None).about(&[MAN, Direction::KIND, ROOM]),
    Verb::costly("wait-for", Object::Terms(&[])).about(&[MAN]),
    Verb::free("distance", Object::None).about(&[MAN]),
    Verb::free("cover", Object::None).about(&[MAN]),
    Verb::free("rooms-with", Object::Optional(&[SIGN, COVER])),
];

/// All but the rooms.
pub fn in_any_house() -> Grammar {
    let things = Grammar::new(VERBS)
        .nouns(WAY, [BACK, OUT, STAIRS])
        .nouns(ITEM, Item::VARIANTS)
        .nouns(COVER, Hiding::VARIANTS)
        .nouns(SIGN, Flooring::VARIANTS)
        .nouns(TERM, TERMS)
        .nouns(GADGET, [TIMER]);
    let mut grammar = in_any_mode(things).bare(COVER, "hide").bare(SIGN, "examine");
    let named =
        |id: &str, kind, family| Noun { name: Some(worded(family, id)), ..Noun::new(id, kind) };
    let ways = [UP, DOWN].map(|id| named(id, WAY, "way"));
    let covers = Cover::VARIANTS.iter().map(|it| named(it.as_ref(), COVER, "cover"));
    let signs = Landmark::VARIANTS.iter().map(|it| named(it.as_ref(), SIGN, "landmark"));
    grammar.nouns.extend(ways.into_iter().chain(covers).chain(signs));
    grammar.topics.push("dark");
    // The kinds of room, the floors and the stairs are worded there.
    grammar.borrows.push("shoe");
    grammar
}

/// With the rooms, and with what this hour needs.
pub fn own(game: &Dark) -> Grammar {
    let mut grammar = game.house.add_rooms(in_any_house());
    let new = game.hour.needs.iter().filter(|item| !item.is_usual());
    grammar
        .nouns
        .extend(new.map(|it| Noun { name: Some(it.name()), ..Noun::new(it.as_ref(), ITEM) }));
    grammar.topics.extend(game.hour.level.map(|_| "dawn"));
    grammar
}
