//! The path of `--listen-to`, opened to the voice benchmark, which loads the model only once.

use std::path::Path;

use crate::Headless;
use crate::frontend::turns::TurnSettings;
use crate::games::house;
pub use crate::platform::listening::Stage;
use crate::platform::listening::{Hum, UtteranceReader, Whisper, recording};
use crate::session::{Address, Hearing};
pub use crate::session::{Calibration, Case};

pub struct Trial(Whisper);

impl Trial {
    pub fn load(model: &Path) -> Self {
        Self(Whisper::load(model).expect("a Whisper model"))
    }

    /// As [`Headless::start`], but `--house` names a file.
    pub fn game(arguments: &[&str]) -> Headless {
        let find = |file: &str| house::choose(&std::fs::read_to_string(file).ok()?).ok();
        Headless::start_among(arguments, find).expect("a game").0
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
        let guesses = self.0.hear(utterance, &game.session().expectation()).expect("guesses");
        game.hear(&Hearing { guesses, address: Address::Overheard })
    }

    /// `phrase` is what was truly said, if it was meant for the game.
    pub fn case(&self, game: &Headless, utterance: &[f32], phrase: &str) -> Case {
        let guesses = self.0.guess(utterance, &game.session().expectation()).expect("guesses");
        game.session().case(&guesses, phrase)
    }

    pub fn rank(&self, game: &Headless, utterance: &[f32], stage: Stage) -> String {
        self.0.rank(utterance, &game.session().expectation(), stage).expect("a phrase")
    }

    /// Whether any of the recording would be taken for a yes to the download.
    pub fn has_a_hum(file: &Path) -> bool {
        let (mut stream, mut hum) = (recording::open(file).expect("a WAV"), Hum::default());
        std::iter::from_fn(|| stream.next_frame().expect("its sound"))
            .any(|frame| hum.hears(&frame))
    }
}
