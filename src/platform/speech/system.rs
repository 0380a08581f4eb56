//! The system's speech engine, through `tts`.

use std::mem;
use std::sync::{Arc, Mutex, PoisonError};

use tts::Tts;

use super::Delivery;
use super::board::Board;
use super::engine::{Broken, Engine, Event, UtteranceId};
use super::voices::Voice;

/// A `Tts` is put by for the next engine and never dropped: an event that arrives during the
/// drop panics, and macOS cannot make a second one.
static SPARE: Mutex<Option<Tts>> = Mutex::new(None);

/// `tts` claims twice the rate that AVFoundation has.
const FASTEST: f32 = if cfg!(target_os = "macos") { 1.0 } else { f32::MAX };

pub struct System {
    tts: Option<Tts>,
    voices: Vec<tts::Voice>,
}

impl System {
    pub fn open(board: &Arc<Board>) -> Result<Self, Broken> {
        let tts = match working_spare() {
            Some(tts) => tts,
            // The default picks by parsing a localized version string, and can panic.
            #[cfg(target_os = "macos")]
            None => Tts::new(tts::Backends::AvFoundation)?,
            #[cfg(not(target_os = "macos"))]
            None => Tts::default()?,
        };
        if tts.supported_features().utterance_callbacks {
            let report = |event: fn(UtteranceId) -> Event| -> Option<Box<dyn FnMut(_)>> {
                let board = Arc::clone(board);
                Some(Box::new(move |id| board.report(event(number(id)))))
            };
            tts.on_utterance_begin(report(Event::Began))?;
            tts.on_utterance_end(report(Event::Ended))?;
            tts.on_utterance_stop(report(Event::Cancelled))?;
        }
        Ok(Self { tts: Some(tts), voices: Vec::new() })
    }

    fn tts(&mut self) -> Result<&mut Tts, Broken> {
        self.tts.as_mut().ok_or(Broken)
    }
}

fn working_spare() -> Option<Tts> {
    let mut tts = SPARE.lock().unwrap_or_else(PoisonError::into_inner).take()?;
    if tts.stop().is_ok() {
        return Some(tts);
    }
    mem::forget(tts);
    None
}

impl Drop for System {
    fn drop(&mut self) {
        let mut spare = SPARE.lock().unwrap_or_else(PoisonError::into_inner);
        mem::forget(mem::replace(&mut *spare, self.tts.take()));
    }
}

impl Engine for System {
    fn voices(&mut self) -> Result<Vec<Voice>, Broken> {
        let tts = self.tts()?;
        let features = tts.supported_features();
        let mut voices = if features.voice { tts.voices()? } else { Vec::new() };
        let usual = if features.get_voice { tts.voice()? } else { None };
        voices.retain(|voice| Voice::is_offered(&voice.name()));
        voices.shrink_to_fit();
        self.voices = voices;
        let describe = |voice: &tts::Voice| Voice {
            id: voice.id(),
            name: voice.name(),
            language: voice.language().as_str().to_ascii_lowercase(),
            is_usual: usual.as_ref() == Some(voice),
        };
        Ok(self.voices.iter().map(describe).collect())
    }

    fn set_voice(&mut self, voice: &Voice) -> Result<(), Broken> {
        let voice = self.voices.iter().find(|known| known.id() == voice.id).ok_or(Broken)?.clone();
        self.tts()?.set_voice(&voice)?;
        Ok(())
    }

    fn set_levels(&mut self, delivery: &Delivery) -> Result<(), Broken> {
        let tts = self.tts()?;
        let features = tts.supported_features();
        if features.rate {
            let range = [tts.min_rate(), tts.normal_rate(), tts.max_rate().min(FASTEST)];
            tts.set_rate(scale(delivery.rate, range))?;
        }
        if features.pitch {
            let range = [tts.min_pitch(), tts.normal_pitch(), tts.max_pitch()];
            tts.set_pitch(scale(delivery.pitch, range))?;
        }
        if features.volume {
            let (least, most) = (tts.min_volume(), tts.max_volume());
            tts.set_volume(scale(delivery.volume, [least, least.midpoint(most), most]))?;
        }
        Ok(())
    }

    fn speak(&mut self, text: &str) -> Result<UtteranceId, Broken> {
        self.tts()?.speak(text, false)?.map(number).ok_or(Broken)
    }

    fn stop(&mut self) -> Result<(), Broken> {
        self.tts()?.stop()?;
        Ok(())
    }
}

impl From<tts::Error> for Broken {
    fn from(_: tts::Error) -> Self {
        Self
    }
}

/// Maps 0, 50 and 100 to the three values, and what lies between in proportion.
pub fn scale(level: u8, [least, middle, most]: [f32; 3]) -> f32 {
    let lean = f32::from(level) / f32::from(Delivery::NORMAL) - 1.0;
    let reach = if lean < 0.0 { middle - least } else { most - middle };
    (middle + lean * reach).max(least).min(most)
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
