//! Saves by name: making, listing, loading, downloading and deleting them.

use super::{keeping, kept};
use crate::engine::{Arg, Choice, Command, Line, as_heard};
use crate::profile::{Collection, Document, Naming, Profile, SaveName, Standing, quote};
use crate::session::choices;
use crate::session::dialogue::{Flow, Next, OnYes, Question};
use crate::session::meta_verbs::MetaVerb;
use crate::session::parts::Parts;
use crate::session::table::Round;

/// The round that can be saved, with the name that it has unless it is given one.
fn in_progress(parts: &Parts) -> Option<(String, String)> {
    let round = parts.table.unfinished().filter(|_| parts.table.lesson().is_none())?;
    Some((parts.locale.language.phrase(&round.game.line("title")), round.save().write()))
}

pub fn save(parts: &mut Parts, typed: Option<&str>) -> Flow {
    let round = in_progress(parts);
    let Parts { profile, dialogue, .. } = parts;
    let Some((usual, text)) = round else { return dialogue.refuse(Line::new("nothing-to-save")) };
    let Some(name) = SaveName::new(typed.unwrap_or(&usual)) else {
        return dialogue.refuse(Line::new("name-too-long").with("most", SaveName::LONGEST));
    };
    let file = Document::Save(name.clone());
    if let Err(fault) = profile.load(&file, Round::read) {
        dialogue.say(fault.on_reading());
        return dialogue.refuse(Line::new("choose-another-name"));
    }
    match profile.write_over(&file, None, &text) {
        Ok(true) => dialogue.confirm(Line::new("saved").with("name", name.as_str())),
        Ok(false) => {
            let question = Line::new("overwrite").with("name", name.as_str());
            dialogue.ask_yes_or_no(question, OnYes::Overwrite(name))
        }
        Err(fault) => dialogue.refuse(fault.on_writing()),
    }
}

pub fn overwrite(Parts { table, profile, dialogue, .. }: &mut Parts, name: &SaveName) -> Flow {
    match table.round().map(|round| profile.save(name, &round.save())) {
        Some(Ok(())) => dialogue.confirm(Line::new("saved").with("name", name.as_str())),
        Some(Err(fault)) => dialogue.refuse(fault.on_writing()),
        None => dialogue.refuse(Line::new("nothing-to-save")),
    }
}

/// With no name, the newest.
pub fn load(parts: &mut Parts, typed: Option<&str>) -> Flow {
    let newest = || parts.profile.files().names(Collection::Saves).ok()?.into_iter().next();
    let name = typed.map_or_else(newest, |typed| find(&parts.profile, typed));
    let Some(name) = name else { return list(parts, MetaVerb::Load, typed) };
    match parts.profile.load(&Document::Save(name.clone()), Round::read) {
        Ok(Some(round)) => open(parts, name, round),
        Ok(None) => list(parts, MetaVerb::Load, typed),
        Err(fault) => parts.dialogue.refuse(fault.on_reading()),
    }
}

pub fn open(parts: &mut Parts, name: SaveName, mut round: Round) -> Flow {
    // A save of a daily is for fun, unless it is of the player's own first try, and that is not over.
    let is_own = |own| parts.profile.dailies().is_ok_and(|dailies| dailies.awaits(own));
    if round.first_try().is_some_and(|own| !is_own(own)) {
        round.notes.standing = Standing::ChosenSeed;
    }
    keeping::go(parts, Next::Load(name, Box::new(round)))
}

pub fn delete(parts: &mut Parts, typed: Option<&str>) -> Flow {
    let Some(name) = typed.and_then(|typed| find(&parts.profile, typed)) else {
        return list(parts, MetaVerb::DeleteSave, typed);
    };
    let file = Document::Save(name.clone());
    match parts.profile.load(&file, Round::read) {
        Ok(Some(round)) => {
            let question = Line::new("delete-save").with("name", name.as_str());
            let question = question.with("round", round.description());
            parts.dialogue.ask_yes_or_no(question, OnYes::Delete(file))
        }
        Ok(None) => list(parts, MetaVerb::DeleteSave, typed),
        Err(fault) => kept::complain(parts, &file, &fault),
    }
}

/// With no name, the round as it stands.
pub fn download(parts: &mut Parts, typed: Option<&str>) -> Flow {
    let file = match typed {
        None => in_progress(parts).and_then(|(name, text)| Some((SaveName::new(&name)?, Ok(text)))),
        Some(typed) => find(&parts.profile, typed).and_then(|name| {
            let text = parts.profile.files().read(&Document::Save(name.clone())).transpose()?;
            Some((name, text))
        }),
    };
    let Some((name, text)) = file else { return list(parts, MetaVerb::DownloadSave, typed) };
    match text.map(|text| parts.devices.hand_over(&Naming::SAVE.file_name(&name), None, text)) {
        Ok(Ok(whereabouts)) => parts.dialogue.confirm(whereabouts),
        Ok(Err(fault)) => parts.dialogue.refuse(fault.on_writing()),
        Err(fault) => parts.dialogue.refuse(fault.on_reading()),
    }
}

/// Whether it asks for a save by a name that none has.
pub fn names_none(profile: &Profile, command: &Command) -> bool {
    matches!(command.verb.parse(), Ok(MetaVerb::Load | MetaVerb::DeleteSave))
        && command.text().is_some_and(|name| find(profile, name).is_none())
}

/// A name that was only heard may be typed without its accents or punctuation. A person is told
/// each save's number, so that serves too.
pub fn find(profile: &Profile, typed: &str) -> Option<SaveName> {
    let saves = profile.files().names(Collection::Saves).ok()?;
    let number = typed.parse::<usize>().ok().filter(|_| profile.remembers());
    named(&saves, typed).or_else(|| saves.get(number?.checked_sub(1)?)).cloned()
}

/// The one with just that name, or else one that sounds the same.
pub fn named<'a>(names: &'a [SaveName], typed: &str) -> Option<&'a SaveName> {
    let (wanted, heard) = (SaveName::new(typed)?, as_heard(typed));
    let is_alike = |name: &&SaveName| !heard.is_empty() && as_heard(name.as_str()) == heard;
    names.iter().find(|name| **name == wanted).or_else(|| names.iter().find(is_alike))
}

/// All of them, for `verb` to choose from. `unknown` is a name that was asked for in vain.
pub fn list(parts: &mut Parts, verb: MetaVerb, unknown: Option<&str>) -> Flow {
    let saves = match parts.profile.files().names(Collection::Saves) {
        Ok(saves) => saves,
        Err(fault) => return parts.dialogue.refuse(fault.on_reading()),
    };
    let flow = unknown.map_or(Flow::Next, |name| {
        parts.dialogue.refuse(Line::new("no-such-save").with("name", quote(name)))
    });
    let options = choices::numbered(saves.iter().map(|name| {
        (verb.command().with_text(name.as_str()), Line::new("quoted").with("words", name.as_str()))
    }));
    let count = Line::new("saves").with("count", saves.len());
    if saves.is_empty() {
        parts.dialogue.say(Line::new("no-saves"));
    } else if parts.profile.remembers() {
        parts.dialogue.say(count.with("names", Choice::numbered(&options)));
        let question = Line::new("saves-which").with("verb", verb.id());
        return parts.dialogue.ask(question, Question::List(options));
    } else {
        // A script's numbers go on meaning the game's options.
        let names = Arg::commas(options.into_iter().map(|it| it.label));
        parts.dialogue.say(count.with("names", names));
    }
    flow
}
