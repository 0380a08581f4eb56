//! Listing the voices of every synthesizer, and changing between them.

use std::path::PathBuf;
use std::sync::{Mutex, OnceLock, PoisonError};

use crate::connection::unless_refused;
use crate::voices::{self, Kind, Listing};
use crate::{Connection, Error, Voice, espeak};

/// Not listed, unless one is the player's own. The first only plays a recording that says that the
/// service is broken. The second takes a second to answer, which the first word would wait for.
const PASSED_OVER: [&str; 2] = ["dummy", "espeak-ng-mbrola"];

#[derive(Default)]
pub struct Chooser {
    /// The synthesizer and the language that the player's settings give a new connection.
    own_module: String,
    own_language: String,
    espeak_data: Option<PathBuf>,
    /// `tts` asks for the whole list at each change of voice.
    voices: OnceLock<Vec<Voice>>,
    last_named: Mutex<String>,
}

impl Chooser {
    pub fn new(own_module: String, own_language: String, espeak_data: Option<PathBuf>) -> Self {
        Self { own_module, own_language, espeak_data, ..Self::default() }
    }
}

impl Connection {
    pub fn list_synthesis_voices(&self) -> Result<Vec<Voice>, Error> {
        let Chooser { own_module, own_language, voices: known, .. } = &*self.chooser;
        if let Some(voices) = known.get() {
            return Ok(voices.clone());
        }
        let own = self.voices_of(own_module)?;
        let mut voices = [voices::usual(own_language, &own), own].concat();
        let mut modules = Vec::new();
        self.list("OUTPUT_MODULES", |module| modules.push(module.to_owned()))?;
        modules.retain(|module| module != own_module && !PASSED_OVER.contains(&module.as_str()));
        for module in &modules {
            voices.extend(self.voices_of(module)?);
        }
        self.set_module(own_module)?;
        Ok(known.get_or_init(|| voices).clone())
    }

    /// Setting the language may change the synthesizer, and setting that forgets the voice.
    pub fn set_synthesis_voice(&self, voice: &Voice) -> Result<(), Error> {
        let mut last_named = self.chooser.last_named.lock().unwrap_or_else(PoisonError::into_inner);
        match &voice.kind {
            Kind::Usual => {
                self.set_module(&self.chooser.own_module)?;
                self.set("LANGUAGE", &voice.language)
            }
            Kind::Named { module } => {
                // The language decides how symbols are read.
                self.set("LANGUAGE", &voice.language)?;
                self.set_module(module)?;
                last_named.clone_from(&voice.name);
                self.set("SYNTHESIS_VOICE", &voice.name)
            }
            Kind::Variant => self.set("SYNTHESIS_VOICE", format!("{last_named}{}", voice.name)),
        }
    }

    fn voices_of(&self, module: &str) -> Result<Vec<Voice>, Error> {
        let data = self.chooser.espeak_data.as_deref().filter(|_| module == espeak::MODULE);
        if let Some(voices) = data.and_then(espeak::voices) {
            return Ok(voices);
        }
        // The service lists only the synthesizer in use.
        self.set_module(module)?;
        let mut listing = Listing::of(module);
        self.list("SYNTHESIS_VOICES", |line| listing.add(line))?;
        Ok(listing.voices)
    }

    fn set_module(&self, module: &str) -> Result<(), Error> {
        unless_refused(self.set("OUTPUT_MODULE", module))
    }
}
