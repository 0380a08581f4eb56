//! The voices on offer.
//!
//! `tts` can only pick from a list, so everything that can be asked of the service is an entry:
//!
//! | name | picking it |
//! | --- | --- |
//! | `Speech Dispatcher (de)` | sets only the language, which leaves the voice to the player's settings |
//! | `German` | sets that voice, and the synthesizer that has it |
//! | `+Alicia` | gives that variant to the voice last picked |

use std::collections::HashSet;

/// The tag for "several languages".
const ANY_LANGUAGE: &str = "mul";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voice {
    pub name: String,
    pub language: String,
    pub(crate) kind: Kind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Usual,
    Named { module: String },
    Variant,
}

impl Voice {
    fn usual(language: &str) -> Self {
        let name = format!("Speech Dispatcher ({language})");
        Self { name, language: language.replace('_', "-"), kind: Kind::Usual }
    }

    pub(crate) fn named(name: &str, language: &str, module: &str) -> Self {
        let kind = Kind::Named { module: module.into() };
        Self { name: name.into(), language: language.replace('_', "-"), kind }
    }

    pub(crate) fn variant(name: &str) -> Self {
        Self { name: format!("+{name}"), language: ANY_LANGUAGE.into(), kind: Kind::Variant }
    }
}

/// Gathers a synthesizer's answer to `LIST SYNTHESIS_VOICES`. espeak-ng lists each of its hundred
/// variants with each voice, 13,000 lines that would take megabytes here and again in `tts`.
pub struct Listing<'a> {
    module: &'a str,
    variants: HashSet<String>,
    pub voices: Vec<Voice>,
}

impl<'a> Listing<'a> {
    pub fn of(module: &'a str) -> Self {
        Self { module, variants: HashSet::new(), voices: Vec::new() }
    }

    pub fn add(&mut self, line: &str) {
        let mut fields = line.split('\t');
        let (Some(name), Some(language)) = (fields.next(), fields.next()) else { return };
        match name.split_once('+').filter(|_| self.module.starts_with("espeak")) {
            None => self.voices.push(Voice::named(name, language, self.module)),
            Some((_, variant)) if self.variants.insert(variant.into()) => {
                self.voices.push(Voice::variant(variant));
            }
            Some(_) => {}
        }
    }
}

/// The player's own language in their own accent, then the other languages of their synthesizer.
pub fn usual(own_language: &str, of_own_module: &[Voice]) -> Vec<Voice> {
    let code = |tag: &str| tag.split(['-', '_']).next().map(str::to_ascii_lowercase);
    let mut seen = HashSet::new();
    let others = of_own_module
        .iter()
        .filter(|voice| voice.kind != Kind::Variant)
        .map(|voice| voice.language.as_str())
        .filter(|language| code(language) != code(own_language) && seen.insert(*language));
    [own_language]
        .into_iter()
        .filter(|own| !own.is_empty())
        .chain(others)
        .map(Voice::usual)
        .collect()
}
