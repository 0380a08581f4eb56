//! Telling why not, and what to try instead.

use super::super::rules::{Refusal, Shoe, Silence, Toy};
use super::barks;
use super::scene::exits;
use crate::engine::{Line, Narration, Step};

pub fn refuse(game: &Shoe, refusal: Refusal, out: &mut Narration) -> Step {
    use Refusal::*;
    let about = |id, toy: Toy| Line::new(id).with("toy", toy.name());
    let is_upstairs = game.storey(game.room) > 0;
    out.say(match refusal {
        AlreadyHere => game.house.about("shoe-already-here", game.room),
        AlreadyOnStorey => Line::new("shoe-already-on-storey").with("up", is_upstairs),
        NoStairs => Line::new("house-no-stairs"),
        NoWayBack => Line::new("shoe-no-way-back"),
        NoCompass if game.house.has_compass() => Line::new("house-no-door"),
        NoCompass => Line::new("shoe-no-compass"),
        Silent(silence) => return barks::explain(game, silence, out),
        DogAway if game.case.is_some() => return barks::explain(game, Silence::Twist, out),
        DogAway => game.line("shoe-dog-away"),
        AlreadyFound => Line::new("shoe-already-found"),
        RoomSearched => Line::new("shoe-room-searched"),
        SpotSearched(spot) => Line::new("shoe-spot-searched").with("spot", spot.name()),
        Elsewhere(room) => game.house.about("shoe-elsewhere", room),
        NoSuchToy(None) => Line::new("shoe-no-toy"),
        NoSuchToy(Some(toy)) if game.carrying.contains(&toy) => about("shoe-already-carrying", toy),
        NoSuchToy(Some(toy)) => about("shoe-no-such-toy", toy),
        HandsFull => Line::new("shoe-hands-full"),
        NotCarrying(toy) => about("shoe-not-carrying", toy),
        HandsEmpty => Line::new("shoe-hands-empty"),
        NoBin => Line::new("shoe-no-bin"),
    });
    match refusal {
        AlreadyOnStorey | NoStairs | NoWayBack | NoCompass | RoomSearched => out.say(exits(game)),
        AlreadyFound | HandsFull | NoBin => out.remind(game.way_to_bin()),
        Elsewhere(room) => out.ask(Line::new("shoe-go-there"), game.house.go(room)),
        NoSuchToy(_) => out.lines.extend(game.toy_here().map(|toy| about("shoe-toy-here", toy))),
        _ => {}
    }
    Step::Refused
}
