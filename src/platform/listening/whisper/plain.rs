//! The plain way to use Whisper on a list, which the benchmark holds each of our stages against.
//! It scores every phrase whole and takes the best, so it can never refuse.

use std::collections::BTreeSet;

use candle_core::Result;

use super::decoder::Node;
use super::encoder::THINNING;
use super::{Whisper, chance};
use crate::session::Expectation;

/// Each has the change of the one before it, and one more.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Plain,
    ThinSilence,
    Prompted,
}

impl Whisper {
    /// The likeliest of the phrases in the prompt.
    pub fn rank(&self, samples: &[f32], expected: &Expectation, stage: Stage) -> Result<String> {
        let thinning = if stage == Stage::Plain { 1 } else { THINNING };
        let mut tree = self.decoder.tree(self.encoder.encode(samples, thinning)?)?;
        let earlier = self.tokens.earlier(&expected.prompt)?.into_iter();
        let earlier = earlier.filter(|_| stage == Stage::Prompted);
        let mut nodes = Node::chain(earlier.chain(self.tokens.task(&expected.language)?));
        let root = nodes.len() - 1;
        let mut phrases = Vec::new();
        for phrase in expected.prompt.split_terminator('.').map(str::trim) {
            let lower = phrase.to_lowercase();
            let forms = [phrase.to_owned(), format!("{phrase}."), format!("{lower}."), lower];
            // Each form is the nodes that it passes, with the token that it takes from each.
            let mut paths = Vec::new();
            for form in BTreeSet::from(forms) {
                let (mut at, mut path) = (root, Vec::new());
                for token in self.tokens.of(&form)? {
                    path.push((at, token));
                    let known =
                        nodes.iter().position(|it| (it.parent, it.token) == (Some(at), token));
                    nodes.extend(known.is_none().then_some(Node { token, parent: Some(at) }));
                    at = known.unwrap_or(nodes.len() - 1);
                }
                paths.push([path, vec![(at, self.tokens.end)]].concat());
            }
            phrases.push((phrase, paths));
        }
        let logits = tree.grow(&nodes, &Vec::from_iter(root..nodes.len()))?;
        let step = |&(at, token): &(usize, u32)| chance(&logits[at - root].1, token).unwrap_or(0.0);
        let scores = phrases.iter().map(|(phrase, paths)| {
            (phrase, paths.iter().map(|path| path.iter().map(step).product::<f32>()).sum::<f32>())
        });
        Ok(scores.max_by(|a, b| a.1.total_cmp(&b.1)).map_or("", |(phrase, _)| phrase).to_owned())
    }
}
