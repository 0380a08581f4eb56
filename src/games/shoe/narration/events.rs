//! From events to lines and cues.

use super::super::rules::{
    Action, Event, Mode, Room, SECONDS_PER_HEART, STUMBLE_SECONDS, Shoe, Spot, Toy, Where,
};
use super::super::sounds;
use super::scene::{describe, offer_choices};
use super::{barks, case, hints};
use crate::engine::{Arg, Command, Detail, Line, Narration, Step, Tone};

pub fn open(game: &Shoe, out: &mut Narration) {
    if let Some(own) = &game.case {
        case::open(game, own, out);
    } else {
        out.say(game.line("shoe-intro"));
        out.lines.extend(game.house.introduction().map(|line| line.detail(Detail::Normal)));
        let rules = Line::new("shoe-intro-rules").with("clues", game.mode == Mode::Clues);
        out.say(rules.detail(Detail::Newcomer));
    }
    // Every level starts in the same room.
    arrive(game, if game.mode == Mode::Cases { Detail::Full } else { Detail::Normal }, out);
}

pub fn report(game: &Shoe, action: Action, events: &[Event], out: &mut Narration) -> Step {
    let (mut stumbles, mut missed, mut binned) = (Vec::new(), Vec::new(), Vec::new());
    for event in events {
        match event {
            Event::Stumbled(toy) => stumbles.push(*toy),
            Event::Missed(spot) => missed.push(*spot),
            Event::Binned(toy) => binned.push(*toy),
            _ => {}
        }
    }
    tell_stumbles(&stumbles, out);
    tell_misses(game, &missed, action, out);
    match binned[..] {
        [] => {}
        [toy] => out.say(Line::new("shoe-binned").with("toy", toy.name())),
        _ => out.say(Line::new("shoe-binned-both")),
    }
    for event in events {
        match event {
            Event::Stumbled(_) | Event::Missed(_) | Event::Binned(_) => {}
            Event::Walked { way, is_first_visit } => walk(game, way, *is_first_visit, out),
            Event::Found(spot) => {
                out.play(sounds::SHOE);
                out.say(game.line("shoe-found").with("spot", spot.name()).tone(Tone::Good));
                if !game.is_won() {
                    out.say(Line::new("shoe-hands-first"));
                    out.remind(game.way_to_bin());
                }
            }
            Event::Petted { called } => {
                if game.case.is_none() {
                    out.play(sounds::DOG);
                }
                if let Some(called) = called.filter(|called| *called != game.dog) {
                    out.say(game.line("shoe-other-name").with("called", called.name()));
                }
                out.say(game.line("shoe-petted"));
            }
            Event::Took(toy) => {
                out.play(sounds::ITEM);
                out.say(Line::new("shoe-took").with("toy", toy.name()));
                out.remind(game.way_to_bin().detail(Detail::Normal));
            }
            Event::FoundOne(spot, was_asked_about) => {
                out.play(sounds::SHOE);
                let line = Line::new("ask-found-one").with("spot", spot.name());
                out.say(line.with("asked", *was_asked_about).tone(Tone::Good));
            }
            Event::Barked { answer, is_once } => barks::answer(game, *answer, *is_once, out),
            Event::Hearts(new) => {
                out.play(sounds::HEART);
                let line = Line::new("shoe-hearts").with("new", *new).with("hearts", game.hearts);
                out.say(line.tone(Tone::Good));
            }
            Event::Clue(clue) => {
                out.say(game.line("shoe-clue-given").detail(Detail::Normal));
                out.say(game.clue(*clue).tone(Tone::Good));
                out.say(hints::rooms_left(game));
            }
            Event::Treats(new) => {
                out.say(barks::treats(game, "ask-treats-earned").with("new", *new).tone(Tone::Good))
            }
        }
    }
    if game.is_won() {
        win(game, out);
    } else if !missed.is_empty() && !game.is_found() {
        offer_next_look(game, action, out);
    }
    let is_found =
        events.iter().any(|event| matches!(event, Event::Found(_) | Event::FoundOne(..)));
    if is_found { Step::Alarming } else { Step::Done }
}

fn tell_stumbles(toys: &[Toy], out: &mut Narration) {
    let line = match toys {
        [] => return,
        [toy] => Line::new("shoe-stumbled").with("toy", toy.name()),
        several => Line::new("shoe-stumbled-often").with("times", several.len()),
    };
    out.play(sounds::SQUEAK);
    out.say(line.with("seconds", toys.len() * STUMBLE_SECONDS as usize).tone(Tone::Danger));
}

fn tell_misses(game: &Shoe, spots: &[Spot], action: Action, out: &mut Narration) {
    // A room that is searched in one go ends with a verdict, which is all that `brief` needs.
    let detail = if spots.len() > 1 { Detail::Normal } else { Detail::Essential };
    for spot in spots {
        // The player may have said "in" where the spot's own phrase says "behind". On a case
        // every spot is named, and how it hides is the point.
        let is_named = game.case.is_none() && action == Action::Search(Where::At(*spot));
        let line = Line::new(if is_named { "shoe-missed-named" } else { "shoe-missed" });
        out.say(line.with("spot", spot.name()).detail(detail));
    }
}

fn walk(game: &Shoe, way: &[Room], is_first_visit: bool, out: &mut Narration) {
    let rise = way.first().map_or(0, |from| game.storey(game.room) - game.storey(*from));
    out.play(if rise == 0 { game.house[game.room].kind.floor().steps() } else { sounds::STAIRS });
    let stairs = match rise {
        0 => "none",
        1.. => "up",
        ..0 => "down",
    };
    if let [_, through @ .., _] = way
        && !through.is_empty()
    {
        let rooms = Arg::and(game.house.names(through.iter().copied()));
        let line = Line::new("shoe-trip").with("rooms", rooms).with("stairs", stairs);
        out.say(line.detail(Detail::Normal));
    } else if rise != 0 {
        out.say(Line::new("shoe-stairs").with("up", rise > 0).detail(Detail::Normal));
    }
    arrive(game, if is_first_visit { Detail::Normal } else { Detail::Full }, out);
}

fn arrive(game: &Shoe, description: Detail, out: &mut Narration) {
    describe(game, description, Detail::Full, out);
    // On a case, a bark is an answer.
    if game.visit.is_here() && game.case.is_none() {
        out.play(sounds::DOG);
    }
    offer_choices(game, out);
}

fn win(game: &Shoe, out: &mut Narration) {
    out.say(game.line("shoe-won").with("seconds", game.time()).tone(Tone::Good));
    if game.hearts > 0 {
        let line = Line::new("shoe-won-hearts").with("hearts", game.hearts);
        let line = line.with("each", SECONDS_PER_HEART).with("off", game.bonus());
        out.say(line.with("final", game.final_time()).tone(Tone::Good));
    }
    case::close(game, out);
}

fn offer_next_look(game: &Shoe, action: Action, out: &mut Narration) {
    let left = game.unsearched(game.room).count();
    // On a case, whoever picks a place has reasons, and the next in order is no offer to make.
    let is_in_order = game.case.is_none() || action == Action::Search(Where::Next);
    if left == 0 {
        out.say(Line::new("shoe-room-done"));
        offer_choices(game, out);
    } else if is_in_order {
        out.say(Line::new("shoe-search-all").detail(Detail::Newcomer));
        out.ask(Line::new("shoe-look-again").with("left", left), Command::new("search"));
    }
}
