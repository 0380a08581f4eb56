//! The game's verbs and nouns.

use strum::VariantArray;

use super::rules::{Item, Room, Scenery};
use crate::engine::{Direction, Grammar, Kind, Object, Verb};

pub const BACK: &str = "back";
/// The front door, and what lies beyond it.
pub const OUT: &str = "out";
pub const HIM: &str = "him";

const ROOM: Kind = Kind("room");
const WAY: Kind = Kind("way");
const ITEM: Kind = Kind("item");
const SCENERY: Kind = Kind("scenery");
const MAN: Kind = Kind("man");

const VERBS: &[Verb] = &[
    Verb::costly("go", Object::Needed(&[Direction::KIND, ROOM, WAY])),
    Verb::costly("take", Object::AtHand(&[ITEM, SCENERY])),
    Verb::costly("hide", Object::None).about(&[SCENERY, MAN]),
    Verb::costly("noise", Object::None).about(&[SCENERY, MAN]),
    Verb::costly("wait", Object::None).about(&[MAN]),
    Verb::free("listen", Object::None).about(&[MAN]),
];

pub fn grammar() -> Grammar {
    Grammar::new(VERBS)
        .nouns(ROOM, Room::VARIANTS)
        .nouns(WAY, [BACK, OUT])
        .nouns(ITEM, Item::VARIANTS)
        .nouns(SCENERY, Scenery::VARIANTS)
        .nouns(MAN, [HIM])
        .bare(Direction::KIND, "go")
        .bare(ROOM, "go")
        .bare(WAY, "go")
        .bare(ITEM, "take")
        .bare(SCENERY, "examine")
        .bare(MAN, "examine")
}
