//! Why something cannot be done, and what to try instead.

use super::super::request::go;
use super::super::rules::{Escape, Mode, Refusal, Room};
use super::names::about;
use super::scene::{self, missing, whereabouts};
use crate::engine::{Command, Direction, Line, Narration, Step, Tone};

/// "Yes" gives the direction, which never asks.
pub fn ask_before(game: &Escape, direction: Direction, out: &mut Narration) {
    let position = &game.position;
    let question = match (position.mode(), position.room.beyond(direction)) {
        (Mode::Hunted, Some(room)) => about("escape-ask-risk", room),
        _ => Line::new("escape-ask-basement").with("ready", position.has_everything()),
    };
    out.ask(question, go(direction));
}

pub fn refuse(game: &Escape, refusal: Refusal, out: &mut Narration) -> Step {
    use Refusal::*;
    let position = &game.position;
    match refusal {
        Over => out.say(Line::new("escape-over")),
        NoExit(way) => out.say(Line::new("escape-no-exit").with("direction", way.name())),
        AlreadyThere => out.say(about("escape-already-there", position.room)),
        NoWayBack => out.say(Line::new("escape-no-way-back")),
        Risky(direction) => ask_before(game, direction, out),
        DoorIsElsewhere => out.ask(Line::new("escape-ask-foyer"), go(Room::Foyer)),
        Unprepared => out.say(missing("escape-unprepared", position)),
        NothingToTake => out.say(Line::new("escape-nothing-to-take")),
        NotHere(item) => {
            out.say(whereabouts(game, item));
            if let Some(place) = game.known_place(item) {
                out.ask_first(Line::new("escape-go-there"), go(place));
            }
        }
        NotNeeded => out.say(Line::new("escape-not-needed")),
        Pinned => out.say(Line::new("escape-pinned").tone(Tone::Danger)),
        Exposed => out.ask(Line::new("escape-ask-hide"), Command::new("hide")),
        NobodyToWaitFor => {
            out.say(Line::new("escape-nobody-near"));
            scene::warn(position, out);
        }
        NotHunted => out.say(Line::new("escape-not-hunted")),
    }
    if matches!(refusal, NoExit(_) | AlreadyThere | NoWayBack) {
        out.say(scene::exits(position.room));
    }
    Step::Refused
}
