//! Listing and changing settings from inside the game.

use strum::VariantArray;

use super::settings::{Change, Choosing, Setting, Value, Word};
use super::{Document, Flow, Session};
use crate::engine::{Arg, Command, Line, Sound};

/// How far "faster" and the like go.
const STEP: i32 = 10;

impl Session {
    /// Takes effect now and, at a terminal, is kept.
    pub(super) fn change(&mut self, change: Change) {
        self.pass_over_reply();
        self.settings.apply(change);
        if self.settings.surroundings.is_terminal
            && let Err(fault) = self.host.update(&Document::Settings, &mut |old| change.write(old))
        {
            self.say(fault.on_writing());
        }
    }

    fn state_of(&self, setting: Setting) -> Line {
        let value = self.settings.get(setting).name();
        Line::new("setting-state").with("setting", setting.name()).with("value", value)
    }

    pub(super) fn list_settings(&mut self) -> Flow {
        let states = Arg::commas(Setting::VARIANTS.iter().map(|&setting| self.state_of(setting)));
        let language = self.catalogue.name(self.language.tag());
        self.confirm(Line::new("settings").with("language", language).with("settings", states))
    }

    /// "Verbosity brief", "brief" alone, or a setting alone, which tells its value.
    pub(super) fn set(&mut self, command: &Command) -> Flow {
        let number = command.numbers().next().map(Value::Number);
        let words = || command.nouns().filter_map(|noun| noun.parse().ok()).map(Value::Word);
        let owner = |value: Value| {
            let mut owners = Setting::VARIANTS.iter().filter(|setting| setting.allows(value));
            owners.next().filter(|_| owners.next().is_none()).copied()
        };
        let Some(setting) = command.object_as().or_else(|| words().find_map(owner)) else {
            return self.list_settings();
        };
        let setting = match (setting, number) {
            (Setting::Sound, Some(_)) => Setting::SoundVolume,
            _ => setting,
        };
        let is_reset = |value: &Value| {
            matches!(
                (setting.choosing(), value),
                (Choosing::Between(_), Value::Word(Word::Auto | Word::Normal))
            )
        };
        let reset = words().find(is_reset).map(|_| setting.default());
        let Some(value) =
            number.into_iter().chain(words()).chain(reset).find(|v| setting.allows(*v))
        else {
            let allowed = setting.choosing().describe(|word| Value::Word(word).name());
            let line = Line::new("setting-choices").with("state", self.state_of(setting));
            return self.confirm(line.with("allowed", allowed));
        };
        self.change(Change::Set(setting, value));
        self.say(Line::new("setting-changed").with("state", self.state_of(setting)));
        match setting {
            Setting::Speech if !self.settings.speaks() && !self.settings.has_reader_layout() => {
                self.say(Line::new("speech-off-advice"));
            }
            Setting::ScreenReader
                if self.settings.has_reader_layout() && !self.settings.speaks() =>
            {
                self.say(Line::new("reader-on-advice"));
            }
            Setting::Sound | Setting::SoundVolume | Setting::Mono => self.out.play(Sound::Heart),
            _ => {}
        }
        Flow::Next
    }

    pub(super) fn nudge(&mut self, setting: Setting, direction: i32) -> Flow {
        let old = self.settings.number(setting);
        // "Quieter" stops short of silence, from which a listener could not hear the way back.
        let least = if setting == Setting::Volume { STEP.unsigned_abs().min(old) } else { 0 };
        let new = old.saturating_add_signed(direction * STEP).clamp(least, 100);
        self.change(Change::Set(setting, Value::Number(new)));
        let line = if new == old { "setting-at-limit" } else { "setting-changed" };
        self.confirm(Line::new(line).with("state", self.state_of(setting)))
    }

    pub(super) fn next_voice(&mut self) -> Flow {
        let tag = self.language.tag().clone();
        let voices = if self.settings.speaks() { self.host.voices(&tag) } else { Vec::new() };
        let chosen = self.settings.voices.get(&tag.to_string());
        let current = voices.iter().position(|voice| Some(voice) == chosen).unwrap_or(0);
        let next = (current + 1).checked_rem(voices.len()).filter(|next| *next != current);
        let Some((index, name)) = next.map(|next| (next, &voices[next])) else {
            return self.refuse(Line::new("no-other-voice"));
        };
        self.change(Change::Voice(&tag, name));
        let line = Line::new("voice").with("number", index + 1).with("count", voices.len());
        self.confirm(line.with("name", name.as_str()))
    }

    pub(super) fn change_language(&mut self, wanted: Option<&str>) -> Flow {
        let Some(tag) = wanted.and_then(|wanted| self.catalogue.find(wanted)) else {
            let names = self.catalogue.tags().into_iter().map(|tag| self.catalogue.name(&tag));
            return self.confirm(Line::new("languages").with("names", Arg::or(names)));
        };
        self.language = self.catalogue.open(&tag);
        self.renew_parser();
        self.change(Change::Language(&tag));
        self.confirm(Line::new("language-changed").with("name", self.catalogue.name(&tag)))
    }

    pub(super) fn switch_transcript(&mut self, wanted: Option<Word>) -> Flow {
        let was_on = self.host.stop_transcript();
        if wanted == Some(Word::Off) || wanted.is_none() && was_on {
            return self.confirm(Line::new("transcript-off"));
        }
        match self.host.start_transcript() {
            Ok(file) => self.confirm(Line::new("transcript-on").with("file", file)),
            Err(fault) => self.refuse(fault.on_writing()),
        }
    }
}
