//! What Sarah hears and feels where she stands.

use itertools::Itertools;

use super::super::super::narration::shared::named;
use super::super::super::sounds;
use super::super::choices;
use super::super::rules::{Action, Dark, Evidence, Hiding, Noise, Way};
use super::names::{about, cover, way_name, worded};
use crate::engine::{Arg, Choice, Detail, Line, Narration, Tone};
use crate::games::house::{Item, Room};

/// How far off a cue is placed.
const CLOSE: u32 = 1;
const FAR: u32 = 4;

pub fn heading(game: &Dark) -> Line {
    game.house.about("escape-heading", game.sarah.room).tone(Tone::Heading)
}

pub fn front_door(game: &Dark) -> Line {
    game.house.about("dark-door-is", game.house.way_out())
}

/// The sound alone, as a phrase.
fn noise(noise: Noise) -> Line {
    match noise {
        Noise::Steps(floor) => Line::new("dark-noise-steps").with("floor", worded("floor", floor)),
        Noise::Stairs => Line::new("dark-noise-stairs"),
        Noise::Brushes(it) => {
            Line::new("dark-noise-landmark").with("landmark", worded("landmark", it))
        }
        Noise::Tries(hiding) => worded("noise", hiding),
        Noise::Drowned => Line::new("dawn-noise-drowned"),
    }
}

/// As it was heard from a room.
pub fn evidence(game: &Dark, from: Room, heard: Evidence) -> Line {
    let house = &game.house;
    let line = match (heard.through, heard.settled) {
        (None, _) if heard.noise.is_step() => Line::new("dark-he-enters"),
        (None, _) => Line::new("dark-he-is-here"),
        (Some(next), settled) => {
            let line = match settled {
                Some(room) => house.about("dark-settled", room),
                None if heard.noise == Noise::Drowned => Line::new("dawn-drowned"),
                None => Line::new("dark-heard").with("near", heard.is_near),
            };
            line.with("way", way_name(house, Way::between(house, from, next)))
        }
    };
    let tone = if heard.is_near { Tone::Danger } else { Tone::Plain };
    line.with("noise", noise(heard.noise)).tone(tone)
}

pub fn hear(game: &Dark, heard: Evidence, out: &mut Narration) {
    out.say(evidence(game, game.sarah.room, heard));
    let sound = match heard.noise {
        Noise::Steps(floor) => floor.steps().over(sounds::WEIGHT),
        Noise::Stairs => sounds::STAIRS.over(sounds::WEIGHT),
        Noise::Brushes(landmark) => landmark.sound(),
        Noise::Tries(Hiding::Inside) => sounds::DOOR,
        Noise::Tries(Hiding::Behind) => sounds::SCRAPE,
        Noise::Drowned => sounds::GUST,
    };
    let rooms = if heard.is_near { CLOSE } else { FAR };
    let carried = |door| game.house.carry(sound, game.sarah.room, door, rooms);
    out.play(heard.through.map_or(sound.into(), carried));
}

/// All but the heading and the sound. `description` is for what never changes.
pub fn describe(game: &Dark, description: Detail, out: &mut Narration) {
    let here = game.sarah.room;
    out.say(about(&game.house, "dark-feel", here).detail(description));
    let (boy, items): (Vec<_>, Vec<_>) =
        game.sarah.items_in(here).partition(|it| *it == Item::Milo);
    out.lines.extend(boy.first().map(|_| Line::new("dawn-milo-here").tone(Tone::Good)));
    if !items.is_empty() {
        out.say(Line::new("dark-items-here").with("items", named(&items)).tone(Tone::Good));
    }
    if here == game.house.way_out() {
        let detail = if game.sarah.lying.is_empty() { Detail::Essential } else { description };
        out.say(Line::new("dark-front-door").detail(detail));
    }
}

pub fn exits(game: &Dark) -> Line {
    let house = &game.house;
    let exits = Way::all(house, game.sarah.room).into_iter().map(|(way, next)| {
        let line = match way {
            Way::Door(_) => Line::new("dark-exit-door"),
            _ => Line::new("dark-exit").with("way", way_name(house, way)),
        };
        line.with("room", house.name(next)).with("floor", worded("floor", house[next].kind.floor()))
    });
    Line::new("escape-exits").with("count", exits.len()).with("exits", Arg::commas(exits))
}

pub fn covers(game: &Dark) -> Line {
    let here = game.sarah.room;
    match game.sarah.hidden {
        Some(hiding) => Line::new("dark-hidden").with("cover", cover(game, here, hiding)),
        None => Line::new("dark-covers")
            .with("inside", cover(game, here, Hiding::Inside))
            .with("behind", cover(game, here, Hiding::Behind)),
    }
}

/// Where each missing thing lies, or else where the front door is.
pub fn errands(game: &Dark) -> Line {
    let house = &game.house;
    let lying = game.sarah.lying.iter().sorted_by_key(|it| house.distance(game.sarah.room, *it.1));
    let places =
        lying.map(|(item, room)| house.about("dark-item-in", *room).with("item", item.name()));
    match places.len() {
        0 => house.about("dark-ready", house.way_out()),
        _ => Line::new("dark-errands").with("items", Arg::and(places)),
    }
}

/// Sneaking is told once, and not again for each door.
pub fn options(game: &Dark) -> Line {
    let plain = choices::all(game).into_iter().filter(|it| !matches!(it.0, Action::Sneak(_)));
    Choice::announce(&Vec::from_iter(plain.map(|(_, choice)| choice)))
}
