//! Files that the game cannot use are named, explained and kept.

use std::fs::{self, File};
use std::process::Command;
use std::thread;
use std::time::SystemTime;

use crate::support::{CTRL_D, Home, Wording};

const HUGE: usize = 3 << 20;

/// Ways to spoil a JSON file of the game's, each with the cause that must be given.
fn spoilt(sound: &str) -> [(Vec<u8>, &'static str); 8] {
    [
        (Vec::new(), "cause-cut-short"),
        (sound[..sound.len() / 2].into(), "cause-cut-short"),
        (sound.replacen(':', ";", 1).into(), "cause-syntax"),
        (sound.replace("\"version\":", "\"version\":99").into(), "cause-newer"),
        (br#"{"format":"by-ear shopping","version":1}"#.into(), "cause-foreign"),
        (b"\x89PNG\r\n\x1a\n\0\0\xff".into(), "cause-foreign"),
        (
            sound.replace("\"escape\":{", "\"escape\":7,\"x\":{").replace("kitchen", "moon").into(),
            if sound.contains("by-ear scores") {
                "cause-impossible-at"
            } else {
                "cause-impossible"
            },
        ),
        (vec![b' '; HUGE], "cause-too-large"),
    ]
}

/// What a file holds after a short game.
fn sound(file: &str) -> String {
    let home = Home::new();
    let mut game = home.play("escape");
    game.enter("east");
    game.enter("save mine");
    game.leave(CTRL_D);
    home.read(file)
}

#[test]
fn a_damaged_autosave_or_scores_file_is_named_and_play_goes_on() {
    for file in ["autosaves/escape-1.json", "scores.json"] {
        for (content, cause) in spoilt(&sound(file)) {
            let home = Home::new();
            home.write(file, &content);
            let mut game = home.play("escape --screen-reader");
            assert!(game.opening.contains(file), "{}", game.opening);
            game.opening.assert_says(cause);
            game.enter("east");
            game.leave(CTRL_D).assert_says("paused");
            home.play("").opening.assert_says("resume");
            assert!(home.files()[&home.path(file)] == content, "{file} was changed: {cause}");
        }
    }
}

#[test]
fn a_damaged_save_is_neither_loaded_nor_overwritten() {
    const FILE: &str = "saves/save-mine.json";
    for (content, cause) in spoilt(&sound(FILE)) {
        let home = Home::new();
        home.write(FILE, &content);
        let replies = home.json("escape", "load mine\nsave mine\nyes\n");
        for reply in &replies[1..3] {
            let text = reply["text"].as_str().unwrap();
            assert!(text.contains(FILE), "{text}");
            text.assert_says(cause);
        }
        assert!(home.files()[&home.path(FILE)] == content, "it was changed: {cause}");
    }
}

#[test]
fn damaged_settings_are_named_and_a_change_still_holds_for_the_run() {
    let cases =
        [(b"rate = 60\n[[[\n".to_vec(), "cause-syntax"), (vec![b'#'; HUGE], "cause-too-large")];
    for (content, cause) in cases {
        let home = Home::new();
        home.write("settings.toml", &content);
        let mut game = home.play("--screen-reader");
        assert!(game.opening.contains("settings.toml"));
        game.opening.assert_says(cause);
        game.enter("rate 77").assert_says("file-unwritten");
        assert!(game.enter("settings").contains("77"));
        assert!(home.files()[&home.path("settings.toml")] == content);
    }
}

#[test]
fn settings_saved_by_notepad_act_as_clean_ones_do() {
    let text = "\u{feff}Width\u{a0}= 30\r\n\r\nVERBOSITY = “brief”";
    let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let expected = Home::new().pipe("escape --width 30 --verbosity brief", "east\n");
    for content in [text.as_bytes(), &utf_16] {
        let home = Home::new();
        home.write("settings.toml", content);
        assert_eq!(home.pipe("escape", "east\n"), expected);
    }
}

#[test]
fn a_named_pipe_in_a_file_s_place_hangs_nothing() {
    let home = Home::new();
    let pipes = ["history", "settings.toml", "scores.json"].map(|name| home.path(name));
    assert!(Command::new("mkfifo").args(pipes).status().unwrap().success());
    let mut game = home.play("escape");
    assert_eq!(game.opening.times("cause-not-a-file"), 2);
    game.enter("east");
    game.leave(CTRL_D).assert_says("paused");
}

#[test]
fn settings_with_one_stray_byte_apply_and_are_never_rewritten() {
    let content = ["rate = 77\n[aliases]\nk = \"Küche\"\n# ".as_bytes(), b"\xe9\n"].concat();
    let home = Home::new();
    home.write("settings.toml", &content);
    let mut game = home.play("--screen-reader");
    game.opening.assert_says("cause-not-unicode");
    assert!(game.enter("alias").contains("Küche") && game.enter("rate").contains("77"));
    game.enter("mono on").assert_says("file-unwritten");
    assert!(home.files()[&home.path("settings.toml")] == content);
}

#[test]
fn a_save_that_was_copied_or_renamed_is_listed_and_loads() {
    let (home, save) = (Home::new(), sound("saves/save-mine.json"));
    for file in
        ["save-Mine.json", "save-mine (1).json", "Old One.JSON", "old_one.json.txt", "100%.json"]
    {
        home.write(&format!("saves/{file}"), &save);
    }
    let listed = home.pipe("", "saves\n");
    for name in ["mine", "mine (1)", "old one", "old one 2", "100%"] {
        assert!(listed.contains(&format!("\"{name}\"")), "{listed}");
        home.pipe("", format!("load \"{name}\"\n")).assert_says("loaded");
    }
    home.pipe("escape", "save mine\n").assert_says("overwrite");
}

#[test]
fn a_folder_of_saves_that_cannot_be_read_is_not_called_empty() {
    let home = Home::new();
    home.write("saves", "");
    let told = home.pipe("", "saves\nload\nload mine\n");
    assert_eq!((told.times("file-unread"), told.times("no-saves")), (3, 0));
}

#[test]
fn of_many_copies_that_save_one_name_at_once_just_one_does() {
    let home = Home::new();
    let told: String = thread::scope(|scope| {
        let copies = [(); 6].map(|()| scope.spawn(|| home.pipe("escape", "save mine\n")));
        copies.map(|copy| copy.join().unwrap()).concat()
    });
    assert_eq!((told.times("saved"), told.times("overwrite")), (1, 5));
}

#[test]
fn what_a_killed_run_left_is_cleared_away_and_nothing_else() {
    let home = Home::new();
    let files = [".save-old.json.aB3xQ9", ".save-old.json.backup", ".notes.txt.aB3xQ9"];
    for file in files {
        home.write(&format!("saves/{file}"), "{");
        let file = File::options().write(true).open(home.path("saves").join(file)).unwrap();
        file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    home.write("saves/.save-new.json.aB3xQ9", "{");
    home.pipe("escape", "save mine\n");
    assert_eq!(files.map(|file| home.path("saves").join(file).exists()), [false, true, true]);
    assert_eq!(fs::read_dir(home.path("saves")).unwrap().count(), 4);
}
