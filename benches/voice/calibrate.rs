//! Choosing a language's weights from its recordings.

use std::collections::BTreeMap;

use by_ear::trial::{Calibration, Case, Trial};

use crate::clip::Clip;

/// How many missed commands are as bad as one wrong act. It is fewer for a lone word that is no
/// command, as people seldom say one near a game.
const WRONG: f32 = 4.0;
const WRONG_FOR_A_LONE_WORD: f32 = 1.0;
/// A weight must win so many commands to move from the usual one by a factor of e. Few speakers
/// would otherwise take it anywhere.
const CAUTION: f32 = 0.5;

pub fn print(trial: &Trial, clips: &[Clip]) {
    let mut languages = BTreeMap::<_, Vec<(Case, f32)>>::new();
    for clip in clips {
        let game = clip.game();
        let cost =
            if clip.group.starts_with("other words") { WRONG_FOR_A_LONE_WORD } else { WRONG };
        let cases = Trial::cut(&game, &clip.file)
            .into_iter()
            .map(|it| (trial.case(&game, &it, &clip.phrase), cost));
        languages.entry(clip.language()).or_default().extend(cases);
    }
    for (language, cases) in &languages {
        let best = choose(cases);
        let acts = Vec::from_iter(
            cases.iter().filter_map(|(case, _)| case.best(&best)).filter(|it| it.1 >= Case::SURE),
        );
        let right = acts.iter().filter(|(is_right, _)| *is_right).count();
        let Calibration { expected, number, unguessed } = best;
        println!(
            "{language}: expected: {expected:.0}, number: {number:.0}, unguessed: {unguessed:.1}; {right} right acts and {} wrong",
            acts.len() - right
        );
    }
}

/// Tries each weight from an eighth to eight times the usual one. A number's is never lowered: it is
/// the commonest command, and a language may have no recordings of one to speak up for it.
fn choose(cases: &[(Case, f32)]) -> Calibration {
    let (usual, mut best) = (Calibration::USUAL, (f32::MIN, Calibration::USUAL));
    let logs = || (-6..=6).map(|step| step as f32 * 0.35);
    for (a, b, c) in
        logs().flat_map(|a| logs().skip(6).flat_map(move |b| logs().map(move |c| (a, b, c))))
    {
        let own = Calibration {
            expected: usual.expected * a.exp(),
            number: usual.number * b.exp(),
            unguessed: usual.unguessed * c.exp(),
        };
        let merit = merit(cases, &own) - CAUTION * (a * a + b * b + c * c);
        if merit > best.0 {
            best = (merit, own);
        }
    }
    best.1
}

/// An act counts by degrees, so that no weight is set to just clear one recording.
fn merit(cases: &[(Case, f32)], calibration: &Calibration) -> f32 {
    let odds = |share: f32| share / (1.0 - share).max(1e-6);
    let worth = |(case, cost): &(Case, f32)| {
        let (is_right, share) = case.best(calibration)?;
        let act = 1.0 / (1.0 + (odds(Case::SURE) / odds(share)).powi(2));
        Some(if is_right { act } else { -cost * act })
    };
    cases.iter().filter_map(worth).sum()
}
