//! The player's own words for commands.

use super::grammar::Common;
use super::misreading::quote;
use super::settings::Change;
use super::{Flow, Session, Settings};
use crate::engine::{Arg, Line, fold};
use crate::parser::Intent;

const MOST_ALIASES: usize = 100;
const LONGEST_MEANING: usize = 200;

impl Settings {
    /// Only a line's first word is expanded, and only once, so aliases cannot loop.
    pub(super) fn expand_alias(&self, line: &str) -> String {
        let (first, rest) = line.split_once(' ').unwrap_or((line, ""));
        match self.aliases.get(&fold(first.trim_end_matches(['.', ',', '!']))) {
            Some(meaning) => {
                let meaning = meaning.chars().take(LONGEST_MEANING);
                format!("{} {rest}", meaning.collect::<String>()).trim().to_owned()
            }
            None => line.to_owned(),
        }
    }
}

impl Session {
    /// "Alias k go kitchen". With less than that, lists them.
    pub(super) fn alias(&mut self, text: Option<&str>) -> Flow {
        let Some((word, meaning)) = text.and_then(|text| text.split_once([' ', '='])) else {
            return self.list_aliases();
        };
        let word = word.trim_matches(['"', '“', '”', ',', ':']);
        let meaning = meaning.trim_matches([' ', '=', '"', '“', '”']);
        let parser = self.parser();
        let is_vital = [Common::Alias, Common::Unalias, Common::Quit, Common::Help];
        if word.is_empty() || is_vital.iter().any(|vital| parser.is_just(word, vital.id())) {
            return self.refuse(Line::new("alias-reserved").with("word", quote(word)));
        }
        if self.settings.aliases.len() >= MOST_ALIASES
            || word.len() + meaning.len() > LONGEST_MEANING
        {
            let line = Line::new("alias-limits").with("count", MOST_ALIASES);
            return self.refuse(line.with("length", LONGEST_MEANING));
        }
        if parser.parse(meaning, None).iter().all(|intent| matches!(intent, Intent::Failure(_))) {
            return self.refuse(Line::new("alias-meaningless").with("meaning", quote(meaning)));
        }
        self.change(Change::Alias(word, Some(meaning)));
        self.confirm(Line::new("alias-made").with("word", word).with("meaning", meaning))
    }

    pub(super) fn unalias(&mut self, word: Option<&str>) -> Flow {
        let Some(word) = word.filter(|word| self.settings.aliases.contains_key(&fold(word))) else {
            return self.list_aliases();
        };
        self.change(Change::Alias(word, None));
        self.confirm(Line::new("alias-removed").with("word", word))
    }

    fn list_aliases(&mut self) -> Flow {
        let aliases = self.settings.aliases.iter().take(MOST_ALIASES).map(|(word, meaning)| {
            Line::new("alias-entry").with("word", word.as_str()).with("meaning", meaning.as_str())
        });
        if !self.settings.aliases.is_empty() {
            self.say(Line::new("aliases").with("aliases", Arg::commas(aliases)));
        }
        self.confirm(Line::new("alias-how"))
    }
}
