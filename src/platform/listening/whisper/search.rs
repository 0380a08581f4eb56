//! Looking for what was said: a beam search that keeps places for what the game could understand.

use std::collections::BTreeMap;

use candle_core::Result;
use rayon::prelude::*;

use super::decoder::{Node, Tree};
use super::tokens::Tokens;
use crate::engine::spoken;
use crate::session::{Calibration, Expectation, Fit, Guess};

/// The most tokens in an utterance.
const LONGEST: usize = 40;
/// How many ways to go on are looked at for each reading.
const BRANCHES: usize = 150;

const SENTENCE_ENDS: [char; 3] = ['.', '!', '?'];

/// For each kind of reading, how many are followed at once. A kind may also fill the places of
/// those before it.
const PLACES: [(Fit, usize); 4] =
    [(Fit::Foreign, 2), (Fit::Known, 2), (Fit::Expected, 4), (Fit::Number, 5)];
/// How far a reading may fall behind, as a logarithm, with the weight of its fit counted in.
const LAG: f32 = 4.5;
/// The same for a command behind other words, which are often only its sound, oddly spelled.
const COMMANDS_LAG: f32 = 8.0;

pub struct Search<'a> {
    pub tokens: &'a Tokens,
    pub expected: &'a Expectation,
    pub calibration: Calibration,
}

struct Reading {
    tokens: Vec<u32>,
    /// The node before its last token.
    parent: usize,
    log_chance: f32,
}

/// The greatest merits so far: of any reading, and of an expected one that is finished.
#[derive(Clone, Copy)]
struct Leaders {
    any: f32,
    command: f32,
}

impl Leaders {
    /// The merit that a reading needs to be followed further.
    fn least(self, fit: Fit) -> f32 {
        match fit {
            Fit::Foreign | Fit::Known => self.any - LAG,
            Fit::Expected | Fit::Number => (self.any - COMMANDS_LAG).max(self.command - LAG),
        }
    }
}

impl Search<'_> {
    /// `first` is the last node of the prompt, with the logits after it.
    pub fn run(&self, tree: &mut Tree, first: (usize, Vec<f32>)) -> Result<Vec<Guess>> {
        let Self { tokens, expected, .. } = self;
        let mut live = vec![Reading { tokens: Vec::new(), parent: first.0, log_chance: 0.0 }];
        let (mut next, mut finished) = (vec![first], Vec::<Reading>::new());
        let mut leaders = Leaders { any: f32::MIN, command: f32::MIN };
        for _ in 0..LONGEST {
            let branch = |(reading, (node, logits)): (&Reading, (usize, Vec<f32>))| {
                let longer = move |(token, log_chance)| Reading {
                    tokens: [&reading.tokens[..], &[token]].concat(),
                    parent: node,
                    log_chance: reading.log_chance + log_chance,
                };
                likeliest(logits, tokens).into_iter().map(longer).collect::<Vec<_>>()
            };
            let mut rivals: Vec<Reading> = live.par_iter().zip(next).flat_map(branch).collect();
            for whole in rivals.extract_if(.., |it| it.tokens.last() == Some(&tokens.end)) {
                let fit = expected.fit(&tokens.text(&whole.tokens)?, true);
                leaders.any = leaders.any.max(self.merit(&whole, fit));
                if fit >= Fit::Expected {
                    leaders.command = leaders.command.max(self.merit(&whole, fit));
                }
                finished.push(whole);
            }
            live = self.choose(rivals, leaders)?;
            if live.is_empty() {
                break;
            }
            let node =
                |it: &Reading| Some(Node { token: *it.tokens.last()?, parent: Some(it.parent) });
            let nodes = Vec::from_iter(live.iter().filter_map(node));
            next = tree.grow(&nodes, &Vec::from_iter(0..nodes.len()))?;
        }
        guesses(finished, tokens)
    }

    fn merit(&self, reading: &Reading, fit: Fit) -> f32 {
        reading.log_chance + self.calibration.weight(fit.sort()).ln()
    }

    /// Readings that differ only in capitals or commas become one, with the chance of both.
    fn choose(&self, mut rivals: Vec<Reading>, mut leaders: Leaders) -> Result<Vec<Reading>> {
        rivals.sort_by(|a, b| b.log_chance.total_cmp(&a.log_chance));
        let (mut places, mut chosen) = (PLACES, Vec::<((String, bool), Fit, Reading)>::new());
        for rival in rivals {
            if PLACES.iter().all(|&(fit, _)| self.merit(&rival, fit) < leaders.least(fit)) {
                break;
            }
            let text = self.tokens.text(&rival.tokens)?;
            let key = (spoken(&text), text.ends_with(SENTENCE_ENDS));
            if let Some((.., twin)) = chosen.iter_mut().find(|(own, ..)| *own == key) {
                twin.log_chance += (rival.log_chance - twin.log_chance).exp().ln_1p();
                continue;
            }
            let fit = self.expected.fit(&text, false);
            // The start of a command may yet come to nothing, so it leads only as known words do.
            leaders.any = leaders.any.max(self.merit(&rival, fit.min(Fit::Known)));
            if let Some((_, left)) =
                places.iter_mut().find(|(kind, left)| *left > 0 && fit >= *kind)
            {
                *left -= 1;
                chosen.push((key, fit, rival));
            }
        }
        chosen.retain(|(_, fit, reading)| self.merit(reading, *fit) >= leaders.least(*fit));
        Ok(chosen.into_iter().map(|(.., reading)| reading).collect())
    }
}

/// The likeliest next tokens, and the end, each with the logarithm of its chance.
fn likeliest(mut logits: Vec<f32>, tokens: &Tokens) -> Vec<(u32, f32)> {
    logits.truncate(tokens.end as usize + 1);
    for &token in &tokens.suppressed {
        logits.get_mut(token).into_iter().for_each(|logit| *logit = f32::NEG_INFINITY);
    }
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    let mut near = Vec::from_iter((0..).zip(logits).filter(|(_, logit)| *logit > top - 14.0));
    let total = top + near.iter().map(|(_, logit)| (logit - top).exp()).sum::<f32>().ln();
    if near.len() > BRANCHES {
        near.select_nth_unstable_by(BRANCHES, |a, b| b.1.total_cmp(&a.1));
        near.truncate(BRANCHES);
    }
    near.into_iter().map(|(token, logit)| (token, logit - total)).collect()
}

/// Whisper sometimes says a short sentence over again, and "wait" must not become two turns.
fn said_once(text: &str) -> &str {
    let mut sentences = text.split_inclusive(SENTENCE_ENDS);
    let first = sentences.next().unwrap_or_default();
    if sentences.all(|later| spoken(first).starts_with(&spoken(later))) { first } else { text }
}

fn guesses(mut finished: Vec<Reading>, tokens: &Tokens) -> Result<Vec<Guess>> {
    finished.sort_by(|a, b| b.log_chance.total_cmp(&a.log_chance));
    let mut guesses: BTreeMap<String, Guess> = BTreeMap::new();
    for reading in finished {
        let words = said_once(tokens.text(&reading.tokens)?.trim()).to_owned();
        let guess = guesses.entry(spoken(&words)).or_insert(Guess { words, score: 0.0 });
        guess.score += reading.log_chance.exp();
    }
    Ok(guesses.into_values().collect())
}
