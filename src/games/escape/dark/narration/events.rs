//! From events to lines and cues.

use std::borrow::Cow;

use super::super::super::narration::shared;
use super::super::super::sounds;
use super::super::dawn::LADDER;
use super::super::rules::{Dark, Event, Evidence, FUSE, Noise, advice};
use super::names::{about, cover, worded};
use super::scene::{self, describe, errands, front_door, heading, hear};
use crate::engine::{Detail, Line, Narration, Step, Tone};
use crate::games::house::{Item, Room};

const TEACHING_HOURS: u32 = 2;
const LAST_HOUR: u32 = LADDER.levels;

pub fn open(game: &Dark, out: &mut Narration) {
    out.say(Line::new("escape-content-note").detail(Detail::Newcomer));
    if let Some(level) = game.hour.level {
        out.lines.extend([LADDER.heading(level), LADDER.story("opening", level), errands(game)]);
        out.say(heading(game));
        hear(game, game.sarah.heard, out);
        out.say(front_door(game).detail(Detail::Normal));
        return out.say(scene::exits(game).detail(Detail::Normal));
    }
    out.say(Line::new("dark-opening"));
    out.lines.extend(game.house.introduction().map(|line| line.detail(Detail::Normal)));
    out.say(Line::new("dark-aim").detail(Detail::Normal));
    out.lines.extend(nearest_errand(game, "dark-first-errand"));
    out.say(heading(game));
    hear(game, game.sarah.heard, out);
    describe(game, Detail::Normal, out);
    out.say(scene::exits(game).detail(Detail::Normal));
    out.say(scene::options(game).detail(Detail::Normal));
}

pub fn report(game: &Dark, events: &[Event], out: &mut Narration) -> Step {
    events.iter().for_each(|event| narrate(game, *event, out));
    match events.first() {
        Some(Event::Arrived { is_first_time, .. }) => {
            describe(game, if *is_first_time { Detail::Normal } else { Detail::Full }, out);
            out.say(scene::exits(game).detail(Detail::Normal));
            out.say(scene::options(game).detail(Detail::Full));
        }
        Some(Event::Took(_)) => return Step::Done,
        Some(Event::Waited | Event::Lingered { .. } | Event::Listened) if is_hiding(game) => {
            out.say(Line::new("dark-still-hidden"));
        }
        _ => {}
    }
    // A chain of commands must not carry her past a sound that is close.
    let is_exposed = game.sarah.heard.is_near && game.sarah.hidden.is_none();
    if is_exposed { Step::Alarming } else { Step::Done }
}

fn is_hiding(game: &Dark) -> bool {
    game.sarah.hidden.is_some() && game.ending.is_none()
}

/// Once in a round, and in a story only in its first hours.
fn teach(game: &Dark, id: impl Into<Cow<'static, str>>, out: &mut Narration) {
    let is_new = game.hour.level.is_none_or(|level| level <= TEACHING_HOURS);
    out.lines.extend(is_new.then(|| Line::new(id).detail(Detail::Once)));
}

/// Each sound is explained when it is first heard, and not all of them at the start.
fn explain(game: &Dark, heard: Evidence, out: &mut Narration) {
    let terms = [
        ("close", heard.sounds_close()),
        ("steps", matches!(heard.noise, Noise::Steps(_))),
        ("creak", heard.noise == Noise::Stairs),
    ];
    for (term, _) in terms.into_iter().filter(|(_, applies)| *applies) {
        teach(game, format!("dark-term-{term}"), out);
    }
    if game.hour.level == Some(1) && matches!(heard.noise, Noise::Tries(_)) {
        teach(game, "dawn-teach-hiding", out);
    }
}

