//! Checking a translation against the source language.

use std::collections::BTreeSet;

use super::file::{File, NAMES};
use super::outline::{Message, Outline};
use super::pattern::measure;
use super::phrase::Phrase;
use super::{Catalogue, Finding, Folder, Place, Problem};
use crate::engine::Direction;

pub fn check(folder: &Folder) -> Vec<Finding> {
    let source = Folder::shipped().find(|shipped| shipped.tag == Catalogue::source());
    let source = source.as_ref().unwrap_or(folder);

    let mut findings =
        check_messages(&Outline::of(folder.messages()), &Outline::of(source.messages()));
    findings.extend(check_words(&words(folder), &words(source)));
    findings.extend(unknown_files(folder, source));
    findings.extend(folder.refusals.iter().cloned());
    findings.sort();
    findings
}

fn words(folder: &Folder) -> Outline<'_> {
    Outline::of(folder.files.iter().filter(|file| file.topic().is_some()))
}

fn unknown_files(folder: &Folder, source: &Folder) -> impl Iterator<Item = Finding> {
    let is_unknown = |file: &&File| file.topic().is_some_and(|topic| source.words(topic).is_none());
    let start = |file: &File| Place { file: file.path().into(), line: 1 };
    let places = folder.files.iter().filter(is_unknown).map(start);
    places.map(|place| Finding { place, id: String::new(), problem: Problem::UnknownFile })
}

fn about(message: &Message, problem: Problem) -> Finding {
    Finding { place: message.place.clone(), id: message.id.clone(), problem }
}

fn check_messages(own: &Outline, source: &Outline) -> Vec<Finding> {
    let is_missing = |it: &&Message| !it.id.starts_with('-') && own.find(&it.id).is_none();
    let missing = source.messages.iter().filter(is_missing);
    let mut findings = Vec::from_iter(missing.map(|message| about(message, Problem::Missing)));
    let used: BTreeSet<&String> =
        own.messages.iter().flat_map(|m| &m.uses.forms).map(|(_, form)| form).collect();
    let mut seen = BTreeSet::new();
    for message in &own.messages {
        if !seen.insert(&message.id) {
            findings.push(about(message, Problem::Duplicate));
            continue;
        }
        let mut problems = Vec::new();
        let unknown = message.uses.references.iter().filter(|id| own.find(id).is_none());
        problems.extend(unknown.cloned().map(Problem::UnknownReference));
        match source.find(&message.id) {
            Some(original) => {
                problems.extend((!message.has_value).then_some(Problem::NoValue));
                let (has, wants) = (&message.uses.variables, &original.uses.variables);
                problems.extend(has.difference(wants).cloned().map(Problem::UnknownVariable));
                problems.extend(wants.difference(has).cloned().map(Problem::MissingVariable));
                problems.extend(unknown_forms(message, original, own, source));
                if !message.forms.is_empty() || !original.forms.is_empty() {
                    let alike = source.messages.iter().filter(|other| {
                        family(&other.id) == family(&message.id) && is_alike(other, original)
                    });
                    let kin = alike.filter_map(|other| own.find(&other.id));
                    let wanted: BTreeSet<_> =
                        kin.flat_map(|other| &other.forms).filter(|f| used.contains(f)).collect();
                    let lacking = wanted.into_iter().filter(|form| !message.forms.contains(*form));
                    problems.extend(lacking.cloned().map(Problem::MissingForm));
                }
            }
            None if message.id.starts_with('-') => {}
            None => problems.push(Problem::Unknown),
        }
        findings.extend(problems.into_iter().map(|problem| about(message, problem)));
    }
    findings
}

/// The forms that the source asks of a variable show which nouns it can hold.
fn unknown_forms(
    message: &Message,
    original: &Message,
    own: &Outline,
    source: &Outline,
) -> Vec<Problem> {
    let is_known = |(variable, form): &&(String, String)| {
        let asked = original.uses.forms.iter().filter(|(name, _)| name == variable);
        let can_be_held =
            |noun: &&Message| asked.clone().all(|(_, form)| noun.forms.contains(form));
        let mut nouns =
            source.messages.iter().filter(can_be_held).filter_map(|noun| own.find(&noun.id));
        nouns.any(|noun| noun.forms.contains(form))
    };
    let unknown = message.uses.forms.iter().filter(|used| !is_known(used));
    unknown.map(|(_, form)| Problem::UnknownForm(form.clone())).collect()
}

fn is_alike(a: &Message, b: &Message) -> bool {
    a.forms.symmetric_difference(&b.forms).all(|form| form == Phrase::PLAN)
}

/// `shoe-room` for `shoe-room-living-room`, and `direction` for `direction-north`.
fn family(id: &str) -> &str {
    let hyphens = id.match_indices('-').take(2);
    hyphens.last().map_or(id, |(at, _)| &id[..at])
}

fn check_words(own: &Outline, source: &Outline) -> Vec<Finding> {
    let mut findings = Vec::new();
    let key = |entry: &Message| (entry.place.file.clone(), entry.id.clone());
    let mut seen = BTreeSet::new();
    let names_a_language = |entry: &Message| entry.place.file.contains(NAMES);
    for entry in &own.messages {
        let is_number = entry.id.strip_prefix("number-").is_some_and(|n| n.parse::<u32>().is_ok());
        let problem = if !seen.insert(key(entry)) {
            Problem::Duplicate
        } else if source.find(&entry.id).is_none() && !is_number && !names_a_language(entry) {
            Problem::Unknown
        } else if !entry.uses.pieces.concat().split(',').all(|it| measure(it).is_balanced) {
            Problem::Brackets
        } else {
            continue;
        };
        findings.push(about(entry, problem));
    }
    // A game's file needs no verb that the common one has, but its nouns and quips are its own.
    let is_met = |wanted: &Message| match wanted.id.split_once('-') {
        Some(("noun", id)) if id.parse::<Direction>().is_ok() => own.find(&wanted.id).is_some(),
        Some(("noun" | "quip", _)) => seen.contains(&key(wanted)),
        _ => own.find(&wanted.id).is_some(),
    };
    let missing = source.messages.iter().filter(|wanted| !is_met(wanted));
    findings.extend(missing.map(|wanted| about(wanted, Problem::Missing)));
    findings
}
