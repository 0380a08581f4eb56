//! A round is never lost unasked.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::super::dialogue::{OnYes, Question};
use super::*;

const CTRL_C: &str = "^C";
const YES: [&str; 4] = ["yes", "1", "quit", "0"];
/// In the round itself these ask for it to be replaced or taken back.
const REPLACING: [&str; 9] = [
    "restart",
    "replay",
    "play again",
    "play",
    "play shoe",
    "play hunted",
    "load",
    "load other",
    "undo",
];
const OTHERS: [&str; 17] = [
    "tutorial",
    "tutorial",
    "stop tutorial",
    "tutorial cheese",
    "menu",
    "no",
    "2",
    "",
    "again",
    "help",
    "save other",
    "scores",
    "learn the sounds",
    "take",
    "rate 70",
    "pause",
    CTRL_C,
];

/// With the knife in hand, and another round saved as "other".
fn with_progress() -> (Run, Player) {
    let run = Run::of("escape").seed(1);
    let mut player = run.start();
    player.expect("north", "").expect("save other", "Saved").expect("undo", "Undid");
    player.expect("go east", "Kitchen").expect("take knife", "Knife");
    (run, player)
}

fn autosaves(run: &Run) -> Vec<String> {
    run.files.autosaves().iter().filter_map(|document| run.file(document)).collect()
}

#[test]
fn starting_again_in_the_tutorial_starts_the_tutorial_again() {
    for line in ["restart", "replay", "play again"] {
        let (run, mut player) = with_progress();
        let (real, kept) = (player.state(), autosaves(&run));
        player.say("tutorial");
        player.say(line);
        if player.session.table.lesson().is_some() {
            player.expect("stop tutorial", "Practice over.");
        }
        assert_eq!((player.state(), autosaves(&run)), (real, kept), "{line}");
    }
}

#[test]
fn loading_in_the_tutorial_asks_first() {
    let (_, mut player) = with_progress();
    player.expect("tutorial", "practice").expect("load other", "Your real round is waiting");
    player.expect("no", "All right").expect("load other", "Leave it").expect("yes", "Loaded");
    assert!(player.session.table.lesson().is_none());
}

#[test]
fn a_new_round_replaces_the_autosave_only_once_it_has_begun() {
    let (run, mut player) = with_progress();
    let kept = autosaves(&run);
    player.say("restart");
    assert_eq!(autosaves(&run), kept);
    player.say("north");
    assert!(autosaves(&run).len() == 1 && autosaves(&run) != kept);
}

/// Whether the line, at this moment, asks for the round with the knife to go.
fn asks_to_lose_it(player: &Player, line: &str) -> bool {
    let Session { table, dialogue, .. } = &player.session;
    let is_real = table.lesson().is_none() && table.round().is_some();
    match dialogue.question() {
        Some(Question::YesOrNo(OnYes::Quit | OnYes::Replace(_))) if YES.contains(&line) => true,
        Some(Question::YesOrNo(OnYes::Resume(_))) if ["no", "2"].contains(&line) => true,
        Some(Question::YesOrNo(_) | Question::Tour(_)) if ["1", "2"].contains(&line) => false,
        // Numbers, and "again", would play on in it.
        _ => is_real && (REPLACING.contains(&line) || ["1", "2", "again", "take"].contains(&line)),
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_sequence_of_meta_commands_loses_the_round(
        lines in prop::collection::vec(prop::sample::select([&YES[..], &REPLACING, &OTHERS].concat()), 60),
    ) {
        let (run, mut player) = with_progress();
        let state = |save: &String| serde_json::from_str::<serde_json::Value>(save).unwrap()["state"].take();
        let kept = state(&autosaves(&run)[0]);
        let mut typed = Vec::new();
        for line in lines {
            if player.session.is_leaving() {
                player = run.start();
            } else if !asks_to_lose_it(&player, line) {
                typed.push(line);
                let waiting = player.session.table.waiting().map(|round| round.save().state);
                player.event(if line == CTRL_C { Event::Interrupt } else { Event::Line(line) });
                let table = &player.session.table;
                let real = table.waiting().or(table.round()).map(|round| round.save().state);
                prop_assert!(waiting.is_none() || real.is_none() || real == waiting, "{typed:?}");
            }
            prop_assert!(autosaves(&run).iter().any(|save| state(save) == kept), "{typed:?}");
        }
    }
}
