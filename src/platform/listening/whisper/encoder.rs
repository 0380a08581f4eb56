//! Whisper's encoder, for a clip much shorter than the 30 seconds that it was trained on.
//!
//! Cut off at the clip's end, Whisper loops and invents. So the silence is kept, but thinly: one
//! position stands for many, and attention weighs it as that many.

use std::ops::Range;

use candle_core::{Device, Module, Result, Tensor};
use candle_nn::{Conv1d, Conv1dConfig, LayerNorm};

use super::layers::{Attention, FeedForward};
use super::mel::{HOP, Mel};
use super::weights::{Config, Weights};

/// Positions of silence that follow the clip in full. Each is 20 ms.
const MARGIN: usize = 12;
/// The most positions of the later silence that one stands for.
pub const THINNING: usize = 14;

pub struct Encoder {
    mel: Mel,
    convolutions: [Conv1d; 2],
    positions: Tensor,
    layers: Vec<(Attention, FeedForward)>,
    norm: LayerNorm,
}

pub struct Encoded {
    pub rows: Tensor,
    /// The logarithm of how many positions each row stands for.
    pub weights: Tensor,
}

impl Encoder {
    pub fn load(own: &Weights, config: &Config) -> Result<Self> {
        let convolution = |name, stride| -> Result<Conv1d> {
            let (own, shape) =
                (own.part(name), Conv1dConfig { padding: 1, stride, ..<_>::default() });
            Ok(Conv1d::new(own.tensor("weight")?, Some(own.tensor("bias")?), shape))
        };
        let layer = |at| {
            let own = own.part(&format!("layers.{at}"));
            let attention = Attention::load(&own, "self_attn", config.encoder_attention_heads)?;
            Ok((attention, FeedForward::load(&own)?))
        };
        Ok(Self {
            convolutions: [convolution("conv1", 1)?, convolution("conv2", 2)?],
            positions: own.tensor("embed_positions.weight")?,
            layers: (0..config.encoder_layers).map(layer).collect::<Result<_>>()?,
            norm: own.norm("layer_norm")?,
            mel: Mel::new(config.num_mel_bins.get().into()),
        })
    }

    pub fn encode(&self, samples: &[f32], thinning: usize) -> Result<Encoded> {
        let all = self.positions.dim(0)?;
        let full = (samples.len() / (2 * HOP) + MARGIN).min(all);
        // One more, so that the last of them is plain silence and not the convolutions' edge.
        let frames = 2 * (full + 1);
        let mut sound =
            Tensor::from_vec(self.mel.of(samples, frames), (1, frames, ()), &Device::Cpu)?
                .transpose(1, 2)?
                .contiguous()?;
        for convolution in &self.convolutions {
            sound = convolution.forward(&sound)?.gelu_erf()?;
        }
        let kept = Vec::from_iter((0..full).map(|at| (at, 1)).chain(thinned(full..all, thinning)));
        let pick = |from: &Tensor, last: usize| {
            let indices = kept.iter().map(|&(at, _)| at.min(last) as u32);
            from.index_select(&Tensor::from_iter(indices, &Device::Cpu)?, 0)
        };
        let sound = sound.squeeze(0)?.t()?.contiguous()?;
        let mut rows = (pick(&sound, full - 1)? + pick(&self.positions, all)?)?;
        let weight = |&(_, count): &(usize, usize)| (count as f32).ln();
        let weights = Tensor::from_iter(kept.iter().map(weight), &Device::Cpu)?;
        for (attention, feed_forward) in &self.layers {
            let normed = rows.apply(&attention.norm)?;
            let attended = attention.attend(&normed, &attention.remember(&normed)?, &weights)?;
            rows = feed_forward.add_to(&(rows + attended)?)?;
        }
        Ok(Encoded { rows: rows.apply(&self.norm)?, weights })
    }
}

/// Some positions of the silence, each with how many it stands for. They are densest near the clip,
/// and unevenly spaced: an even step would keep time with a wave of the position code, and seem a sound.
fn thinned(silence: Range<usize>, most: usize) -> Vec<(usize, usize)> {
    let (mut start, mut kept) = (silence.start, Vec::new());
    while start < silence.end {
        let count = (1 + (start - silence.start) / 8).min(most).min(silence.end - start);
        let offset = (kept.len() as f32 * 0.618_034).fract() * count as f32;
        kept.push((start + offset as usize, count));
        start += count;
    }
    kept
}
