//! The Cheese Squad: twenty-four puzzles, from `levels/puzzles.txt`.

use super::super::ambience::Place;
use super::rules::Start;
use crate::games::ladder::Ladder;

pub const LADDER: Ladder = Ladder { id: "puzzles", levels: 24 };

const LEVELS: &str = include_str!("../../../../levels/puzzles.txt");
const PLUGGED: &str = "plugged";

fn text(number: u32) -> &'static str {
    LEVELS.split("\npar ").nth(number as usize).unwrap_or_default()
}

/// From 1, with its par.
pub fn level(number: u32) -> (Start, u32) {
    read(text(number)).expect("a test solves every level")
}

pub fn place(number: u32) -> Place {
    let name = text(number).split([' ', ':']).nth(1);
    name.and_then(|it| it.parse().ok()).expect("a test hears every level")
}

fn read(text: &str) -> Option<(Start, u32)> {
    let mut lines = text.lines().take_while(|line| !line.is_empty());
    let (heading, kit) = lines.next()?.split_once(": ")?;
    let (par, _) = heading.split_once(' ')?;
    let items = kit.split(' ').filter(|word| *word != PLUGGED).map(|word| word.parse().ok());
    let start =
        Start::read(&Vec::from_iter(lines), items.collect::<Option<_>>()?, kit.contains(PLUGGED));
    Some((start?, par.parse().ok()?))
}
