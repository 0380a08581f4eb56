//! Canonical commands, read as actions and lookups.

use strum::VariantArray;

use super::super::grammar::{BACK, OUT};
use super::super::request::until;
use super::grammar::{DOWN, STAIRS, TIMER, UP};
use super::rules::{Action, Cover, Dark, Hiding, Refusal, Way};
use crate::engine::{Command, Request};
use crate::games::house::{House, Room};

/// What the player can ask for free.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Lookup {
    /// The last sound again.
    Heard,
    Cover,
    About(String),
}

pub fn canonical(game: &Dark, command: Command) -> Command {
    match read(game, &command) {
        Some(Request::Act(Action::SetTimer)) => Command::new("timer"),
        Some(Request::Act(Action::Noise)) => Command::new("noise"),
        Some(Request::Act(Action::Wait)) => Command::new("wait"),
        Some(Request::Act(Action::Hide(Ok(hiding)))) => hide(game, hiding),
        _ => command,
    }
}

pub fn read(game: &Dark, command: &Command) -> Option<Request<Action, Lookup>> {
    let ask = |lookup| Some(Request::Ask(lookup));
    Some(Request::Act(match (command.verb.as_str(), command.object()) {
        ("go" | "sneak", Some(OUT)) => Action::Out,
        ("go", Some(place)) => Action::Walk(destination(game, place)),
        ("sneak", Some(place)) => Action::Sneak(destination(game, place)),
        ("take", _) => Action::Take(command.object_as()),
        ("hide", _) => Action::Hide(hiding(game, command)),
        ("timer", _) | ("noise", Some(TIMER)) => Action::SetTimer,
        ("noise", _) => Action::Noise,
        ("wait" | "wait-for", _) => until(command).map_or(Action::Wait, Action::Linger),
        ("listen", _) => Action::Listen,
        ("distance", _) => return ask(Lookup::Heard),
        ("cover", _) => return ask(Lookup::Cover),
        ("rooms-with", sign) => return ask(Lookup::About(sign.unwrap_or_default().to_owned())),
        _ => return None,
    }))
}

pub fn destination(game: &Dark, place: &str) -> Result<Room, Refusal> {
    let (house, here) = (&game.house, game.sarah.room);
    let across = |compares| house.across_stairs(here, compares).ok_or(Refusal::NoStairs);
    match (house.find(place), place.parse(), place) {
        (Some(room), ..) => Ok(room),
        (_, Ok(direction), _) => house.beyond(here, direction).ok_or(Refusal::NoExit(direction)),
        (.., BACK) => game.sarah.came_from.ok_or(Refusal::NoWayBack),
        (.., UP) => across(i32::gt),
        // The game's words for going down imply the basement of her own house.
        (.., DOWN | "basement") => across(i32::lt),
        (.., STAIRS) => across(i32::ne),
        _ => Err(Refusal::WhichWay),
    }
}

fn hiding(game: &Dark, command: &Command) -> Result<Hiding, Refusal> {
    let (named, kind) = (command.object_as::<Cover>(), game.house[game.sarah.room].kind);
    let of_cover =
        Hiding::VARIANTS.iter().copied().find(|hiding| Some(kind.cover(*hiding)) == named);
    let unchanged = game.sarah.hidden.filter(|_| command.terms.is_empty());
    of_cover.or(command.object_as()).or(unchanged).ok_or(Refusal::WhichCover)
}

pub fn hide(game: &Dark, hiding: Hiding) -> Command {
    Command::new("hide").noun(game.house[game.sarah.room].kind.cover(hiding))
}

pub fn way_id(house: &House, way: Way) -> String {
    match way {
        Way::Compass(direction) => direction.as_ref().to_owned(),
        Way::Up => UP.to_owned(),
        Way::Down => DOWN.to_owned(),
        Way::Door(room) => house.id(room).to_owned(),
    }
}
