//! What can be asked of a puzzle for free. The hints are exact.

use itertools::Itertools;

use super::super::choices::label;
use super::super::narration as town;
use super::super::narration::names::{self, about};
use super::super::request::{Lookup, Subject, spell};
use super::super::rules::{Action, Item, Phase, odds};
use super::narration::{look, prompt, reason, survey, threats, turns};
use super::puzzle::{Event, Puzzle, names as named};
use super::rules::search::{self, Turn};
use super::rules::{NAMES, Use};
use crate::engine::{Arg, Command, Line, Narration, Nudge, Offset, Topic};

const MOST_LISTED: usize = 6;
/// The nouns whose message `puzzles-about-NOUN` stands in for the town's, which tells odds.
pub const RETOLD: [&str; 10] =
    ["cheese", "rats", "bag", "kitty", "plug", "lid", "baguette", "mint", "health", "par"];

pub fn answer(game: &Puzzle, lookup: Lookup, out: &mut Narration) {
    let board = game.board();
    match lookup {
        Lookup::Scan(Subject::Everything) => survey(game, &board, true, out),
        Lookup::Scan(Subject::Rats | Subject::Rat(_)) | Lookup::IsSmart(_) | Lookup::Threats
            if !board.rats.is_empty() =>
        {
            threats(game, &board, true, out)
        }
        Lookup::SafeMoves => out.say(safe_moves(game)),
        Lookup::Preview(by) => out.lines.extend(preview(game, by).unwrap_or_else(|why| vec![why])),
        Lookup::Odds => out.say(Line::new("puzzles-odds")),
        Lookup::HowToMove => out.lines.extend(["puzzles-help", "puzzles-diagonals"].map(Line::new)),
        Lookup::HowToAct(_) => prompt(game, out),
        _ => town::answer(&board, lookup, out),
    }
}

pub fn tell(game: &Puzzle, topic: Topic, out: &mut Narration) {
    let board = game.board();
    match topic {
        Topic::Look => look(game, out),
        Topic::Threats => answer(game, Lookup::Threats, out),
        Topic::Status => {
            out.say(town::scene::status(&board));
            town::tell(&board, Topic::Inventory, out);
            survey(game, &board, false, out);
            prompt(game, out);
        }
        Topic::Goal => out.say(Line::new("puzzles-goal").with("par", turns(game.par))),
        Topic::Help => answer(game, Lookup::HowToMove, out),
        Topic::Hint(nudge) => hint(game, nudge, out),
        Topic::Examine(noun) if RETOLD.contains(&noun) => {
            out.say(Line::new(format!("puzzles-about-{noun}")).with("par", turns(game.par)));
        }
        _ => town::tell(&board, topic, out),
    }
}

/// Those that end with no bite, nearest first. A long list is only counted.
fn safe_moves(game: &Puzzle) -> Line {
    let you = game.position.you.square();
    let all = you.around(odds::STRIDE).map(|to| you.offset_to(to)).filter(|by| by.distance() > 0);
    let is_safe =
        |by: &Offset| game.after(Action::Move(*by)).is_ok_and(|it| it.0.position.ready().is_some());
    let safe =
        Vec::from_iter(all.filter(is_safe).sorted_by_key(|by| by.distance()).map(names::place));
    let id = if safe.len() > MOST_LISTED { "puzzles-many-safe" } else { "puzzles-safe" };
    Line::new(id).with("count", safe.len()).with(
        "moves",
        Arg::commas(safe.into_iter().map(|it| Line::new("puzzles-safe-move").with("place", it))),
    )
}

/// What an action would lead to, or else why it cannot be done.
pub fn prospect(game: &Puzzle, action: Action) -> Result<Vec<Line>, Line> {
    let (next, events) = game.after(action).map_err(|obstacle| reason(game, obstacle))?;
    let biters = || named(next.position.biters());
    let lines = events.iter().filter_map(|event| match event {
        Event::Moved(by) => {
            let (you, position) = (next.position.you, &game.position);
            let id = match (position.cheese.within(1).has(you), position.smell().has(you)) {
                (true, _) => "cheese-preview-beside",
                (_, true) => "cheese-preview-smell",
                _ => "cheese-preview",
            };
            Some(about(id, biters()).with("place", names::place(*by)))
        }
        Event::Stunned => Some(Line::new("puzzles-foresee-stun")),
        Event::Used(item, _) => {
            Some(Line::new("puzzles-foresee-item").with("left", next.position.count(*item)))
        }
        Event::Bitten(names) if !matches!(events[0], Event::Moved(_)) => {
            Some(about("cheese-about-to-bite", names.clone()))
        }
        _ => None,
    });
    let passing = events.is_empty().then(|| Line::new("cheese-foresee-pass"));
    Ok(lines.chain(passing).collect())
}

pub fn preview(game: &Puzzle, by: Offset) -> Result<Vec<Line>, Line> {
    prospect(game, Action::Move(by))
}

fn hint(game: &Puzzle, nudge: Nudge, out: &mut Narration) {
    let Some(way) = search::solve(&game.yard, game.position).filter(|_| game.outcome().is_none())
    else {
        return out.ask(Line::new("puzzles-hint-stuck"), Command::new("undo"));
    };
    match nudge {
        Nudge::Gentle => {
            out.say(Line::new("puzzles-hint-turns").with("turns", turns(way.len() as u32)))
        }
        Nudge::Firm => {
            let items = way.iter().filter_map(|turn| Some(label(Action::Use(turn.using?.item()))));
            out.say(Line::new("puzzles-hint-items").with("items", Arg::commas(items)));
        }
        Nudge::Answer => {
            let action = first_action(game, &way);
            out.ask(Line::new("cheese-hint-answer").with("command", label(action)), spell(action));
        }
    }
}

pub fn first_action(game: &Puzzle, way: &[Turn]) -> Action {
    let you = game.position.you;
    let using = |using| match using {
        Use::Throw(slot) => Action::ThrowAt(NAMES[slot]),
        Use::Item(item) => Action::Use(item),
    };
    match (game.position.phase, way) {
        // Moving on passes the action step.
        (Phase::Move, [Turn { to: Some(to), .. }, ..])
        | (_, [Turn { to: None, using: None }, Turn { to: Some(to), .. }, ..])
            if *to != you =>
        {
            Action::Move(you.square().offset_to(to.square()))
        }
        (_, [Turn { using: Some(it), .. }, ..])
            if *it != Use::Item(Item::Plug) || !game.position.is_plugged =>
        {
            using(*it)
        }
        _ => Action::Wait,
    }
}
