//! The game's verbs and nouns.

use strum::VariantArray;

use super::rules::{Item, Room, SEEN_ANYWHERE};
use crate::engine::{Direction, Grammar, Kind, Object, Verb};
use crate::games::house::ROOM;

pub const BACK: &str = "back";
/// The front door, and what lies beyond it.
pub const OUT: &str = "out";
pub const HIM: &str = "him";
// The glossary.
pub const PAR: &str = "par";
pub const MOVE: &str = "move";

pub const WAY: Kind = Kind("way");
pub const ITEM: Kind = Kind("item");
const SCENERY: Kind = Kind("scenery");
pub const TERM: Kind = Kind("term");
pub const MAN: Kind = Kind("man");

const VERBS: &[Verb] = &[
    Verb::costly("go", Object::Needed(&[Direction::KIND, ROOM, WAY])),
    Verb::costly("take", Object::AtHand(&[ITEM, SCENERY])),
    Verb::costly("hide", Object::None).about(&[SCENERY, MAN]),
    Verb::costly("noise", Object::Optional(&[SCENERY])).about(&[MAN]),
    Verb::costly("wait", Object::None).about(&[MAN]),
    Verb::free("listen", Object::Optional(&[Direction::KIND, ROOM])).about(&[MAN]),
    Verb::costly("wait-for", Object::Terms(&[])).about(&[MAN]),
    Verb::free("distance", Object::None).about(&[MAN]),
    Verb::free("cover", Object::None).about(&[MAN]),
];

pub fn grammar() -> Grammar {
    let scenery = Room::VARIANTS.iter().flat_map(|room| room.scenery()).chain(&SEEN_ANYWHERE);
    let things = Grammar::new(VERBS).nouns(ROOM, Room::VARIANTS).nouns(WAY, [BACK, OUT]);
    in_any_mode(things.nouns(ITEM, Item::VARIANTS).nouns(SCENERY, scenery)).bare(SCENERY, "examine")
}

/// Adds him and the glossary, and what a noun means by itself.
pub fn in_any_mode(things: Grammar) -> Grammar {
    things
        .nouns(MAN, [HIM])
        .nouns(TERM, [PAR, MOVE])
        .bare(TERM, "examine")
        .bare(Direction::KIND, "go")
        .bare(ROOM, "go")
        .bare(WAY, "go")
        .bare(ITEM, "take")
        .bare(MAN, "examine")
}
