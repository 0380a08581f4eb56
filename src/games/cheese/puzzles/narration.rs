//! What a puzzle tells unasked. Every turn gives all that is needed to plan the next.

use super::super::narration::names::{self, about};
use super::super::narration::{self as town, map, scene};
use super::super::request::{Subject, spell};
use super::super::rules::{Action, Board, Goal, Item, Rat, Refusal, Thing};
use super::super::{choices as town_choices, request::Lookup, sounds};
use super::levels::LADDER;
use super::puzzle::{Event, Obstacle, Puzzle, names as named, rats};
use crate::engine::{Detail, Line, Narration, Offset, Outcome, Routine, Step, Tone, Topic};

pub fn turns(count: u32) -> Line {
    Line::new("cheese-score").with("score", count)
}

pub fn open(game: &Puzzle, out: &mut Narration) {
    match game.level {
        Some(level) => out.lines.extend([LADDER.heading(level), LADDER.story("opening", level)]),
        None => out.say(Line::new("puzzles-fresh")),
    }
    out.lines.extend(game.level.is_none_or(|it| it == 1).then(|| Line::new("puzzles-diagonals")));
    let board = game.board();
    // A daily has just told its par.
    out.lines.extend(game.level.map(|_| Line::new("puzzles-par").with("par", turns(game.par))));
    town::tell(&board, Topic::Inventory, out);
    look(game, out);
}

pub fn look(game: &Puzzle, out: &mut Narration) {
    let board = game.board();
    let yard = Line::new("puzzles-yard").with("size", board.town.size);
    out.say(yard.with("square", names::square(board.you)));
    if !board.town.houses.is_empty() {
        town::answer(&board, Lookup::Scan(Subject::Houses), out);
    }
    survey(game, &board, true, out);
    prompt(game, out);
}

/// `is_old_news` if the rats and the cheese are just as they were last told.
pub fn report(
    game: &Puzzle,
    action: Action,
    is_old_news: bool,
    events: &[Event],
    out: &mut Narration,
) -> Step {
    let board = game.board();
    // The player has just said how far that went.
    let events = &events
        [usize::from(matches!((action, events), (Action::Move(_), [Event::Moved(_), ..])))..];
    events.iter().for_each(|event| narrate(&board, event, out));
    match game.outcome() {
        None => {
            if !is_old_news {
                survey(game, &board, false, out);
            }
            prompt(game, out);
        }
        Some(Outcome::Won) => {
            let id = if game.turn <= game.par { "puzzles-on-par" } else { "puzzles-over-par" };
            out.say(
                Line::new(id)
                    .with("score", turns(game.turn))
                    .with("par", game.par)
                    .tone(Tone::Good),
            );
            out.lines.extend(game.level.map(|level| LADDER.story("ending", level)));
        }
        Some(_) => out.lines.extend((!game.is_bitten).then(|| Line::new("puzzles-no-plugs"))),
    }
    let is_alarming = game.position.biters().count() > 0 || events.contains(&Event::Stunned);
    if is_alarming { Step::Alarming } else { Step::Done }
}

fn narrate(board: &Board, event: &Event, out: &mut Narration) {
    let (line, sound) = match event {
        Event::Moved(by) if *by == Offset::default() => (Line::new("puzzles-stayed"), None),
        Event::Moved(by) => (Line::new("cheese-stepped").with("place", names::place(*by)), None),
        Event::Found(item) => {
            (Line::new("cheese-found").with("amount", names::amount(*item, 1)), Some(sounds::ITEM))
        }
        Event::Stunned => (
            Line::new("cheese-stunned").with("plugged", false).tone(Tone::Danger),
            Some(sounds::SMELL),
        ),
        Event::Used(Item::Bag, _) => {
            (Line::new("puzzles-sealed").tone(Tone::Good), Some(sounds::SEALED))
        }
        Event::Used(Item::Plug, _) => {
            (Line::new("cheese-plugged").with("left", board.kit.plugs), None)
        }
        Event::Used(Item::Lid, _) => (Line::new("cheese-shielded"), Some(sounds::LID)),
        Event::Used(Item::Kitty, hit) => {
            (about("cheese-kitty-hit", hit.clone()), Some(sounds::KITTY))
        }
        Event::Used(Item::Baguette, hit) => (about("cheese-swing-hit", hit.clone()), None),
        Event::Used(Item::Mint, hit) => (about("cheese-sprayed", hit.clone()), None),
        Event::LidBitten(by) => {
            (about("cheese-lid-bitten", by.clone()).with("left", 0), Some(sounds::LID))
        }
        Event::Bitten(by) => {
            (about("puzzles-bitten", by.clone()).tone(Tone::Danger), Some(sounds::BITE))
        }
    };
    out.say(line);
    sound.into_iter().for_each(|sound| out.play(sound));
}

