//! Which of the engine's voices suit a language.

use std::collections::{BTreeMap, HashSet};

use crate::language::Tag;

const LONGEST_LIST: usize = 10;
/// The clearest of the hundred variants that espeak-ng has of each voice.
const VARIANTS: [&str; 4] = ["female2", "female3", "male2", "male3"];
/// Words in the ids of macOS's voices, from the best kind to the novelties.
const QUALITIES: [&str; 5] = ["premium", "enhanced", "compact", "eloquence", "synthesis.voice"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voice {
    pub id: String,
    pub name: String,
    /// In lower case. Engines use tags that are not valid, such as `en-us-nyc`.
    pub language: String,
    /// Whether it is the one chosen in the system's settings.
    pub is_usual: bool,
}

impl Voice {
    pub fn is_offered(name: &str) -> bool {
        name.split_once('+').is_none_or(|(_, variant)| VARIANTS.contains(&variant))
    }

    fn speaks(&self, language: &Tag) -> bool {
        self.language.split('-').next() == Some(language.language.as_str())
    }

    fn variant_of(&self) -> Option<&str> {
        self.name.split_once('+').map(|(base, _)| base)
    }

    fn quality(&self) -> usize {
        QUALITIES.iter().position(|word| self.id.contains(word)).unwrap_or_default()
    }
}

/// The system's language, whose region picks the accent.
pub fn home() -> Option<Tag> {
    sys_locale::get_locale()?.parse().ok()
}

/// The voice that the player has named for the language, if it is still there.
pub fn chosen<'a>(
    all: &'a [Voice],
    language: &Tag,
    names: &BTreeMap<String, String>,
) -> Option<&'a Voice> {
    let name = names.get(&language.to_string()).or(names.get(language.language.as_str()))?;
    all.iter().find(|voice| voice.speaks(language) && voice.name.eq_ignore_ascii_case(name))
}

/// The best voice, its variants, then the other voices of the language.
pub fn shortlist<'a>(all: &'a [Voice], language: &Tag, home: Option<&Tag>) -> Vec<&'a Voice> {
    let accents = accents(language, home);
    let (variants, mut list): (Vec<_>, Vec<_>) = all
        .iter()
        .filter(|voice| voice.speaks(language))
        .partition(|voice| voice.variant_of().is_some());
    list.sort_by_key(|voice| {
        let accent = accents.iter().position(|accent| *accent == voice.language);
        (!voice.is_usual, voice.quality(), accent.unwrap_or(accents.len()), voice.language.len())
    });
    if let Some(&best) = list.first() {
        list.splice(1..1, variants.into_iter().filter(|v| v.variant_of() == Some(&best.name)));
    }
    let mut names = HashSet::new();
    list.retain(|voice| names.insert(&voice.name));
    list.truncate(LONGEST_LIST);
    list
}

/// The tags to look for, best first. An engine's own first English may well be Caribbean.
fn accents(language: &Tag, home: Option<&Tag>) -> Vec<String> {
    let code = language.language.as_str();
    let home = home.filter(|home| home.language == language.language);
    let mut accents = Vec::new();
    for region in [language.region, home.and_then(|home| home.region)].into_iter().flatten() {
        accents.push(format!("{code}-{}", region.as_str().to_ascii_lowercase()));
        if code == "es" && region != "ES" {
            accents.push("es-419".into()); // Latin America
        }
    }
    let heartland = if code == "en" { "us" } else { code };
    accents.extend([code.into(), format!("{code}-{heartland}")]);
    accents
}
