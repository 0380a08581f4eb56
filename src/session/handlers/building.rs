//! Building a house by answering questions: its name, its first room, and then each room's doors.

use super::{keeping, leaving, scene};
use crate::engine::{Arg, Command, HouseChoice, Line};
use crate::games::house::{self, Builder, Unbuilt};
use crate::profile::{Collection, SaveName};
use crate::session::building_words::{self, ANSWER};
use crate::session::dialogue::{Flow, OnYes};
use crate::session::meta_verbs::MetaVerb::{Hush, Next, No, Undo};
use crate::session::parts::Parts;

pub fn perform(parts: &mut Parts, command: &Command) -> Flow {
    let steps = parts.table.building().map(|it| it.steps.clone()).unwrap_or_default();
    let is_done = command.verb == house::DONE;
    let answer = command.text().filter(|_| command.verb == ANSWER.id);
    let steps = match (command.verb.parse(), answer, steps.split_last()) {
        (Ok(No | Undo), _, None) => return leaving::quit(parts),
        (_, Some(answer), None) => Vec::from_iter(name(parts, answer)),
        (Ok(Undo), _, Some((house, []))) if !house.is_empty() => {
            parts.dialogue.refuse(Line::new("nothing-to-undo"));
            steps
        }
        (Ok(Undo), _, Some((_, earlier))) => earlier.to_vec(),
        (_, _, Some((house, _))) if is_done && !house.awaits_kind() => return finish(parts, house),
        (verb, _, Some((house, _))) if is_done || matches!(verb, Ok(No | Next | Hush)) => {
            parts.dialogue.say_all(house.awaits_kind().then(|| Line::new("house-build-dropped")));
            [steps.clone(), step(parts, house, Builder::pass)].concat()
        }
        (_, Some(answer), Some((house, _))) => [steps.clone(), add(parts, house, answer)].concat(),
        _ => {
            parts.dialogue.say_all([Line::new("house-build-how"), house::kinds()]);
            steps
        }
    };
    let complete = steps.last().filter(|house| house.is_complete()).cloned();
    keep(parts, steps);
    match complete {
        Some(house) => finish(parts, &house),
        None => ask(parts),
    }
}

fn ask(parts: &mut Parts) -> Flow {
    scene::set(parts);
    Flow::Stop
}

/// A complete house is kept with its last room open, so that there is a question to come back to.
fn keep(Parts { table, profile, dialogue, .. }: &mut Parts, mut steps: Vec<Builder>) {
    let Some(building) = table.building_mut() else { return };
    steps.last_mut().into_iter().for_each(Builder::reopen);
    let is_first = building.steps.is_empty();
    building.steps = steps;
    let fault = building.keep(profile).err().filter(|_| is_first);
    dialogue.say_all(fault.map(|fault| fault.on_writing()));
}

fn name(Parts { profile, dialogue, .. }: &mut Parts, answer: &str) -> Option<Builder> {
    let is_taken =
        |name| profile.files().names(Collection::Houses).is_ok_and(|all| all.contains(&name));
    match Builder::named(answer.trim_end_matches('.')) {
        None => _ = dialogue.refuse(Unbuilt::BadName.line()),
        Some(house) if SaveName::new(house.title()).is_some_and(is_taken) => {
            dialogue.refuse(Line::new("house-build-name-taken").with("name", house.title()));
        }
        Some(house) => {
            dialogue.say(Line::new("house-build-how"));
            return Some(house);
        }
    }
    None
}

fn add(parts: &mut Parts, house: &Builder, answer: &str) -> Vec<Builder> {
    let rooms = building_words::rooms(&parts.locale, answer);
    let Some(first) = rooms.first() else { return Vec::new() };
    parts.dialogue.say_all((house.awaits_kind() && first.kind.is_none()).then(house::kinds));
    step(parts, house, |house| house.answer(rooms))
}

/// The house after a change, unless that is refused.
fn step(
    parts: &mut Parts,
    house: &Builder,
    change: impl FnOnce(&mut Builder) -> Result<Vec<Line>, Unbuilt>,
) -> Vec<Builder> {
    let mut house = house.clone();
    match change(&mut house) {
        Ok(rooms) if rooms.is_empty() => {}
        Ok(rooms) => {
            parts.dialogue.say(Line::new("house-build-added").with("rooms", Arg::and(rooms)))
        }
        Err(why) => {
            parts.dialogue.refuse(why.line());
            return Vec::new();
        }
    }
    vec![house]
}

/// A house that cannot be written stays on the table, and can be played in all the same.
fn finish(parts: &mut Parts, house: &Builder) -> Flow {
    let Some((built, name)) = house.finish().zip(SaveName::new(house.title())) else {
        parts.dialogue.refuse(Line::new("house-build-too-small"));
        return ask(parts);
    };
    let file = house::write(&built);
    parts.dialogue.say_all(built.in_words());
    let question = match parts.profile.add(Collection::Houses, &name, &file) {
        Ok(_) => {
            keeping::end_building(parts);
            Line::new("house-build-done").with("name", house.title())
        }
        Err(fault) => {
            parts.dialogue.say(fault.on_writing());
            Line::new("house-build-unkept")
        }
    };
    parts.dialogue.ask_yes_or_no(question, OnYes::Visit(HouseChoice::File(file)))
}
