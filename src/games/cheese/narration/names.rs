//! The phrases that sentences are given: places, rats and things.

use strum::VariantArray;

use super::super::grammar::kind_of;
use super::super::places::{SIDES, legs};
use super::super::rules::{Item, Landmark, Name, Pick, Rat, Square, Supply, Thing, Upgrade};
use crate::engine::{Arg, Direction, Line, Offset};

/// What one of the grammar's nouns is called.
pub fn noun(id: &str) -> Line {
    let side = SIDES.iter().find(|(own, _)| *own == id).map(|(_, way)| *way);
    match (side.or(id.parse::<Direction>().ok()), id.parse(), id.parse::<Pick>()) {
        (Some(direction), ..) => direction.name(),
        (.., Ok(pick)) => noun(kind_of(pick.sort).0),
        (_, Ok(rat), _) => Line::new("cheese-noun-name").with("name", name(rat)),
        _ => (id.parse().map(landmark).or_else(|_| id.parse().map(upgrade)))
            .unwrap_or_else(|_| Line::new(format!("cheese-noun-{id}"))),
    }
}

pub fn landmark(landmark: Landmark) -> Line {
    Line::new(format!("campaign-landmark-{}", landmark.as_ref()))
}

pub fn upgrade(upgrade: Upgrade) -> Line {
    Line::new(format!("campaign-upgrade-{}", upgrade.as_ref()))
}

/// The nearest of the eight directions, for what need not be placed exactly.
pub fn way(Offset { north, east }: Offset) -> Line {
    let part = |own: i32, other: i32| if 2 * own.abs() >= other.abs() { own.signum() } else { 0 };
    let step = Offset { north: part(north, east), east: part(east, north) };
    let way = Direction::VARIANTS.iter().find(|way| way.offset() == step);
    way.unwrap_or(&Direction::North).name()
}

pub fn leg(count: u32, direction: Direction) -> Line {
    Line::new("cheese-leg").with("count", count).with("direction", direction.name())
}

/// "2 north, 3 east".
pub fn place(offset: Offset) -> Line {
    let legs = legs(offset).map(|(count, direction)| leg(count, direction));
    let join =
        |first, second| Line::new("cheese-place").with("first", first).with("second", second);
    legs.reduce(join).unwrap_or_else(|| Line::new("cheese-here"))
}

pub fn square(square: Square) -> Line {
    Line::new("cheese-square").with("column", square.column).with("row", square.row)
}

/// A rat's id, with a capital.
pub fn name(name: Name) -> Arg {
    let (initial, rest) = name.as_ref().split_at(1);
    (initial.to_ascii_uppercase() + rest).into()
}

/// A sentence about some rats, which is given their `$names` and their `$count`.
pub fn about(id: &'static str, names: impl IntoIterator<Item = Name>) -> Line {
    let names: Vec<Arg> = names.into_iter().map(name).collect();
    Line::new(id).with("count", names.len()).with("names", Arg::and(names))
}

pub fn rat(rat: Rat) -> Line {
    let id = if rat.is_king() { "campaign-king" } else { "cheese-rat" };
    Line::new(id).with("name", name(rat.name)).with("smart", rat.smart)
}

pub fn amount(item: Item, count: u32) -> Line {
    Line::new(format!("cheese-amount-{}", item.as_ref())).with("count", count)
}

pub fn supply(supply: Supply) -> Line {
    match supply.kind {
        Item::Lid => Line::new("cheese-trash-can"),
        item => amount(item, supply.count),
    }
}

pub fn thing(thing: Thing) -> Line {
    match thing {
        Thing::You => Line::new("cheese-you"),
        Thing::Edge => Line::new("cheese-edge"),
        Thing::House => Line::new("cheese-house"),
        Thing::Cheese => Line::new("cheese-block"),
        Thing::Rat(it) => rat(it),
        Thing::Supply(it) => supply(it),
    }
}

/// In the way, a rat is just a name.
pub fn obstacle(obstacle: Thing) -> Line {
    if let Thing::Rat(rat) = obstacle { noun(rat.name.as_ref()) } else { thing(obstacle) }
}
