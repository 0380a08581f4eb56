//! Canonical commands, to and from actions and questions.

use strum::VariantArray;

use super::grammar::{CHEESE, SUPPLIES};
use super::rules::{Action, Goal, Item, Name, Square};
use crate::engine::{Command, Direction, Kind, Offset, Request, Term};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Scan(Subject),
    /// With no number, the player's own.
    Row(Option<i32>),
    Column(Option<i32>),
    Square(Square),
    Preview(Offset),
    Threats,
    SafeMoves,
    Odds,
    HowToMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Everything,
    Cheese,
    Rats,
    Rat(Name),
    Supplies(Option<Item>),
    Houses,
    Toward(Direction),
}

impl Subject {
    pub fn of(noun: &str) -> Option<Self> {
        match noun {
            "cheese" => Some(Self::Cheese),
            "rats" => Some(Self::Rats),
            "supplies" => Some(Self::Supplies(None)),
            "houses" => Some(Self::Houses),
            _ => (noun.parse().ok().map(Self::Rat))
                .or_else(|| noun.parse().ok().map(|item| Self::Supplies(Some(item))))
                .or_else(|| noun.parse().ok().map(Self::Toward)),
        }
    }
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
