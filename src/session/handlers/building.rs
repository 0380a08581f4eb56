//! Building a house by answering questions: its name, its first room, and then each room's doors.

use std::collections::VecDeque;

use super::scene;
use crate::engine::{Arg, Command, Line};
use crate::games::house::{self, Builder, LONGEST_NAME, MOST_ROOMS, Newcomer, ROOM, Unbuilt};
use crate::parser::{Intent, Listed, Parser, Target};
use crate::profile::{Profile, SaveName};
use crate::session::choices;
use crate::session::dialogue::{Dialogue, Flow, OnYes, Question, Site};
use crate::session::locale::Locale;
use crate::session::meta_verbs::MetaVerb;
use crate::session::table::Table;

pub fn start(dialogue: &mut Dialogue) -> Flow {
    ask(dialogue, Vec::new())
}

pub fn is_under_way(dialogue: &Dialogue) -> bool {
    matches!(dialogue.question(), Some(Question::Building { .. }))
}

/// Whether a verb does what it always does, and leaves the building as it stands.
pub fn lets_through(verb: MetaVerb) -> bool {
    verb.is_aside() && !matches!(verb, MetaVerb::Help | MetaVerb::Save)
}

fn take_steps(dialogue: &mut Dialogue) -> (Vec<Site>, bool) {
    match dialogue.close_question() {
        Some(Question::Building { steps, is_leaving }) => (steps, is_leaving),
        _ => Default::default(),
    }
}

/// Takes the line as an answer, unless it is a command, which is returned.
pub fn hear(
    table: &Table,
    profile: &mut Profile,
    locale: &Locale,
    dialogue: &mut Dialogue,
    line: &str,
) -> Option<Command> {
    let mut options = choices::with_quit(table, dialogue).into_iter();
    if let Some(choice) = options.find(|choice| line.parse() == Ok(choice.number)) {
        return Some(choice.command);
    }
    let parser = locale.parser_for(None, house::building_grammar());
    let listed = parser.enumerate(line, ROOM);
    if let Some(command) =
        command(&parser, line).filter(|_| listed.iter().all(|it| it.nouns.is_empty()))
    {
        return Some(command);
    }
    let (mut steps, _) = take_steps(dialogue);
    let next = match steps.last().cloned() {
        None => name(profile, dialogue, line),
        Some(_) if listed.is_empty() => None,
        Some(site) => add(dialogue, site, listed),
    };
    steps.extend(next);
    go_on(profile, dialogue, steps);
    None
}

/// Anything less than a plain command may be a name.
fn command(parser: &Parser, line: &str) -> Option<Command> {
    use MetaVerb::*;
    for (own, verb) in [(house::NO_MORE, No), (house::DONE, Pause)] {
        if parser.is_just(line, own) {
            return Some(verb.command());
        }
    }
    let plain = [Undo, Yes, No, Next, Help, Quit, Menu, Pause, Hush];
    if let Some(verb) = plain.into_iter().find(|verb| parser.is_just(line, verb.id())) {
        return Some(verb.command());
    }
    let [Intent::Order(order)] = &parser.parse(line, None)[..] else { return None };
    let Target::Terms(terms) = &order.target else { return None };
    let is_whole = parser.is_just(line, order.verb.id) || !terms.is_empty() && !order.is_bare;
    let is_aside = order.verb.id.parse().is_ok_and(lets_through);
    (is_aside && is_whole && !order.doubtful && order.corrections.is_empty())
        .then(|| Command { terms: terms.clone(), ..Command::new(order.verb.id) })
}

/// What a command means while a house is being built.
pub fn steer(
    table: &mut Table,
    profile: &mut Profile,
    dialogue: &mut Dialogue,
    verb: Option<MetaVerb>,
) -> Flow {
    use MetaVerb::*;
    let (mut steps, is_leaving) = take_steps(dialogue);
    let current = steps.last().filter(|site| !site.builder.is_empty() && site.waiting.is_empty());
    match (verb, current.cloned()) {
        (Some(Yes | Quit), _) if is_leaving => return abandon(table, dialogue),
        _ if is_leaving => {}
        (Some(Quit | Menu | No | Undo), _) if steps.is_empty() => return abandon(table, dialogue),
        (Some(Quit | Menu), _) => {
            let question = Question::Building { steps, is_leaving: true };
            return dialogue.ask(Line::new("house-build-abandon"), question);
        }
        (Some(Undo), _) => _ = steps.pop(),
        // The player cannot say what kind of room it is.
        (Some(No | Next | Pause | Hush), _)
            if steps.last().is_some_and(|it| !it.waiting.is_empty()) =>
        {
            while steps.pop_if(|site| !site.waiting.is_empty()).is_some() {}
            dialogue.say(Line::new("house-build-dropped"));
        }
        (Some(No | Next), Some(mut site)) => {
            site.builder.move_on();
            steps.push(site);
        }
        (Some(Pause | Save), Some(_)) => return finish(profile, dialogue, steps),
        _ => dialogue.say_all([Line::new("house-build-how"), house::kinds()]),
    }
    go_on(profile, dialogue, steps)
}

