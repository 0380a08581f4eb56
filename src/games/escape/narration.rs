//! Events and refusals, told.

use std::cmp::Ordering;

use super::commands::go;
use super::house::{Item, Room};
use super::names::{Named, listed};
use super::position::{Ending, Incident, Refusal};
use super::rules::Event;
use super::{Escape, scene, search};
use crate::engine::{Detail, Direction, Line, Narration, Sound, Tone};

impl Escape {
    pub(super) fn introduce(&self, out: &mut Narration) {
        out.say(Line::new("escape-content-note").detail(Detail::Newcomer));
        out.say(Line::new("escape-opening"));
        if self.position.hunter.is_some() {
            out.say(Line::new("escape-opening-hunted"));
        }
        self.describe(&[], true, out);
        out.say(scene::options(&self.position).detail(Detail::Normal));
    }

    pub(super) fn narrate(&self, event: &Event, out: &mut Narration) {
        let position = &self.position;
        let room = position.room;
        match event {
            Event::Arrived { via, is_first_time } => {
                out.play(room.floor().steps());
                self.describe(via, *is_first_time, out);
                out.say(scene::options(position).detail(Detail::Full));
            }
            Event::StoppedShort(direction) => self.ask_before(*direction, out),
            Event::Took(item) => self.narrate_taking(*item, out),
            Event::Hid => {
                out.say(Line::new("escape-hide").with("room", room.name()));
                scene::warn(position, out);
            }
            Event::Waited => {
                let id = match (position.is_pinned(), position.hidden) {
                    (true, _) => "escape-wait-pinned",
                    (false, true) => "escape-wait-hidden",
                    (false, false) => "escape-wait",
                };
                scene::warn(position, out);
                out.say(Line::new(id).detail(Detail::Normal));
            }
            Event::StoodHerGround => scene::warn(position, out),
            Event::MadeNoise { left_cover } => {
                if *left_cover {
                    out.say(Line::new("escape-leave-cover"));
                }
                out.say(room.line("noise"));
                out.say(Line::new("escape-lured").detail(Detail::Normal));
                scene::warn(position, out);
            }
            Event::Happened(Incident::CameUpstairs) => {
                out.play(Sound::Stairs);
                out.say(Line::new("escape-upstairs").tone(Tone::Danger).detail(Detail::Normal));
            }
            Event::Happened(Incident::DrivenOff) => {
                out.say(Line::new("escape-driven-off").tone(Tone::Danger));
            }
            Event::Ended(ending) => self.narrate_ending(*ending, out),
        }
    }

    fn narrate_taking(&self, item: Item, out: &mut Narration) {
        out.play(Sound::Item);
        out.say(item.line("take").tone(Tone::Good));
        if item == Item::Knife && self.position.hunter.is_some() {
            out.say(Line::new("escape-knife-ready").detail(Detail::Normal));
        }
        out.say(match self.position.lying.len() {
            0 => self.way_out(),
            left => Line::new("escape-items-left").with("count", left).detail(Detail::Normal),
        });
    }

    fn narrate_ending(&self, ending: Ending, out: &mut Narration) {
        let position = &self.position;
        let (line, sound) = match (ending, &position.hunter) {
            (Ending::Escaped, _) => (Line::new("escape-won-door"), Sound::Door),
            (Ending::BoltedHimIn, _) => (Line::new("escape-won-basement"), Sound::Door),
            (Ending::Caught, None) => (Line::new("escape-lost-basement"), Sound::Stairs),
            (Ending::Caught, Some(hunter)) => {
                let caught = Line::new("escape-lost-hunted").with("room", position.room.name());
                (caught.with("knife", hunter.expects_knife), Sound::HisFootsteps)
            }
        };
        out.play(sound);
        if ending == Ending::Caught {
            return out.say(line.tone(Tone::Danger));
        }
        out.say(line.tone(Tone::Good));
        if let Some(par) = search::par(position) {
            let id = match self.moves.cmp(&par) {
                Ordering::Less => "escape-under-par",
                Ordering::Equal => "escape-on-par",
                Ordering::Greater => "escape-over-par",
            };
            out.say(Line::new(id).with("moves", self.moves).with("par", par));
        }
    }

    /// "Yes" gives the direction, which never asks.
    fn ask_before(&self, direction: Direction, out: &mut Narration) {
        let position = &self.position;
        let question = match position.room.beyond(direction).filter(|_| position.hunter.is_some()) {
            Some(room) => Line::new("escape-ask-risk").with("room", room.name()),
            None => Line::new("escape-ask-basement").with("ready", position.has_everything()),
        };
        out.ask(question, go(direction));
    }

    pub(super) fn explain(&self, refusal: Refusal, out: &mut Narration) {
        let position = &self.position;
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
            Refusal::Risky(direction) => self.ask_before(direction, out),
            Refusal::DoorIsElsewhere => out.ask(Line::new("escape-ask-foyer"), go(Room::Foyer)),
            Refusal::Unprepared => {
                out.say(
                    Line::new("escape-unprepared").with("items", listed(position.lying.keys())),
                );
            }
            Refusal::NothingToTake => out.say(Line::new("escape-nothing-to-take")),
            Refusal::NotHere(item) => out.say(self.whereabouts(item)),
            Refusal::AlreadyCarried(item) => {
                out.say(Line::new("escape-already-carried").with("item", item.name()));
            }
            Refusal::NotNeeded => out.say(Line::new("escape-not-needed")),
            Refusal::Pinned => out.say(Line::new("escape-pinned").tone(Tone::Danger)),
            Refusal::NotHunted => out.say(Line::new("escape-not-hunted")),
        }
    }

    /// Of an item that lies in another room.
    pub(super) fn whereabouts(&self, item: Item) -> Line {
        let line = match self.known_place(item) {
            Some(room) => Line::new("escape-item-elsewhere").with("room", room.name()),
            None => Line::new("escape-item-lost"),
        };
        line.with("item", item.name())
    }
}
