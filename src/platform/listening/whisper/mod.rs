//! Whisper on candle, shaped for commands of a few words.

mod calibration;
mod decoder;
mod encoder;
mod layers;
mod mel;
mod search;
mod tokens;
mod weights;

use std::path::Path;

use candle_core::{Error, Result};

#[cfg(feature = "voice-bench")]
pub use mel::filters as mel_filters;
pub use weights::{CONFIG, TOKENIZER, WEIGHTS};

use crate::session::{Expectation, Guess, Hearing};
use calibration::CALIBRATION;
use decoder::{Decoder, Node};
use encoder::Encoder;
use tokens::Tokens;
use weights::{Config, Weights};

/// From this chance of its being no speech, a sound is not decoded.
const SURELY_NOISE: f32 = 0.5;
/// Speech seldom has a higher chance of it than this, and noise seldom a lower.
const DOUBTFUL: f32 = 0.2;

pub struct Whisper {
    encoder: Encoder,
    decoder: Decoder,
    tokens: Tokens,
}

impl Whisper {
    pub fn load(folder: &Path) -> Result<Self> {
        let (config, weights) = (Config::read(folder)?, Weights::of(folder));
        Ok(Self {
            // First, as its largest tensor is held twice for a moment.
            decoder: Decoder::load(&weights.part("decoder"), &config)?,
            encoder: Encoder::load(&weights.part("encoder"), &config)?,
            tokens: Tokens::load(folder, &config)?,
        })
    }

    /// What these samples, at 16 kHz, may say.
    pub fn hear(&self, samples: &[f32], expected: &Expectation) -> Result<Hearing> {
        let guesses = self.guess(samples, expected)?;
        Ok(Hearing { guesses, calibration: CALIBRATION, is_addressed: false })
    }

    /// Nothing, if they are no speech.
    fn guess(&self, samples: &[f32], expected: &Expectation) -> Result<Vec<Guess>> {
        let mut tree = self.decoder.tree(self.encoder.encode(samples)?)?;
        let earlier = self.tokens.earlier(&expected.prompt)?;
        let opening = earlier.iter().copied().chain(self.tokens.task(&expected.language)?);
        let node = |(at, token): (usize, u32)| Node { token, parent: at.checked_sub(1) };
        let nodes = Vec::from_iter(opening.enumerate().map(node));
        let asked = tree.grow(&nodes, &[earlier.len(), nodes.len() - 1])?;
        let Ok([(_, at_start), first]) = <[_; 2]>::try_from(asked) else { return Ok(Vec::new()) };
        let noise = chance(&at_start, self.tokens.no_speech).ok_or(Error::msg(WEIGHTS))?;
        if noise >= SURELY_NOISE {
            return Ok(Vec::new());
        }
        let mut guesses = search::search(&mut tree, first, &self.tokens, expected)?;
        let trust = (-(noise / DOUBTFUL).powi(2)).exp();
        guesses.iter_mut().for_each(|guess| guess.score *= trust);
        Ok(guesses)
    }
}

/// Nothing, if damaged weights have made nonsense of the logits.
fn chance(logits: &[f32], token: u32) -> Option<f32> {
    let own = logits.get(token as usize)?;
    Some(logits.iter().map(|logit| (logit - own).exp()).sum::<f32>().recip())
        .filter(|it| !it.is_nan())
}
