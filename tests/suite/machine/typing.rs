//! The keyboard: editing a line, the keys that leave, and direct keys.

use std::time::Duration;

use rustix::process::Signal;

use crate::support::{CTRL_C, CTRL_D, ESCAPE, Home, Terminal, UP, Wording};

const INPUT_STYLES: [&str; 2] = ["--plain-input=off", "--plain-input"];

fn has_moved(game: &mut Terminal) -> bool {
    game.enter("undo").times("undone") == 1
}

#[test]
fn typing_a_character_emits_that_character_alone() {
    for flags in ["", "--screen-reader", "--plain-input"] {
        let home = Home::new();
        let mut game = home.play(&format!("shoe {flags}"));
        for character in "go to the jardín, 2".chars().map(String::from) {
            game.send(&character);
            assert_eq!(game.until(&character), character, "{flags}");
        }
        assert_eq!(game.watch(Duration::from_millis(50)), "");
    }
}

#[test]
fn history_recalls_a_line_in_this_run_and_the_next() {
    let home = Home::new();
    let mut game = home.play("");
    game.enter("saves");
    game.enter(UP).assert_says("no-saves");
    game.leave(CTRL_D);
    home.play("").enter(UP).assert_says("no-saves");
}

#[test]
fn tab_completes_a_command() {
    let home = Home::new();
    let mut game = home.play("escape");
    game.enter("take charg\t");
    assert_eq!(home.read("history"), "take charger\n");
}

#[test]
fn two_lines_in_one_write_are_both_played() {
    for style in INPUT_STYLES {
        let home = Home::new();
        let words = home.play(&format!("escape {style}")).leave("saves\rscores\rpause\r");
        words.assert_says("no-saves");
        words.assert_says("no-scores");
    }
}

#[test]
fn one_ctrl_c_asks_and_a_second_leaves() {
    for style in INPUT_STYLES {
        let home = Home::new();
        let mut game = home.play(&format!("escape {style}"));
        game.enter("east");
        game.press(CTRL_C).assert_says("quit-progress");
        game.enter("no");
        game.press(CTRL_C).assert_says("quit-progress");
        game.leave(CTRL_C).assert_says("paused");
    }
}

#[test]
fn ctrl_d_leaves_only_on_an_empty_line() {
    for style in INPUT_STYLES {
        let home = Home::new();
        let mut game = home.play(style);
        game.enter(&format!("sav{CTRL_D}es")).assert_says("no-saves");
        game.leave(CTRL_D).assert_says("goodbye");
    }
}

#[test]
fn plain_input_never_redraws() {
    let home = Home::new();
    let mut game = home.play("escape --screen-reader");
    game.enter("plain input on");
    game.send(format!("soutx\x7f{UP}{ESCAPE}[B\t\r"));
    let echoed = [(); 3].map(|()| game.until("\n"));
    assert_eq!(echoed, ["soutx\x08 \x08\r\n", "You: plain input on\r\n", "You: south\r\n"]);
    game.reply();
    assert!(has_moved(&mut game));
    assert!(!game.leave("pause\r").contains(ESCAPE));
}

#[test]
fn each_direct_key_is_answered_and_escape_goes_back_to_typing() {
    let home = Home::new();
    let mut game = home.play("cheese --seed 1 --screen-reader");
    start_direct_keys(&mut game);
    let mut press = |key| {
        game.send(key);
        game.answer()
    };
    let aim = press(UP);
    assert!(aim.rsplit('\n').next().unwrap().contains("north"), "the cursor must stay on {aim:?}");
    press("\x7f").assert_says("keys-aim-cleared");
    press("#").assert_says("keys-unknown");
    press("?").assert_says("keys-on");
    press("w");
    game.send(ESCAPE);
    game.reply().assert_says("keys-off");
    assert!(has_moved(&mut game));
}

fn start_direct_keys(game: &mut Terminal) {
    game.send("direct keys\r");
    game.until("\n");
    game.answer().assert_says("keys-on");
}

#[test]
fn the_terminal_is_restored_after_every_way_out() {
    let ways_in: [fn(&mut Terminal); 3] =
        [|_| {}, |game| drop(game.enter("plain input on")), start_direct_keys];
    let start = |way_in: fn(&mut Terminal)| {
        let home = Home::new();
        let mut game = home.play("cheese --seed 1");
        way_in(&mut game);
        (home, game)
    };
    for way_in in ways_in {
        for signal in [Signal::TERM, Signal::HUP, Signal::QUIT] {
            let (_home, mut game) = start(way_in);
            game.signal(signal);
            assert_eq!(game.end().0.code(), Some(128 + signal.as_raw()));
            game.assert_restored();
        }
        start(way_in).1.leave(CTRL_D);
        for answer in [CTRL_C, "yes\r", "pause\r"] {
            let (_home, mut game) = start(way_in);
            game.send(CTRL_C);
            game.reply().assert_says("quit-question");
            game.leave(answer);
        }
    }
}

#[test]
fn bytes_that_are_not_text_get_an_answer_and_never_come_back() {
    for style in INPUT_STYLES {
        let home = Home::new();
        let mut game = home.play(&format!("escape {style}"));
        game.send(b"K\xfc");
        game.until("K\u{fffd}");
        game.enter("che").assert_says("line-not-unicode");
        assert!(!game.enter("a\0b\u{9b}31m").contains(['\0', '\u{9b}']));
        game.enter("saves").assert_says("no-saves");
    }
}
