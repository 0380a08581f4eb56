//! Whole games through the parser.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::engine::Choice;
use crate::parser::{Intent, Mood};
use crate::session::dialogue::{Mentions, Resolved};

/// Luck can beat good play on the grid, so a bot gets a few tries.
const TRIES: u64 = 12;

/// A reply cannot be skimmed by ear. At a talking pace of three words a second, this is the eight
/// seconds or so that a player will wait for their next turn.
const MOST_WORDS: usize = 25;
/// Whoever asks for `brief` wants that halved.
const MOST_WORDS_WHEN_BRIEF: usize = MOST_WORDS / 2;

/// What a line would be read as now, without playing it.
fn meaning(session: &Session, line: &str) -> Option<Command> {
    let intents = session.parser().scan(line).intents(None);
    let [Intent::Order(order)] = intents.as_slice() else { return None };
    let at_hand =
        || session.parts.table.round().map(|it| it.play.at_hand(order.verb.id)).unwrap_or_default();
    let Resolved::Commands(commands) =
        Mentions::default().resolve(order, &session.parser(), at_hand)
    else {
        return None;
    };
    let [command] = commands.as_slice() else { return None };
    let canonical = |round: &Round| round.play.canonical(command.clone());
    let is_plain =
        order.mood == Mood::Order && !order.is_doubtful() && order.corrections.is_empty();
    is_plain.then(|| session.parts.table.round().map_or(command.clone(), canonical))
}

/// The advised command if it can be given, and otherwise a cruder one.
fn first_of(
    player: &Player,
    advised: Command,
    mut give: impl FnMut(&Command) -> Option<String>,
) -> String {
    let offered = player.session.commands_on_offer();
    let cruder =
        ["go cheese", "wait"].map(Command::from).into_iter().filter(|c| offered.contains(c));
    let untargeted = (advised.verb == "throw").then(|| Command::new("throw"));
    let mut commands = [advised.clone()].into_iter().chain(untargeted).chain(cruder);
    commands.find_map(|command| give(&command)).unwrap_or_else(|| panic!("no way to say {advised}"))
}

#[track_caller]
fn assert_winnable(run: Run, mut phrase: impl FnMut(&Player, Command) -> String) {
    let wins = |seed| {
        let mut player = run.clone().seed(seed).start();
        player.finish_with(&mut phrase);
        player.has_won()
    };
    assert!(
        (0..TRIES).any(wins),
        "{:?} {:?} {:?}",
        run.game.unwrap().id,
        run.rounds.mode,
        run.language
    );
}

fn piped(game: &str, mode: &str) -> Run {
    Run { capabilities: Capabilities::SCRIPT, ..Run::of(game).mode(mode) }
}

#[test]
fn every_mode_is_won_in_every_language_by_its_own_words() {
    for ((game, mode), tag) in
        modes().flat_map(|mode| shipped().into_iter().map(move |tag| (mode, tag)))
    {
        assert_winnable(piped(game, mode).language(&tag), Player::words_for);
    }
}

#[test]
fn every_mode_is_won_with_numbers_alone() {
    for (game, mode) in modes() {
        assert_winnable(piped(game, mode), |player, advised| {
            let choices = player.session.choices();
            first_of(player, advised, |command| {
                choices
                    .iter()
                    .find(|choice| choice.command == *command)
                    .map(|c| c.number.to_string())
            })
        });
    }
}

#[test]
fn every_game_is_won_with_one_word_commands_alone_in_every_language() {
    for (game, tag) in
        games::ALL.iter().flat_map(|game| shipped().into_iter().map(move |tag| (game, tag)))
    {
        let layers = Catalogue::new(Vec::new()).open(&tag).vocabulary(&["common", game.id]);
        let items = layers.iter().flat_map(|layer| &layer.entries).flat_map(|entry| entry.items());
        let words: Vec<&str> = items.filter(|item| item.chars().all(char::is_alphabetic)).collect();
        let mut known: BTreeMap<String, Option<&str>> = BTreeMap::new();
        let mut word_for = |player: &Player, command: &Command| {
            let means = |word: &&str| meaning(&player.session, word).as_ref() == Some(command);
            let word = known
                .entry(command.to_string())
                .or_insert_with(|| words.iter().copied().find(means));
            word.map(|word| {
                if means(&word) { word } else { words.iter().copied().find(means).unwrap_or(word) }
            })
        };
        assert_winnable(piped(game.id, game.modes[0].id).language(&tag), |player, advised| {
            first_of(player, advised, |command| word_for(player, command).map(str::to_owned))
        });
    }
}

#[test]
fn every_choice_on_offer_parses_back_to_itself_in_every_language() {
    let mut wrong = BTreeSet::new();
    let mut check = |player: &Player| {
        let session = &player.session;
        for choice in session.choices().into_iter().chain([Choice::quit()]) {
            let label = session.language().phrase(&choice.label);
            let read = meaning(session, &label);

            if read.as_ref() != Some(&choice.command) {
                wrong.insert(format!(
                    "{}: {label:?} is {read:?}, not {}",
                    session.language().tag(),
                    choice.command
                ));
            }
            assert!(
                session.parser().scan(&choice.command.to_string()).canonical().is_some()
                    || choice.command.terms.is_empty()
            );
        }
    };
    for tag in shipped() {
        check(&Run::menu().language(&tag).start());
        for ((game, mode), seed) in modes().flat_map(|mode| (0..4).map(move |seed| (mode, seed))) {
            let mut player = piped(game, mode).language(&tag).seed(seed).start();
            player.finish_with(|player, advised| {
                check(player);
                player.words_for(advised)
            });
            check(&player);
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_median_reply_is_at_most_25_words_and_12_when_brief() {
    for (game, mode) in long_modes() {
        let medians = ["verbosity normal", "verbosity brief"].map(|verbosity| {
            let play = |seed| {
                let mut player = piped(game, mode).seed(seed).level(seed as u32).start();
                player.say(verbosity);
                player.finish()
            };
            let mut lengths: Vec<usize> =
                (0..30).flat_map(play).map(|r| r.split_whitespace().count()).collect();
            lengths.sort_unstable();
            lengths[lengths.len() / 2]
        });
        println!("{game} {mode}: median {} words, and {} when brief", medians[0], medians[1]);
        assert!(
            medians[0] <= MOST_WORDS && medians[1] <= MOST_WORDS_WHEN_BRIEF,
            "{game} {mode}: {medians:?}"
        );
    }
}

#[test]
fn an_upgrade_is_picked_by_name_or_by_number() {
    let mut player = piped("cheese", "campaign").seed(1).start();
    while player.state()["offered"][1].is_null() {
        player.say(&player.words_for(player.advice()));
    }
    let second = player.state()["offered"][1].as_str().unwrap().to_owned();
    player.expect("look", "the market is clear").expect("north", "Choose a gift");
    for line in ["2", "choose 2", "the second one", &second, &format!("take the {second}")] {
        assert_eq!(player.read(line), format!("pick {second}"), "{line}");
        player.expect("upgrades", ": ").expect("undo", "Choose one");
    }
}
