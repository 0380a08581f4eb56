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
    let encodings: [fn(String) -> Vec<u8>; 4] = [
        |text| text.replace(" = ", "\u{a0}=\u{a0}").replace("    ", "\u{a0} ").into(),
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
    home.write("empty/notes.txt", "");
    for (folder, status, complaint) in [
        ("nowhere", 2, "no folder"),
        ("", 2, "Name the folder"),
        ("draft", 0, "must be named"),
        ("empty", 1, "no .ftl file"),
    ] {
        let (actual, report) = check(&home, folder);
        assert!(actual == Some(status) && report.contains(complaint), "{folder}: {actual:?}");
    }
}

#[test]
fn a_file_that_would_be_passed_over_fails_the_check_and_is_told_in_play() {
    for (file, content, complaint) in [
        ("shoe.ftl.txt", &b"hushed = Cisza."[..], "must end in .ftl"),
        ("pl/shoe.ftl", b"hushed = Cisza.", "belongs right in"),
        ("shoe.ftl", b"\nhushed = Ju\xbf.", "save the file as UTF-8"),
        ("shoe.ftl", b"hushed = { Cisza.", "syntax error"),
    ] {
        let home = Home::new();
        home.write(&format!("locales/pl/{file}"), content);
        let (status, report) = check(&home, "locales/pl");
        assert!(status == Some(1) && report.contains(complaint), "{file}: {status:?}");
        assert!(home.pipe("--lang pl", "").replace('\n', " ").contains(complaint), "{file}");
        assert_eq!(home.pipe("", ""), Home::new().pipe("", ""));
    }
}

#[test]
fn the_folder_of_words_may_have_a_capital_but_its_files_need_known_names() {
    let home = Home::new();
    home.write("locales/pl/Words/Common.ftl", "verb-saves = zapisy");
    assert_eq!(home.json("--lang pl", "zapisy\n")[1]["understood"][0], "saves");
    home.write("locales/pl/Words/shoes.ftl", "verb-search = szukaj");
    assert!(check(&home, "locales/pl").1.contains("words/shoes.ftl:1: no game reads"));
    home.write("locales/Polish/shoe.ftl", "");
    assert!(home.pipe("languages", "").contains("Polish must be named"));
}

/// Under the cap, work that grew faster than the file would end in a signal.
#[cfg(target_os = "linux")]
#[test]
fn hostile_files_are_dealt_with_under_a_cap_on_memory_and_processor_time() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    use std::io::Write;
    use std::process::Stdio;

    let lines = |count, line: fn(usize) -> String| (0..count).map(line).collect::<String>();
    let choices = format!("verb-language = {}", "(a|b) ".repeat(5000));
    let doubling = lines(99, |n| format!("m{n} = {{ m{0} }}{{ m{0} }}\n", n + 1));
    for (file, text) in [
        ("locales/pl/common.ftl", format!("hushed = {}", "{".repeat(900_000))),
        (
            "locales/pl/common.ftl",
            format!("hushed = {{ m0 }}\n{doubling}m99 = {}", "a".repeat(9999)),
        ),
        ("locales/pl/common.ftl", format!("pronunciations = {}", "e: ee, ".repeat(999))),
        ("locales/pl/common.ftl", lines(30_000, |n| format!("m{n} = {{ hushed }}\nhushed = a\n"))),
        ("locales/pl/words/languages.ftl", choices),
        ("locales/pl/words/common.ftl", lines(30_000, |n| format!("verb-v{n} = w{n}\n"))),
        ("settings.toml", lines(50_000, |n| format!("key{n} = 1\n"))),
        ("settings.toml", lines(50_000, |n| format!("key {n} = “\n"))),
        ("settings.toml", format!("rate = {}", "[".repeat(900_000))),
    ] {
        let home = Home::new();
        home.write(file, &text);
        for arguments in ["--lang pl --speech on", "", "languages check locales/pl"] {
            let mut command = home.command(arguments);
            command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            let mut child = command.spawn().unwrap();
            for (resource, most) in [(Resource::Data, 400 << 20), (Resource::Cpu, 60)] {
                let limit = Rlimit { current: Some(most), maximum: Some(most) };
                prlimit(Some(Pid::from_child(&child)), resource, limit).ok();
            }
            child.stdin.take().unwrap().write_all(b"stop\nlook\n").ok();
            assert!(matches!(child.wait().unwrap().code(), Some(0..=2)), "{arguments}: {text:.40}");
        }
    }
}
