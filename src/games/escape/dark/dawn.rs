//! First Light: seven hours of one night, each in another building.

use std::sync::Arc;

use super::rules::Hour;
use crate::games::house::{self, House};
use crate::games::ladder::{self, Ladder};

pub const LADDER: Ladder = Ladder { id: "dawn", levels: 7 };

const HOURS: &str = include_str!("../../../../levels/dawn.tsv");
const BUILDINGS: [&str; LADDER.levels as usize] = [
    include_str!("../../../../levels/dawn-1.toml"),
    include_str!("../../../../levels/dawn-2.toml"),
    include_str!("../../../../levels/dawn-3.toml"),
    include_str!("../../../../levels/dawn-4.toml"),
    include_str!("../../../../levels/dawn-5.toml"),
    include_str!("../../../../levels/dawn-6.toml"),
    include_str!("../../../../levels/dawn-7.toml"),
];

/// From 1.
pub fn level(number: u32) -> (Arc<House>, Hour) {
    let index = number as usize - 1;
    let hour = ladder::rows(HOURS).nth(index).and_then(|row| read(number, &row));
    (
        Arc::new(house::shipped(BUILDINGS[index]).with_compass()),
        hour.expect("a test wins every level"),
    )
}

fn read(number: u32, row: &[&str]) -> Option<Hour> {
    let (needs, turns) = row.split_first()?;
    Some(Hour {
        level: Some(number),
        needs: needs.split(' ').map(|it| it.parse().ok()).collect::<Option<_>>()?,
        turns: turns.iter().map(|it| it.parse().ok()).collect::<Option<_>>()?,
    })
}