fn abandon(table: &mut Table, dialogue: &mut Dialogue) -> Flow {
    dialogue.say(Line::new("house-build-abandoned"));
    scene::set(table, dialogue);
    Flow::Stop
}

fn name(profile: &Profile, dialogue: &mut Dialogue, line: &str) -> Option<Site> {
    let is_taken = |name| profile.houses().is_ok_and(|houses| houses.contains(&name));
    match Builder::named(line.trim_end_matches('.')) {
        None => _ = dialogue.refuse(Line::new("house-fault-bad-name").with("most", LONGEST_NAME)),
        Some(builder) if SaveName::new(builder.title()).is_some_and(is_taken) => {
            dialogue.refuse(Line::new("house-build-name-taken").with("name", builder.title()));
        }
        Some(builder) => {
            dialogue.say(Line::new("house-build-how"));
            return Some(Site { builder, waiting: VecDeque::new(), named: Vec::new() });
        }
    }
    None
}

/// Nothing, if the answer cannot be used.
fn add(dialogue: &mut Dialogue, mut site: Site, listed: Vec<Listed>) -> Option<Site> {
    let mut spoken = listed.into_iter().map(|it| {
        Newcomer::new(
            &it.nouns,
            &it.qualifiers,
            (!it.is_plain || it.nouns.is_empty()).then_some(it.text),
        )
    });
    match site.waiting.front_mut() {
        Some(waiting) => {
            waiting.kind = spoken.next().and_then(|answer| answer.kind);
            dialogue.say_all(waiting.kind.is_none().then(house::kinds));
        }
        None => (site.waiting, site.named) = (spoken.collect(), Vec::new()),
    }
    let has_doors = !site.builder.is_empty();
    while let Some(newcomer) = site.waiting.front() {
        let complaint = match site.builder.add(newcomer, &site.named) {
            Ok(room) => {
                site.named.push(room);
                site.waiting.pop_front();
                continue;
            }
            Err(Unbuilt::NeedsKind) => return Some(site),
            Err(Unbuilt::BadName) => Line::new("house-fault-bad-name").with("most", LONGEST_NAME),
            Err(Unbuilt::Full) => Line::new("house-build-full").with("most", MOST_ROOMS),
            Err(Unbuilt::ItsOwnDoor) => Line::new("house-build-own-door"),
        };
        dialogue.refuse(complaint);
        return None;
    }
    let rooms = site.named.iter().map(|room| site.builder.name(*room));
    dialogue.say(Line::new("house-build-added").with("rooms", Arg::and(rooms)));
    if has_doors && site.named.first() != site.builder.current().as_ref() {
        site.builder.move_on();
    }
    Some(site)
}

fn go_on(profile: &mut Profile, dialogue: &mut Dialogue, steps: Vec<Site>) -> Flow {
    match steps.last() {
        Some(site) if !site.builder.is_empty() && site.builder.current().is_none() => {
            finish(profile, dialogue, steps)
        }
        _ => ask(dialogue, steps),
    }
}

fn ask(dialogue: &mut Dialogue, steps: Vec<Site>) -> Flow {
    let line = match steps.last().map(|site| (site, site.waiting.front(), site.builder.current())) {
        None => Line::new("house-build-name"),
        Some((_, Some(room), _)) => {
            Line::new("house-build-kind").with("name", room.name.as_deref().unwrap_or_default())
        }
        Some((_, None, None)) => Line::new("house-build-first"),
        Some((Site { builder, .. }, None, Some(room))) => {
            let known: Vec<Line> =
                builder.neighbours(room).iter().map(|it| builder.name(*it)).collect();
            let line = Line::new("house-build-doors").with("room", builder.name(room));
            line.with("count", known.len()).with("rooms", Arg::and(known))
        }
    };
    dialogue.ask(line, Question::Building { steps, is_leaving: false })
}

/// If it cannot be kept, nothing is lost: the last question is asked again.
fn finish(profile: &mut Profile, dialogue: &mut Dialogue, mut steps: Vec<Site>) -> Flow {
    let built = steps.last().and_then(|Site { builder, .. }| {
        Some((builder.finish()?, SaveName::new(builder.title())?, builder.title().to_owned()))
    });
    let complaint = match built {
        None => Line::new("house-build-too-small"),
        Some((built, name, title)) => match profile.add_house(&name, &house::write(&built)) {
            Err(fault) => fault.on_writing(),
            Ok(()) => {
                dialogue.say_all(built.in_words());
                let line = Line::new("house-build-done").with("name", title);
                return dialogue.ask(line, Question::YesOrNo(OnYes::Visit(name)));
            }
        },
    };
    dialogue.refuse(complaint);
    steps.pop_if(|site| site.builder.current().is_none());
    ask(dialogue, steps)
}
