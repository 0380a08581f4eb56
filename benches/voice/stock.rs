//! candle's own Whisper, used as it comes: 30 seconds of sound, and greedy decoding.

use std::path::Path;

use candle_core::{D, Device, IndexOp, Result, Tensor};
use candle_nn::VarBuilder;
use candle_transformers::models::whisper::{self, Config, audio, model};
use tokenizers::Tokenizer;

/// So that a loop does not make it seem slower than it is.
const MOST_TOKENS: usize = 20;

pub struct Stock {
    model: model::Whisper,
    filters: Vec<f32>,
    task: Vec<u32>,
    end: u32,
}

impl Stock {
    pub fn load(folder: &Path) -> Self {
        let read = |name| std::fs::read(folder.join(name)).unwrap();
        let config: Config = serde_json::from_slice(&read("config.json")).unwrap();
        let tokenizer = Tokenizer::from_bytes(read("tokenizer.json")).unwrap();
        let id = |token| tokenizer.token_to_id(token).unwrap();
        let weights = read("model.safetensors");
        let weights = VarBuilder::from_buffered_safetensors(weights, whisper::DTYPE, &Device::Cpu);
        let task =
            [whisper::SOT_TOKEN, "<|en|>", whisper::TRANSCRIBE_TOKEN, whisper::NO_TIMESTAMPS_TOKEN];
        Self {
            filters: by_ear::trial::Trial::mel_filters(config.num_mel_bins),
            model: model::Whisper::load(&weights.unwrap(), config).unwrap(),
            task: task.map(id).into(),
            end: id(whisper::EOT_TOKEN),
        }
    }

    pub fn transcribe(&mut self, samples: &[f32]) -> Result<Vec<u32>> {
        let config = &self.model.config;
        let mel = audio::pcm_to_mel(config, samples, &self.filters);
        let mel = Tensor::from_vec(mel, (1, config.num_mel_bins, ()), &Device::Cpu)?;
        let sound = self.model.encoder.forward(&mel.narrow(2, 0, whisper::N_FRAMES)?, true)?;
        let mut tokens = self.task.clone();
        while tokens.last() != Some(&self.end) && tokens.len() < MOST_TOKENS {
            let so_far = Tensor::new(tokens.as_slice(), &Device::Cpu)?.unsqueeze(0)?;
            let rows = self.model.decoder.forward(&so_far, &sound, tokens == self.task)?;
            let logits = self.model.decoder.final_linear(&rows.i((.., tokens.len() - 1..))?)?;
            tokens.push(logits.flatten_all()?.argmax(D::Minus1)?.to_scalar()?);
        }
        Ok(tokens)
    }
}
