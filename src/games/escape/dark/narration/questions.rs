//! What can be asked for free. She knows her own house.

use strum::VariantArray;

use super::super::super::grammar::{HIM, MOVE, OUT, PAR};
use super::super::super::narration::shared;
use super::super::grammar::{TERMS, TIMER};
use super::super::request::{Lookup, destination};
use super::super::rules::{Cover, Dark, Hiding, Landmark, NEAR, Timer, Way};
use super::hints::{habit, hint};
use super::names::{about, way_name};
use super::refusals::refuse;
use super::scene::{self, describe, errands, front_door, heading, hear};
use crate::engine::{Arg, Detail, Line, Narration, Topic};
use crate::games::house::{Flooring, Item, Room};

pub fn answer(game: &Dark, lookup: Lookup, out: &mut Narration) {
    match lookup {
        Lookup::Heard => hear(game, game.sarah.heard, out),
        Lookup::Cover => out.say(scene::covers(game)),
        Lookup::About(noun) => examine(game, &noun, out),
    }
}

pub fn tell(game: &Dark, topic: Topic, out: &mut Narration) {
    let (house, sarah) = (&game.house, &game.sarah);
    match topic {
        Topic::Look => {
            out.say(heading(game));
            hear(game, sarah.heard, out);
            describe(game, Detail::Essential, out);
            out.lines.extend([scene::covers(game), scene::exits(game)]);
        }
        Topic::Examine(noun) => examine(game, noun, out),
        Topic::Threats => {
            hear(game, sarah.heard, out);
            out.lines.extend(sarah.hidden.map(|_| scene::covers(game)));
        }
        Topic::Exits => {
            let doors = Way::all(house, sarah.room).into_iter();
            out.cues.extend(doors.map(|(_, door)| house.doorway(sarah.room, door)));
            out.say(scene::exits(game));
        }
        Topic::Inventory => out.lines.extend([shared::carrying(&game.carried()), errands(game)]),
        Topic::Status => {
            let status = house.about("escape-status", sarah.room);
            out.say(
                status
                    .with("count", game.carried().len())
                    .with("all", game.hour.needs.len())
                    .with("moves", game.moves),
            );
            hear(game, sarah.heard, out);
            out.lines.extend(sarah.hidden.map(|_| scene::covers(game)));
            out.lines.extend(sarah.has_used_knife.then(|| Line::new("escape-knife-spent")));
        }
        Topic::Goal => {
            out.say(errands(game));
            out.lines.extend((!sarah.lying.is_empty()).then(|| front_door(game)));
        }
        Topic::Help if sarah.is_pinned() => out.say(Line::new("escape-pinned")),
        Topic::Help => {
            out.lines.extend(["dark-rules", "dark-help", "dark-lures"].map(Line::new));
            out.say(scene::options(game));
        }
        Topic::Hint(nudge) => hint(game, nudge, out),
        Topic::Map => {
            out.say(heading(game));
            out.lines.extend(house.in_words());
        }
        Topic::Farewell => out.say(Line::new("escape-farewell")),
    }
}

fn examine(game: &Dark, noun: &str, out: &mut Narration) {
    let (house, sarah) = (&game.house, &game.sarah);
    let kind = |room: Room| house[room].kind;
    let rooms_with = |fits: &dyn Fn(Room) -> bool| house.list("dark-rooms-with", fits);
    if noun == house.id(sarah.room) {
        tell(game, Topic::Look, out);
    } else if let Some(room) = house.find(noun) {
        out.say(Line::new("dark-survey").with("about", about(house, "dark-room", room)));
        out.lines.extend(route(game, room));
    } else if let Ok(item) = noun.parse::<Item>() {
        let elsewhere = sarah.lying.get(&item).filter(|room| **room != sarah.room);
        let Some(&room) = elsewhere else {
            return out.say(shared::about_item("examine", "dawn-examine", item));
        };
        out.say(house.about("escape-item-elsewhere", room).with("item", item.name()));
        out.lines.extend(route(game, room));
    } else if let Ok(floor) = noun.parse::<Flooring>() {
        out.say(rooms_with(&|room| kind(room).floor() == floor));
    } else if let Ok(landmark) = noun.parse::<Landmark>() {
        out.say(rooms_with(&|room| kind(room).landmark() == landmark));
    } else if let Ok(cover) = noun.parse::<Cover>() {
        let has = |room| Hiding::VARIANTS.iter().any(|hiding| kind(room).cover(*hiding) == cover);
        out.say(if has(sarah.room) { scene::covers(game) } else { rooms_with(&has) });
    } else {
        match (noun, destination(game, noun)) {
            (HIM, _) => {
                hear(game, sarah.heard, out);
                out.lines.extend(habit(game).into_iter().chain([Line::new("escape-examine-him")]));
            }
            (OUT, _) => {
                out.say(front_door(game));
                out.lines.extend(route(game, house.way_out()));
            }
            _ if [PAR, MOVE].contains(&noun) || TERMS.contains(&noun) => {
                out.say(Line::new(format!("dark-term-{noun}")))
            }
            (TIMER, _) if sarah.timer == Timer::InPocket => out.say(Line::new("dark-timer")),
            (TIMER, _) => out.say(Line::new("dark-timer-spent")),
            (_, Ok(goal)) => {
                out.lines.extend(house.toward(sarah.room, goal).map(|it| vista(game, it)))
            }
            (_, Err(refusal)) => _ = refuse(game, refusal, out),
        }
    }
}

fn route(game: &Dark, goal: Room) -> Option<Line> {
    let (house, here) = (&game.house, game.sarah.room);
    let way = way_name(house, Way::between(house, here, house.toward(here, goal)?));
    Some(Line::new("dark-route").with("way", way).with("moves", house.distance(here, goal)))
}

/// The rooms that a close sound through one door could come from.
fn vista(game: &Dark, next: Room) -> Line {
    let (house, here) = (&game.house, game.sarah.room);
    let is_beyond = |room: &Room| {
        house.distance(here, *room) == NEAR && house.toward(here, *room) == Some(next)
    };
    let beyond: Vec<Line> =
        house.rooms().filter(is_beyond).map(|room| about(house, "dark-room", room)).collect();
    let line = Line::new("dark-vista").with("next", about(house, "dark-room", next));
    line.with("count", beyond.len()).with("beyond", Arg::and(beyond))
}
