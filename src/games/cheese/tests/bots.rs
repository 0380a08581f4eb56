//! Players of several kinds.

use super::super::request::spell;
use super::super::rules::advice;
use super::super::rules::{Action, Goal, Item};
use super::Round;
use super::*;
use crate::engine::{Dice, Outcome};

pub const SEEDS: u64 = 1_000;
const MOST_COMMANDS: usize = 2_000;

/// Plays to the end, handing each reply to `hear`. No bot may be refused, or get stuck.
pub fn play(
    mut game: Round,
    mut bot: impl FnMut(&Round) -> Command,
    mut hear: impl FnMut(&Round, Narration),
) -> Outcome {
    for _ in 0..MOST_COMMANDS {
        let command = bot(&game);
        let (step, out) = send(&mut game, command.clone());
        assert_ne!(step, Step::Refused, "{command} in {game:?}");
        hear(&game, out);
        if let Some(outcome) = game.outcome() {
            return outcome;
        }
    }
    panic!("stuck in {game:?}");
}

/// In percent. `player` gives each seed its game and its bot. Nothing is narrated, to save time.
pub fn win_rate<B: FnMut(&Round) -> Command>(
    seeds: u64,
    player: impl Fn(u64) -> (Round, B),
) -> f64 {
    let wins = |&seed: &u64| {
        let (mut game, mut bot) = player(seed);
        let outcome = (0..MOST_COMMANDS).find_map(|_| {
            let Some(Request::Act(action)) = game.read(&bot(&game)) else { panic!("no action") };
            game.play(action).unwrap();
            game.outcome()
        });
        outcome.unwrap_or_else(|| panic!("stuck in {game:?}")) == Outcome::Won
    };
    100.0 * (0..seeds).filter(wins).count() as f64 / seeds as f64
}

pub fn hinted(game: &Round) -> Command {
    spell(advice::hinted(&game.board))
}

/// Plays with care, from all that the drawing shows.
pub fn careful(game: &Round) -> Command {
    spell(advice::careful(&game.board))
}

/// Goes for the cheese and bags it, whatever the rats do.
pub fn rushing(game: &Round) -> Command {
    let board = &game.board;
    if let Some(&upgrade) = board.quest.offered.first() {
        return spell(Action::Choose(upgrade));
    }
    let goal = if board.kit.has(Item::Bag) { Goal::Cheese } else { Goal::Supply(Some(Item::Bag)) };
    let walk = board.check_go(goal).map_or(Action::Wait, |_| Action::Go(goal));
    spell(if board.can_use(Item::Bag) { Action::Use(Item::Bag) } else { walk })
}

/// Takes the careful command if it has a number, and otherwise flees or waits.
pub fn by_numbers(game: &Round) -> Command {
    let choices = game.choices();
    let wishes = [careful(game), "flee".into(), "wait".into()];
    wishes.into_iter().find(|wish| choices.iter().any(|choice| &choice.command == wish)).unwrap()
}

/// Picks any of the choices that are read out.
pub fn random(seed: u64) -> impl FnMut(&Round) -> Command {
    let mut dice = Dice::new(!seed);
    move |game| {
        let mut choices = game.choices();
        choices.retain(|choice| choice.listed);
        choices.swap_remove(dice.below(choices.len())).command
    }
}
