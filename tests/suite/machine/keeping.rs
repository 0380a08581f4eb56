//! The autosave: however play ends, the round is there at the next start.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rustix::process::Signal;
use serde_json::Value;

use crate::support::{CTRL_D, Home, Terminal, Wording};

fn saved(home: &Home, file: &str) -> Value {
    serde_json::from_str::<Value>(&home.read(file)).unwrap()["state"].take()
}

#[test]
fn every_way_of_leaving_keeps_the_round_and_the_secret() {
    let ways: [fn(Terminal) -> String; 4] = [
        |mut game| game.leave("pause\r"),
        |mut game| game.leave(CTRL_D),
        |mut game| {
            game.signal(Signal::TERM);
            game.end().1
        },
        |game| {
            game.close();
            String::new()
        },
    ];
    for (leave, style) in ways.iter().flat_map(|way| [(way, ""), (way, "--plain-input")]) {
        let home = Home::new();
        let mut game = home.play(&format!("shoe --seed 1 --transcript log --width 500 {style}"));
        game.enter("go kitchen");
        game.enter("save before");
        let before = saved(&home, "saves/save-before.json");
        let secret = before["hiding_place"].as_str().unwrap().replace('-', " ");
        assert!(!leave(game).contains(&secret) && !home.read("log").contains(&secret));

        let mut game = home.play("--width 500");
        game.opening.assert_says("resume");
        game.enter("yes");
        game.enter("save after");
        assert_eq!(saved(&home, "saves/save-after.json"), before);
        game.enter("quit");
        assert!(game.leave("yes\r").contains(&secret), "only giving up tells where it was");
        home.play("").opening.assert_lacks("resume");
    }
}

#[test]
fn leaving_at_the_offer_to_continue_loses_nothing() {
    let home = Home::new();
    let mut game = home.play("escape");
    game.enter("east");
    game.leave(CTRL_D);
    home.play("").leave(CTRL_D);
    home.play("").close();
    home.play("shoe").leave(CTRL_D);
    home.play("").opening.assert_says("resume");
}

#[test]
fn a_sudden_death_loses_the_last_turn_at_most() {
    const FILE: &str = "autosaves/escape-1.json";
    let moves = |home: &Home| saved(home, FILE)["moves"].as_u64().unwrap();
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(7);
    let home = Home::new();
    let mut game = home.play("escape");
    game.enter("east");
    game.leave(CTRL_D);
    for _ in 0..200 {
        let mut answered = moves(&home);
        let mut game = home.play("escape");
        game.opening.assert_says("resume");
        game.enter("yes");
        for _ in 0..dice.random_range(0..3) {
            game.enter("go back");
            answered += 1;
        }
        game.send("go back\r");
        // From before the line is read until after its save is written.
        std::thread::sleep(Duration::from_micros(1 << dice.random_range(0..14)));
        game.signal(Signal::KILL);
        answered += u64::from(game.end().1.contains("> "));
        let kept = moves(&home);
        assert!(kept.abs_diff(answered) <= 1, "{kept} moves kept of {answered}");
    }
}

#[test]
fn two_copies_at_once_keep_a_round_each_and_share_the_settings() {
    let home = Home::new();
    let mut first = home.play("escape");
    first.enter("east");
    let mut second = home.play("escape");
    second.opening.assert_lacks("resume");
    second.enter("north");
    first.send("rate 70\r");
    second.send("pitch 30\r");
    for game in [&mut first, &mut second] {
        game.reply();
        game.leave(CTRL_D).assert_says("paused");
    }
    let settings = home.read("settings.toml");
    assert!(settings.contains("rate = 70") && settings.contains("pitch = 30"), "{settings}");

    let mut rooms = [home.play(""), home.play("")].map(|mut game| {
        game.opening.assert_says("resume");
        (game.enter("yes").to_lowercase().starts_with("kitchen"), game)
    });
    rooms.sort_by_key(|(is_kitchen, _)| *is_kitchen);
    assert_eq!(rooms.map(|(is_kitchen, _)| is_kitchen), [false, true]);
}

#[test]
fn a_win_sets_a_score_and_leaves_nothing_to_continue() {
    let home = Home::new();
    let mut game = home.play("escape");
    let rooms = ["family room", "kitchen", "master bedroom", "closet", "study", "foyer"];
    for room in rooms {
        game.enter(&format!("go {room}"));
        game.enter("take all");
    }
    game.enter("go out").assert_says("score-first");
    game.close();
    let mut game = home.play("");
    game.opening.assert_lacks("resume");
    game.enter("scores").assert_says("score-entry");
}

#[test]
fn a_half_built_house_outlasts_a_signal() {
    let home = Home::new();
    let mut game = home.play("houses new");
    game.enter("Flat");
    game.enter("hall");
    game.signal(Signal::TERM);
    game.end();
    let mut game = home.play("houses new --width 500");
    game.opening.assert_says("resume-house");
    assert!(game.enter("yes").contains("the hall lead"));
}

#[test]
fn a_backup_carries_a_player_to_another_home_and_writes_over_no_file() {
    let (there, here) = (Home::new(), Home::new());
    let mut game = there.play("escape");
    game.enter("east");
    game.leave(CTRL_D);
    there.write("my copy.json", "mine");
    let file = |name: &str| there.path(name).display().to_string();
    there.pipe("", format!("backup {}\n", file("my copy.json"))).assert_says("backup-made");
    assert_eq!(there.read("my copy.json"), "mine");

    assert!(here.pipe("", "restore nowhere.json\n").contains("no such file"));
    assert!(here.pipe("", format!("restore '{}'\n", file("my copy-2.json"))).contains("Restored."));
    assert!(here.play("").enter("yes").contains("Kitchen"));
}

#[test]
fn a_link_whose_target_is_missing_stays_a_link() {
    let home = Home::new();
    std::os::unix::fs::symlink("dotfiles/by-ear.toml", home.path("settings.toml")).unwrap();
    home.play("").enter("brief");
    assert!(home.path("settings.toml").is_symlink());
    assert!(home.read("dotfiles/by-ear.toml").contains("brief"));
}
