//! Saving and loading by name.

use super::grammar::Common;
use super::question::Deed;
use super::round::Round;
use super::{Document, Flow, SaveName, Session};
use crate::engine::{Arg, Command, Line, Term, fold};

/// How many saves are read out.
const MOST_LISTED: usize = 12;

impl Session {
    pub(super) fn save(&mut self, typed: Option<&str>) -> Flow {
        let Some(round) = self.unfinished().filter(|_| self.practice.is_none()) else {
            return self.refuse(Line::new("nothing-to-save"));
        };
        let usual = self.language.phrase(&round.game.line("title"));
        let Some(name) = SaveName::new(typed.unwrap_or(&usual)) else {
            return self.refuse(Line::new("name-too-long").with("most", SaveName::LONGEST));
        };
        match self.read_round(&Document::Save(name.clone())) {
            Ok(None) => self.write_save(&name),
            Ok(Some(_)) => {
                self.ask(Line::new("overwrite").with("name", name.as_str()), Deed::Overwrite(name))
            }
            Err(fault) => {
                self.say(fault.on_reading());
                self.refuse(Line::new("choose-another-name"))
            }
        }
    }

    pub(super) fn write_save(&mut self, name: &SaveName) -> Flow {
        let text = self.round.as_ref().map(Round::write).unwrap_or_default();
        let mut replace = |old: Option<String>| {
            old.map(|old| Round::read(&old)).transpose().map(|_| text.clone())
        };
        match self.host.update(&Document::Save(name.clone()), &mut replace) {
            Ok(()) => self.confirm(Line::new("saved").with("name", name.as_str())),
            Err(fault) => self.refuse(fault.on_writing()),
        }
    }

    /// With no name, the newest.
    pub(super) fn load(&mut self, typed: Option<&str>) -> Flow {
        let name = match typed {
            Some(typed) => self.find_save(typed),
            None => self.host.saves().into_iter().next(),
        };
        let read = name.clone().map(|name| self.read_round(&Document::Save(name)));
        match (name, read) {
            (Some(name), Some(Ok(Some(mut round)))) => {
                self.end_practice();
                round.mark_assisted();
                self.say(
                    Line::new("loaded").with("name", name.as_str()).with("round", round.title()),
                );
                let terms = vec![Term::Text(name.as_str().to_owned())];
                self.remember_for_undo(&Command { terms, ..Command::new(Common::Load.id()) });
                self.enter(Some(round));
                // Telling the scene must not move the round on to other wordings.
                let untold = self.round.clone();
                self.set_the_scene();
                self.round = untold;
                self.autosave();
                Flow::Next
            }
            (_, Some(Err(fault))) => self.refuse(fault.on_reading()),
            _ => {
                if let Some(typed) = typed {
                    self.refuse(
                        Line::new("no-such-save").with("name", super::misreading::quote(typed)),
                    );
                }
                self.list_saves();
                Flow::Stop
            }
        }
    }

    /// A name that was only heard may be typed without its accents or punctuation.
    fn find_save(&self, typed: &str) -> Option<SaveName> {
        let loose = |name: &str| fold(name).replace(|c: char| !c.is_alphanumeric(), "");
        let (saves, wanted) = (self.host.saves(), SaveName::new(typed)?);
        let is_alike =
            |name: &&SaveName| !loose(typed).is_empty() && loose(name.as_str()) == loose(typed);
        saves.iter().find(|name| **name == wanted).or_else(|| saves.iter().find(is_alike)).cloned()
    }

    pub(super) fn names_a_save(&self, command: &Command) -> bool {
        command.text().and_then(|t| self.find_save(t)).is_some()
    }

    pub(super) fn list_saves(&mut self) -> Flow {
        let saves = self.host.saves();
        if saves.is_empty() {
            return self.confirm(Line::new("no-saves"));
        }
        let names = saves
            .iter()
            .take(MOST_LISTED)
            .map(|name| Line::new("quoted").with("words", name.as_str()));
        let line = Line::new("saves").with("count", saves.len()).with("names", Arg::commas(names));
        self.confirm(line)
    }
}
