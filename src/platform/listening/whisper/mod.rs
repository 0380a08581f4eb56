//! Whisper on candle, shaped for commands of a few words.

mod decoder;
mod encoder;
mod layers;
mod linear;
mod mel;
#[cfg(feature = "voice-bench")]
pub mod plain;
mod search;
mod tokens;
mod weights;

use std::path::Path;

use candle_core::{Error, Result};

#[cfg(feature = "voice-bench")]
pub use mel::filters as mel_filters;
pub use weights::{CONFIG, TOKENIZER, WEIGHTS};

use crate::session::{Expectation, Guess, Guesses, SpeechModel};
use decoder::{Decoder, Node};
use encoder::{Encoder, THINNING};
use search::Search;
use tokens::Tokens;
use weights::{Config, Weights};

/// From this chance of its being no speech, a sound is not decoded.
const SURELY_NOISE: f32 = 0.5;
/// The layers of whisper-base's decoder. A model with more is weighed as whisper-small.
const BASE_LAYERS: usize = 6;

pub struct Whisper {
    pub size: SpeechModel,
    encoder: Encoder,
    decoder: Decoder,
    tokens: Tokens,
}

impl Whisper {
    pub fn load(folder: &Path) -> Result<Self> {
        let (config, weights) = (Config::read(folder)?, Weights::of(folder));
        Ok(Self {
            size: if config.decoder_layers > BASE_LAYERS {
                SpeechModel::Small
            } else {
                SpeechModel::Base
            },
            // First, as its largest tensor is held twice for a moment.
            decoder: Decoder::load(&weights.part("decoder"), &config)?,
            encoder: Encoder::load(&weights.part("encoder"), &config)?,
            tokens: Tokens::load(folder, &config)?,
        })
    }

    /// What these samples, at 16 kHz, may say.
    pub fn hear(&self, samples: &[f32], expected: &Expectation) -> Result<Guesses> {
        Ok(Guesses::Scored(self.guess(samples, expected)?, self.size))
    }

    /// Nothing, if they are no speech.
    pub fn guess(&self, samples: &[f32], expected: &Expectation) -> Result<Vec<Guess>> {
        let mut tree = self.decoder.tree(self.encoder.encode(samples, THINNING)?)?;
        let earlier = self.tokens.earlier(&expected.prompt)?;
        let nodes =
            Node::chain(earlier.iter().copied().chain(self.tokens.task(&expected.language)?));
        let asked = tree.grow(&nodes, &[earlier.len(), nodes.len() - 1])?;
        let Ok([(_, at_start), first]) = <[_; 2]>::try_from(asked) else { return Ok(Vec::new()) };
        let noise = chance(&at_start, self.tokens.no_speech).ok_or(Error::msg(WEIGHTS))?;
        if noise >= SURELY_NOISE {
            return Ok(Vec::new());
        }
        let calibration = expected.tuning.calibration(self.size);
        let mut guesses =
            Search { tokens: &self.tokens, expected, calibration }.run(&mut tree, first)?;
        guesses.iter_mut().for_each(|guess| guess.score *= 1.0 - noise);
        Ok(guesses)
    }
}

/// Nothing, if damaged weights have made nonsense of the logits.
fn chance(logits: &[f32], token: u32) -> Option<f32> {
    let own = logits.get(token as usize)?;
    Some(logits.iter().map(|logit| (logit - own).exp()).sum::<f32>().recip())
        .filter(|it| !it.is_nan())
}
