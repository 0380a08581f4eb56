//! Answers about an act, its price, and when two commands are one act.

use serde_json::{Value, json};

use super::after;
use super::mode_of;
use crate::engine::{Command, Dice, Line, Narration, Price, Setup, Step};
use crate::games::{ALL, Play};

fn foresight(play: &dyn Play, command: &Command) -> Narration {
    let mut out = Narration::default();
    play.foresee(command, &mut out);
    out
}

/// Calls `check` with each state of some random play, and each action that could be asked about.
fn each_question(seeds: u64, mut check: impl FnMut(&str, &Setup, &dyn Play, &Command)) {
    let others = "search all, go garage, go closet, go basement, go back, go out, go east, bag, \
        throw, swing, wait, wait-for 3, wait-for him";
    for (game, mode) in ALL.iter().flat_map(|game| game.modes.iter().map(move |it| (game, it.id))) {
        for setup in (0..seeds).map(|seed| Setup::new(seed, mode)) {
            let (mut play, mut dice) =
                ((mode_of(game.id, &setup).start)(&setup), Dice::new(setup.seed));
            for _ in 0..25 {
                let listed = play.choices().into_iter().filter(|choice| choice.listed);
                let mut commands: Vec<Command> = listed.map(|choice| choice.command).collect();
                commands.extend(others.split(", ").map(Command::from));
                commands.retain(|command| play.is_action(command) && play.outcome().is_none());
                commands.iter().for_each(|command| check(game.id, &setup, &*play, command));
                let Some(command) = commands.get(dice.below(commands.len())) else { break };
                play.act(command, &mut Narration::default());
            }
        }
    }
}

/// Lines that reach every answer about an act.
pub fn sample_lines() -> Vec<Line> {
    let mut lines = Vec::new();
    each_question(6, |_, _, play, command| lines.extend(foresight(play, command).lines));
    let gather = "take,go north,take,go east,take,go kitchen,take,go study,take,go foyer,take";
    let ready = after("escape", "classic", 0, &Vec::from_iter(gather.split(',')));
    let ruled_out = after("shoe", "clues", 1692, &["pet", "take", "go covered-terrace", "bin all"]);
    for command in ["go out", "wait", "search"].map(Command::from) {
        lines.extend(
            [&ready, &ruled_out].iter().flat_map(|play| foresight(&***play, &command).lines),
        );
    }
    lines
}

#[test]
fn an_act_is_offered_exactly_when_it_is_possible_and_a_free_one_never_loses() {
    each_question(3, |_, _, play, command| {
        let (answer, mut trial) = (foresight(play, command), play.duplicate());
        let is_possible = trial.act(command, &mut Narration::default()) != Step::Refused;
        let is_offered = answer.lines.last().unwrap().id.ends_with("-offer");
        assert_eq!(is_offered, is_possible, "{command}");
        assert!(!is_offered || answer.offer.as_ref() == Some(command));
        let is_lost = trial.outcome().is_some() && trial.score().is_none();
        assert!(!is_lost || play.price(command) != Price::Free, "{command}");
    });
}

/// The same round as the player knows it, with other secrets.
fn with_other_secrets(game: &str, play: &dyn Play) -> Value {
    let mut state = play.snapshot();
    let dice = json!({ "s": [1, 2, 3, 4] });
    match game {
        "shoe" => {
            let glimpsed = state["glimpsed"].as_array().unwrap().clone();
            state["lying"]
                .as_object_mut()
                .unwrap()
                .retain(|room, _| glimpsed.contains(&json!(room)));
            if state["clues"] == json!([])
                && play.view()["found"] == false
                && play.view()["looks"] == 0
            {
                let mut spots = play.at_hand("search").into_iter();
                state["hiding_place"] = spots.next().into();
            }
            state["dice"] = dice;
        }
        "cheese" => {
            let dim = state["board"]["rats"]
                .as_array()
                .unwrap()
                .iter()
                .filter(|rat| rat["smart"] == false);
            state["disguised"] = dim.map(|rat| rat["name"].clone()).collect();
            state["dice"] = dice;
        }
        _ => {
            if let Some(choices_made) = state.pointer_mut("/position/hunter/choices_made") {
                *choices_made = 999.into();
            }
        }
    }
    state
}

#[test]
fn an_answer_about_an_act_never_depends_on_a_secret() {
    each_question(2, |game, setup, play, command| {
        // Their own tests hold the first four to it, and the others have no secret.
        if matches!(&*setup.mode, "ask" | "cases" | "dark" | "dawn" | "hide" | "puzzles") {
            return;
        }
        let twin = (mode_of(game, setup).restore)(setup, with_other_secrets(game, play)).unwrap();
        assert_eq!(foresight(play, command).lines, foresight(&*twin, command).lines, "{command}");
        assert_eq!(play.price(command), twin.price(command), "{command}");
        assert_eq!(play.picture(), twin.picture());
    });
}

#[test]
fn what_could_meet_him_or_use_up_kit_is_not_free() {
    let study = after("escape", "classic", 0, &["go south"]);
    let (hunted, town) = (after("escape", "hunted", 0, &[]), after("cheese", "normal", 1, &[]));
    for (play, command, price) in [
        (&study, "go east", Price::Risks),
        (&study, "go basement", Price::Risks),
        (&study, "go north", Price::Free),
        (&study, "take umbrella", Price::Free),
        (&hunted, "go north", Price::Spends),
        (&town, "swing", Price::Spends),
        (&town, "go cheese", Price::Spends),
        (&town, "scan", Price::Free),
        (&after("shoe", "clues", 1692, &[]), "pet", Price::Free),
    ] {
        assert_eq!(play.price(&command.into()), price, "{command}");
    }
    assert_eq!(foresight(&*study, &"go east".into()).lines[0].id, "escape-foresee-basement");
}

#[test]
fn two_wordings_are_one_act_if_they_come_to_the_same() {
    let town = after("cheese", "easy", 163, &["move 2 north 1 east", "shield", "go cheese"]);
    let house = after("escape", "classic", 0, &[]);
    for (play, one, other, is_same) in [
        (&town, "throw", "throw igor", true),
        (&town, "throw", "plug", false),
        (&town, "bag", "bag", false),
        (&house, "go north", "go master-bedroom", true),
        (&house, "go north", "go closet", false),
    ] {
        assert_eq!(play.is_same_act(&one.into(), &other.into()), is_same, "{one}, {other}");
    }
}
