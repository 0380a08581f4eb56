//! The path of `--listen-to`, opened to the voice benchmark, which loads the model only once.

use std::path::Path;

use crate::Headless;
use crate::platform::listening::{Cutter, Orders, Recording, Stream, Whisper};
use crate::session::Hearing;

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
        let mut cutter = Cutter::new(Recording::open(file).and_then(Stream::new).expect("a WAV"));
        let pause = Orders::of(game.session()).manners.pause();
        Vec::from_iter(std::iter::from_fn(|| cutter.next(pause, usize::MAX).expect("its sound")))
    }

    /// The JSON reply, unless the utterance is ignored.
    pub fn hear(&self, game: &mut Headless, utterance: &[f32]) -> Option<String> {
        let guesses = self.0.guess(utterance, &game.session().expectation()).expect("guesses");
        game.hear(&Hearing { guesses, is_addressed: false })
    }
}
