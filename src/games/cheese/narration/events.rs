//! The report of one action: only what changed, and danger first.

use super::super::rules::{Board, Decree, Event, Halt, Mode};
use super::super::{choices, sounds};
use super::bulletin::Bulletin;
use super::report::Report;
use super::scene::Lookout;
use super::{map, omens, scene, story};
use crate::engine::{Choice, Detail, Line, Narration, Outcome, Step, Tone};

pub fn open(board: &Board, out: &mut Narration) {
    out.say(Line::new(match board.mode {
        Mode::Campaign => "campaign-intro",
        Mode::District => "campaign-call-out",
        _ => "cheese-intro",
    }));
    out.say(Line::new("cheese-teach-turn").detail(Detail::Newcomer));
    story::district(board, true, out);
    story::upgrades(board, out);
    out.say(scene::bearings(board).detail(Detail::Full));
    Bulletin::on(board).rats(&[], true, out);
    // At the start, the nearest is placed exactly, wherever it is.
    Lookout::on(board).nearest_cheese(out);
    out.say(Choice::announce(&choices::all(board)).detail(Detail::Normal));
    out.draw(map::surroundings(board));
}

pub fn report(board: &Board, events: &[Event], out: &mut Narration) -> Step {
    let mut report = Report { board, bulletin: Bulletin::on(board), out, afterwards: Vec::new() };
    let has_moved = events.contains(&Event::Moved);
    if has_moved {
        report.out.play(sounds::STEPS_ON_STONE);
    }
    let has_lingered = matches!(events.first(), Some(Event::Lingered { .. }));
    // A walk has many rat moves. Only where they ended is worth hearing.
    let last_rat_move = events.iter().rposition(|event| matches!(event, Event::RatsMoved(_)));
    for (index, event) in events.iter().enumerate() {
        match event {
            Event::RatsMoved(_) if Some(index) != last_rat_move => {}
            Event::RatsMoved(moved) if board.outcome().is_none() => {
                report.bulletin.rats(moved, has_moved || has_lingered, report.out);
                omens::announce(board, report.out);
            }
            Event::Overheard if events[..index].contains(event) => {}
            event => report.event(event),
        }
    }
    let has_walked = events.iter().any(|event| matches!(event, Event::Travelled { .. }));
    let is_new_goal = events.iter().any(|it| matches!(it, Event::Sealed(_) | Event::Arrived(_)));
    close(report, has_moved || is_new_goal, has_walked);
    let is_pressing = !board.biters().is_empty()
        || board.is_between_districts()
        || matches!(board.decree(), Some(Decree::Leap(_)));
    if is_pressing || events.iter().any(is_alarming) { Step::Alarming } else { Step::Done }
}

fn is_alarming(event: &Event) -> bool {
    match event {
        Event::Smelled { stunned, .. } => *stunned,
        Event::Travelled { halt, .. } => *halt != Halt::Arrived,
        Event::Lingered { is_cut_short, .. } => *is_cut_short,
        Event::Bitten(bites) => !bites.landed.is_empty(),
        Event::Pounced(_) | Event::Spoiled(_) | Event::CheeseAppeared { .. } => true,
        Event::Arrived(_) | Event::CameOut(_) => true,
        _ => false,
    }
}

fn close(report: Report, is_cheese_news: bool, has_walked: bool) {
    let Report { board, bulletin, out, afterwards } = report;
    match board.outcome() {
        Some(Outcome::Won) => story::victory(board, out),
        Some(Outcome::Lost | Outcome::Quit) => out.say(Line::new("cheese-lost").tone(Tone::Danger)),
        None if board.is_between_districts() => {
            story::cleared(board, out);
            out.play(sounds::MOTIFS.win);
            story::offer(board, out);
        }
        None => {
            out.lines.extend(afterwards);
            if is_cheese_news {
                bulletin.cheese(has_walked, out);
            }
            out.say(scene::status(board).detail(Detail::Full));
            scene::prompt(board, out);
        }
    }
    out.draw(map::surroundings(board));
}
