//! Canonical commands, choices, direct keys and the tutorial.

use std::collections::HashMap;

use super::super::rules::{Item, Round, Upgrade};
use super::bots::{play, random};
use super::*;
use crate::engine::{Aim, Dice, Direction};

#[test]
fn a_command_has_one_spelling() {
    let game = start(0, "normal");
    for (typed, canonical) in [
        ("move 1 east 2 north", "move 2 north 1 east"),
        ("move east 1 north 2", "move 2 north 1 east"),
        ("move 2 north east 1", "move 2 north 1 east"),
        ("move north north 1 east", "move 2 north 1 east"),
        ("go 2 southwest", "move 2 south 2 west"),
        ("go south", "move 1 south"),
        ("move 0 north 3 west", "move 3 west"),
        ("move north south", "help"),
        ("move cheese", "go cheese"),
        ("go row 3 column 12", "go 12 3"),
        ("move column 12 row 3", "go 12 3"),
        ("take cheese", "bag"),
        ("take lid", "go lid"),
        ("take", "go supplies"),
        ("use lid", "shield"),
        ("use kitty fifi", "throw fifi"),
        ("scan rats", "scan rats"),
    ] {
        assert_eq!(game.canonical(typed.into()).to_string(), canonical);
    }
}

#[test]
fn any_terms_after_any_verb_are_survived() {
    let grammar = Round::grammar();
    let nouns: Vec<&str> = grammar.nouns.iter().map(|noun| noun.id.as_str()).collect();
    let others = ["0", "2", "4294967295", "north", "southwest", "row", "teapot"];
    let mut dice = Dice::new(1);
    for seed in 0..3_000 {
        let mut game = start(seed % 10, "normal");
        let term =
            |dice: &mut Dice| if dice.chance(30) { dice.pick(&nouns) } else { dice.pick(&others) };
        let words: Vec<&str> = (0..dice.below(5)).filter_map(|_| term(&mut dice)).collect();
        let verb = dice.pick(&grammar.verbs).unwrap().id;
        let command = game.canonical(format!("{verb} {}", words.join(" ")).into());
        if game.read(&command).is_some() {
            assert!(!send(&mut game, command.clone()).1.lines.is_empty(), "{command}");
            assert!(game.is_valid(), "{command}");
        }
    }
}

#[test]
fn a_number_always_means_the_same_and_is_never_refused() {
    let mut meanings = HashMap::new();
    for seed in 0..4 {
        play(
            start(seed, crate::games::cheese::LISTING.modes[seed as usize % 4].id),
            random(seed),
            |game, _| {
                for choice in game.choices() {
                    let meaning = meanings.entry(choice.number).or_insert(choice.command.clone());
                    assert!(*meaning == choice.command || choice.number == 1 && !choice.listed);
                    assert_eq!(game.canonical(choice.command.clone()), choice.command);
                    assert_ne!(send(&mut game.clone(), choice.command).0, Step::Refused);
                }
            },
        );
    }
    assert_eq!(meanings[&28].to_string(), "move 2 north");
    assert_eq!(meanings[&31].to_string(), "move 3 south 3 west");
}

#[test]
fn the_longer_moves_on_skates_have_numbers_too() {
    let numbered =
        |round: Round| round.choices().into_iter().find(|it| it.number == 408).map(|it| it.command);
    assert_eq!(numbered(Round::scene(1)), None);
    assert_eq!(
        numbered(Round::scene(1).holding(Upgrade::Skates)).unwrap().to_string(),
        "move 4 north"
    );
}

#[test]
fn beside_a_cheese_1_gets_on_with_the_job() {
    let first = |round: Round| {
        round.choices().into_iter().find(|choice| choice.number == 1).unwrap().command
    };
    let beside = Round::scene(1).cheese(0, 1).supply(Item::Bag, 3, 0);
    assert_eq!(first(beside.clone()), "bag".into());
    assert_eq!(first(beside.with(|board| board.kit.bags = 0)), "go bag".into());
}

#[test]
fn direction_keys_add_up_to_a_move() {
    use Direction::{East, North};
    let game = Round::scene(1);
    let Some(Aim::At(command, line)) = game.aim(&[East, North, North]) else { panic!("blocked") };
    assert_eq!(command.to_string(), "move 2 north 1 east");
    assert_eq!(heard(&Language::english(), &[line], false), "2 north, 1 east: safe.");
    assert!(matches!(game.aim(&[North; 4]), Some(Aim::Blocked(_))));
}

/// Whether each lesson's command does what the lessons say that it does.
fn tutorial_goes_to_plan(seed: u64) -> bool {
    let mut game = start(seed, "easy");
    let expected = [
        "see-rat",
        "prompt-idle",
        "shielded",
        "halt-rat",
        "kitty-hit",
        "halt-smell",
        "plugged",
        "halt-arrived",
        "sealed",
    ];
    assert_eq!(expected.len(), crate::games::cheese::TUTORIAL.lessons.len());
    crate::games::cheese::TUTORIAL.lessons.iter().zip(expected).all(|(&command, expected)| {
        let (_, out) = send(&mut game, command);
        let says = |id| out.lines.iter().any(|line| line.id == format!("cheese-{id}"));
        says(expected) && !["stunned", "bitten", "appeared", "see-biter"].into_iter().any(says)
    })
}

#[test]
fn the_tutorial_goes_to_plan() {
    let better_seed = || (0..20_000).find(|&seed| tutorial_goes_to_plan(seed));
    assert!(
        tutorial_goes_to_plan(crate::games::cheese::TUTORIAL.seed),
        "try seed {:?}",
        better_seed()
    );
}
