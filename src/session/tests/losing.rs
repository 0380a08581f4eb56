//! A round is never lost unasked.

use proptest::prelude::*;

use super::ledger::{self, Copy, Step};
use super::*;
use crate::platform::storage::{Files, Home};

/// Reaches the messages of this file's tests.
pub fn everything() {
    nothing_else_that_is_played_touches_a_campaign();
    a_round_is_replaced_only_after_a_yes_to_a_question_that_names_it();
    continue_finds_a_round_by_its_name_or_from_a_list();
    two_copies_never_take_or_replace_each_others_round();
}

/// With one move made, and an earlier turn saved as "early".
fn campaign() -> (Run, Player) {
    let run = Run::of("cheese").mode("campaign").seed(1);
    let mut player = run.start();
    player.say_all("save early|wait");
    (Run { rounds: RoundOptions::default(), ..run }, player)
}

#[test]
fn nothing_else_that_is_played_touches_a_campaign() {
    let scripts = [
        "play easy|wait",
        "play again|no|play hard|wait|quit|yes",
        "new game|n",
        "restart|2",
        "replay|pause",
        "list houses|1|search",
        "load early|pause",
        "menu|campaign mode|no|no",
        "tutorial|list houses|1|search",
        "tutorial|load early|no|stop tutorial",
        "daily|search",
        "new house|Flat|hall|kitchen|done|yes|search",
    ];
    let at_the_start = ["no|wait", "n|n", "no|quit|yes", "no|no|no|wait"];
    let cases = scripts.map(|it| (it, false)).into_iter().chain(at_the_start.map(|it| (it, true)));
    for (lines, is_at_start) in cases {
        let (run, mut player) = campaign();
        let state = player.state();
        if is_at_start {
            run.start().say_all(lines)
        } else {
            player.say_all(lines)
        };
        let mut back = run.start();
        back.expect("continue campaign", "District 1");
        assert_eq!(back.state(), state, "{lines}");
    }
}

#[test]
fn a_round_is_replaced_only_after_a_yes_to_a_question_that_names_it() {
    for lines in ["restart", "replay", "play again", "load early", "menu|campaign mode|no", "quit"]
    {
        let (run, mut player) = campaign();
        let question = player.say_all(lines);
        assert!(question.contains("campaign mode, in district 1, on turn 1"), "{question}");
        assert_eq!(run.files.autosaves().len(), 1);
        player.say("yes");
        assert_eq!(run.files.autosaves(), [], "{lines}");
    }
}

#[test]
fn going_back_to_a_round_costs_it_no_score() {
    let mut player = Run::of("escape").start();
    player.say_all("take|play hunted|north|continue classic");
    assert!(player.finish().pop().unwrap().contains("your best so far"));
}

#[test]
fn continue_finds_a_round_by_its_name_or_from_a_list() {
    let (run, mut player) = campaign();
    let state = player.state();
    player.expect("continue escape", "Nothing like that").say_all("play escape|north");
    let mut back = Run { game: None, ..run }.start();
    assert!(back.last.text().contains("Welcome back! Several rounds are kept"));
    back.expect("continue", "2, Steal the Cheese in campaign mode")
        .expect("continue 2", "District 1");
    assert_eq!(back.state(), state);
    back.expect("continue escape classic", "Master bedroom");
    assert_eq!(back.read("continue to the closet"), "go closet");
    Run::menu().start().expect("continue", "nothing to continue");
}

#[test]
fn continue_works_in_every_language_under_any_question() {
    for tag in shipped() {
        for question in ["quit", "saves", "houses", "tutorial", "new-house", "sounds", "play shoe"]
        {
            let (run, player) = campaign();
            let mut other = Run { game: games::find("escape"), ..run }.language(&tag).start();
            let menu = other.session.parts.locale.parser(None);
            for command in ["go north", question] {
                other.event(Event::Command(&command.into()));
            }
            other.say(&menu.spell(&"continue campaign".into()));
            assert_eq!(other.state(), player.state(), "{tag} {question}: {}", other.last.text());
            other.say(&menu.spell(&"continue daily".into()));
            assert!(other.session.round().unwrap().challenge().is_some(), "{tag} {question}");
        }
    }
}

#[test]
fn a_script_is_asked_nothing_and_can_undo_a_change_of_round() {
    for line in ["restart", "play easy", "load early", "daily"] {
        let mut script = campaign().0.mode("campaign").json().start();
        script.say("wait");
        let state = script.state();
        script.expect(line, "\"Undo\" brings back").say("undo");
        assert_eq!(script.state(), state, "{line}");
    }
}

#[test]
fn starting_again_in_the_tutorial_starts_the_tutorial_again() {
    for line in ["restart", "replay"] {
        let (_, mut player) = campaign();
        let state = player.state();
        player.expect("tutorial", "practice").expect(line, "practice").say("stop tutorial");
        assert_eq!(player.state(), state);
    }
}

fn on_disk(run: &Run, folder: &tempfile::TempDir) -> Player {
    run.start_on(Box::new(Files::new(Home::at(folder.path().into()))), Box::new(NoDevices))
}

#[test]
fn two_copies_never_take_or_replace_each_others_round() {
    let (run, folder) = (Run::of("escape"), tempfile::tempdir().unwrap());
    let mut first = on_disk(&run, &folder);
    first.say_all("north|continue");
    let mut second = on_disk(&run, &folder);
    second.expect("continue", "another window").say_all("east|continue");
    second.expect("continue", "Which shall");
    first.say_all("quit|yes");
    second.expect("2", "just been finished").expect("look", "Kitchen");
}

impl Copy for Player {
    fn session(&self) -> &Session {
        &self.session
    }

    fn send(&mut self, line: &str) -> String {
        match line {
            "^C" => self.event(Event::Interrupt),
            "^D" => self.event(Event::End),
            _ => self.say(line),
        }
    }
}

/// Every start-up flag that bears on which round is played.
fn run_with(flags: usize) -> Run {
    let runs = [
        Run::menu(),
        Run::of("escape"),
        Run::of("cheese"),
        Run::of("shoe").seed(7),
        Run::of("cheese").mode("campaign"),
        Run::menu().mode("hunted"),
        Run::menu().daily("2026-12-25"),
        Run::menu().daily("2026-12-23"),
        Run { commands: vec!["new-house".into()], ..Run::menu() },
        Run {
            rounds: RoundOptions {
                house: Some(crate::engine::HouseChoice::Made),
                ..Default::default()
            },
            ..Run::of("shoe")
        },
    ];
    runs[flags % runs.len()].clone()
}

proptest! {
    #![proptest_config(ledger::config())]

    #[test]
    fn nothing_that_two_copies_do_loses_work_unasked(steps in Step::sequence()) {
        let folder = tempfile::tempdir().unwrap();
        ledger::check(&steps, |_, flags| {
            ENTROPY.set(ENTROPY.get() + 1);
            on_disk(&run_with(flags), &folder)
        });
    }
}
