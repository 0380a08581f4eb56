//! Saving and loading by name.

use super::{rounds, scene};
use crate::engine::{Arg, Command, Line, Term, as_heard};
use crate::profile::{Document, Profile, SaveName, quote};
use crate::session::dialogue::{Dialogue, Flow, OnYes, Question};
use crate::session::locale::Locale;
use crate::session::meta_verbs::MetaVerb;
use crate::session::table::{Round, Table};

/// How many saves are read out.
const MOST_LISTED: usize = 12;

pub fn save(
    table: &Table,
    profile: &mut Profile,
    locale: &Locale,
    dialogue: &mut Dialogue,
    typed: Option<&str>,
) -> Flow {
    let Some(round) = table.unfinished().filter(|_| table.lesson().is_none()) else {
        return dialogue.refuse(Line::new("nothing-to-save"));
    };
    let usual = locale.language().phrase(&round.game.line("title"));
    let Some(name) = SaveName::new(typed.unwrap_or(&usual)) else {
        return dialogue.refuse(Line::new("name-too-long").with("most", SaveName::LONGEST));
    };
    let is_saved = match profile.load(&Document::Save(name.clone()), Round::restore) {
        Ok(None) => profile.save_if_new(&name, &round.save()),
        Ok(Some(_)) => Ok(false),
        Err(fault) => {
            dialogue.say(fault.on_reading());
            return dialogue.refuse(Line::new("choose-another-name"));
        }
    };
    match is_saved {
        Ok(true) => dialogue.confirm(Line::new("saved").with("name", name.as_str())),
        Ok(false) => {
            let question = Line::new("overwrite").with("name", name.as_str());
            dialogue.ask(question, Question::YesOrNo(OnYes::Overwrite(name)))
        }
        Err(fault) => dialogue.refuse(fault.on_writing()),
    }
}

pub fn write(
    table: &Table,
    profile: &mut Profile,
    dialogue: &mut Dialogue,
    name: &SaveName,
) -> Flow {
    match table.round().map(|round| profile.save(name, &round.save())) {
        Some(Ok(())) => dialogue.confirm(Line::new("saved").with("name", name.as_str())),
        Some(Err(fault)) => dialogue.refuse(fault.on_writing()),
        None => dialogue.refuse(Line::new("nothing-to-save")),
    }
}

/// With no name, the newest.
pub fn load(
    table: &mut Table,
    profile: &mut Profile,
    dialogue: &mut Dialogue,
    typed: Option<&str>,
) -> Flow {
    let newest = match profile.saves() {
        Ok(saves) => saves.into_iter().next(),
        Err(fault) => return dialogue.refuse(fault.on_reading()),
    };
    let name = typed.map_or(newest, |typed| find(profile, typed));
    let read = name.clone().map(|name| profile.load(&Document::Save(name), Round::restore));
    match name.zip(read) {
        Some((name, Ok(Some(round)))) => take_up(table, profile, dialogue, &name, round),
        Some((_, Err(fault))) => dialogue.refuse(fault.on_reading()),
        _ => {
            if let Some(typed) = typed {
                dialogue.refuse(Line::new("no-such-save").with("name", quote(typed)));
            }
            list(profile, dialogue);
            Flow::Stop
        }
    }
}

pub fn take_up(
    table: &mut Table,
    profile: &mut Profile,
    dialogue: &mut Dialogue,
    name: &SaveName,
    mut round: Round,
) -> Flow {
    scene::end_tutorial(table, dialogue);
    round.mark_assisted();
    dialogue.say(Line::new("loaded").with("name", name.as_str()).with("round", round.title()));
    let terms = vec![Term::Text(name.as_str().to_owned())];
    rounds::set_aside(table, dialogue, &Command { terms, ..MetaVerb::Load.command() });
    scene::enter(table, dialogue, round.clone());
    scene::set(table, dialogue);
    // Telling the scene must not move the round on to other wordings.
    table.enter(round);
    scene::autosave(table, profile);
    Flow::Next
}

/// Whether it asks for a save by a name that none has.
pub fn names_none(profile: &Profile, command: &Command) -> bool {
    command.verb == MetaVerb::Load.id()
        && command.text().is_some_and(|name| find(profile, name).is_none())
}

/// A name that was only heard may be typed without its accents or punctuation.
fn find(profile: &Profile, typed: &str) -> Option<SaveName> {
    let (saves, wanted) = (profile.saves().ok()?, SaveName::new(typed)?);
    let heard = as_heard(typed);
    let is_alike = |name: &&SaveName| !heard.is_empty() && as_heard(name.as_str()) == heard;
    saves.iter().find(|name| **name == wanted).or_else(|| saves.iter().find(is_alike)).cloned()
}

pub fn list(profile: &Profile, dialogue: &mut Dialogue) -> Flow {
    let saves = match profile.saves() {
        Ok(saves) => saves,
        Err(fault) => return dialogue.refuse(fault.on_reading()),
    };
    let quoted = |name: &SaveName| Line::new("quoted").with("words", name.as_str());
    let names = Arg::commas(saves.iter().take(MOST_LISTED).map(quoted));
    dialogue.confirm(match saves.len() {
        0 => Line::new("no-saves"),
        count => Line::new("saves").with("count", count).with("names", names),
    })
}
