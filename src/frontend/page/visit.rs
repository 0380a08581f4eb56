//! What a tab remembers over a reload. The address starts a visit, and never overrules what the
//! player has chosen since.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::browser::Browser;
use crate::engine::{Command, Setup};
use crate::profile::Settings;
use crate::session::{Launch, RoundOptions, Session};

const KEY: &str = "visit";
const LANGUAGE: &str = "lang";
const VOICE: &str = "voice";

#[derive(Default, Serialize, Deserialize)]
pub struct Visit {
    address: Vec<(String, String)>,
    /// The settings of the address that have since been changed.
    overruled: BTreeSet<String>,
    /// Each command with its words. Nothing, while the table is as the address set it.
    way_back: Option<Vec<(Command, Option<String>)>>,
    #[serde(skip)]
    flags: Settings,
    /// Of the round that was on the table at first, once that is known.
    #[serde(skip)]
    first: Option<Option<Setup>>,
}

impl Visit {
    /// The one that this tab was on, if that began at the same address, or else a new one.
    pub fn at(address: Vec<(String, String)>, browser: &dyn Browser) -> Self {
        let last = browser.recall(KEY).and_then(|text| serde_json::from_str::<Self>(&text).ok());
        last.filter(|last| last.address == address).unwrap_or(Self { address, ..Self::default() })
    }

    /// What is left of the address's `launch`.
    pub fn narrow(&mut self, mut launch: Launch) -> Launch {
        let holds = |name: &str| !self.overruled.contains(name);
        launch.flags.values.retain(|setting, _| holds(setting.as_ref()));
        launch.flags.language.take_if(|_| !holds(LANGUAGE));
        launch.flags.voices.retain(|_, _| holds(VOICE));
        self.flags = launch.flags.clone();
        let Some(way_back) = &self.way_back else { return launch };
        let whole = |(command, text): &(Command, Option<String>)| match text {
            Some(text) => Command::new(&command.verb).with_text(text),
            None => command.clone(),
        };
        let rounds = RoundOptions { own: launch.rounds.own, ..RoundOptions::default() };
        let commands = way_back.iter().map(whole).collect();
        Launch { game: None, rounds, flags: launch.flags, commands }
    }

    /// Call it after each reply.
    pub fn follow(&mut self, session: &Session, browser: &dyn Browser) {
        let (given, now) = (&self.flags, session.settings());
        let changed = given.values.iter().filter(|(it, value)| now.values.get(it) != Some(value));
        let others = [
            (LANGUAGE, given.language.is_some() && given.language != now.language),
            (VOICE, given.voices.iter().any(|(tag, name)| now.voices.get(tag) != Some(name))),
        ];
        let others = others.into_iter().filter_map(|(name, is_changed)| is_changed.then_some(name));
        self.overruled.extend(changed.map(|(it, _)| it.as_ref()).chain(others).map(str::to_owned));

        let (round, way_back) = (session.round(), session.way_back());
        let setup = round.map(|round| round.notes.setup.clone());
        let is_untouched = *self.first.get_or_insert(setup.clone()) == setup
            && round.is_some() != way_back.is_empty();
        if self.way_back.is_some() || !is_untouched {
            let with_text = |it: Command| (it.clone(), it.text().map(str::to_owned));
            self.way_back = Some(way_back.into_iter().map(with_text).collect());
        }
        browser.note(KEY, serde_json::to_string(self).ok().as_deref());
    }
}
