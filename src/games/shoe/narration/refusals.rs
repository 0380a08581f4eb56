//! Telling why not, and what to try instead.

use super::super::rules::{Refusal, Shoe, Toy, TwistKind};
use super::scene::exits;
use super::{barks, case};
use crate::engine::{Line, Narration, Step};

pub fn refuse(game: &Shoe, refusal: Refusal, out: &mut Narration) -> Step {
    use Refusal::*;
    let about = |id, toy: Toy| Line::new(id).with("toy", toy.name());
    let is_upstairs = game.storey(game.room) > 0;
    let bed = game.case.as_ref().and_then(|case| case.bed());
    out.say(match refusal {
        AlreadyHere => game.house.about("shoe-already-here", game.room),
        AlreadyOnStorey => Line::new("shoe-already-on-storey").with("up", is_upstairs),
        NoStairs => Line::new("house-no-stairs"),
        NoWayBack => Line::new("shoe-no-way-back"),
        NoCompass if game.house.has_compass() => Line::new("house-no-door"),
        NoCompass => Line::new("shoe-no-compass"),
        Silent(twist) => case::about_twist(game, "silent", twist),
        DogAway if bed.is_some() => case::about_twist(game, "silent", TwistKind::Nap),
        DogAway => game.line("shoe-dog-away"),
        NoTreats => game.line("ask-no-treats"),
        Foregone(is_yes) => Line::new("ask-foregone").with("yes", is_yes),
        AlreadyFound => Line::new("shoe-already-found"),
        RoomSearched => Line::new("shoe-room-searched"),
        RuledOut => Line::new("ask-ruled-out"),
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
    let go_there = Line::new("shoe-go-there");
    match refusal {
        AlreadyOnStorey | NoStairs | NoWayBack | NoCompass | RoomSearched | RuledOut => {
            out.say(exits(game))
        }
        AlreadyFound | HandsFull | NoBin => out.remind(game.way_to_bin()),
        Elsewhere(room) => out.ask_first(go_there, game.house.go(room)),
        Silent(TwistKind::Nap) | DogAway if let Some(bed) = bed => {
            out.ask_first(go_there, game.house.go(bed))
        }
        Silent(TwistKind::Fidget) => {}
        Foregone(_) | Silent(_) => barks::offer_nearest(game, &[], out),
        NoTreats => {
            out.say(Line::new("ask-earn"));
            out.remind(game.way_to_bin());
        }
        NoSuchToy(_) => out.lines.extend(game.toy_here().map(|toy| about("shoe-toy-here", toy))),
        _ => {}
    }
    Step::Refused
}
