//! The phrases that are about listening itself. They are read before the parser is.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use strum::{AsRefStr, VariantArray};

use super::voice_tuning::Tuning;
use crate::engine::spoken;
use crate::language::pattern::expand;
use crate::language::{Language, Vocabulary};

#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Control {
    Sleep,
    Wake,
    /// "No, I said..."
    Correct,
    /// "I said..."
    Insist,
}

/// A language's `words/voice.ftl`.
pub struct VoiceWords {
    pub tuning: Tuning,
    layers: Vec<Vocabulary>,
    /// As they are [`spoken`], the longest first.
    controls: Vec<(String, Control)>,
    /// Words, as they are [`spoken`], and what each sounds like.
    soundalikes: BTreeMap<String, String>,
}

impl VoiceWords {
    pub fn of(language: &Language) -> Self {
        let layers = language.vocabulary(&["voice"]);
        let mut words = Self {
            tuning: Tuning::of(language),
            layers,
            controls: Vec::new(),
            soundalikes: BTreeMap::new(),
        };
        for &control in Control::VARIANTS {
            let phrases = words.list(control.as_ref());
            words.controls.extend(phrases.iter().map(|phrase| (spoken(phrase), control)));
        }
        words.controls.sort_by_key(|(phrase, _)| Reverse(phrase.len()));
        let pairs = words.list("soundalikes");
        let pairs = pairs.iter().filter_map(|pair| pair.split_once(':'));
        words.soundalikes =
            pairs.map(|(sound, meant)| (spoken(sound), meant.trim().into())).collect();
        words
    }

    /// The phrases of `voice-NAME`, from the first layer that has any.
    pub fn list(&self, name: &str) -> Vec<String> {
        let id = format!("voice-{name}");
        let own = |layer: &Vocabulary| Vec::from_iter(layer.list(&id).flat_map(expand));
        self.layers.iter().map(own).find(|phrases| !phrases.is_empty()).unwrap_or_default()
    }

    /// The line with each word that sounds like one of the game's as that word: "to east" as "2 east".
    pub fn with_soundalikes(&self, line: &str) -> String {
        let meant = |word| self.soundalikes.get(&spoken(word)).map_or(word, String::as_str);
        line.split(' ').map(meant).collect::<Vec<_>>().join(" ")
    }

    /// The control that the line opens with, and the rest of the line. Only a correction has a rest.
    pub fn control<'a>(&self, line: &'a str) -> Option<(Control, &'a str)> {
        let ends = line.match_indices(|c: char| !c.is_alphanumeric()).map(|(at, _)| at);
        let mut splits: Vec<_> = ends.chain([line.len()]).map(|at| line.split_at(at)).collect();
        splits.truncate(2 * self.controls.first()?.0.len());
        splits.into_iter().rev().find_map(|(head, rest)| {
            let (head, rest) =
                (spoken(head), rest.trim_start_matches(|c: char| !c.is_alphanumeric()));
            let &(_, control) = self.controls.iter().find(|(phrase, _)| *phrase == head)?;
            (rest.is_empty() || matches!(control, Control::Correct | Control::Insist))
                .then_some((control, rest))
        })
    }
}
