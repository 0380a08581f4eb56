//! What Sarah sees and hears where she stands.

use std::collections::BTreeSet;

use super::super::rules::{Escape, Item, Position, Room};
use super::super::{choices, sounds};
use super::names::{about, listed, own_line};
use super::shared;
use crate::engine::{Arg, Choice, Cue, Detail, Line, Narration, Tone};
use crate::games::house::SARAH;

/// Her room's name, then any danger, then the rest. `in_full` adds its description and exits.
pub fn describe(game: &Escape, via: &[Room], in_full: bool, out: &mut Narration) {
    let position = &game.position;
    let room = position.room;
    let heading = match via {
        [] => Line::new("escape-heading"),
        _ => Line::new("escape-heading-via").with("via", listed(via)),
    };
    out.say(heading.with("room", room.name()).tone(Tone::Heading));
    warn(position, out);
    if in_full {
        out.say(own_line("describe", room).detail(Detail::Normal));
    }
    for passed in via {
        if let Some(item) = position.item_in(*passed) {
            out.say(about("escape-passed", *passed).with("item", item.name()));
        }
    }
    if let Some(item) = position.item_in(room) {
        out.say(about("escape-item-here", room).with("item", item.name()).tone(Tone::Good));
    } else if in_full && !position.has_everything() {
        out.say(Line::new("escape-no-item").detail(Detail::Normal));
    }
    let carrying = match position.has_everything() {
        true => Line::new("escape-carrying-all"),
        false => shared::carrying(&position.carried()),
    };
    out.say(carrying.detail(Detail::Normal));
    if in_full {
        out.say(exits(room).detail(Detail::Normal));
    } else if room == Room::FamilyRoom {
        point_the_way(game, out);
    }
}

/// The family room has four doors, and it is easy to forget which are done with.
fn point_the_way(game: &Escape, out: &mut Narration) {
    let (room, goals) = (game.position.room, game.rooms_to_search());
    let ways: BTreeSet<_> = goals.iter().filter_map(|goal| room.toward(*goal)).collect();
    let ways: Vec<Line> = ways.into_iter().map(|(direction, _)| direction.name()).collect();
    let line = match (goals.as_slice(), ways.as_slice()) {
        (_, []) if game.position.has_everything() => Line::new("escape-door-is-west"),
        (_, []) => return,
        ([last], [way]) => about("escape-last-to-search", *last).with("direction", way.clone()),
        _ => Line::new("escape-to-search").with("directions", Arg::and(ways)),
    };
    out.say(line.detail(Detail::Normal));
}

/// In `hunted`, where he is and what he does next. In `classic`, the study's warning.
pub fn warn(position: &Position, out: &mut Narration) {
    let Some(hunter) = position.hunter else {
        if position.room == Room::Study {
            let warning = Line::new("escape-below").with("ready", position.has_everything());
            out.say(warning.tone(Tone::Danger));
            out.play(footsteps(position.room, Room::Basement));
        }
        return;
    };
    let is_near = position.room.adjoins(hunter.room);
    let line = match position.room.toward(hunter.room) {
        None => Line::new("escape-him-here"),
        Some((direction, _)) => {
            let id = match hunter.next == position.room {
                true if hunter.delay == 1 && position.hidden => "escape-him-entering-hidden",
                true if hunter.delay == 1 => "escape-him-entering",
                true => "escape-him-coming",
                false if is_near => "escape-him-near",
                false => "escape-him-far",
            };
            Line::new(id).with("direction", direction.name())
        }
    };
    let line = line.with("room", hunter.room.name()).with("next", hunter.next.name());
    let tone = if is_near || position.is_pinned() { Tone::Danger } else { Tone::Plain };
    out.say(line.with("moves", hunter.delay).tone(tone));
    out.play(footsteps(position.room, hunter.room));
}

/// They come through the doorway that leads to him, and are fainter and duller for each room between.
fn footsteps(hers: Room, his: Room) -> Cue {
    let Some((_, door)) = hers.toward(his) else { return sounds::HIS_FOOTSTEPS.into() };
    SARAH.carry(sounds::HIS_FOOTSTEPS, hers.in_plan(), door.in_plan(), hers.distance(his) as u32)
}

/// A line that is given the `items` that she still needs.
pub fn missing(id: &'static str, position: &Position) -> Line {
    Line::new(id).with("items", listed(position.lying.keys()))
}

pub fn exits(room: Room) -> Line {
    let doors = room.exits().iter().map(|(direction, beyond)| {
        Line::new("escape-exit").with("direction", direction.name()).with("room", beyond.name())
    });
    let front_door = (room == Room::Foyer).then(|| Line::new("escape-exit-out"));
    let exits: Vec<Line> = doors.chain(front_door).collect();
    Line::new("escape-exits").with("count", exits.len()).with("exits", Arg::commas(exits))
}

pub fn sound_exits(room: Room, out: &mut Narration) {
    out.cues.extend(room.neighbours().map(|door| SARAH.doorway(room.in_plan(), door.in_plan())));
}

pub fn options(position: &Position) -> Line {
    Choice::announce(&choices::all(position))
}

pub fn way_out(game: &Escape) -> Line {
    Line::new("escape-ready").with("here", game.position.room == Room::Foyer)
}

/// Of an item that does not lie here.
pub fn whereabouts(game: &Escape, item: Item) -> Line {
    let line = match game.known_place(item) {
        Some(room) => about("escape-item-elsewhere", room),
        None if game.position.carries(item) => Line::new("escape-already-carried"),
        None => Line::new("escape-item-lost"),
    };
    line.with("item", item.name())
}
