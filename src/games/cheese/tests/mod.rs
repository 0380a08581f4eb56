//! Tests of the whole game, through the `Game` trait.

mod balance;
mod bots;
mod campaign;
mod commands;
pub mod listener;
mod messages;
mod saves;
mod targets;
mod wording;

use super::rules::Round;
use crate::engine::{Command, Detail, Game, GameState, Line, Narration, Request, Setup, Step};
use crate::language::{Language, Register};

pub fn sample_lines() -> Vec<Line> {
    [messages::sample_lines(), super::puzzles::tests::sample_lines()].concat()
}

fn start(seed: u64, mode: &str) -> Round {
    Round::start(&Setup::new(seed, mode))
}

/// Gives the game one canonical command.
fn send(game: &mut Round, command: impl Into<Command>) -> (Step, Narration) {
    let (command, mut out) = (command.into(), Narration::default());
    let step = match game.read(&command).unwrap_or_else(|| panic!("cannot read {command}")) {
        Request::Act(action) => game.act(action, &mut out),
        Request::Ask(question) => {
            game.answer(question, &mut out);
            Step::Done
        }
    };
    (step, out)
}

/// A reply as a player who is no newcomer hears it.
fn heard(english: &Language, lines: &[Line], brief: bool) -> String {
    let is_heard = |line: &&Line| {
        line.detail == Detail::Essential || (line.detail == Detail::Normal && !brief)
    };
    let render = |line| english.render(line, Register { brief, gentle: false }).text;
    lines.iter().filter(is_heard).map(render).collect::<Vec<_>>().join(" ")
}
