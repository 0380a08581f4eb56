//! Telling why not, and what to try instead.

use super::super::rules::{Refusal, Shoe, Silence};
use super::barks;
use super::names::Named;
use super::scene::exits;
use crate::engine::{Command, Line, Narration, Step};

pub fn refuse(game: &Shoe, refusal: Refusal, out: &mut Narration) -> Step {
    out.say(match refusal {
        Refusal::AlreadyHere => {
            Line::new("shoe-already-here").with("room", game.house.name(game.room))
        }
        Refusal::AlreadyOnStorey => {
            Line::new("shoe-already-on-storey").with("up", game.storey(game.room) > 0)
        }
        Refusal::NoStairs => Line::new("house-no-stairs"),
        Refusal::NoCompass if game.house.has_compass() => Line::new("house-no-door"),
        Refusal::Silent(silence) => return barks::explain(game, silence, out),
        Refusal::DogAway if game.case.is_some() => {
            return barks::explain(game, Silence::Twist, out);
        }
        Refusal::NoWayBack => Line::new("shoe-no-way-back"),
        Refusal::NoCompass => Line::new("shoe-no-compass"),
        Refusal::AlreadyFound => Line::new("shoe-already-found"),
        Refusal::RoomSearched => Line::new("shoe-room-searched"),
        Refusal::SpotSearched(spot) => Line::new("shoe-spot-searched").with("spot", spot.name()),
        Refusal::Elsewhere(room) => Line::new("shoe-elsewhere").with("room", game.house.name(room)),
        Refusal::DogAway => game.line("shoe-dog-away"),
        Refusal::NoSuchToy(None) => Line::new("shoe-no-toy"),
        Refusal::NoSuchToy(Some(toy)) if game.carrying.contains(&toy) => {
            Line::new("shoe-already-carrying").with("toy", toy.name())
        }
        Refusal::NoSuchToy(Some(toy)) => Line::new("shoe-no-such-toy").with("toy", toy.name()),
        Refusal::HandsFull => Line::new("shoe-hands-full"),
        Refusal::NotCarrying(toy) => Line::new("shoe-not-carrying").with("toy", toy.name()),
        Refusal::HandsEmpty => Line::new("shoe-hands-empty"),
        Refusal::NoBin => Line::new("shoe-no-bin"),
    });
    match refusal {
        Refusal::AlreadyOnStorey
        | Refusal::NoStairs
        | Refusal::NoWayBack
        | Refusal::NoCompass
        | Refusal::RoomSearched => {
            out.say(exits(game));
        }
        Refusal::AlreadyFound | Refusal::HandsFull | Refusal::NoBin => {
            out.remind(game.way_to_bin())
        }
        Refusal::Elsewhere(room) => {
            out.ask(Line::new("shoe-go-there"), Command::new("go").noun(game.house.id(room)))
        }
        Refusal::NoSuchToy(_) => {
            let here =
                game.toy_here().map(|toy| Line::new("shoe-toy-here").with("toy", toy.name()));
            out.lines.extend(here);
        }
        _ => {}
    }
    Step::Refused
}
