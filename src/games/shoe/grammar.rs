//! The game's verbs and nouns.

use itertools::Itertools;
use strum::VariantArray;

use super::query::{ABOVE, BELOW, EITHER, HERE, IN, LACKED, LEVEL, NEAR, NOT};
use super::rules::{Clue, Dog, Mode, Shoe, Spot, Toy};
use crate::engine::{Direction, Grammar, Inquiry, Kind, Noun, Object, Verb};
use crate::games::house::{FAMILY, Place, ROOM, RoomKind, Trait};

const WAY: Kind = Kind("way");
pub const SPOT: Kind = Kind("spot");
const TOY: Kind = Kind("toy");
const DOG: Kind = Kind("dog");
const BIN: Kind = Kind("bin");
pub const SHOE: Kind = Kind("shoe");
const FEATURE: Kind = Kind("feature");
const TERM: Kind = Kind("term");
const QUERY: Kind = Kind("query");
/// A kind of room that this house has none of.
const LACKING: Kind = Kind("lacking");

const ASK: Verb = Verb::costly("ask", Object::Terms(&[QUERY, ROOM, LACKING]));
const WAY_BETWEEN: Verb = Verb::free("way", Object::Terms(&[ROOM, LACKING]));

/// The glossary. Each is examined, and the answer is `shoe-term-ID`.
pub const TERMS: [&str; 3] = ["heart", "stumble", "par"];

pub const ANY_DOG: &str = "dog";
pub const TREAT: &str = "treat";

pub fn grammar() -> Grammar {
    let rooms = verbs().nouns(ROOM, FAMILY.rooms().map(|room| FAMILY.id(room)));
    with_things(rooms, Spot::all(&FAMILY).map(|spot| Noun::new(spot.id, SPOT)))
}

pub fn own(game: &Shoe) -> Option<Grammar> {
    let mut grammar = match &game.companion.name {
        None if game.is_plain_hunt() => return None,
        _ if game.is_plain_hunt() => grammar(),
        _ => in_its_house(game),
    };
    if game.companion.name.is_some() {
        let dog = grammar.nouns.iter_mut().filter(|noun| noun.id == ANY_DOG);
        dog.for_each(|it| it.name = Some(game.dog_name()));
        // "Go to Bailey" is a phrase among the words, but a player's own name cannot be.
        let go = grammar.verbs.iter_mut().filter(|verb| verb.id == "go");
        go.for_each(|it| it.object = Object::Needed(&[ROOM, WAY, Direction::KIND, BIN, DOG]));
    }
    Some(grammar)
}

pub fn in_its_house(game: &Shoe) -> Grammar {
    let spots = Spot::all(&game.house).sorted_by_key(|spot| spot.id).dedup_by(|a, b| a.id == b.id);
    let noun = |spot: Spot| Noun { name: Some(spot.name()), ..Noun::new(spot.id, SPOT) };
    let mut grammar = with_things(game.house.add_rooms(verbs()), spots.map(noun));
    if game.case.is_some() {
        grammar.verbs.push(ASK);
        grammar.verbs.extend(
            ["questions", "question-numbers", "room-numbers"]
                .map(|id| Verb::free(id, Object::None)),
        );
        grammar.topics.push("ask");
        if game.mode == Mode::Cases {
            // "Next case" is the next level here, and not just another round.
            grammar.verbs.insert(0, Verb::costly("next-level", Object::None));
            grammar.topics.push("cases");
        }
        grammar.inquiry = Some(Inquiry {
            verb: ASK,
            topic: "questions",
            places: ROOM,
            lacks: LACKING,
            here: HERE,
            about_places: WAY_BETWEEN,
            others: &[TOY, BIN],
        });
        // Only the inquiry has words for these.
        let traits = Trait::VARIANTS.iter().map(AsRef::as_ref);
        let ids = traits.chain(Place::VARIANTS.iter().map(AsRef::as_ref));
        let unworded = |id| Noun { listed_as: Some(""), ..Noun::new(id, QUERY) };
        grammar
            .nouns
            .extend(ids.chain([NOT, EITHER, NEAR, IN, HERE, LEVEL, ABOVE, BELOW]).map(unworded));
        let lacks =
            |kind: &&RoomKind| game.house.rooms().all(|room| game.house[room].kind != **kind);
        grammar.nouns.extend(RoomKind::VARIANTS.iter().filter(lacks).map(|kind| Noun {
            listed_as: Some(kind.into()),
            ..Noun::new(&format!("{LACKED}{}", kind.as_ref()), LACKING)
        }));
        grammar = grammar.nouns(FEATURE, [Trait::Dust]).nouns(TERM, [TREAT]);
    }
    grammar
}

fn verbs() -> Grammar {
    Grammar::new(&[
        Verb::costly("go", Object::Needed(&[ROOM, WAY, Direction::KIND, BIN])),
        Verb::costly("search", Object::Optional(&[SPOT, ROOM])).about(&[SHOE]).or_all(),
        Verb::costly("take", Object::AtHand(&[TOY])),
        Verb::costly("bin", Object::AtHand(&[TOY])).about(&[BIN]).or_all(),
        Verb::costly("pet", Object::Optional(&[DOG])),
        Verb::free("clues", Object::None),
        Verb::free("rooms", Object::None),
        Verb::free("trail", Object::None),
        Verb::free("toys", Object::None),
        Verb::free("rooms-with", Object::Optional(&[FEATURE, WAY, BIN])),
        Verb::free("been", Object::Optional(&[ROOM])),
        WAY_BETWEEN,
        Verb::costly("wait-for", Object::Terms(&[])),
    ])
}

fn with_things(rooms: Grammar, spots: impl Iterator<Item = Noun>) -> Grammar {
    let mut grammar = rooms.nouns(WAY, ["up", "down", "stairs", "back"]);
    grammar.nouns.extend(spots);
    grammar
        .nouns(TOY, Toy::VARIANTS)
        .nouns(DOG, [ANY_DOG])
        .nouns(DOG, Dog::VARIANTS)
        .nouns(BIN, ["bin"])
        .nouns(SHOE, ["shoe"])
        // The storeys are ways.
        .nouns(FEATURE, Clue::FEATURES.iter().filter(|feature| **feature != Trait::Upstairs))
        .nouns(TERM, TERMS)
        .bare(ROOM, "go")
        .bare(WAY, "go")
        .bare(Direction::KIND, "go")
        .bare(SPOT, "search")
        .bare(SHOE, "search")
        .bare(TERM, "examine")
        .bare(TOY, "take")
        .bare(DOG, "pet")
        .bare(BIN, "bin")
        .listener(DOG)
}
