//! Players for the tests.

use std::collections::BTreeSet;

use super::super::request::go;
use super::super::rules::{Item, Room};
use super::{Escape, Reply};
use crate::engine::{Arg, Command, Dice, Game, GameState, Line};

const PATIENCE: usize = 300;

/// Every reply after the opening, to the end of the round.
pub fn play(game: &mut Escape, mut bot: impl FnMut(&Escape, &Reply) -> Command) -> Vec<Reply> {
    let mut replies = vec![game.opening()];
    while game.outcome().is_none() && replies.len() < PATIENCE {
        let command = bot(game, replies.last().unwrap());
        replies.push(game.obey(&command));
    }
    replies.split_off(1)
}

/// The next step to the nearest of these rooms. It finishes one hall before another, and leaves
/// the foyer for last, which makes a shortest route.
fn step_to(from: Room, goals: impl Iterator<Item = Room>) -> Option<Room> {
    let goal = goals.min_by_key(|goal| (*goal == Room::Foyer, from.route(*goal).count()))?;
    from.toward(goal).map(|(_, next)| next)
}

fn step(from: Room, to: Room) -> Command {
    go(from.toward(to).unwrap().0)
}

/// Knows where everything lies, runs the shortest route that starts with the knife, and never listens.
pub fn rusher(game: &Escape, _: &Reply) -> Command {
    let position = &game.position;
    if position.item_in(position.room).is_some() {
        return Command::new("take");
    }
    let knife = position.lying.get(&Item::Knife).filter(|room| **room != Room::Foyer);
    let goals: Vec<Room> = match knife {
        Some(room) => vec![*room],
        None => position.lying.values().copied().chain([Room::Foyer]).collect(),
    };
    step_to(position.room, goals.into_iter()).map_or(go("out"), |next| step(position.room, next))
}

/// What one report says of him.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Warning {
    pub room: Room,
    pub next: Room,
    pub moves: i64,
}

impl Warning {
    pub fn in_reply(reply: &Reply) -> Option<Self> {
        let line = reply.told.lines.iter().find(|line| line.id.starts_with("escape-him-"))?;
        let Arg::Number(moves) = *argument(line, "moves") else { panic!("{line:?}") };
        Some(Self { room: room(line, "room"), next: room(line, "next"), moves })
    }

    pub fn covers(self, room: Room) -> bool {
        room == self.room || (room == self.next && self.moves == 1)
    }
}

fn argument<'a>(line: &'a Line, name: &str) -> &'a Arg {
    &line.args.iter().find(|(own, _)| *own == name).unwrap().1
}

fn room(line: &Line, name: &str) -> Room {
    let Arg::Phrase(noun) = argument(line, name) else { panic!("{line:?}") };
    noun.id.trim_start_matches("escape-noun-").parse().unwrap()
}

/// Knows the plan of the house, and otherwise only what it is told. It searches room by room, and
/// hides whenever its next step is not safe.
#[derive(Default)]
pub struct Listener {
    room: Option<Room>,
    searched: BTreeSet<Room>,
    warning: Option<Warning>,
    has_everything: bool,
}

impl Listener {
    pub fn choose(&mut self, reply: &Reply) -> Command {
        if let Some(heading) = reply.told.lines.iter().find(|line| line.id == "escape-heading") {
            self.room = Some(room(heading, "room"));
        }
        self.warning = Warning::in_reply(reply).or(self.warning);
        self.has_everything |= reply.says("escape-ready");
        if reply.says("escape-item-here") {
            return Command::new("take");
        }
        let here = self.room.unwrap();
        self.searched.insert(here);
        let is_left = |room: &Room| !self.has_everything && !self.searched.contains(room);
        let next = step_to(here, Room::above_ground().filter(is_left).chain([Room::Foyer]));
        let is_unsafe = |him: Warning| him.room == here || next.is_some_and(|to| him.covers(to));
        match next {
            _ if self.warning.is_some_and(is_unsafe) => Command::new("hide"),
            Some(next) => step(here, next),
            None => go("out"),
        }
    }
}

pub fn listener() -> impl FnMut(&Escape, &Reply) -> Command {
    let mut listener = Listener::default();
    move |_, reply| listener.choose(reply)
}

/// Gives any command of the grammar, sensible or not.
pub fn monkey(seed: u64) -> impl FnMut(&Escape, &Reply) -> Command {
    let mut dice = Dice::new(seed);
    let grammar = Escape::grammar();
    move |game, _| {
        let choices = game.choices();
        let verb = Command::new(grammar.verbs[dice.below(2)].id);
        match dice.below(4) {
            0 => verb.noun(&grammar.nouns[dice.below(16)].id),
            _ => choices[dice.below(choices.len())].command.clone(),
        }
    }
}