/// A rat's wits, and what lies in the smell, are told only `in_full`: on request, and at the start.
pub fn survey(game: &Puzzle, board: &Board, in_full: bool, out: &mut Narration) {
    threats(game, board, in_full, out);
    let lookout = scene::Lookout::on(board);
    let mut things = Vec::from_iter(
        board.things().filter(|it| matches!(it.1, Thing::Cheese | Thing::Supply(_))),
    );
    things.sort_by_key(|(at, thing)| (*thing != Thing::Cheese, board.nearness(*at)));
    let said = out.lines.len();
    for (at, thing) in things {
        lookout.point_out(at, thing, out);
        let is_smelly = in_full && thing != Thing::Cheese && board.smells(at);
        out.lines.extend(is_smelly.then(|| Line::new("puzzles-in-smell")));
    }
    // They never move, so a brief reply about rats leaves them to be asked for.
    if !in_full && !board.rats.is_empty() {
        out.lines[said..].iter_mut().for_each(|it| it.detail = Detail::Normal);
    }
    out.draw(map::surroundings(board));
}

pub fn threats(game: &Puzzle, board: &Board, with_wits: bool, out: &mut Narration) {
    if game.position.ready().is_none() {
        out.say(about("puzzles-about-to-bite", named(game.position.biters())).tone(Tone::Danger));
    }
    let place = |rat: Rat| names::place(board.you.offset_to(rat.at));
    for (now, next) in rats(&game.position.rats).zip(rats(&game.landings())) {
        let line =
            Line::new(if now.at == next.at { "puzzles-rat-stays" } else { "puzzles-rat-moves" });
        let who = if with_wits { names::rat(now) } else { names::noun(now.name.as_ref()) };
        out.say(line.with("rat", who).with("place", place(now)).with("next", place(next)));
        out.play(sounds::RAT.from(board.you.offset_to(next.at)));
    }
}

pub fn prompt(game: &Puzzle, out: &mut Narration) {
    let line = match game.prompted().as_slice() {
        _ if game.outcome().is_some() => return,
        [] => Line::new("cheese-prompt-move").routine(Routine::Dropped),
        items => scene::offer(&town_choices::using(items)).routine(Routine::Shortened),
    };
    out.say(line.tone(Tone::Prompt));
}

/// Cheese that is out of reach can be walked to, as in the town.
pub fn refuse(game: &Puzzle, obstacle: Obstacle, out: &mut Narration) -> Step {
    let is_too_far = matches!(obstacle, Obstacle::AsInTown(Refusal::CheeseOutOfReach(_)));
    out.say(reason(game, obstacle));
    let walk = Action::Go(Goal::Cheese);
    if is_too_far && game.after(walk).is_ok() {
        out.ask(Line::new("cheese-offer-walk"), spell(walk));
    }
    Step::Refused
}

pub fn reason(game: &Puzzle, obstacle: Obstacle) -> Line {
    match obstacle {
        Obstacle::AsInTown(Refusal::InTheWay { .. }) => Line::new("puzzles-refuse-blocked"),
        Obstacle::AsInTown(refusal) => town::reason(&game.board(), refusal),
        Obstacle::Landing(name) => about("puzzles-refuse-landing", [name]),
        Obstacle::Bite(names) => about("puzzles-refuse-bite", names),
        Obstacle::BiteThere(names) => about("puzzles-refuse-bite-there", names),
        Obstacle::Stun => Line::new("puzzles-refuse-stun"),
        Obstacle::Plugged => Line::new("puzzles-refuse-plugged"),
    }
}
