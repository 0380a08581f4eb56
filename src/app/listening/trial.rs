//! The path of `--listen-to`, opened to the voice benchmark, which loads the model only once.

use std::path::Path;

use crate::Headless;
use crate::frontend::turns::TurnSettings;
use crate::platform::listening::{UtteranceReader, Whisper, recording};

pub struct Trial(Whisper);

impl Trial {
    pub fn load(model: &Path) -> Self {
        Self(Whisper::load(model).expect("a Whisper model"))
    }

    pub fn mel_filters(bands: usize) -> Vec<f32> {
        crate::platform::listening::mel_filters(bands).concat()
    }

    /// The recording's utterances, at 16 kHz.
    pub fn cut(game: &Headless, file: &Path) -> Vec<Vec<f32>> {
        let mut reader = UtteranceReader::new(recording::open(file).expect("a WAV"));
        let pause = TurnSettings::of(game.session()).pause();
        Vec::from_iter(std::iter::from_fn(|| reader.next(pause, usize::MAX).expect("its sound")))
    }

    /// The JSON reply, unless the utterance is ignored.
    pub fn hear(&self, game: &mut Headless, utterance: &[f32]) -> Option<String> {
        let hearing = self.0.hear(utterance, &game.session().expectation()).expect("guesses");
        game.hear(&hearing)
    }
}
