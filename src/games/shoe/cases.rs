//! The Shoe Files: twelve cases in one house, of which each opens up more.

use std::sync::{Arc, LazyLock};

use super::rules::{Deal, Origin};
use crate::games::house::{self, House};
use crate::games::ladder::{self, Ladder};

pub const LADDER: Ladder = Ladder { id: "cases", levels: 12 };

static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let whole = house::shipped(include_str!("../../../levels/cases.toml"));
    let rows = (1..).zip(ladder::rows(include_str!("../../../levels/cases.tsv")));
    rows.map(|(number, row)| read(&whole, number, &row).expect("a test wins every level")).collect()
});

pub struct Level {
    pub house: Arc<House>,
    pub deal: Deal,
}

/// From 1.
pub fn level(number: u32) -> &'static Level {
    &LEVELS[number as usize - 1]
}

fn read(whole: &House, number: u32, row: &[&str]) -> Option<Level> {
    let [rooms, treats, twists @ ..] = row else { return None };
    let twists = twists.iter().map(|it| it.parse().ok()).collect::<Option<_>>()?;
    let (origin, treats) = (Origin::Level(number), Some(treats.parse().ok()?));
    let deal = Deal { origin, twists: Some(twists), treats, place: None };
    Some(Level { house: Arc::new(whole.first_rooms(rooms.parse().ok()?)), deal })
}
