//! The system's speech engine, through `tts`.

use std::mem;
use std::sync::Arc;

use parking_lot::Mutex;
use tts::Tts;

use super::Levels;
use super::engine::{Broken, Engine, Event, UtteranceId};
use super::platform::Platform;
use super::queue::Queue;
use super::voices::Voice;

/// An open engine is put by for the next and never dropped: an event that arrives during the
/// drop panics, and macOS cannot make a second one.
static SPARE: Mutex<Option<Opened>> = Mutex::new(None);

/// How the entries begin that leave the choice of voice to Speech Dispatcher's own settings.
const DISPATCHERS_CHOICE: &str = "Speech Dispatcher (";

/// An engine, and how it was set before the game touched it.
struct Opened {
    tts: Tts,
    usual_voice: Option<String>,
    /// Rate, pitch and volume, in the engine's units.
    usual_values: [f32; 3],
}

impl Opened {
    fn new() -> Result<Self, Broken> {
        // On macOS the default picks by parsing a localized version string, and can panic.
        let tts = cfg_select! {
            target_os = "macos" => Tts::new(tts::Backends::AvFoundation)?,
            _ => Tts::default()?,
        };
        let usual_values = [tts.get_rate()?, tts.get_pitch()?, tts.get_volume()?];
        Ok(Self { usual_voice: usual_voice(&tts), usual_values, tts })
    }

    fn working_spare() -> Option<Self> {
        let mut spare = SPARE.lock().take()?;
        if spare.tts.stop().is_ok() {
            return Some(spare);
        }
        mem::forget(spare);
        None
    }
}

pub struct System {
    opened: Option<Opened>,
    voices: Vec<tts::Voice>,
}

impl System {
    pub fn open(queue: &Arc<Queue>) -> Result<Self, Broken> {
        let opened = Opened::working_spare().map_or_else(Opened::new, Ok)?;
        let mut system = Self { opened: Some(opened), voices: Vec::new() };
        let report = |event: fn(UtteranceId) -> Event| -> Option<Box<dyn FnMut(_)>> {
            let queue = Arc::clone(queue);
            Some(Box::new(move |id| queue.report(event(number(id)))))
        };
        let tts = &system.opened()?.tts;
        tts.on_utterance_begin(report(Event::Began))?;
        tts.on_utterance_end(report(Event::Ended))?;
        tts.on_utterance_stop(report(Event::Cancelled))?;
        Ok(system)
    }

    fn opened(&mut self) -> Result<&mut Opened, Broken> {
        self.opened.as_mut().ok_or(Broken)
    }
}

impl Drop for System {
    fn drop(&mut self) {
        mem::forget(mem::replace(&mut *SPARE.lock(), self.opened.take()));
    }
}

impl Engine for System {
    fn voices(&mut self) -> Result<Vec<Voice>, Broken> {
        let Opened { tts, usual_voice, .. } = self.opened.as_ref().ok_or(Broken)?;
        self.voices = tts.voices()?;
        let describe = |voice: &tts::Voice| Voice {
            id: voice.id(),
            name: voice.name(),
            language: voice.language().as_str().to_ascii_lowercase(),
            variant: None,
            is_usual: *usual_voice == Some(voice.id())
                || voice.id().starts_with(DISPATCHERS_CHOICE),
        };
        Ok(self.voices.iter().map(describe).collect())
    }

    fn usual_levels(&self) -> Levels {
        let Some(Opened { usual_values, .. }) = &self.opened else { return Levels::default() };
        let [rate, pitch, volume] =
            std::array::from_fn(|i| Some(Platform::HERE.scales()[i].level(usual_values[i])));
        Levels { rate, pitch, volume }
    }

    fn set_voice(&mut self, voice: &Voice) -> Result<(), Broken> {
        for id in [&voice.id].into_iter().chain(&voice.variant) {
            let known = self.voices.iter().find(|known| known.id() == *id).ok_or(Broken)?.clone();
            self.opened()?.tts.set_voice(&known)?;
        }
        Ok(())
    }

    fn set_levels(&mut self, levels: Levels) -> Result<(), Broken> {
        let Opened { tts, usual_values, .. } = self.opened()?;
        let (chosen, scales) =
            ([levels.rate, levels.pitch, levels.volume], Platform::HERE.scales());
        let [rate, pitch, volume] = std::array::from_fn(|i| {
            chosen[i].map_or(usual_values[i], |level| scales[i].value(level))
        });
        tts.set_rate(rate)?;
        tts.set_pitch(pitch)?;
        tts.set_volume(volume)?;
        Ok(())
    }

    fn speak(&mut self, text: &str) -> Result<UtteranceId, Broken> {
        self.opened()?.tts.speak(text, false)?.map(number).ok_or(Broken)
    }

    fn stop(&mut self) -> Result<(), Broken> {
        self.opened()?.tts.stop()?;
        Ok(())
    }
}

impl From<tts::Error> for Broken {
    fn from(_: tts::Error) -> Self {
        Self
    }
}

/// The id of the voice chosen in the system's settings.
#[cfg(not(target_os = "macos"))]
fn usual_voice(tts: &Tts) -> Option<String> {
    Some(tts.voice().ok()??.id())
}

/// `tts` cannot tell on macOS, and only the older of Apple's two interfaces can.
#[cfg(target_os = "macos")]
#[expect(deprecated)]
fn usual_voice(_: &Tts) -> Option<String> {
    Some(objc2_app_kit::NSSpeechSynthesizer::defaultVoice().to_string())
}

/// On macOS the ids cannot be compared as they are.
fn number(id: tts::UtteranceId) -> UtteranceId {
    match id {
        #[cfg(target_os = "linux")]
        tts::UtteranceId::SpeechDispatcher(id) => id,
        #[cfg(windows)]
        tts::UtteranceId::WinRt(id) => id,
        #[cfg(target_os = "macos")]
        tts::UtteranceId::AvFoundation(utterance) => utterance as UtteranceId,
    }
}
