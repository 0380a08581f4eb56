//! The player's own words for commands.

use super::settings::change;
use crate::engine::{Arg, Line, fold};
use crate::parser::Intent;
use crate::profile::{Change, quote};
use crate::session::dialogue::Flow;
use crate::session::meta_verbs::MetaVerb;
use crate::session::parts::Parts;

/// Only a line's first word is expanded, and only once, so aliases cannot loop.
pub fn expand(parts: &Parts, line: &str) -> String {
    let line = line.trim();
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    match parts.profile.settings().aliases.get(&fold(first.trim_end_matches(['.', ',', '!']))) {
        Some(meaning) => format!("{meaning} {rest}").trim().to_owned(),
        None => line.to_owned(),
    }
}

/// "Alias k go kitchen". With less than that, lists them.
pub fn add(parts: &mut Parts, text: Option<&str>) -> Flow {
    let parser = parts.parser();
    let Some((word, meaning)) = text.and_then(|text| text.split_once([' ', '='])) else {
        return list(parts);
    };
    let word = word.trim_matches(['"', '“', '”', ',', ':']);
    let meaning = meaning.trim_matches([' ', '=', '"', '“', '”']);
    let is_vital = [MetaVerb::Alias, MetaVerb::Unalias, MetaVerb::Quit, MetaVerb::Help];
    if word.is_empty() || is_vital.iter().any(|vital| parser.scan(word).is_just(vital.id())) {
        return parts.dialogue.refuse(Line::new("alias-reserved").with("word", quote(word)));
    }
    if let Err(refusal) = parts.profile.settings().has_room_for_alias(&fold(word), meaning) {
        return parts.dialogue.refuse(refusal);
    }
    // A character that the terminal garbled would make the settings file look damaged.
    if [word, meaning].iter().any(|text| text.contains(char::REPLACEMENT_CHARACTER))
        || parser
            .scan(meaning)
            .intents(None)
            .iter()
            .all(|intent| matches!(intent, Intent::Failure(_)))
    {
        let line = Line::new("alias-meaningless").with("meaning", quote(meaning));
        return parts.dialogue.refuse(line);
    }
    change(parts, Change::Alias(word, Some(meaning)));
    parts.dialogue.confirm(Line::new("alias-made").with("word", word).with("meaning", meaning))
}

pub fn remove(parts: &mut Parts, word: Option<&str>) -> Flow {
    let is_alias = |word: &&str| parts.profile.settings().aliases.contains_key(&fold(word));
    let Some(word) = word.filter(is_alias) else { return list(parts) };
    change(parts, Change::Alias(word, None));
    parts.dialogue.confirm(Line::new("alias-removed").with("word", word))
}

fn list(parts: &mut Parts) -> Flow {
    let aliases = parts.profile.settings().aliases.iter().map(|(word, meaning)| {
        Line::new("alias-entry").with("word", word.as_str()).with("meaning", meaning.as_str())
    });
    if !parts.profile.settings().aliases.is_empty() {
        parts.dialogue.say(Line::new("aliases").with("aliases", Arg::commas(aliases)));
    }
    parts.dialogue.confirm(Line::new("alias-how"))
}
