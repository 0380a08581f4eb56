//! The game's verbs and nouns.

use strum::VariantArray;

use super::rules::{Dog, Feature, Room, Spot, Toy};
use crate::engine::{Direction, Grammar, Kind, Object, Verb};

const ROOM: Kind = Kind("room");
const WAY: Kind = Kind("way");
const SPOT: Kind = Kind("spot");
const TOY: Kind = Kind("toy");
const DOG: Kind = Kind("dog");
const BIN: Kind = Kind("bin");
const SHOE: Kind = Kind("shoe");
const FEATURE: Kind = Kind("feature");
const TERM: Kind = Kind("term");

/// The glossary. Each is examined, and the answer is `shoe-term-ID`.
pub const TERMS: [&str; 3] = ["heart", "stumble", "par"];

pub fn grammar() -> Grammar {
    Grammar::new(&[
        Verb::costly("go", Object::Needed(&[ROOM, WAY, Direction::KIND])),
        Verb::costly("search", Object::Optional(&[SPOT, ROOM])).about(&[SHOE]).or_all(),
        Verb::costly("take", Object::AtHand(&[TOY])),
        Verb::costly("bin", Object::AtHand(&[TOY])).about(&[BIN]).or_all(),
        Verb::costly("pet", Object::Optional(&[DOG])),
        Verb::free("clues", Object::None),
        Verb::free("rooms", Object::None),
        Verb::free("toys", Object::None),
        Verb::free("rooms-with", Object::Optional(&[FEATURE, WAY, BIN])),
        Verb::free("been", Object::Optional(&[ROOM])),
        Verb::costly("wait-for", Object::Terms(&[])),
    ])
    .nouns(ROOM, Room::VARIANTS)
    .nouns(WAY, ["up", "down", "stairs", "back"])
    .nouns(SPOT, Spot::all().map(|spot| spot.id))
    .nouns(TOY, Toy::VARIANTS)
    .nouns(DOG, ["dog"])
    .nouns(DOG, Dog::VARIANTS)
    .nouns(BIN, ["bin"])
    .nouns(SHOE, ["shoe"])
    // The storeys are ways.
    .nouns(FEATURE, Feature::VARIANTS.iter().filter(|feature| **feature != Feature::Upstairs))
    .nouns(TERM, TERMS)
    .bare(TERM, "examine")
    .bare(ROOM, "go")
    .bare(WAY, "go")
    .bare(Direction::KIND, "go")
    .bare(SPOT, "search")
    .bare(SHOE, "search")
    .bare(TOY, "take")
    .bare(DOG, "pet")
    .bare(BIN, "bin")
    .listener(DOG)
}
