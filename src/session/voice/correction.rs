//! Taking back whatever a misheard utterance did. Unlike `undo`, it reaches answers and settings
//! too, and leaves the round able to set a score: the fault was not the player's.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::{Arg, Command, Line};
use crate::language::Tag;
use crate::profile::{Change, Document, Replaced, Settings, Standing};
use crate::session::chain;
use crate::session::dialogue::Question;
use crate::session::handlers::doubts::Clarity;
use crate::session::handlers::{kept, settings};
use crate::session::parts::Parts;
use crate::session::table::Table;

pub struct Moment {
    table: Table,
    /// Where its round was being kept.
    file: Option<Document>,
    replaced: Vec<Replaced>,
    question: Option<Question>,
    settings: Settings,
    language: Tag,
    /// What has been done since, in words.
    deeds: Vec<String>,
}

impl Moment {
    /// Follows the words, and gives how things stood before.
    pub fn before_hearing(parts: &mut Parts, words: &str, clarity: Clarity) -> Self {
        let (table, file) = (parts.table.clone(), parts.profile.files().claimed());
        let (question, settings) =
            (parts.dialogue.question.clone(), parts.profile.settings().clone());
        let (language, parser) = (parts.locale.language.tag().clone(), parts.parser());
        chain::hear(parts, words, clarity);
        let replaced = parts.profile.take_replaced();
        let acts =
            |command: &&Command| parser.order((*command).clone()).is_some_and(|it| it.verb.acts());
        let deeds = parts.dialogue.draft.understood.iter().filter(acts);
        let deeds = deeds.map(|command| parser.spell(command)).collect();
        Self { table, file, replaced, question, settings, language, deeds }
    }

    pub fn restore(mut self, parts: &mut Parts) {
        // The end of a round gives its secrets away, and its result is already kept.
        if let Some((round, later)) = self.table.round_mut().zip(parts.table.round()) {
            round.stay_begun(later);
            if later.is_over() {
                round.demote(Standing::Assisted);
            }
        }
        if !self.table.is_same_sitting(&parts.table) {
            parts.profile.claim(self.file.as_ref());
        }
        for file in self.replaced.iter().rev() {
            parts.dialogue.report(parts.profile.put_back(file));
        }
        let companion = self.table.companion();
        if companion != parts.table.companion() {
            parts
                .dialogue
                .report(parts.profile.change_journal(|it| it.companion = companion.clone()));
        }
        // The house goes back by its steps, as its file is now the later one's.
        if let Some((building, later)) = self.table.building_mut().zip(parts.table.building()) {
            let steps = std::mem::replace(building, later.clone()).steps;
            building.steps = steps;
            parts.dialogue.report(building.keep(&mut parts.profile));
        }
        parts.table = self.table;
        parts.dialogue.change_subject();
        parts.dialogue.question = self.question;
        kept::autosave(parts);
        restore_settings(parts, &self.settings);
        if *parts.locale.language.tag() != self.language {
            parts.locale.switch_to(&self.language);
            settings::change(parts, Change::Language(&self.language));
        }
        if !self.deeds.is_empty() {
            parts.dialogue.say(Line::new("undone").with("command", Arg::commas(self.deeds)));
        }
    }
}

fn restore_settings(parts: &mut Parts, old: &Settings) {
    let new = parts.profile.settings().clone();
    let mut change = |change: Change| settings::change(parts, change);
    for (setting, value) in differences(&old.values, &new.values) {
        change(Change::Set(*setting, value.copied()));
    }
    for (word, meaning) in differences(&old.aliases, &new.aliases) {
        change(Change::Alias(word, meaning.map(String::as_str)));
    }
    for (language, voice) in differences(&old.voices, &new.voices) {
        if let Ok(language) = language.parse() {
            change(Change::Voice(&language, voice.map(String::as_str)));
        }
    }
}

/// Each key whose value has changed, with the one that it had.
fn differences<'a, K: Ord, V: PartialEq>(
    old: &'a BTreeMap<K, V>,
    new: &'a BTreeMap<K, V>,
) -> impl Iterator<Item = (&'a K, Option<&'a V>)> {
    let keys: BTreeSet<&K> = old.keys().chain(new.keys()).collect();
    keys.into_iter().filter(|key| old.get(key) != new.get(key)).map(|key| (key, old.get(key)))
}
