//! The game's verbs and nouns.

use strum::VariantArray;

use super::rules::Name;
use crate::engine::{Direction, Grammar, Kind, Object, Verb};

pub const CHEESE: Kind = Kind("cheese");
const RATS: Kind = Kind("rats");
pub const SUPPLIES: Kind = Kind("supplies");
const HOUSES: Kind = Kind("houses");
const NAME: Kind = Kind("name");
const AXIS: Kind = Kind("axis");
// Each item is a kind of its own, so that "throw the bag" never throws a kitty.
const BAG: Kind = Kind("bag");
const KITTY: Kind = Kind("kitty");
const PLUG: Kind = Kind("plug");
const LID: Kind = Kind("lid");
const BAGUETTE: Kind = Kind("baguette");
const MINT: Kind = Kind("mint");
const WAY: Kind = Direction::KIND;

const GOALS: &[Kind] = &[WAY, AXIS, CHEESE, SUPPLIES, BAG, KITTY, PLUG, LID, BAGUETTE, MINT];
const LOOT: &[Kind] = &[CHEESE, SUPPLIES, BAG, KITTY, PLUG, LID, BAGUETTE, MINT];
const GEAR: &[Kind] = &[BAG, KITTY, PLUG, LID, BAGUETTE, MINT, NAME];
const SIGHTS: &[Kind] =
    &[WAY, CHEESE, RATS, SUPPLIES, HOUSES, NAME, BAG, KITTY, PLUG, LID, BAGUETTE, MINT];

const VERBS: &[Verb] = &[
    Verb::costly("move", Object::Terms(GOALS)),
    Verb::costly("go", Object::Terms(GOALS)),
    Verb::costly("flee", Object::None).about(&[RATS, NAME]),
    Verb::costly("bag", Object::None).about(&[BAG, CHEESE]),
    Verb::costly("throw", Object::Optional(&[NAME])).about(&[KITTY, RATS]),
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
];

pub fn grammar() -> Grammar {
    let mut grammar = Grammar::new(VERBS).nouns(NAME, Name::VARIANTS).bare(NAME, "scan");
    grammar = grammar.nouns(AXIS, ["row", "column"]).bare(AXIS, "survey").bare(WAY, "move");
    for kind in [CHEESE, RATS, SUPPLIES, HOUSES] {
        grammar = grammar.nouns(kind, [kind.0]).bare(kind, "scan");
    }
    for kind in [BAG, KITTY, PLUG, LID, BAGUETTE, MINT] {
        grammar = grammar.nouns(kind, [kind.0]).bare(kind, "use");
    }
    grammar
}
