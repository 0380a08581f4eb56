//! Which of the engine's voices suit a language.

use itertools::Itertools;

use crate::language::Tag;

const LONGEST_LIST: usize = 10;
/// The clearest of the hundred variants that espeak-ng has of each voice.
const VARIANTS: [&str; 4] = ["+female2", "+female3", "+male2", "+male3"];
/// Words in the ids of macOS's voices, from the best kind to the novelties.
const QUALITIES: [&str; 5] = ["premium", "enhanced", "compact", "eloquence", "synthesis.voice"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voice {
    pub id: String,
    pub name: String,
    /// In lower case. Engines use tags that are not valid, such as `en-us-nyc`.
    pub language: String,
    /// The id of a second entry, such as `+Alicia`, that is picked after this one.
    pub variant: Option<String>,
    /// Whether it is the one chosen in the system's settings.
    pub is_usual: bool,
}

impl Voice {
    fn speaks(&self, language: &Tag) -> bool {
        self.language.split('-').next() == Some(language.language.as_str())
    }

    fn quality(&self) -> usize {
        QUALITIES.iter().position(|word| self.id.contains(word)).unwrap_or_default()
    }
}

/// The system's language, whose region picks the accent.
pub fn home() -> Option<Tag> {
    sys_locale::get_locale()?.parse().ok()
}

/// The voice of the language with this name, in any case.
pub fn named(all: &[Voice], language: &Tag, name: &str) -> Option<Voice> {
    let is = |voice: &Voice, name: &str| voice.name.to_lowercase() == name.trim().to_lowercase();
    let whole = |name| all.iter().find(|voice| voice.speaks(language) && is(voice, name)).cloned();
    whole(name).or_else(|| {
        let (base, variant) = name.split_at(name.find('+')?);
        let base = whole(base).filter(|base| !base.is_usual)?;
        let variant = all.iter().find(|voice| is(voice, variant))?;
        Some(Voice { name: base.name + &variant.name, variant: Some(variant.id.clone()), ..base })
    })
}

/// The system's own voice, the best of the others, its variants, then the rest of the language's.
pub fn shortlist(all: &[Voice], language: &Tag, home: Option<&Tag>) -> Vec<Voice> {
    let accents = accents(language, home);
    let mut plain: Vec<_> =
        all.iter().filter(|voice| voice.speaks(language) && !voice.name.contains('+')).collect();
    plain.sort_by_key(|voice| {
        let accent = accents.iter().position(|accent| *accent == voice.language);
        (voice.quality(), accent.unwrap_or(accents.len()), voice.language.len())
    });
    let (usual, others): (Vec<_>, Vec<_>) = plain.into_iter().cloned().partition(|v| v.is_usual);
    let mut others = others.into_iter();
    let best = others.next();
    let variant = |variant| named(all, language, &format!("{}{variant}", best.as_ref()?.name));
    let variants: Vec<_> = VARIANTS.into_iter().filter_map(variant).collect();
    let list = usual.into_iter().take(1).chain(best).chain(variants).chain(others);
    list.unique_by(|voice| voice.name.clone()).take(LONGEST_LIST).collect()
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
