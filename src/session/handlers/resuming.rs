//! Going on with what is kept: `continue`, and the offer that comes before a new round.

use super::kept::{self, Kept};
use super::{daily, keeping, rounds};
use crate::engine::{Command, Line, Tone, spoken};
use crate::games;
use crate::profile::{Document, SaveName};
use crate::session::choices;
use crate::session::dialogue::{Flow, Next, OnYes, Question, Wanted};
use crate::session::meta_verbs::{DAILY, HOUSE};
use crate::session::parts::Parts;
use crate::session::table::{Round, RoundOptions};

/// `play`, with a game, a mode, both or neither.
pub fn play(parts: &mut Parts, command: &Command) -> Flow {
    let current = parts.table.real_round().map(|round| (round.game, round.mode));
    let named = command.nouns().find_map(|id| Some((id, games::with_mode(id, None)?)));
    let game = command.nouns().find_map(games::find).or(current.map(|(game, _)| game));
    let game = game.or(named.map(|(_, game)| game)).unwrap_or(&games::ALL[0]);
    let mode = named.and_then(|(id, _)| game.mode(id));
    match current.filter(|(own, _)| own.id == game.id) {
        _ if named.is_some() && mode.is_none() => parts.dialogue.refuse(game.modes_in_words()),
        Some((_, own)) if mode.is_none_or(|mode| mode == own) => {
            let is_again = |_: &&Round| command.terms.is_empty();
            let level =
                parts.table.real_round().filter(is_again).and_then(|it| it.notes.setup.level);
            rounds::begin(
                parts,
                game,
                Some(own),
                RoundOptions { level, ..rounds::next_options(parts) },
            )
        }
        _ => offer_or_begin(parts, Wanted { game: Some(game), mode }),
    }
}

/// Offers the latest kept work that is as wanted. With none, begins the game or opens the menu.
pub fn offer_or_begin(parts: &mut Parts, wanted: Wanted) -> Flow {
    let Parts { profile, table, dialogue, .. } = parts;
    let mode = wanted.mode.map(|mode| mode.id).or(table.options.mode.as_deref());
    let mode = mode.filter(|mode| wanted.game.is_none_or(|game| game.mode(mode).is_some()));
    // A mode that is named is not that day's daily, though the daily may be played in it.
    let is_in_mode = |round: &Round| {
        mode.is_none_or(|it| it == round.mode.id && round.notes.daily.is_none())
            && table.options.level.is_none_or(|level| round.notes.setup.level == Some(level))
    };
    let mut files = profile.kept();
    files.retain(|it| {
        !profile.files().is_in_use(it) && wanted.game.is_none_or(|game| it.is_slot_of(game.id))
    });
    let count = files.len();
    for file in files {
        let next = match Kept::read(profile, &file) {
            Ok(Some(Kept::Round(round))) if is_in_mode(&round) => Next::Offer(file, wanted),
            Ok(Some(Kept::House(_))) if mode.is_none() => {
                return offer_house(parts, file, Next::Menu);
            }
            Ok(_) => continue,
            Err(fault) => {
                dialogue.say(fault.on_reading());
                continue;
            }
        };
        let flow = keeping::go(parts, next);
        if count > 1 && parts.dialogue.question.as_ref().is_some_and(Question::is_invitation) {
            parts.dialogue.say_before_prompts(Line::new("kept-several"));
        }
        return flow;
    }
    begin(parts, wanted)
}

pub fn begin(parts: &mut Parts, wanted: Wanted) -> Flow {
    match wanted.game {
        Some(game) => rounds::begin(parts, game, wanted.mode, rounds::next_options(parts)),
        None => keeping::go(parts, Next::Menu),
    }
}

/// `new house`.
pub fn offer_or_build(parts: &mut Parts) -> Flow {
    let half_built = kept::all(&parts.profile).find(|(_, kept)| kept.round().is_none());
    match half_built {
        Some((file, _)) => offer_house(parts, file, Next::NewHouse),
        None => keeping::go(parts, Next::NewHouse),
    }
}

