//! What the encoder and the decoder are both made of. A sequence is a matrix, with a row a position.

use std::num::NonZeroU8;

use candle_core::{Module, Result, Tensor};
use candle_nn::LayerNorm;

use super::linear::Linear;
use super::weights::Weights;

/// What attention looks at, by head, then position.
pub struct Memory {
    keys: Tensor,
    values: Tensor,
}

impl Memory {
    pub fn after(self, earlier: Option<&Self>) -> Result<Self> {
        let Some(earlier) = earlier else { return Ok(self) };
        Ok(Self {
            keys: Tensor::cat(&[&earlier.keys, &self.keys], 1)?,
            values: Tensor::cat(&[&earlier.values, &self.values], 1)?,
        })
    }
}

pub struct Attention {
    pub norm: LayerNorm,
    query: Linear,
    key: Linear,
    value: Linear,
    out: Linear,
    heads: usize,
}

impl Attention {
    pub fn load(layer: &Weights, name: &str, heads: NonZeroU8) -> Result<Self> {
        let own = layer.part(name);
        Ok(Self {
            norm: layer.norm(&format!("{name}_layer_norm"))?,
            query: own.linear("q_proj")?,
            key: Linear::new(own.tensor("k_proj.weight")?, None)?,
            value: own.linear("v_proj")?,
            out: own.linear("out_proj")?,
            heads: heads.get().into(),
        })
    }

    pub fn remember(&self, rows: &Tensor) -> Result<Memory> {
        Ok(Memory {
            keys: self.by_head(&self.key.forward(rows)?)?,
            values: self.by_head(&self.value.forward(rows)?)?,
        })
    }

    /// `bias` is added to the scores: one row for every query, or a row for each.
    pub fn attend(&self, rows: &Tensor, memory: &Memory, bias: &Tensor) -> Result<Tensor> {
        let scale = ((rows.dim(1)? / self.heads) as f64).powf(-0.5);
        let queries = self.by_head(&(self.query.forward(rows)? * scale)?)?;
        let scores = queries.matmul(&memory.keys.t()?)?.broadcast_add(bias)?;
        let mixed = candle_nn::ops::softmax_last_dim(&scores)?.matmul(&memory.values)?;
        self.out.forward(&mixed.transpose(0, 1)?.flatten_from(1)?)
    }

    fn by_head(&self, rows: &Tensor) -> Result<Tensor> {
        rows.reshape((rows.dim(0)?, self.heads, ()))?.transpose(0, 1)?.contiguous()
    }
}

pub struct FeedForward {
    norm: LayerNorm,
    widen: Linear,
    narrow: Linear,
}

impl FeedForward {
    pub fn load(layer: &Weights) -> Result<Self> {
        Ok(Self {
            norm: layer.norm("final_layer_norm")?,
            widen: layer.linear("fc1")?,
            narrow: layer.linear("fc2")?,
        })
    }

    /// The rows, with its work added.
    pub fn add_to(&self, rows: &Tensor) -> Result<Tensor> {
        rows + rows.apply(&self.norm)?.apply(&self.widen)?.gelu_erf()?.apply(&self.narrow)?
    }
}
