//! From events to lines and cues.

use super::super::rules::{
    Action, Event, Mode, Room, SECONDS_PER_HEART, STUMBLE_SECONDS, Shoe, Spot, Where,
};
use super::hints;
use super::names::Named;
use super::scene::{describe, offer_choices};
use crate::engine::{Arg, Command, Detail, Line, Narration, Sound, Step, Tone};

pub fn open(game: &Shoe, out: &mut Narration) {
    out.say(game.line("shoe-intro"));
    let rules = Line::new("shoe-intro-rules").with("clues", game.mode == Mode::Clues);
    out.say(rules.detail(Detail::Newcomer));
    arrive(game, Detail::Normal, out);
    offer_choices(game, out);
}

pub fn report(game: &Shoe, action: Action, events: &[Event], out: &mut Narration) -> Step {
    tell_stumbles(events, out);
    let missed: Vec<Spot> = events
        .iter()
        .filter_map(|event| match event {
            Event::Missed(spot) => Some(*spot),
            _ => None,
        })
        .collect();
    tell_misses(&missed, action, out);
    let binned = events.iter().filter(|event| matches!(event, Event::Binned(_))).count();
    let (mut hearts, mut clue) = (0, None);
    for event in events {
        match event {
            Event::Stumbled(_) | Event::Missed(_) => {}
            Event::Walked { way, is_first_visit } => walk(game, way, *is_first_visit, out),
            Event::Found(spot) => {
                out.play(Sound::Shoe);
                out.say(game.line("shoe-found").with("spot", spot.name()).tone(Tone::Good));
                if !game.is_won() {
                    out.say(Line::new("shoe-hands-first"));
                    out.say(game.way_to_bin());
                }
            }
            Event::Petted { called } => {
                out.play(Sound::Dog);
                if let Some(called) = called.filter(|called| *called != game.dog) {
                    out.say(game.line("shoe-other-name").with("called", called.name()));
                }
                out.say(game.line("shoe-petted"));
            }
            Event::Took(toy) => {
                out.play(Sound::Item);
                out.say(Line::new("shoe-took").with("toy", toy.name()));
                out.say(game.way_to_bin().detail(Detail::Normal));
            }
            Event::Binned(toy) if binned == 1 => {
                out.say(Line::new("shoe-binned").with("toy", toy.name()))
            }
            Event::Binned(_) if hearts == 0 => out.say(Line::new("shoe-binned-both")),
            Event::Binned(_) => {}
            Event::Heart => hearts += 1,
            Event::Clue(given) => clue = Some(*given),
        }
    }
    if hearts > 0 {
        out.play(Sound::Heart);
        out.say(
            Line::new("shoe-hearts")
                .with("new", hearts)
                .with("hearts", game.hearts)
                .tone(Tone::Good),
        );
    }
    if let Some(clue) = clue {
        out.say(game.line("shoe-clue-given").detail(Detail::Normal));
        out.say(clue.line().tone(Tone::Good));
        out.say(hints::rooms_left(game));
    }
    conclude(game, !missed.is_empty(), out);
    let is_found = events.iter().any(|event| matches!(event, Event::Found(_)));
    if is_found { Step::Alarming } else { Step::Done }
}

fn tell_stumbles(events: &[Event], out: &mut Narration) {
    let toys: Vec<_> = events
        .iter()
        .filter_map(|event| match event {
            Event::Stumbled(toy) => Some(toy),
            _ => None,
        })
        .collect();
    let line = match toys.as_slice() {
        [] => return,
        [toy] => Line::new("shoe-stumbled").with("toy", toy.name()),
        several => Line::new("shoe-stumbled-often").with("times", several.len()),
    };
    out.play(Sound::Squeak);
    out.say(line.with("seconds", toys.len() * STUMBLE_SECONDS as usize).tone(Tone::Danger));
}

fn tell_misses(spots: &[Spot], action: Action, out: &mut Narration) {
    match spots {
        [] => {}
        // The player may have said "in" where the spot's own phrase says "behind".
        [spot] if action == Action::Search(Where::At(*spot)) => {
            out.say(Line::new("shoe-missed-named").with("spot", spot.name()))
        }
        [spot] => out.say(Line::new("shoe-missed").with("spot", spot.name())),
        _ => out.say(
            Line::new("shoe-missed-several")
                .with("spots", Arg::and(spots.iter().map(|s| s.name()))),
        ),
    }
}

fn walk(game: &Shoe, way: &[Room], is_first_visit: bool, out: &mut Narration) {
    let takes_stairs = way.iter().any(|room| room.is_upstairs() != game.room.is_upstairs());
    out.play(if takes_stairs { Sound::Stairs } else { game.room.floor().steps() });
    let up = game.room.is_upstairs();
    match way {
        [_, through @ .., _] if !through.is_empty() => {
            let stairs = if !takes_stairs {
                "none"
            } else if up {
                "up"
            } else {
                "down"
            };
            let line =
                Line::new("shoe-trip").with("rooms", Arg::and(through.iter().map(|r| r.name())));
            out.say(line.with("stairs", stairs).detail(Detail::Normal));
        }
        _ if takes_stairs => {
            out.say(Line::new("shoe-stairs").with("up", up).detail(Detail::Normal))
        }
        _ => {}
    }
    arrive(game, if is_first_visit { Detail::Normal } else { Detail::Full }, out);
    offer_choices(game, out);
}

fn arrive(game: &Shoe, description: Detail, out: &mut Narration) {
    describe(game, description, Detail::Full, out);
    if game.visit.is_here() {
        out.play(Sound::Dog);
    }
}

fn conclude(game: &Shoe, has_missed: bool, out: &mut Narration) {
    let left = game.unsearched(game.room).count();
    if game.is_won() {
        out.say(game.line("shoe-won").with("seconds", game.time()).tone(Tone::Good));
        if game.hearts > 0 {
            let line = Line::new("shoe-won-hearts")
                .with("hearts", game.hearts)
                .with("each", SECONDS_PER_HEART);
            out.say(
                line.with("off", game.bonus()).with("final", game.final_time()).tone(Tone::Good),
            );
        }
    } else if has_missed && !game.is_found() && left > 0 {
        out.say(Line::new("shoe-search-all").detail(Detail::Newcomer));
        out.ask(Line::new("shoe-look-again").with("left", left), Command::new("search"));
    } else if has_missed && !game.is_found() {
        out.say(Line::new("shoe-room-done"));
        offer_choices(game, out);
    }
}
