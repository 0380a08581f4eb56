//! A translator's folder: played with no rebuild, and checked.

use std::fs;
use std::path::Path;

use crate::support::{Home, Piping};

const FILES: [&str; 3] = ["shoe.ftl", "words/shoe.ftl", "words/languages.ftl"];

fn with_polish(encode: fn(String) -> Vec<u8>) -> Home {
    let home = Home::new();
    for file in FILES {
        let text = fs::read_to_string(Path::new("tests/locales/pl").join(file)).unwrap();
        home.write(&format!("locales/pl/{file}"), encode(text));
    }
    home
}

fn play(home: &Home) -> Vec<String> {
    let lines =
        "język polski\nidz do kuchni\nkuchnia\nstan\nszukaj\nstan\ngo to the garden\nstan\n";
    let replies = home.json("shoe --seed 1120 --mode classic", format!("take ball\n{lines}"));
    replies.iter().skip(3).map(|reply| reply["text"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn a_partial_folder_plays_with_its_own_cases_and_plurals_and_falls_back() {
    let home = with_polish(String::into_bytes);
    let replies = play(&home);
    assert_eq!(replies[1], "Już jesteś w kuchni.");
    assert_eq!(replies[2], "Kuchnia, 3 sekundy, 0 serc. You're carrying a ball.");
    assert!(replies[3].starts_with("Behind the fridge"));
    assert!(replies[4].starts_with("Kuchnia, 5 sekund, 0 serc."));
    assert!(home.pipe("languages", "").contains("pl polski\n"));
}

#[test]
fn a_folder_plays_the_same_however_it_was_saved() {
    let expected = play(&with_polish(String::into_bytes));
    let encodings: [fn(String) -> Vec<u8>; 3] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.replace("    ", "\t").trim_end().into(),
    ];
    for encode in encodings {
        assert_eq!(play(&with_polish(encode)), expected);
    }
}

fn check(home: &Home, folder: &str) -> (Option<i32>, String) {
    let output = home.command(&format!("languages check {folder}")).feed("");
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code(), text.replace('\\', "/"))
}

#[test]
fn missing_messages_are_listed_but_pass_the_check() {
    let (status, report) = check(&with_polish(String::into_bytes), "locales/pl");
    assert_eq!(status, Some(0), "{report}");
    assert!(
        report.contains("en/shoe.ftl:4: shoe-title is missing\n") && report.contains("Errors: 0.")
    );
}

#[test]
fn the_check_gives_the_file_and_line_of_each_error() {
    let home = Home::new();
    let messages = [
        ("shoe-room-garage = garaż\n    .locative = w garażu", ""),
        ("shoe-room-foyer = hol", "shoe-room-foyer lacks the form \"locative\""),
        ("shoe-already-here = { FORM($room, \"locative\") }", ""),
        (
            "shoe-elsewhere = { FORM($room, \"vocative\") }",
            "shoe-elsewhere asks for the form \"vocative\"",
        ),
        ("seed = { $seed } { $ziarno }", "seed uses the unknown variable $ziarno"),
        ("saved = Zapisano.", "saved leaves out the variable $name"),
        ("goodbye = { -marka }", "goodbye refers to -marka"),
        ("kept =\n    .brief = Tak.", "kept has attributes but no text"),
        ("pierogi = pierogi", "pierogi is unknown"),
        ("hushed = Cisza.", ""),
        ("hushed = Ciii.", "hushed is defined twice"),
        ("waited Czekasz.", "syntax error"),
    ];
    let words = [
        ("verb-undo = cofnij", ""),
        (
            "verb-quit = koniec, cofnij",
            "the command words \"cofnij\" collide with those at words/common.ftl:1",
        ),
        ("verb-look = (patrz|spójrz", "verb-look has brackets"),
        ("verb-fly = leć", "verb-fly is unknown"),
    ];
    let mut expected = Vec::new();
    for (file, entries) in [("common.ftl", &messages[..]), ("words/common.ftl", &words[..])] {
        let mut text = String::new();
        for (entry, complaint) in entries {
            let line = text.lines().count() + 1;
            expected
                .extend((!complaint.is_empty()).then(|| format!("pl/{file}:{line}: {complaint}")));
            text += &format!("{entry}\n");
        }
        home.write(&format!("pl/{file}"), text);
    }
    let (status, report) = check(&home, "pl");
    let errors: Vec<&str> = report.lines().filter(|line| line.starts_with("pl/")).collect();
    assert_eq!((status, errors.len()), (Some(1), expected.len()), "{errors:#?}");
    assert!(
        errors.iter().zip(&expected).all(|(error, start)| error.starts_with(start)),
        "{errors:#?}"
    );
}

#[test]
fn the_check_needs_a_folder_and_says_if_it_is_not_named_after_a_language() {
    let home = Home::new();
    home.write("draft/common.ftl", "");
    for (folder, status, complaint) in
        [("nowhere", 2, "no folder"), ("", 2, "Name the folder"), ("draft", 0, "must be named")]
    {
        let (actual, report) = check(&home, folder);
        assert!(actual == Some(status) && report.contains(complaint), "{folder}: {actual:?}");
    }
}