fn offer_house(parts: &mut Parts, file: Document, otherwise: Next) -> Flow {
    let house = Kept::read(&parts.profile, &file).ok().flatten().and_then(|it| it.description());
    let Some(house) = house else { return keeping::go(parts, otherwise) };
    let question = Line::new("resume-house").with("house", house);
    parts.dialogue.ask_yes_or_no(question, OnYes::Build(file, otherwise))
}

/// `continue`, with whatever tells which.
pub fn resume(parts: &mut Parts, command: &Command) -> Flow {
    if let Some(file) = file_of(command) {
        return go_on_with(parts, file);
    }
    let is_named = |round: &Round| {
        command.nouns().all(|noun| match noun {
            DAILY => round.notes.daily.is_some(),
            _ => noun == round.game.id || noun == round.mode.id,
        })
    };
    let is_wanted =
        |kept: &Kept| kept.round().map_or(command.nouns().all(|it| it == HOUSE), is_named);
    let is_bare = command.terms.is_empty();
    let (mut found, mut dailies) = (Vec::new(), Vec::new());
    for file in parts.profile.kept() {
        match Kept::read(&parts.profile, &file) {
            Ok(Some(kept)) if is_wanted(&kept) => {
                dailies.extend(kept.round().and_then(|it| it.notes.daily).map(|_| file.clone()));
                found.extend(kept.description().map(|it| (file, it)))
            }
            Err(fault) if is_bare => _ = kept::complain(parts, &file, &fault),
            _ => {}
        }
    }
    // "Continue ask" is not about a daily that happens to be in that mode, if there is another.
    let is_daily = |(file, _): &(Document, Line)| dailies.contains(file);
    let names_mode = command.nouns().any(|noun| games::with_mode(noun, None).is_some());
    if names_mode && !found.iter().all(is_daily) {
        found.retain(|it| !is_daily(it));
    }
    match found.as_slice() {
        _ if parts.dialogue.question.is_some() => Flow::Stop,
        [(file, _)] => go_on_with(parts, file.clone()),
        [] if parts.table.real_round().is_some_and(|it| !it.is_over() && is_named(it)) => {
            keeping::stay(parts)
        }
        [] if command.object() == Some(DAILY) => daily::start(parts, parts.today()),
        [] => choices::refuse(parts, Line::new("kept-none").with("named", !is_bare)),
        _ => list(parts, found),
    }
}

/// The command for a half-built house whose name the line ends in, as in "continue our flat".
pub fn by_name(parts: &Parts, line: &str) -> Option<Command> {
    let is_named = |name: &SaveName| spoken(line).ends_with(&format!(" {}", spoken(name.as_str())));
    parts
        .profile
        .kept()
        .iter()
        .find(|file| file.name().is_some_and(is_named))
        .map(kept::command_for)
}

fn list(parts: &mut Parts, found: Vec<(Document, Line)>) -> Flow {
    let options =
        choices::numbered(found.into_iter().map(|(file, it)| (kept::command_for(&file), it)));
    parts.dialogue.say_all(options.iter().map(|it| it.in_line("menu-item").tone(Tone::Prompt)));
    parts.dialogue.ask(Line::new("kept-which"), Question::List(options))
}

fn go_on_with(parts: &mut Parts, file: Document) -> Flow {
    if parts.profile.files().claimed().as_ref() == Some(&file) && parts.table.progress().is_some() {
        return keeping::stay(parts);
    }
    keeping::go(parts, Next::Continue(file))
}

fn file_of(command: &Command) -> Option<Document> {
    if let Some(name) = command.text() {
        return SaveName::new(name).map(Document::Draft);
    }
    let game = games::find(command.object()?)?.id.to_owned();
    Some(Document::Autosave { game, slot: command.numbers().next()? })
}
