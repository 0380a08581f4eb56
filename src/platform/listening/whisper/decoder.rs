//! Whisper's decoder, over a tree of tokens. Rival readings share their common start, and each step
//! takes them all through the weights together.

use candle_core::{Device, Result, Tensor};
use candle_nn::LayerNorm;

use super::encoder::Encoded;
use super::layers::{Attention, FeedForward, Memory};
use super::linear::Linear;
use super::weights::{Config, Weights};

pub struct Decoder {
    /// A row for each token, both to read it and to foretell it.
    tokens: Linear,
    positions: Tensor,
    layers: Vec<Layer>,
    norm: LayerNorm,
}

struct Layer {
    to_text: Attention,
    to_sound: Attention,
    feed_forward: FeedForward,
}

/// A token, and the index in the tree of the one before it.
#[derive(Clone, Copy)]
pub struct Node {
    pub token: u32,
    pub parent: Option<usize>,
}

impl Node {
    /// For the start of a tree: each follows the last.
    pub fn chain(tokens: impl Iterator<Item = u32>) -> Vec<Self> {
        tokens.enumerate().map(|(at, token)| Self { token, parent: at.checked_sub(1) }).collect()
    }
}

pub struct Tree<'a> {
    decoder: &'a Decoder,
    nodes: Vec<Node>,
    /// For each layer.
    text: Vec<Option<Memory>>,
    sound: Vec<Memory>,
    sound_weights: Tensor,
}

impl Decoder {
    pub fn load(own: &Weights, config: &Config) -> Result<Self> {
        let layer = |at| {
            let (own, heads) = (own.part(&format!("layers.{at}")), config.decoder_attention_heads);
            Ok(Layer {
                to_text: Attention::load(&own, "self_attn", heads)?,
                to_sound: Attention::load(&own, "encoder_attn", heads)?,
                feed_forward: FeedForward::load(&own)?,
            })
        };
        Ok(Self {
            tokens: Linear::new(own.tensor("embed_tokens.weight")?, None)?,
            positions: own.tensor("embed_positions.weight")?,
            layers: (0..config.decoder_layers).map(layer).collect::<Result<_>>()?,
            norm: own.norm("layer_norm")?,
        })
    }

    pub fn tree(&self, sound: Encoded) -> Result<Tree<'_>> {
        let remember = |layer: &Layer| layer.to_sound.remember(&sound.rows);
        Ok(Tree {
            decoder: self,
            nodes: Vec::new(),
            text: self.layers.iter().map(|_| None).collect(),
            sound: self.layers.iter().map(remember).collect::<Result<_>>()?,
            sound_weights: sound.weights,
        })
    }
}

impl Tree<'_> {
    /// Adds the nodes. For each of those `asked` about, by its place among them, gives its index in
    /// the tree and the logit of every token that could follow it.
    pub fn grow(&mut self, nodes: &[Node], asked: &[usize]) -> Result<Vec<(usize, Vec<f32>)>> {
        let Decoder { tokens, positions, layers, norm } = self.decoder;
        let first = self.nodes.len();
        self.nodes.extend(nodes);
        let width = self.nodes.len();
        let (mut mask, mut depths) = (vec![f32::NEG_INFINITY; nodes.len() * width], Vec::new());
        for (row, node) in mask.chunks_mut(width).zip(first..) {
            let lineage = std::iter::successors(Some(node), |&at| self.nodes[at].parent);
            depths.push(lineage.map(|at| row[at] = 0.0).count() - 1);
        }
        let mask = Tensor::from_vec(mask, (nodes.len(), width), &Device::Cpu)?;
        let words =
            tokens.rows(&Tensor::from_iter(nodes.iter().map(|node| node.token), &Device::Cpu)?)?;
        let mut rows = (words + pick(positions, depths)?)?;
        for ((layer, text), sound) in layers.iter().zip(&mut self.text).zip(&self.sound) {
            let normed = rows.apply(&layer.to_text.norm)?;
            let so_far = layer.to_text.remember(&normed)?.after(text.as_ref())?;
            rows = (rows + layer.to_text.attend(&normed, text.insert(so_far), &mask)?)?;
            let normed = rows.apply(&layer.to_sound.norm)?;
            rows = (rows + layer.to_sound.attend(&normed, sound, &self.sound_weights)?)?;
            rows = layer.feed_forward.add_to(&rows)?;
        }
        let logits = pick(&rows, asked.iter().copied())?.apply(norm)?.apply(tokens)?;
        Ok(asked.iter().map(|at| first + at).zip(logits.to_vec2()?).collect())
    }
}

fn pick(matrix: &Tensor, rows: impl IntoIterator<Item = usize>) -> Result<Tensor> {
    let rows = rows.into_iter().map(|row| row as u32);
    matrix.index_select(&Tensor::from_iter(rows, &Device::Cpu)?, 0)
}
