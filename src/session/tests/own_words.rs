//! The game knows what it has said: its things can be asked about, and its questions answered.

use std::collections::BTreeSet;

use super::*;
use crate::engine::Dice;

/// Shorter words are seldom things.
const SHORTEST_NAME: usize = 6;
const DEAD_ENDS: [&str; 5] =
    ["no-question", "not-understood", "not-here", "unknown-word", "unknown-object"];

fn runs() -> impl Iterator<Item = Run> {
    let modes = || modes().map(|(game, mode)| Run::of(game).mode(mode).seed(7));
    shipped().into_iter().flat_map(move |tag| modes().map(move |run| run.language(&tag)))
}

fn said(player: &Player) -> Vec<&str> {
    player.session.parts.dialogue.last_reply().iter().map(|line| &*line.id).collect()
}

fn is_dead_end(player: &Player) -> bool {
    said(player).iter().any(|id| DEAD_ENDS.contains(id))
}

fn spell(player: &Player, command: &str) -> String {
    player.session.parser().spell(&command.into())
}

#[test]
fn whatever_a_scene_names_can_be_examined() {
    let mut unknown = BTreeSet::new();
    for run in runs() {
        let mut player = run.start();
        let (look, examine) = (spell(&player, "look"), spell(&player, "examine"));
        for _ in 0..2 {
            let scene = player.say(&look);
            let words = scene.split(|letter: char| !letter.is_alphabetic());
            for word in BTreeSet::from_iter(words.filter(|it| it.chars().count() >= SHORTEST_NAME))
            {
                let before = player.state();
                let reply = player.say(&format!("{examine} {word}"));
                if is_dead_end(&player) || player.state() != before {
                    unknown.insert(format!("{word}: {reply}"));
                }
            }
            player.event(Event::Command(&player.advice()));
        }
    }
    assert!(unknown.is_empty(), "{unknown:#?}");
}

/// Wanders by options, hints and questions about options, and answers whatever is asked.
#[test]
fn whatever_a_reply_asks_takes_yes_or_no() {
    let (mut asked, mut unanswerable) = (BTreeSet::new(), BTreeSet::new());
    for (seed, run) in runs().enumerate() {
        let (mut player, mut dice) = (run.start(), Dice::new(seed as u64));
        for _ in 0..60 {
            let question = player.last.text();
            if question.ends_with('?') {
                asked.extend(said(&player).last().map(ToString::to_string));
                let answer = spell(&player, ["yes", "no"][dice.below(2)]);
                let reply = player.say(&answer);
                unanswerable.extend(is_dead_end(&player).then(|| format!("{question} {reply}")));
            }
            let choices = player.session.choices();
            let choice = &choices[dice.below(choices.len())];
            let label = player.session.language().phrase(&choice.label);
            match dice.below(5) {
                _ if player.session.outcome().is_some() => break,
                0 => player.say(&spell(&player, "hint")),
                1 => player.say(&format!("{label}?")),
                2 => player.say(&format!("{label} zorble quux")),
                _ => player.event(Event::Command(&player.advice())),
            };
        }
    }
    assert!(unanswerable.is_empty(), "{unanswerable:#?}");
    assert!(asked.len() >= 6, "{asked:?}");
}