fn narrate(game: &Dark, event: Event, out: &mut Narration) {
    let (house, sarah) = (&game.house, &game.sarah);
    match event {
        Event::Arrived { is_loud, .. } => {
            out.say(heading(game));
            if is_loud {
                out.play(house[sarah.room].kind.floor().steps());
                out.say(Line::new("dark-loud").detail(Detail::Normal));
                teach(game, "dark-teach-sneak", out);
            }
        }
        Event::Took(item) => {
            match (item, game.hour.level) {
                (Item::Milo, Some(LAST_HOUR)) => {
                    out.say(Line::new("dawn-took-milo-again").tone(Tone::Good))
                }
                _ => shared::take(item, true, out),
            }
            out.say(match nearest_errand(game, "dark-next") {
                Some(line) => line.with("count", sarah.lying.len()).detail(Detail::Normal),
                None => errands(game),
            });
            teach(game, "dark-lures", out);
        }
        Event::Hid => {
            let place = sarah.hidden.map(|hiding| cover(game, sarah.room, hiding));
            out.lines.extend(place.map(|place| Line::new("dark-hide").with("cover", place)));
            // She may have to sit him out, and that should take one command.
            out.lines.extend(
                game.hour.level.map(|_| Line::new("dawn-teach-waiting").detail(Detail::Once)),
            );
        }
        Event::Waited if sarah.is_pinned() && !sarah.heard.noise.is_step() => {
            out.say(Line::new("escape-wait-pinned").detail(Detail::Normal))
        }
        Event::Waited => {}
        Event::Lingered { moves, is_cut_short } => {
            out.say(Line::new("escape-lingered").with("moves", moves).with("stopped", is_cut_short))
        }
        Event::Listened => out.say(Line::new("dark-listen").detail(Detail::Normal)),
        Event::MadeNoise => {
            out.play(sounds::RATTLE);
            out.say(about(house, "dark-make-noise", sarah.room));
            out.say(Line::new("escape-lured").detail(Detail::Normal));
        }
        Event::SetTimer => out.say(Line::new("dark-timer-set").with("moves", FUSE - 1)),
        Event::TimerRang(room) => {
            out.play(sounds::TIMER);
            out.say(house.about("dark-timer-rings", room));
        }
        Event::Heard(evidence) => {
            hear(game, evidence, out);
            explain(game, evidence, out);
        }
        Event::DrivenOff => out.say(Line::new("escape-driven-off").tone(Tone::Danger)),
        Event::Shaken(moves) => out.say(Line::new("dawn-fright").with("moves", moves)),
        Event::Learned(hiding) => {
            out.say(Line::new(format!("dawn-learned-{}", hiding.as_ref())).tone(Tone::Danger))
        }
        Event::Caught(heard, hers, his) => lose(game, heard, hers, his, out),
        Event::Escaped => {
            out.play(sounds::DOOR);
            let level = game.hour.level;
            out.lines.extend(level.is_none().then(|| Line::new("dark-won").tone(Tone::Good)));
            let against_par = |par| shared::against_par(game.moves, par, "dark-on-par");
            out.lines.extend(advice::par(game).map(against_par));
            out.lines.extend(level.map(|level| LADDER.story("ending", level).tone(Tone::Good)));
        }
    }
}

fn nearest_errand(game: &Dark, id: &'static str) -> Option<Line> {
    let (house, sarah) = (&game.house, &game.sarah);
    let (item, room) = sarah.lying.iter().min_by_key(|it| house.distance(sarah.room, *it.1))?;
    Some(house.about(id, *room).with("item", item.name()))
}

fn lose(game: &Dark, heard: Evidence, hers: Room, his: Room, out: &mut Narration) {
    let (house, sarah) = (&game.house, &game.sarah);
    out.play(sounds::HIS_FOOTSTEPS);
    if let Some(hiding) = sarah.hidden {
        let line = Line::new("dark-lost-hidden").with("cover", cover(game, sarah.room, hiding));
        out.say(line.tone(Tone::Danger));
        return out.say(worded("giveaway", hiding));
    }
    out.say(house.about("dark-lost", sarah.room).tone(Tone::Danger));
    let line = house.about("dark-giveaway", his).with("stayed", his == sarah.room);
    out.say(line.with("heard", scene::evidence(game, hers, heard)));
}
