//! Listing the voices, and changing between them. The first is the default.

use super::settings::change;
use crate::engine::{Arg, Line, spoken};
use crate::language::Tag;
use crate::profile::{Change, quote};
use crate::session::dialogue::Flow;
use crate::session::parts::Parts;

struct Voices {
    language: Tag,
    names: Vec<String>,
    current: usize,
}

impl Voices {
    fn of(Parts { profile, locale, devices, .. }: &Parts) -> Option<Self> {
        let (language, settings) = (locale.language.tag(), profile.settings());
        let mut names = settings.speaks().then(|| devices.voices(language))?;
        let chosen = settings.voices.get(&language.to_string());
        let chosen = chosen.and_then(|name| devices.voice_named(language, name));
        // There are more voices than are listed.
        names.extend(chosen.clone().filter(|chosen| !names.contains(chosen)));
        let current = names.iter().position(|name| Some(name) == chosen.as_ref()).unwrap_or(0);
        (!names.is_empty()).then_some(Self { language: language.clone(), names, current })
    }

    fn name(&self, index: usize) -> Arg {
        match index {
            0 => Line::new("voice-default").into(),
            _ => self.names[index].as_str().into(),
        }
    }

    /// By its number, its name, or words that only its name has.
    fn find(&self, typed: &str) -> Option<usize> {
        let words = |name: &str| Vec::from_iter(spoken(name).split_whitespace().map(String::from));
        if let Ok(number) = typed.trim_end_matches('.').parse::<usize>() {
            return number.checked_sub(1).filter(|index| *index < self.names.len());
        }
        let wanted = words(typed);
        let named = self.names.iter().map(|name| words(name)).enumerate();
        let fitting = named.filter(|(_, own)| wanted.iter().all(|word| own.contains(word)));
        // "America" means the plain voice, and not one of its variants.
        fitting.min_by_key(|(_, own)| own.len()).filter(|_| !wanted.is_empty()).map(|(at, _)| at)
    }

    fn take(&self, index: usize, parts: &mut Parts) -> Flow {
        let name = (index > 0).then(|| self.names[index].as_str());
        change(parts, Change::Voice(&self.language, name));
        let line = Line::new("voice").with("number", index + 1).with("count", self.names.len());
        parts.dialogue.confirm(line.with("name", self.name(index)))
    }
}

pub fn list(parts: &mut Parts) -> Flow {
    let Some(voices) = Voices::of(parts) else {
        return parts.dialogue.refuse(Line::new("no-other-voice"));
    };
    let entry =
        |at: usize| Line::new("option").with("number", at + 1).with("label", voices.name(at));
    let line = Line::new("voices").with("current", voices.current + 1);
    parts.dialogue.confirm(line.with("voices", Arg::commas((0..voices.names.len()).map(entry))))
}

/// To the next voice or, with -1, the one before.
pub fn step(parts: &mut Parts, direction: isize) -> Flow {
    let Some(voices) = Voices::of(parts).filter(|it| it.names.len() > 1) else {
        return parts.dialogue.refuse(Line::new("no-other-voice"));
    };
    let count = voices.names.len();
    voices.take((voices.current + count).wrapping_add_signed(direction) % count, parts)
}

pub fn choose(parts: &mut Parts, typed: Option<&str>) -> Flow {
    let Some((mut voices, typed)) = Voices::of(parts).zip(typed) else { return list(parts) };
    let exact = parts.devices.voice_named(&voices.language, typed);
    voices.names.extend(exact.clone().filter(|name| !voices.names.contains(name)));
    if let Some(index) = voices.find(exact.as_deref().unwrap_or(typed)) {
        return voices.take(index, parts);
    }
    parts.dialogue.refuse(Line::new("no-such-voice").with("name", quote(typed)));
    list(parts);
    Flow::Stop
}
