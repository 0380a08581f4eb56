//! The numbered options, and the nouns at hand. A number means the same in every room.

use itertools::Itertools;
use strum::VariantArray;

use super::super::choices::{making, taking};
use super::super::rules::Move;
use super::narration::names::{cover, way_name};
use super::request::{hide, way_id};
use super::rules::{Action, Dark, Hiding, Way};
use crate::engine::{Choice, Command, Direction, Group, Line, ids};
use crate::games::house::Room;

/// Each that is possible, with what it does.
pub fn all(game: &Dark) -> Vec<(Action, Choice)> {
    let (house, sarah) = (&game.house, &game.sarah);
    let plain = |number, action, verb: &str, label| {
        (action, Choice::new(number, Command::new(verb), Line::new(label)))
    };
    let mut choices = vec![
        plain(9, Action::Wait, "wait", "escape-choice-wait"),
        plain(10, Action::Listen, "listen", "dark-choice-listen"),
        plain(13, Action::SetTimer, "timer", "dark-choice-timer"),
        plain(14, Action::Noise, "noise", "escape-choice-noise"),
        (Action::Out, making(Move::Out)),
    ];
    let item = sarah.items_in(sarah.room).next();
    choices.push((Action::Take(item), taking(item)));
    for (number, &hiding) in (7..).zip(Hiding::VARIANTS).filter(|it| Some(*it.1) != sarah.hidden) {
        let label = Line::new("dark-choice-hide").with("cover", cover(game, sarah.room, hiding));
        choices.push((Action::Hide(Ok(hiding)), Choice::new(number, hide(game, hiding), label)));
    }
    for (way, next) in Way::all(house, sarah.room) {
        let ((walk, sneak), name) = (numbers(way), way_name(house, way));
        let command = |verb| Command::new(verb).noun(way_id(house, way));
        let label = Line::new("dark-choice-sneak").with("way", name.clone());
        let sneak = Choice::new(sneak, command("sneak"), label).listed_if(game.is_loud(next));
        choices.push((Action::Walk(Ok(next)), Choice::new(walk, command("go"), name)));
        choices.push((Action::Sneak(Ok(next)), sneak.within(Group::Named("sneaking"))));
    }
    choices.retain(|(action, _)| game.check(*action).is_ok());
    choices.sort_by_key(|(_, choice)| choice.number);
    choices
}

/// For walking, and for sneaking.
fn numbers(way: Way) -> (u32, u32) {
    let walk = match way {
        Way::Compass(direction) if direction < Direction::Northeast => 1 + direction as u32,
        Way::Up => 11,
        Way::Down => 12,
        Way::Compass(diagonal) => 11 + diagonal as u32,
        Way::Door(Room(index)) => return (101 + index as u32, 201 + index as u32),
    };
    (walk, walk + 20)
}

/// What lies here, the way out, and the next door toward her nearest errand. It does not heed him.
pub fn likeliest(game: &Dark) -> Vec<Command> {
    let (house, sarah) = (&game.house, &game.sarah);
    let nearest = sarah.lying.values().min_by_key(|room| house.distance(sarah.room, **room));
    let onward = house.toward(sarah.room, nearest.copied().unwrap_or(house.way_out()));
    let rank = |action: &Action| match *action {
        Action::Take(_) | Action::Out => Some(0),
        Action::Wait if sarah.hidden.is_some() && sarah.heard.is_near => Some(1),
        Action::Walk(Ok(room)) | Action::Sneak(Ok(room)) if Some(room) == onward => Some(2),
        _ => None,
    };
    let ranked = all(game).into_iter().filter(|(_, choice)| choice.listed);
    let ranked = ranked.filter_map(|(action, choice)| Some((rank(&action)?, choice.command)));
    ranked.sorted_by_key(|(rank, _)| *rank).map(|(_, command)| command).collect()
}

pub fn at_hand(game: &Dark, verb: &str) -> Vec<String> {
    let (house, here) = (&game.house, game.sarah.room);
    let covers = || ids(Hiding::VARIANTS.iter().map(|hiding| house[here].kind.cover(*hiding)));
    match verb {
        "take" => ids(game.sarah.items_in(here)),
        "go" | "sneak" => house.ids(house.exits(here)),
        "hide" => covers(),
        _ => [ids(game.sarah.items_in(here)), covers(), house.ids([&here])].concat(),
    }
}
