//! What is told alike in every mode, `dark` included.

use std::cmp::Ordering;

use super::super::rules::Item;
use super::super::sounds;
use super::names::own_line;
use crate::engine::{Arg, Detail, Line, Narration, Tone};

pub fn take(item: Item, is_he_about: bool, out: &mut Narration) {
    out.play(sounds::ITEM);
    out.say(about_item("take", "dawn-took", item).tone(Tone::Good));
    if item == Item::Knife && is_he_about {
        out.say(Line::new("escape-knife-ready").detail(Detail::Normal));
    }
}

/// Each of the usual six has a message of its own in the `family`. The rest, but for the boy, share one.
pub fn about_item(family: &str, shared: &'static str, item: Item) -> Line {
    match item {
        Item::Milo => Line::new(format!("{shared}-milo")),
        _ if item.is_usual() => own_line(family, item),
        _ => Line::new(shared).with("item", item.name()),
    }
}

pub fn named(items: &[Item]) -> Arg {
    Arg::and(items.iter().map(|item| item.name()))
}

pub fn carrying(items: &[Item]) -> Line {
    match items {
        [] => Line::new("escape-carrying-nothing"),
        items => Line::new("escape-carrying").with("items", named(items)),
    }
}

/// Each mode has its own words for a tie, as par means something else in each.
pub fn against_par(moves: u32, par: u32, tie: &'static str) -> Line {
    let id = match moves.cmp(&par) {
        Ordering::Less => "escape-under-par",
        Ordering::Equal => tie,
        Ordering::Greater => "escape-over-par",
    };
    Line::new(id).with("moves", moves).with("par", par)
}

pub fn glance(room: Line, [carried, all]: [usize; 2], moves: u32, is_hidden: bool) -> Vec<Line> {
    let things = Line::new("escape-glance-things").with("count", carried).with("all", all);
    let moves = Line::new("escape-glance-moves").with("count", moves);
    let hidden = is_hidden.then(|| Line::new("escape-glance-hidden"));
    [room, things, moves].into_iter().chain(hidden).collect()
}
