//! Why something cannot be done, and what to try instead.

use super::super::request::go;
use super::super::rules::{Escape, Mode, Refusal, Room};
use super::names::{Named, listed};
use super::scene::{self, whereabouts};
use crate::engine::{Command, Direction, Line, Narration, Tone};

/// "Yes" gives the direction, which never asks.
pub fn ask_before(game: &Escape, direction: Direction, out: &mut Narration) {
    let position = &game.position;
    let question = match position.room.beyond(direction).filter(|_| position.mode() == Mode::Hunted)
    {
        Some(room) => Line::new("escape-ask-risk").with("room", room.name()),
        None => Line::new("escape-ask-basement").with("ready", position.has_everything()),
    };
    out.ask(question, go(direction));
}

pub fn refuse(game: &Escape, refusal: Refusal, out: &mut Narration) {
    let position = &game.position;
    let room = position.room;
    match refusal {
        Refusal::Over => out.say(Line::new("escape-over")),
        Refusal::NoExit(direction) => {
            out.say(Line::new("escape-no-exit").with("direction", direction.name()));
            out.say(scene::exits(room));
        }
        Refusal::AlreadyThere => {
            out.say(Line::new("escape-already-there").with("room", room.name()));
            out.say(scene::exits(room));
        }
        Refusal::NoWayBack => {
            out.say(Line::new("escape-no-way-back"));
            out.say(scene::exits(room));
        }
        Refusal::Risky(direction) => ask_before(game, direction, out),
        Refusal::DoorIsElsewhere => out.ask(Line::new("escape-ask-foyer"), go(Room::Foyer)),
        Refusal::Unprepared => {
            out.say(Line::new("escape-unprepared").with("items", listed(position.lying.keys())));
        }
        Refusal::NothingToTake => out.say(Line::new("escape-nothing-to-take")),
        Refusal::NotHere(item) => {
            out.say(whereabouts(game, item));
            if let Some(place) = game.known_place(item) {
                out.ask(Line::new("escape-go-there"), go(place));
            }
        }
        Refusal::AlreadyCarried(item) => {
            out.say(Line::new("escape-already-carried").with("item", item.name()));
        }
        Refusal::NotNeeded => out.say(Line::new("escape-not-needed")),
        Refusal::Pinned => out.say(Line::new("escape-pinned").tone(Tone::Danger)),
        Refusal::Exposed => out.ask(Line::new("escape-ask-hide"), Command::new("hide")),
        Refusal::NobodyToWaitFor => {
            out.say(Line::new("escape-nobody-near"));
            scene::warn(position, out);
        }
        Refusal::NotHunted => out.say(Line::new("escape-not-hunted")),
    }
}
