//! A model's folder, as Hugging Face lays it out.

use std::num::NonZeroU8;
use std::path::{Path, PathBuf};

use candle_core::safetensors::MmapedSafetensors;
use candle_core::{DType, Device, Error, Result, Tensor};
use candle_nn::LayerNorm;
use serde::Deserialize;

use super::linear::Linear;

pub const CONFIG: &str = "config.json";
pub const TOKENIZER: &str = "tokenizer.json";
pub const WEIGHTS: &str = "model.safetensors";

#[derive(Deserialize)]
pub struct Config {
    pub num_mel_bins: NonZeroU8,
    pub encoder_layers: usize,
    pub encoder_attention_heads: NonZeroU8,
    pub decoder_layers: usize,
    pub decoder_attention_heads: NonZeroU8,
    /// Symbols that are never speech, such as brackets and musical notes.
    pub suppress_tokens: Vec<usize>,
}

impl Config {
    pub fn read(folder: &Path) -> Result<Self> {
        serde_json::from_slice(&std::fs::read(folder.join(CONFIG))?).map_err(Error::wrap)
    }
}

/// The tensors whose names start alike.
pub struct Weights {
    file: PathBuf,
    prefix: String,
}

impl Weights {
    pub fn of(folder: &Path) -> Self {
        Self { file: folder.join(WEIGHTS), prefix: "model".to_owned() }
    }

    pub fn part(&self, name: &str) -> Self {
        Self { file: self.file.clone(), prefix: format!("{}.{name}", self.prefix) }
    }

    /// The file is mapped afresh for each tensor. Kept open, it would double the memory in use.
    pub fn tensor(&self, name: &str) -> Result<Tensor> {
        // SAFETY: the map lasts only for this copy, and a download never writes to a finished file.
        let file = unsafe { MmapedSafetensors::new(&self.file) }?;
        file.load(&self.part(name).prefix, &Device::Cpu)?.to_dtype(DType::F32)
    }

    pub fn linear(&self, name: &str) -> Result<Linear> {
        let own = self.part(name);
        Linear::new(own.tensor("weight")?, Some(own.tensor("bias")?))
    }

    pub fn norm(&self, name: &str) -> Result<LayerNorm> {
        let own = self.part(name);
        Ok(LayerNorm::new(own.tensor("weight")?, own.tensor("bias")?, 1e-5))
    }
}
