//! The game's verbs and nouns.

use strum::VariantArray;

use super::places::{FAR, SIDES};
use super::rules::{Landmark, Name, Pick, Sort, Upgrade};
use crate::engine::{Direction, Grammar, Kind, Object, Verb};

pub const CHEESE: Kind = Kind("cheese");
const RATS: Kind = Kind("rats");
pub const SUPPLIES: Kind = Kind("supplies");
const HOUSES: Kind = Kind("houses");
const LANDMARKS: Kind = Kind("landmarks");
const LANDMARK: Kind = Kind("landmark");
const UPGRADE: Kind = Kind("upgrade");
const NAME: Kind = Kind("name");
const TERM: Kind = Kind("term");
const EXTENT: Kind = Kind("extent");
const SIDE: Kind = Kind("side");
const AXIS: Kind = Kind("axis");
// Each item is a kind of its own, so that "throw the bag" never throws a kitty.
const BAG: Kind = Kind("bag");
const KITTY: Kind = Kind("kitty");
const PLUG: Kind = Kind("plug");
const LID: Kind = Kind("lid");
const BAGUETTE: Kind = Kind("baguette");
const MINT: Kind = Kind("mint");
const WAY: Kind = Direction::KIND;

const GOALS: &[Kind] = &[
    WAY, EXTENT, SIDE, AXIS, CHEESE, SUPPLIES, NAME, BAG, KITTY, PLUG, LID, BAGUETTE, MINT,
    LANDMARK,
];
const LOOT: &[Kind] = &[CHEESE, SUPPLIES, BAG, KITTY, PLUG, LID, BAGUETTE, MINT, UPGRADE];
const GEAR: &[Kind] = &[BAG, KITTY, PLUG, LID, BAGUETTE, MINT, NAME, UPGRADE];
const SIGHTS: &[Kind] = &[
    WAY, CHEESE, RATS, SUPPLIES, HOUSES, NAME, BAG, KITTY, PLUG, LID, BAGUETTE, MINT, LANDMARKS,
    LANDMARK,
];

/// The glossary. Each is examined, and the answer is `cheese-term-ID`.
pub const TERMS: [&str; 5] = ["stun", "health", "turn", "par", "activists"];

const VERBS: &[Verb] = &[
    Verb::costly("move", Object::Terms(GOALS)),
    Verb::costly("go", Object::Terms(GOALS)),
    Verb::costly("sneak", Object::Terms(GOALS)),
    Verb::costly("flee", Object::None).about(&[RATS, NAME]),
    Verb::costly("bag", Object::None).about(&[BAG, CHEESE, LANDMARK, UPGRADE]),
    Verb::costly("throw", Object::Optional(&[NAME])).about(&[KITTY, RATS, UPGRADE]),
    Verb::costly("plug", Object::None).about(&[PLUG]),
    Verb::costly("shield", Object::None).about(&[LID]),
    Verb::costly("swing", Object::None).about(&[BAGUETTE, RATS, NAME]),
    Verb::costly("spray", Object::None).about(&[MINT, RATS, NAME]),
    Verb::costly("use", Object::Terms(GEAR)).about(&[CHEESE, RATS]),
    Verb::costly("take", Object::Optional(LOOT)),
    Verb::free("scan", Object::Optional(SIGHTS)),
    Verb::free("survey", Object::Terms(&[AXIS])),
    Verb::free("preview", Object::Terms(&[WAY])),
    Verb::free("threats", Object::None).about(&[RATS, NAME]),
    Verb::free("safe", Object::None).about(&[RATS]),
    Verb::free("odds", Object::None).about(SIGHTS),
    Verb::free("wits", Object::Optional(&[NAME])).about(&[RATS]),
    Verb::costly("wait-for", Object::Terms(&[])),
    Verb::costly("pick", Object::Needed(&[UPGRADE])),
    Verb::free("upgrades", Object::None),
];

pub fn grammar() -> Grammar {
    let mut grammar = Grammar::new(VERBS).nouns(NAME, Name::VARIANTS).bare(NAME, "scan");
    grammar = grammar.nouns(AXIS, ["row", "column"]).bare(AXIS, "survey").bare(WAY, "move");
    grammar = grammar
        .nouns(EXTENT, [FAR])
        .bare(EXTENT, "move")
        .nouns(SIDE, SIDES.map(|(id, _)| id))
        .bare(SIDE, "go");
    for kind in [CHEESE, RATS, SUPPLIES, HOUSES, LANDMARKS] {
        grammar = grammar.nouns(kind, [kind.0]).bare(kind, "scan");
    }
    for kind in [BAG, KITTY, PLUG, LID, BAGUETTE, MINT] {
        grammar = grammar.nouns(kind, [kind.0]).bare(kind, "use");
    }
    for sort in [Sort::Rat, Sort::Cheese, Sort::Supply] {
        // One rat, however it is picked out, goes wherever a name does.
        let kind = if sort == Sort::Rat { NAME } else { kind_of(sort) };
        grammar = grammar.nouns(kind, Pick::all(sort).map(|pick| pick.to_string()));
    }
    grammar = grammar.nouns(LANDMARK, Landmark::VARIANTS).bare(LANDMARK, "scan");
    grammar = grammar.nouns(UPGRADE, Upgrade::VARIANTS).bare(UPGRADE, "pick");
    grammar.nouns(TERM, TERMS).bare(TERM, "examine")
}

/// The kind whose id is the noun for all of this sort.
pub fn kind_of(sort: Sort) -> Kind {
    match sort {
        Sort::Rat => RATS,
        Sort::Cheese => CHEESE,
        Sort::Supply => SUPPLIES,
    }
}
