//! Replies and keystrokes, heard. The voice and the sound server are reached only once wanted.

use std::env::consts::OS;
use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;

use crate::engine::{Ambience, Command, Cue, Line};
use crate::frontend::sound::{Mix, Scene};
use crate::language::{Language, Rendered, Tag};
use crate::platform::sound::Player;
use crate::platform::speech::{Delivery, Levels, Notice, Speaker, Utterance};
use crate::platform::terminal::Keystroke;
use crate::profile::{Setting, Settings};
use crate::session::stepping::Words;
use crate::session::{Reply, Session};

#[derive(Clone, Default)]
pub struct Audio {
    speaker: Arc<OnceLock<Speaker>>,
    player: Arc<OnceLock<Player>>,
    echo: Arc<Mutex<Echo>>,
    /// For the cues of steps.
    mix: Arc<Mutex<Mix>>,
}

#[derive(Default)]
struct Echo {
    letters: bool,
    words: bool,
    language: Tag,
    /// What a space is called.
    space: String,
}

impl Audio {
    pub fn speaker(&self) -> &Speaker {
        self.speaker.get_or_init(Speaker::start)
    }

    /// Nothing, unless the game has spoken.
    pub fn usual_level(&self, setting: Setting) -> Option<u8> {
        let Levels { rate, pitch, volume } = self.speaker.get()?.usual_levels();
        match setting {
            Setting::Rate => rate,
            Setting::Pitch => pitch,
            Setting::Volume => volume,
            _ => None,
        }
    }

    pub fn player(&self) -> &Player {
        self.player.get_or_init(Player::start)
    }

    pub fn present(&self, reply: &Reply, session: &Session) {
        let (language, settings) = (session.language(), session.settings());
        let speaks = settings.speaks();
        if speaks {
            let asks_for_speech = |command: &Command| command.object_as() == Some(Setting::Speech);
            if reply.understood.iter().any(asks_for_speech) {
                self.speaker().retry();
            }
            self.say(reply.passages.iter().map(|passage| &passage.rendered), language, settings);
        }
        self.set_scene(session);
        self.play(&reply.cues);
        let (letters, words) =
            (speaks && settings.echoes_letters(), speaks && settings.echoes_words());
        let space = if letters { language.phrase(&Line::new("key-space")) } else { String::new() };
        *self.echo.lock() = Echo { letters, words, language: language.tag().clone(), space };
    }

    pub fn say<'a>(
        &self,
        texts: impl Iterator<Item = &'a Rendered>,
        language: &Language,
        settings: &Settings,
    ) {
        let chosen = |setting| settings.chosen(setting).and_then(|level| level.try_into().ok());
        self.speaker().set_delivery(Delivery {
            levels: Levels {
                rate: chosen(Setting::Rate),
                pitch: chosen(Setting::Pitch),
                volume: chosen(Setting::Volume),
            },
            voices: settings.voices.clone(),
        });
        let utterance = |text: &Rendered| Utterance {
            text: language.pronounce(text),
            language: text.language.clone(),
        };
        self.speaker().say(texts.map(utterance).collect());
    }

    fn set_scene(&self, session: &Session) {
        let settings = session.settings();
        let ambience =
            if settings.plays_ambience() { session.ambience() } else { Ambience::default() };
        let scene = Scene::new(ambience, settings, settings.capabilities.has_microphone);
        *self.mix.lock() = scene.mix;
        match self.player.get() {
            _ if settings.plays_sound() && settings.capabilities.has_listener => {
                self.player().follow(Some(scene));
            }
            Some(player) => player.follow(None),
            None => {}
        }
    }

    fn play(&self, cues: &[Cue]) {
        if !cues.is_empty() {
            self.player().play(cues, *self.mix.lock());
        }
    }

    /// Any key stops speech and cues, keeps the place alive, and may be said back.
    pub fn hear_key(&self, keystroke: Keystroke) {
        self.stop();
        self.player.get().inspect(|player| player.stir());
        if let Keystroke::Stepped(Words { cue: Some(cue), .. }) = &keystroke {
            self.play(&[**cue]);
        }
        let echo = self.echo.lock();
        let letter = |letter: char| if letter == ' ' { echo.space.clone() } else { letter.into() };
        let text = match keystroke {
            Keystroke::Stepped(Words { spoken: Some(text), rendered, .. }) => {
                return self.speaker().say(vec![Utterance { text, language: rendered.language }]);
            }
            Keystroke::Typed { finished_word: Some(word), .. } if echo.words => word,
            Keystroke::Filled(text) if echo.words || echo.letters => text,
            Keystroke::Typed { character, .. } if echo.letters => letter(character),
            Keystroke::Erased(Some(character)) if echo.letters => letter(character),
            _ => return,
        };
        self.speaker().say(vec![Utterance { text, language: echo.language.clone() }]);
    }

    pub fn stop(&self) {
        self.speaker.get().inspect(|speaker| speaker.stop());
        self.player.get().inspect(|player| player.stop());
    }

    pub fn is_speaking(&self) -> bool {
        self.speaker.get().is_some_and(|speaker| !speaker.is_quiet())
    }

    pub fn is_quiet(&self) -> bool {
        !self.is_speaking() && self.player.get().is_none_or(Player::is_quiet)
    }

    /// Waits without watching the keyboard. Speech that freezes counts as quiet.
    pub fn finish(&self) {
        while !self.is_quiet() {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
    }

    /// What has gone wrong with speech since the last call, and how to mend it.
    pub fn notices(&self) -> Vec<Line> {
        let notices = self.speaker.get().map(Speaker::notices).unwrap_or_default();
        let line = |notice| match notice {
            Notice::NoService => Line::new("speech-no-service").with("system", OS),
            Notice::NoAudio => Line::new("speech-no-audio").with("system", OS),
            Notice::Stopped => Line::new("speech-stopped").with("system", OS),
            Notice::UnknownVoice(name) => Line::new("speech-no-such-voice").with("name", name),
            Notice::NoVoice(tag) => Line::new("speech-no-voice").with("tag", tag.to_string()),
        };
        notices.into_iter().map(line).collect()
    }

    /// On Linux, speech would outlive the program.
    pub fn shut_down(&self) {
        self.player.get().inspect(|player| player.stop());
        self.speaker.get().inspect(|speaker| speaker.shut_down());
    }
}
