//! The autosave, quitting, undo and scores.

use super::*;

fn ended_by(ending: Event) -> (Run, Player) {
    let run = living_room();
    let mut player = run.start();
    player.say("take the ball");
    player.event(ending);
    (run, player)
}

#[test]
fn pausing_keeps_the_round_and_the_secret() {
    for ending in [Event::Line("pause"), Event::End] {
        let (run, player) = ended_by(ending);
        assert!(player.session.is_leaving() && player.session.outcome().is_none());
        assert_eq!(player.last.text(), "Your round is kept. See you soon!");
        for run in [run.clone(), Run { game: None, ..run }] {
            let mut back = run.start();
            assert!(back.last.text().starts_with(
                "Welcome back!\nYou were playing Find That Shoe in clues mode, after "
            ));
            back.expect("", "Living room.");
            assert_eq!(back.state(), player.state());
        }
    }
}

#[test]
fn quitting_asks_first_and_then_ends_the_round() {
    let (run, mut player) = ended_by(Event::Line("quit"));
    player.expect("no", "All right.").expect("0", "Give up").expect("1", "hid it");
    assert_eq!(player.session.outcome(), Some(Outcome::Quit));
    assert!(run.files.autosaves().is_empty());
}

#[test]
fn ctrl_c_asks_and_a_second_leaves_with_the_round_kept() {
    let (run, mut player) = ended_by(Event::Interrupt);
    assert!(player.last.text().starts_with("Give up") && !player.session.is_leaving());
    player.event(Event::Interrupt);
    assert!(player.session.is_leaving());
    assert_eq!(run.files.autosaves().len(), 1);
}

#[test]
fn the_menu_keeps_a_round_or_else_asks() {
    let (_, mut player) = ended_by(Event::Line("menu"));
    player.expect("1", "Welcome back!");
    let mut piped = living_room().json().start();
    piped.expect("take ball", "ball").expect("menu", "can't keep").expect("yes", "three games");
}

#[test]
fn piped_play_writes_nothing_but_an_explicit_save() {
    let run = living_room().json();
    let mut player = run.start();
    player.expect("faster", "55").expect("save", "Saved").finish();
    assert!(run.files.autosaves().is_empty());
    assert_eq!((run.file(&Document::Settings), run.file(&Document::Scores)), (None, None));
    assert_eq!(run.files.names(Collection::Saves).unwrap().len(), 1);
}

#[test]
fn undo_goes_back_a_hundred_steps_and_rerolls_nothing() {
    let mut player = living_room().start();
    let line = |step: usize| ["go kitchen", "go garden"][step % 2];
    let walk = |player: &mut Player| -> Vec<_> {
        (0..100).map(|step| (player.say(line(step)), player.state())).collect()
    };
    let (start, first) = (player.state(), walk(&mut player));
    for step in (0..100).rev() {
        player.expect("undo", &format!("Undid \"{}\".", line(step)));
    }
    assert_eq!(player.state(), start);
    assert_eq!(walk(&mut player), first);
    living_room().start().expect("undo", "nothing to undo");
}

#[test]
fn undo_draws_the_board_as_it_was() {
    let mut player = Run::of("cheese").seed(1).start();
    let start = player.last.drawing.clone();
    player.say("flee");
    assert_ne!(player.last.drawing, start);
    player.say("undo");
    assert_eq!(player.last.drawing, start);
}

#[test]
fn a_loss_can_be_undone() {
    let mut player = Run::of("escape").start();
    player.say("south, east");
    assert_eq!(player.session.outcome(), Some(Outcome::Lost));
    player.say("undo");
    assert_eq!((player.session.outcome(), &player.state()["room"]), (None, &"study".into()));
}

#[test]
fn restart_repeats_a_chosen_seed_and_otherwise_rolls_a_new_one() {
    let seed = |player: &Player| player.session.parts.table.round().unwrap().notes.setup.seed;
    for (run, is_same) in [(living_room(), true), (Run::of("shoe"), false)] {
        let mut player = run.start();
        let first = seed(&player);
        player.expect("search", "").expect("restart", "Give it up").say("yes");
        assert_eq!((seed(&player) == first, &player.state()["seconds"]), (is_same, &0.into()));
    }
}

#[test]
fn wins_set_a_best_and_an_average() {
    let run = Run::of("escape");
    let mut player = run.start();
    let mut win = |detour: &str| {
        player.say(detour);
        let ending = player.finish().pop().unwrap();
        player.say("play again");
        ending
    };
    assert!(win("north, south, north, south").contains("your best so far"));
    assert!(win("look").contains("A new best! It was 14 moves."));
    assert!(
        win("north, south").contains("Your best is 10 moves, and your recent average 12 moves.")
    );
    run.start().expect(
        "scores",
        "Sarah's Escape in classic mode: best 10 moves, recent average 12 moves.",
    );
}

#[test]
fn undo_load_replay_or_the_real_clock_sets_no_score() {
    let mut real = Run::of("shoe");
    real.rounds.own.insert("clock".into(), "real".into());
    let runs = [
        (Run::of("escape"), "north, undo"),
        (Run::of("escape"), "save, load"),
        (Run::of("escape"), "replay"),
        (real, "look"),
    ];
    for (run, line) in runs {
        let mut player = run.start();
        player.say(line);
        assert!(player.finish().pop().unwrap().contains("Only fresh rounds"), "{line}");
        player.expect("scores", "No scores yet");
    }
}

#[test]
fn what_only_a_newcomer_needs_is_said_in_the_first_round_alone() {
    let run = living_room();
    let mut newcomer = run.start();
    let first = newcomer.last.text();
    newcomer.event(Event::End);
    let second = run.start().last.text();
    for once in ["\"speech off\"", "listen at leisure", "\"tutorial\""] {
        assert!(first.contains(once) && !second.contains(once), "{once}");
    }
}

#[test]
fn another_game_leaves_this_round_kept_and_takes_up_its_own() {
    let play = |player: &mut Player, game: &str| {
        player.event(Event::Command(&Command::new("play").noun(game)))
    };
    let mut player = Run::of("escape").start();
    let real = (player.say("east"), player.state()).1;
    assert!(play(&mut player, "shoe").starts_with("The round you left is kept"));
    assert_eq!(player.session.parts.table.mode().map(|it| it.id), Some("clues"));
    assert!(play(&mut player, "escape").starts_with("Welcome back!"));
    assert_eq!(player.state(), real);

    let mut program = Run::of("escape").json().start();
    program.say("east");
    assert!(play(&mut program, "shoe").contains("brings back"));
    assert_eq!((program.say("undo"), program.state()).1, real);
}

#[test]
fn facts_are_counted_with_the_round_through_an_undo_and_a_pause() {
    let run = living_room();
    run.start().say_all("pet|take ball|go terrace|bin ball|undo|bin ball|pause");
    let back = run.start();
    let tally = Vec::from_iter(back.session.round().unwrap().notes.tally.iter());
    assert_eq!(format!("{tally:?}"), r#"[("binned-toy", 1), ("petted", 1)]"#);
}
