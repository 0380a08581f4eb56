//! What can be asked for free.

use strum::VariantArray;

use super::super::grammar::{BACK, HIM, MOVE, OUT, PAR};
use super::super::request::Lookup;
use super::super::rules::{Escape, Item, Mode, Room, SEEN_ANYWHERE, search};
use super::hints::{help, hint};
use super::names::{about, name, own_line};
use super::scene::{self, describe, missing, way_out, whereabouts};
use super::shared;
use crate::engine::{Command, Detail, Direction, Drawing, Line, Narration, Topic};

const FLOOR_PLAN: &str = "
            [master-bedroom    ]--[closet    ]  [dining-room  ]
                     |                                 |
[foyer   ]--[family-room       ]----------------[kitchen      ]
                     |
            [study             ]--[basement  ]";

pub fn answer(game: &Escape, lookup: Lookup, out: &mut Narration) {
    let position = &game.position;
    let (here, his) = (position.room, position.his_room());
    let hear = |is_there: bool, out: &mut Narration| {
        out.say(Line::new("escape-listen-there").with("him", is_there));
        if is_there {
            listen(game, out);
        }
    };
    match lookup {
        Lookup::Listen => listen(game, out),
        Lookup::ListenToward(_) | Lookup::ListenTo(_) if position.is_pinned() => listen(game, out),
        Lookup::ListenToward(way) => hear(here.toward(his).is_some_and(|(own, _)| own == way), out),
        Lookup::ListenTo(room) => hear(room == his, out),
        Lookup::Distance if position.is_pinned() => scene::warn(position, out),
        Lookup::Distance => {
            out.say(about("escape-distance", his).with("rooms", here.distance(his)))
        }
        Lookup::Cover if position.hidden => mention_cover(game, out),
        Lookup::Cover => {
            out.say(Line::new("escape-in-the-open").with("hunted", position.mode() == Mode::Hunted))
        }
        Lookup::NoiseElsewhere(room) => {
            out.say(about("escape-elsewhere", room));
            out.ask(Line::new("escape-ask-noise"), Command::new("noise"));
        }
        Lookup::Idle => out.say(Line::new("waited")),
    }
}

fn listen(game: &Escape, out: &mut Narration) {
    if game.position.mode() == Mode::Classic && game.position.room != Room::Study {
        out.say(Line::new("escape-listen"));
    }
    scene::warn(&game.position, out);
}

pub fn tell(game: &Escape, topic: Topic, out: &mut Narration) {
    let position = &game.position;
    match topic {
        Topic::Look => {
            let first_new = out.lines.len();
            describe(game, &[], true, out);
            // What was asked for is heard at every verbosity.
            for line in out.lines.iter_mut().skip(first_new) {
                line.detail = Detail::Essential;
            }
            mention_cover(game, out);
        }
        Topic::Examine(noun) => examine(game, noun, out),
        Topic::Threats => listen(game, out),
        Topic::Exits => {
            scene::sound_exits(position.room, out);
            out.say(scene::exits(position.room));
        }
        Topic::Inventory => {
            out.say(shared::carrying(&position.carried()));
            if !position.has_everything() {
                out.say(missing("escape-missing", position));
            }
        }
        Topic::Status => status(game, out),
        Topic::Goal if position.has_everything() => out.say(way_out(game)),
        Topic::Goal => out.say(missing("escape-goal", position)),
        Topic::Help => help(game, out),
        Topic::Hint(nudge) => hint(game, nudge, out),
        Topic::Map => {
            out.say(about("escape-map", position.room));
            let plan = FLOOR_PLAN.trim_start_matches('\n');
            out.draw(Drawing::floor_plan(plan, position.room.as_ref(), name));
        }
        Topic::Farewell => out.say(Line::new("escape-farewell")),
    }
}

fn mention_cover(game: &Escape, out: &mut Narration) {
    if game.position.hidden {
        out.say(about("escape-hidden", game.position.room));
    }
}

fn status(game: &Escape, out: &mut Narration) {
    let position = &game.position;
    scene::warn(position, out);
    let status = about("escape-status", position.room).with("all", Item::VARIANTS.len());
    out.say(status.with("count", position.carried().len()).with("moves", game.moves));
    mention_cover(game, out);
    if let Some(hunter) = position.hunter.filter(|_| position.carries(Item::Knife)) {
        let id = if hunter.expects_knife { "escape-knife-spent" } else { "escape-knife-ready" };
        out.say(Line::new(id));
    }
}

fn examine(game: &Escape, noun: &str, out: &mut Narration) {
    let position = &game.position;
    let close_up = own_line("examine", noun);
    if let Ok(direction) = noun.parse::<Direction>() {
        let line = match position.room.beyond(direction) {
            Some(room) => about("escape-that-way", room),
            None => Line::new("escape-no-exit"),
        };
        out.say(line.with("direction", direction.name()));
    } else if let Ok(room) = noun.parse::<Room>() {
        let Some((way, _)) = position.room.toward(room) else {
            return tell(game, Topic::Look, out);
        };
        let line = about("escape-way-to", room).with("direction", way.name());
        out.say(line.with("moves", position.room.distance(room)));
        out.ask(Line::new("escape-go-there"), Command::new("go").noun(noun));
    } else if let Ok(item) = noun.parse::<Item>() {
        let is_in_reach = position.lying.get(&item).is_none_or(|room| *room == position.room);
        out.say(if is_in_reach { close_up } else { whereabouts(game, item) });
    } else if let Some(room) = Room::with_scenery(noun).or((noun == OUT).then_some(Room::Foyer)) {
        out.say(if room == position.room { close_up } else { about("escape-elsewhere", room) });
    } else {
        match noun {
            HIM => {
                listen(game, out);
                out.say(close_up);
            }
            PAR => out
                .say(Line::new("escape-term-par").with("par", search::par(position).unwrap_or(0))),
            MOVE => out.say(Line::new("escape-term-move")),
            BACK => out.say(scene::exits(position.room)),
            _ if SEEN_ANYWHERE.contains(&noun) => out.say(close_up),
            _ => out.say(Line::new("escape-examine-other")),
        }
    }
}
