//! From events to lines and cues.

use super::super::rules::{Ending, Escape, Event, Hunter, Mode, search};
use super::super::sounds;
use super::names::{about, own_line};
use super::refusals::ask_before;
use super::scene::{self, describe, way_out};
use super::shared;
use crate::engine::{Detail, Line, Narration, Routine, Step, Tone};

/// In moves. He stays longer than this only where a noise holds him.
const LONG_WAIT: u8 = 3;

pub fn open(game: &Escape, out: &mut Narration) {
    out.say(Line::new("escape-content-note").detail(Detail::Newcomer));
    if game.position.mode() == Mode::Classic {
        out.say(Line::new("escape-opening"));
    } else {
        out.say(Line::new("escape-opening").detail(Detail::Newcomer));
        out.say(Line::new("escape-opening-hunted"));
        out.say(Line::new("escape-opening-tactics").detail(Detail::Newcomer));
    }
    describe(game, &[], true, out);
    out.say(scene::options(&game.position).detail(Detail::Normal));
}

pub fn report(game: &Escape, events: &[Event], out: &mut Narration) -> Step {
    events.iter().for_each(|event| narrate(game, event, out));
    if events.iter().any(|event| is_alarming(game, event)) { Step::Alarming } else { Step::Done }
}

/// A chain of commands must not carry her past a warning that the next move could prove true.
fn is_alarming(game: &Escape, event: &Event) -> bool {
    let position = &game.position;
    let mut in_reach = position.room.neighbours().chain([position.room]);
    match event {
        Event::StoppedShort(_) | Event::DrivenOff => true,
        Event::Took(_) | Event::Ended(_) => false,
        _ => position.mode() == Mode::Hunted && in_reach.any(|room| position.is_risky(room)),
    }
}

fn narrate(game: &Escape, event: &Event, out: &mut Narration) {
    let position = &game.position;
    let room = position.room;
    match event {
        Event::Arrived { via, is_first_time } => {
            out.play(room.floor().steps());
            describe(game, via, *is_first_time, out);
            out.say(scene::options(position).detail(Detail::Full));
        }
        Event::StoppedShort(direction) => ask_before(game, *direction, out),
        Event::Took(item) => {
            shared::take(*item, position.mode() == Mode::Hunted, out);
            out.say(match position.lying.len() {
                0 => way_out(game),
                left => Line::new("escape-items-left").with("count", left).detail(Detail::Normal),
            });
        }
        Event::Hid => {
            out.say(about("escape-hide", room));
            scene::warn(position, out);
        }
        Event::Waited => {
            let id = match (position.is_pinned(), position.hidden) {
                (true, _) => "escape-wait-pinned",
                (false, true) => "escape-wait-hidden",
                (false, false) => "escape-wait",
            };
            scene::warn(position, out);
            out.say(Line::new(id).detail(Detail::Normal));
            let is_long = |him: Hunter| room.adjoins(him.room) && him.delay > LONG_WAIT;
            if position.hidden && position.hunter.is_some_and(is_long) {
                let tip = Line::new("escape-wait-it-out").routine(Routine::Dropped);
                out.say(tip.detail(Detail::Normal));
            }
        }
        Event::Lingered { moves, is_cut_short } => {
            let line = Line::new("escape-lingered").with("moves", *moves);
            out.say(line.with("stopped", *is_cut_short));
            scene::warn(position, out);
        }
        Event::StoodHerGround => scene::warn(position, out),
        Event::MadeNoise { left_cover } => {
            if *left_cover {
                out.say(Line::new("escape-leave-cover"));
            }
            out.say(own_line("noise", room));
            out.say(Line::new("escape-lured").detail(Detail::Normal));
            scene::warn(position, out);
        }
        Event::CameUpstairs => {
            out.play(sounds::STAIRS);
            out.say(Line::new("escape-upstairs").tone(Tone::Danger).detail(Detail::Normal));
        }
        Event::DrivenOff => out.say(Line::new("escape-driven-off").tone(Tone::Danger)),
        Event::Ended(ending) => narrate_ending(game, *ending, out),
    }
}

fn narrate_ending(game: &Escape, ending: Ending, out: &mut Narration) {
    let position = &game.position;
    let (line, sound) = match (ending, position.hunter) {
        (Ending::Escaped, _) => (Line::new("escape-won-door"), sounds::DOOR),
        (Ending::BoltedHimIn, _) => (Line::new("escape-won-basement"), sounds::DOOR),
        (Ending::Caught, None) => (Line::new("escape-lost-basement"), sounds::STAIRS),
        (Ending::Caught, Some(hunter)) => {
            let caught = about("escape-lost-hunted", position.room);
            (caught.with("knife", hunter.expects_knife), sounds::HIS_FOOTSTEPS)
        }
    };
    out.play(sound);
    if ending == Ending::Caught {
        return out.say(line.tone(Tone::Danger));
    }
    out.say(line.tone(Tone::Good));
    let par = search::par(position);
    out.lines.extend(par.map(|par| shared::against_par(game.moves, par, "escape-on-par")));
}
