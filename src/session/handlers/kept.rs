//! The rounds and half-built houses that are kept, and writing down what is on the table.

use crate::engine::{Command, Line};
use crate::games::house::Builder;
use crate::profile::SaveName;
use crate::profile::{Document, Fault, Profile};
use crate::session::dialogue::{Flow, OnYes};
use crate::session::meta_verbs::MetaVerb;
use crate::session::parts::Parts;
use crate::session::table::{Building, Round};

pub enum Kept {
    Round(Box<Round>),
    House(Building),
}

impl Kept {
    pub fn read(profile: &Profile, file: &Document) -> Result<Option<Self>, Fault> {
        profile.load(file, |text| match file {
            Document::Draft(name) => Building::read(name, text).map(Self::House),
            _ => Round::read(text).map(|round| Self::Round(Box::new(round))),
        })
    }

    pub fn round(&self) -> Option<&Round> {
        if let Self::Round(round) = self { Some(round) } else { None }
    }

    pub fn house(&self) -> Option<&Builder> {
        if let Self::House(building) = self { building.house() } else { None }
    }

    pub fn description(&self) -> Option<Line> {
        match self {
            Self::Round(round) => Some(round.description()),
            Self::House(building) => Some(building.house()?.description()),
        }
    }
}

/// Those that can be read, in the order of [`Profile::kept`].
pub fn all(profile: &Profile) -> impl Iterator<Item = (Document, Kept)> {
    profile.kept().into_iter().filter_map(|file| {
        let kept = Kept::read(profile, &file).ok()??;
        Some((file, kept))
    })
}

/// A round in which nothing has happened, or which is over, is not worth coming back to.
pub fn autosave(parts: &mut Parts) {
    if let Some(round) = parts.table.real_round() {
        parts.profile.autosave(round.game.id, || round.has_progress().then(|| round.save()));
    }
}

/// Says why a file cannot be read. A browser gives no other way to clear a damaged one away.
pub fn complain(parts: &mut Parts, file: &Document, fault: &Fault) -> Flow {
    parts.dialogue.refuse(fault.on_reading());
    if parts.profile.remembers() && fault.cause.is_damage() && parts.dialogue.question.is_none() {
        let question = Line::new("delete-damaged").with("file", fault.file.as_str());
        parts.dialogue.ask_yes_or_no(question, OnYes::Delete(file.clone()));
    }
    Flow::Stop
}

/// The command that goes on with just this one.
pub fn command_for(file: &Document) -> Command {
    let command = MetaVerb::Continue.command();
    match file {
        Document::Autosave { game, slot } => command.noun(game).number(*slot),
        _ => command.with_text(file.name().map_or("", SaveName::as_str)),
    }
}
