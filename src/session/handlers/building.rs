//! Building a house by answering questions: its name, its first room, and then each room's doors.

use super::{keeping, leaving, own_houses, scene};
use crate::engine::{Arg, Command, HouseChoice, Line};
use crate::games::house::{self, Builder, Change};
use crate::profile::{SaveName, quote};
use crate::session::building_words::{self, ANSWER, Answer, Request};
use crate::session::dialogue::{Flow, OnYes};
use crate::session::meta_verbs::MetaVerb::{Hush, Map, Next, No, Status, Undo, Yes};
use crate::session::parts::Parts;

pub fn perform(parts: &mut Parts, command: &Command) -> Flow {
    let mut steps = parts.table.building().map(|it| it.steps.clone()).unwrap_or_default();
    let typed = command.text().filter(|_| command.verb == ANSWER.id);
    let Some(house) = steps.last().cloned() else { return begin(parts, command, typed) };
    let request = |request| Answer { request: Some(request), ..Answer::default() };
    let answer = match (command.verb.parse(), typed) {
        (_, Some(line)) => building_words::answer(&parts.locale, line, &house),
        (Ok(Undo), _) => return undo(parts, steps),
        (Ok(No | Next | Hush), _) => Answer::of(Change::DeadEnd(None)),
        (Ok(Yes), _) if house.awaits_kind() => Answer::of(Change::Agree),
        (Ok(Map | Status), _) => request(Request::SoFar),
        _ if let Some(kind) = command.object_as().filter(|_| command.verb == house::ADD) => {
            Answer::of(Change::Add(kind))
        }
        _ if command.verb == house::DONE => request(Request::Finish),
        _ => {
            parts.dialogue.say_all(["house-build-how", "house-build-how-to-mend"].map(Line::new));
            return ask(parts);
        }
    };
    // An edit has no last room, so "nothing else" is its end.
    let is_finished = matches!(answer.request, Some(Request::Finish))
        || matches!(answer.changes[..], [Change::DeadEnd(None)])
            && !house.asks_about_room()
            && !house.is_empty();
    let changed = follow(parts, &house, answer);
    let house = changed.clone().unwrap_or(house);
    steps.extend(changed);
    keep(parts, steps);
    if is_finished || house.is_complete() { finish(parts, house) } else { ask(parts) }
}

fn ask(parts: &mut Parts) -> Flow {
    scene::set(parts);
    Flow::Stop
}

/// Takes the house's name.
fn begin(parts: &mut Parts, command: &Command, typed: Option<&str>) -> Flow {
    let is_no = typed.is_some_and(|line| parts.locale.parser(None).scan(line).is_just(No.id()));
    if is_no || matches!(command.verb.parse(), Ok(No | Undo)) {
        return leaving::quit(parts);
    }
    let name = typed.map(|line| building_words::title(&parts.locale, line));
    if let Some(house) = name.and_then(|name| retitle(parts, &Builder::default(), &name)) {
        parts.dialogue.say(Line::new("house-build-how"));
        keep(parts, vec![house]);
    }
    ask(parts)
}

fn undo(parts: &mut Parts, mut steps: Vec<Builder>) -> Flow {
    match &steps[..] {
        [house] if !house.is_empty() => _ = parts.dialogue.refuse(Line::new("nothing-to-undo")),
        _ => {
            let undone = steps.pop();
            parts
                .dialogue
                .say_all(steps.last().zip(undone).map(|(now, later)| now.after_undo(&later)));
        }
    }
    keep(parts, steps);
    ask(parts)
}

/// Reads the answer back. Gives the house, if that has changed it.
fn follow(parts: &mut Parts, before: &Builder, answer: Answer) -> Option<Builder> {
    let Answer { changes, left_out, passed, request } = answer;
    let (mut house, mut has_changed, mut refusals) = (before.clone(), false, Vec::new());
    for change in &changes {
        match house.apply(change) {
            Ok(lines) => {
                parts.dialogue.say_all(lines);
                has_changed = true;
            }
            Err(why) if refusals.contains(&why) => {}
            Err(why) => {
                refusals.push(why.clone());
                parts.dialogue.refuse(why.line());
            }
        }
    }
    let left_out =
        left_out.into_iter().map(|it| Line::new("house-build-left-out").with("name", it));
    parts.dialogue.say_all(left_out);
    if !passed.is_empty() && !changes.is_empty() {
        let quoted = passed.iter().map(|words| Line::new("quoted").with("words", quote(words)));
        parts.dialogue.say(Line::new("house-build-passed").with("words", Arg::and(quoted)));
    }
    match request {
        Some(Request::SoFar) => parts.dialogue.say_all(house.so_far()),
        Some(Request::Kinds) => parts.dialogue.say(house::kinds()),
        Some(Request::Retitle(name)) => return retitle(parts, &house, &name),
        None if changes.is_empty() => {
            let id =
                if house.awaits_kind() { "house-build-other-kind" } else { "house-build-lost" };
            parts.dialogue.refuse(Line::new(id));
        }
        Some(Request::Finish) | None => {}
    }
    has_changed.then_some(house)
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

fn retitle(parts: &mut Parts, house: &Builder, name: &str) -> Option<Builder> {
    match own_houses::retitled(parts, house, name) {
        Ok(house) => {
            parts.dialogue.say(Line::new("house-build-titled").with("name", house.title()));
            Some(house)
        }
        Err(complaint) => {
            parts.dialogue.refuse(complaint);
            None
        }
    }
}

/// A house that cannot be written stays on the table, and can be played in all the same.
fn finish(parts: &mut Parts, mut house: Builder) -> Flow {
    let mut kinds = Vec::new();
    while let Ok(lines) = house.apply(&Change::Agree) {
        kinds.extend(lines);
    }
    let Some((built, name)) = house.finish().zip(SaveName::new(house.title())) else {
        parts.dialogue.refuse(Line::new("house-build-too-small"));
        return ask(parts);
    };
    parts.dialogue.say_all([kinds, built.in_words()].concat());
    let question = match own_houses::write(parts, &built, name, house.original.as_ref()) {
        Ok(()) => {
            keeping::end_building(parts);
            Line::new("house-build-done").with("name", house.title())
        }
        Err(fault) => {
            parts.dialogue.say(fault.on_writing());
            Line::new("house-build-unkept")
        }
    };
    parts.dialogue.ask_yes_or_no(question, OnYes::Visit(HouseChoice::File(house::write(&built))))
}
