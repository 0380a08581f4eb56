//! What each setting is now. A flag beats a saved choice, which beats what was detected.

use std::collections::BTreeMap;

use super::slot::Slot;
use super::{Setting, Value, Word};
use crate::engine::{Cue, Line};
use crate::language::{Register, Tag};
use crate::profile::Capabilities;

const MOST_ALIASES: usize = 100;
/// In characters.
const LONGEST_ALIAS: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub values: BTreeMap<Setting, Value>,
    /// The rate, pitch and volume that the player has set for their system, where that is known.
    pub usual: BTreeMap<Setting, Value>,
    pub language: Option<Tag>,
    /// The name of the chosen voice, by language tag.
    pub voices: BTreeMap<String, String>,
    /// What each of the player's own words stands for. The words are folded.
    pub aliases: BTreeMap<String, String>,
    pub capabilities: Capabilities,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verbosity {
    Brief,
    Normal,
    Full,
}

impl Settings {
    pub fn override_with(&mut self, flags: Self, capabilities: Capabilities) {
        if !capabilities.has_listener {
            // A script must not start talking because its owner likes the game to.
            self.values.retain(|setting, _| !matches!(setting, Setting::Speech | Setting::Sound));
        }
        self.values.extend(flags.values);
        self.language = flags.language.or(self.language.take());
        self.voices.extend(flags.voices);
        self.capabilities = capabilities;
    }

    pub fn get(&self, setting: Setting) -> Value {
        self.values.get(&setting).or(self.usual.get(&setting)).copied().unwrap_or(setting.default())
    }

    /// Nothing, until the player has chosen a number in the game.
    pub fn chosen(&self, setting: Setting) -> Option<u32> {
        self.values.contains_key(&setting).then(|| self.number(setting))
    }

    /// Or else why not. `word` is folded.
    pub fn has_room_for_alias(&self, word: &str, meaning: &str) -> Result<(), Line> {
        let is_full = self.aliases.len() >= MOST_ALIASES && !self.aliases.contains_key(word);
        if word.contains(' ') {
            Err(Line::new("alias-one-word"))
        } else if Slot::would_mistake(word, meaning) {
            Err(Line::new("alias-reserved").with("word", word))
        } else if is_full || word.chars().count().max(meaning.chars().count()) > LONGEST_ALIAS {
            Err(Line::new("alias-limits").with("count", MOST_ALIASES).with("length", LONGEST_ALIAS))
        } else {
            Ok(())
        }
    }

    pub fn number(&self, setting: Setting) -> u32 {
        match self.get(setting) {
            Value::Number(number) => number,
            Value::Word(_) => 0,
        }
    }

    /// Of a volume: from 0 to 1.
    pub fn share(&self, setting: Setting) -> f32 {
        self.number(setting).min(100) as f32 / 100.0
    }

    fn is(&self, setting: Setting, word: Word) -> bool {
        self.get(setting) == Value::Word(word)
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        let found = self.capabilities;
        let when_auto = match setting {
            Setting::Speech => found.has_listener && !self.has_reader_layout(),
            Setting::Sound => found.has_listener,
            Setting::ScreenReader => found.has_screen_reader,
            Setting::Colour => found.has_colour,
            _ => false,
        };
        self.is(setting, Word::On) || self.is(setting, Word::Auto) && when_auto
    }

    /// Whether this front end has what the setting is about.
    pub fn has_use_for(&self, setting: Setting) -> bool {
        match setting {
            Setting::Headphones | Setting::LongPauses => self.capabilities.has_microphone,
            Setting::OneSwitch | Setting::Pace => self.capabilities.has_direct_keys,
            Setting::Pocket => self.capabilities.has_touch,
            _ => true,
        }
    }

    pub fn is_in_pocket(&self) -> bool {
        self.is_on(Setting::Pocket) && self.has_use_for(Setting::Pocket)
    }

    /// In a pocket there is nothing but the voice.
    pub fn speaks(&self) -> bool {
        self.is_on(Setting::Speech) || self.is_in_pocket()
    }

    pub fn plays_sound(&self) -> bool {
        self.is_on(Setting::Sound)
    }

    /// Whether a cue is to be heard.
    pub fn plays(&self, cue: &Cue) -> bool {
        self.plays_sound() && !(self.is_on(Setting::Gentle) && cue.sound.startles())
    }

    pub fn plays_ambience(&self) -> bool {
        self.plays_sound() && self.is_on(Setting::Ambience) && self.capabilities.has_listener
    }

    pub fn has_reader_layout(&self) -> bool {
        self.is_on(Setting::ScreenReader)
    }

    pub fn echoes_letters(&self) -> bool {
        self.is(Setting::Echo, Word::Letters) || self.is(Setting::Echo, Word::On)
    }

    pub fn echoes_words(&self) -> bool {
        self.is(Setting::Echo, Word::Words) || self.is(Setting::Echo, Word::On)
    }

    pub fn verbosity(&self) -> Verbosity {
        match self.get(Setting::Verbosity) {
            Value::Word(Word::Brief) => Verbosity::Brief,
            Value::Word(Word::Full) => Verbosity::Full,
            _ => Verbosity::Normal,
        }
    }

    pub fn register(&self) -> Register {
        Register {
            brief: self.verbosity() == Verbosity::Brief,
            gentle: self.is_on(Setting::Gentle),
        }
    }
}
