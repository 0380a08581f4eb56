//! What the player has shown that they know, so that it can be said more briefly.
//!
//! To know a line is to have heard it and acted. To know an option is to have used it. Only the reply to an action is ever cut: a question gets its whole answer, and after a
//! stumble the next replies are whole again.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Arg, Detail, Line, Routine};

/// How often a player must show it before a thing goes unsaid, in their first round of a game and
/// in later ones. For a shorter wording, once is enough.
const PROOFS: [u32; 2] = [2, 1];
/// How many replies are whole after a stumble.
const REMINDERS: u32 = 2;
/// A joke is told the first time, and then once in so many.
const JOKE_INTERVAL: u32 = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Familiarity {
    /// How often the player has acted after hearing each routine message.
    heeded: BTreeMap<String, u32>,
    /// How often each verb has been carried out.
    used: BTreeMap<String, u32>,
    /// The routine messages heard since the last action.
    heard: BTreeSet<String>,
    /// The options that the reply to the last action read out.
    listed: Vec<String>,
    reminders: u32,
}

impl Familiarity {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    pub fn note_action(&mut self, verb: &str) {
        let heard = std::mem::take(&mut self.heard);
        heard.into_iter().for_each(|id| count(&mut self.heeded, id));
        count(&mut self.used, verb.to_owned());
    }

    pub fn note_stumble(&mut self) {
        self.reminders = REMINDERS;
    }

    /// Cuts down the reply to an action. Something is always left to say.
    pub fn shorten(&mut self, lines: &mut Vec<Line>, is_first_round: bool) {
        let listed = std::mem::take(&mut self.listed);
        if self.reminders > 0 {
            self.reminders -= 1;
            return;
        }
        let proofs = PROOFS[usize::from(!is_first_round)];
        let is_always_heard =
            |line: &&Line| matches!(line.detail, Detail::Essential | Detail::Newcomer);
        let last_word = lines.iter().rfind(is_always_heard).cloned();
        lines.retain_mut(|line| match &*line.id {
            "options" => self.keep_options(line, &listed, proofs),
            _ => self.keep(line, proofs),
        });
        if !lines.iter().any(|line| is_always_heard(&line)) {
            lines.extend(last_word.map(|line| Line { is_known: true, ..line }));
        }
    }

    fn keep(&mut self, line: &mut Line, proofs: u32) -> bool {
        line.args.iter_mut().for_each(|(_, arg)| self.shorten_phrases(arg, proofs));
        let Some(routine) = line.routine else { return true };
        self.heard.insert(line.id.to_string());
        let heeded = times(&self.heeded, &line.id);
        match routine {
            Routine::Dropped => return heeded < proofs,
            Routine::Habit(verb) => return times(&self.used, verb) < proofs,
            Routine::Shortened => line.is_known = heeded > 0,
            Routine::Joke => line.is_known = !heeded.is_multiple_of(JOKE_INTERVAL),
        }
        true
    }

    /// Inside a sentence, an option that is a habit loses only its number.
    fn shorten_phrases(&mut self, arg: &mut Arg, proofs: u32) {
        if let Some((_, label)) = as_option(arg) {
            if !self.keep(label, proofs) {
                *arg = label.clone().into();
            }
        } else if let Arg::Phrase(phrase) = arg {
            self.keep(phrase, proofs);
        } else if let Arg::List(_, items) = arg {
            items.iter_mut().for_each(|item| self.shorten_phrases(item, proofs));
        }
    }

    /// Leaves out habits, and the whole list if the last reply gave all of it. A number that changes
    /// its meaning from room to room is no habit, so it is never more than a reply or two away.
    fn keep_options(&mut self, line: &mut Line, just_listed: &[String], proofs: u32) -> bool {
        let [(_, Arg::List(_, options))] = line.args.as_mut_slice() else { return true };
        let (mut keys, mut has_habit) = (Vec::new(), false);
        options.retain_mut(|option| {
            let Some((number, label)) = as_option(option) else { return true };
            let is_kept = self.keep(label, proofs);
            keys.extend(is_kept.then(|| format!("{number} {}", label.id)));
            has_habit |= !is_kept && label.routine != Some(Routine::Dropped);
            is_kept
        });
        self.heard.insert(line.id.to_string());
        let is_repeat = keys.iter().all(|key| just_listed.contains(key));
        if keys.is_empty() || is_repeat && times(&self.heeded, &line.id) >= proofs {
            return false;
        }
        if has_habit {
            line.id = "options-others".into();
        }
        self.listed = keys;
        true
    }
}

/// Its number and label, if it is one of [`Choice::numbered`](super::Choice::numbered).
fn as_option(arg: &mut Arg) -> Option<(i64, &mut Line)> {
    let Arg::Phrase(line) = arg else { return None };
    match (&*line.id, line.args.as_mut_slice()) {
        ("option", [(_, Arg::Number(number)), (_, Arg::Phrase(label))]) => Some((*number, label)),
        _ => None,
    }
}

fn times(counts: &BTreeMap<String, u32>, key: &str) -> u32 {
    counts.get(key).copied().unwrap_or(0)
}

fn count(counts: &mut BTreeMap<String, u32>, key: String) {
    let count = counts.entry(key).or_default();
    *count = count.saturating_add(1);
}
