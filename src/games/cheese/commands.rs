//! The game's grammar, and canonical commands to and from typed requests.

use strum::VariantArray;

use super::questions::{Question, Subject};
use super::rules::{Action, Goal, Item, Name, Square};
use crate::engine::{Command, Direction, Grammar, Kind, Object, Offset, Request, Term, Verb};

const CHEESE: Kind = Kind("cheese");
const RATS: Kind = Kind("rats");
const SUPPLIES: Kind = Kind("supplies");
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

pub fn canonical(command: Command) -> Command {
    match action(&command) {
        Some(action) => spell(action),
        None => command,
    }
}

pub fn read(command: &Command) -> Option<Request<Action, Question>> {
    action(command).map(Request::Act).or_else(|| question(command).map(Request::Ask))
}

/// The verb that uses an item.
pub fn verb(item: Item) -> &'static str {
    match item {
        Item::Bag => "bag",
        Item::Kitty => "throw",
        Item::Plug => "plug",
        Item::Lid => "shield",
        Item::Baguette => "swing",
        Item::Mint => "spray",
    }
}

pub fn spell(action: Action) -> Command {
    let go = Command::new("go");
    match action {
        Action::Move(by) if by != Offset::default() => legs(by)
            .fold(Command::new("move"), |command, (count, way)| command.number(count).noun(way)),
        Action::Move(_) | Action::Wait => Command::new("wait"),
        Action::Go(Goal::Cheese) => go.noun(CHEESE.0),
        Action::Go(Goal::Supply(None)) => go.noun(SUPPLIES.0),
        Action::Go(Goal::Supply(Some(item))) => go.noun(item),
        Action::Go(Goal::Square(Square { column, row })) => {
            go.number(column.max(0).unsigned_abs()).number(row.max(0).unsigned_abs())
        }
        Action::Flee => Command::new("flee"),
        Action::Use(item) => Command::new(verb(item)),
        Action::ThrowAt(name) => Command::new(verb(Item::Kitty)).noun(name),
    }
}

/// An offset as it is said and typed: north or south first, and no part that is zero.
pub fn legs(by: Offset) -> impl Iterator<Item = (u32, Direction)> {
    let leg = |n: i32, ahead, back| (n.unsigned_abs(), if n > 0 { ahead } else { back });
    let north = leg(by.north, Direction::North, Direction::South);
    let east = leg(by.east, Direction::East, Direction::West);
    [north, east].into_iter().filter(|&(count, _)| count > 0)
}

fn action(command: &Command) -> Option<Action> {
    let use_item = |item| match (item, command.object_as()) {
        (Item::Kitty, Some(name)) => Action::ThrowAt(name),
        _ => Action::Use(item),
    };
    let names = |kind: Kind| command.nouns().any(|noun| noun == kind.0);
    match command.verb.as_str() {
        "move" | "go" if names(CHEESE) && offset(command).is_none() => {
            Some(Action::Go(Goal::Cheese))
        }
        "move" | "go" => offset(command).map(Action::Move).or_else(|| {
            let supply = command.object_as().map(Some).or(names(SUPPLIES).then_some(None));
            supply.map(Goal::Supply).or_else(|| square(command).map(Goal::Square)).map(Action::Go)
        }),
        "take" if names(CHEESE) => Some(Action::Use(Item::Bag)),
        "take" => Some(Action::Go(Goal::Supply(command.object_as()))),
        "use" => command.object_as().map(use_item),
        "flee" => Some(Action::Flee),
        "wait" => Some(Action::Wait),
        // A throw at something that is no rat's name must not hit whoever is nearest.
        "throw" if command.object().is_some() => command.object_as().map(Action::ThrowAt),
        word => Item::VARIANTS.iter().copied().find(|&item| verb(item) == word).map(use_item),
    }
}

fn question(command: &Command) -> Option<Question> {
    Some(match command.verb.as_str() {
        "scan" => Question::Scan(command.object().map_or(Some(Subject::Everything), Subject::of)?),
        "survey" => match (square(command), command.object()) {
            (Some(square), _) => Question::Square(square),
            (None, Some("column")) => Question::Column(command.numbers().next().map(signed)),
            (None, _) => Question::Row(command.numbers().next().map(signed)),
        },
        "preview" => offset(command).map_or(Question::HowToMove, Question::Preview),
        "threats" => Question::Threats,
        "safe" => Question::SafeMoves,
        "odds" => Question::Odds,
        "move" | "go" => Question::HowToMove,
        "use" | "throw" => Question::Scan(Subject::Rats),
        _ => return None,
    })
}

/// Adds up "2 north 1 east", "north 2 east 1", "2 southwest" or a bare "north".
fn offset(command: &Command) -> Option<Offset> {
    let is_number = |term: Option<&Term>| matches!(term, Some(Term::Number(_)));
    let numbers_follow = is_number(command.terms.last());
    let mut terms = command.terms.iter();
    let (mut total, mut count) = (None, None);
    while let Some(term) = terms.next() {
        match term {
            Term::Number(number) => count = Some(*number),
            Term::Noun(noun) => {
                let Ok(way) = noun.parse::<Direction>() else { continue };
                // In "north 2, then 1 east" the second number shows whose the first is.
                if let (None, [Term::Number(number), rest @ ..]) = (count, terms.as_slice())
                    && (numbers_follow || is_number(rest.first()))
                {
                    count = Some(*number);
                    terms.next();
                }
                let leg = way.times(signed(count.take().unwrap_or(1)));
                total = Some(total.unwrap_or_default() + leg);
            }
            Term::Text(_) => {}
        }
    }
    total
}

/// Column, then row, unless the row is named first.
fn square(command: &Command) -> Option<Square> {
    let [first, second] = command.numbers().map(signed).collect::<Vec<_>>()[..] else {
        return None;
    };
    let is_row_first = command.object() == Some("row");
    Some(if is_row_first { Square::new(second, first) } else { Square::new(first, second) })
}

fn signed(number: u32) -> i32 {
    i32::try_from(number).unwrap_or(i32::MAX)
}
