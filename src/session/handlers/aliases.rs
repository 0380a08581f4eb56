//! The player's own words for commands.

use super::settings::change;
use crate::engine::{Arg, Line, fold};
use crate::parser::Intent;
use crate::profile::{Change, Profile, Settings, quote};
use crate::session::dialogue::{Dialogue, Flow};
use crate::session::meta_verbs::MetaVerb;
use crate::session::parts::Parts;

/// Only a line's first word is expanded, and only once, so aliases cannot loop.
pub fn expand(settings: &Settings, line: &str) -> String {
    let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
    match settings.aliases.get(&fold(first.trim_end_matches(['.', ',', '!']))) {
        Some(meaning) => format!("{meaning} {rest}").trim().to_owned(),
        None => line.to_owned(),
    }
}

/// "Alias k go kitchen". With less than that, lists them.
pub fn add(parts: &mut Parts, text: Option<&str>) -> Flow {
    let (parser, Parts { profile, dialogue, .. }) = (parts.parser(), parts);
    let Some((word, meaning)) = text.and_then(|text| text.split_once([' ', '='])) else {
        return list(profile.settings(), dialogue);
    };
    let word = word.trim_matches(['"', '“', '”', ',', ':']);
    let meaning = meaning.trim_matches([' ', '=', '"', '“', '”']);
    let is_vital = [MetaVerb::Alias, MetaVerb::Unalias, MetaVerb::Quit, MetaVerb::Help];
    if word.is_empty() || is_vital.iter().any(|vital| parser.is_just(word, vital.id())) {
        return dialogue.refuse(Line::new("alias-reserved").with("word", quote(word)));
    }
    if let Err(refusal) = profile.settings().has_room_for_alias(&fold(word), meaning) {
        return dialogue.refuse(refusal);
    }
    // A character that the terminal garbled would make the settings file look damaged.
    if [word, meaning].iter().any(|text| text.contains(char::REPLACEMENT_CHARACTER))
        || parser.parse(meaning, None).iter().all(|intent| matches!(intent, Intent::Failure(_)))
    {
        return dialogue.refuse(Line::new("alias-meaningless").with("meaning", quote(meaning)));
    }
    change(profile, dialogue, Change::Alias(word, Some(meaning)));
    dialogue.confirm(Line::new("alias-made").with("word", word).with("meaning", meaning))
}

pub fn remove(profile: &mut Profile, dialogue: &mut Dialogue, word: Option<&str>) -> Flow {
    let Some(word) = word.filter(|word| profile.settings().aliases.contains_key(&fold(word)))
    else {
        return list(profile.settings(), dialogue);
    };
    change(profile, dialogue, Change::Alias(word, None));
    dialogue.confirm(Line::new("alias-removed").with("word", word))
}

fn list(settings: &Settings, dialogue: &mut Dialogue) -> Flow {
    let aliases = settings.aliases.iter().map(|(word, meaning)| {
        Line::new("alias-entry").with("word", word.as_str()).with("meaning", meaning.as_str())
    });
    if !settings.aliases.is_empty() {
        dialogue.say(Line::new("aliases").with("aliases", Arg::commas(aliases)));
    }
    dialogue.confirm(Line::new("alias-how"))
}
