//! Play through pipes, by scripts and other programs.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::support::{Home, Wording, eventually};

#[test]
fn piped_play_writes_nothing_but_a_named_save() {
    let home = Home::new();
    let rooms = ["family room", "kitchen", "master bedroom", "closet", "study", "foyer"];
    let win = rooms.map(|room| format!("go {room}\ntake all\n")).concat() + "go out\n";
    let replies = home.json("escape", format!("rate 70\nalias k go kitchen\n{win}"));
    assert_eq!(replies.last().unwrap()["outcome"], "won");
    home.pipe("escape", "east\nbrief\npause\n");
    assert_eq!(home.files().len(), 0);

    home.pipe("escape", "east\nsave mine\n");
    assert_eq!(home.files().into_keys().collect::<Vec<_>>(), [home.path("saves/save-mine.json")]);
    assert_eq!(home.json("", "load mine\n")[1]["state"]["room"], "kitchen");
}

#[test]
fn piped_play_leaves_an_autosave_alone() {
    let home = Home::new();
    home.pipe("escape", "east\nsave mine\n");
    home.write("autosaves/escape-1.json", home.read("saves/save-mine.json"));
    let before = home.files();
    home.pipe("escape", "north\nquit\nyes\n").assert_lacks("resume");
    assert_eq!(home.files(), before);
}

#[test]
fn a_closed_output_pipe_ends_play_quietly() {
    let home = Home::new();
    let mut command = home.command("escape");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    let mut input = child.stdin.take().unwrap();
    assert!(eventually(|| input.write_all(b"look\n").is_err()));
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_line_of_a_hundred_megabytes_is_refused_in_constant_memory() {
    let home = Home::new();
    let mut command = home.command("escape --json");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let megabyte = b"go east ".repeat(1 << 17);
    (0..100).for_each(|_| input.write_all(&megabyte).unwrap());
    input.write_all(b"\nsaves\n").unwrap();
    let mut replies = BufReader::new(child.stdout.take().unwrap()).lines().skip(1);
    replies.next().unwrap().unwrap().assert_says("line-too-long");
    assert!(replies.next().unwrap().unwrap().contains(r#""understood":["saves"]"#));
    #[cfg(target_os = "linux")]
    {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        let peak = status.split_whitespace().skip_while(|word| *word != "VmHWM:").nth(1).unwrap();
        assert!(peak.parse::<u32>().unwrap() < 50_000, "{peak} kB");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn command_files_act_the_same_however_they_were_saved() {
    let home = Home::new();
    let clean = "go kitchen\ntake knife\nspell café\n";
    let windows = clean.replace('\n', "\r\n");
    let marked = format!("\u{feff}{windows}");
    let utf_16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    };
    let files = [
        marked.clone().into(),
        clean.trim_end().into(),
        clean.replace('\n', "\n \n\n").into(),
        clean.replace("kitchen", "\u{1b}[1;31mkitchen\u{1b}[0m").into(),
        clean.replace('\n', "\r").into(),
        " GO\u{a0}Kitchen. \n\ttake “knife”\nspell café\n".into(),
        utf_16(&marked, u16::to_le_bytes),
        utf_16(&marked, u16::to_be_bytes),
    ];
    let expected = home.pipe("escape --seed 1", clean);
    for file in files {
        assert_eq!(home.pipe("escape --seed 1", &file), expected, "{file:?}");
    }
}

#[test]
fn a_line_in_another_encoding_is_named_and_play_goes_on() {
    let replies = Home::new().json("escape --seed 1", b"spell caf\xe9\r\ngo kitchen\r\n");
    replies[1]["text"].as_str().unwrap().assert_says("line-not-unicode");
    assert_eq!((replies.len(), &replies[2]["understood"][0]), (3, &"go kitchen".into()));
}

#[test]
fn bytes_that_are_not_text_get_one_answer_each_and_never_come_back() {
    let home = Home::new();
    let junk: [&[u8]; 5] =
        [b"\xff\xfe\xc3", b"a\0b", b"\x1b[2J\x1b]0;title\x07", b"x\x08\x08\x7f", b"\xc2\x9b31m"];
    let mut input = b"look\n".to_vec();
    let verbs = ["", "go ", "save ", "load ", "spell ", "alias "];
    for (verb, junk) in verbs.iter().flat_map(|verb| junk.map(|junk| (verb, junk))) {
        input.extend([verb.as_bytes(), junk, b"\n"].concat());
    }
    input.extend(b"saves\n");
    let text = home.pipe("escape --transcript log", &input) + &home.read("log");
    assert!(!text.contains(|c: char| c.is_control() && c != '\n'), "{text:?}");
    assert_eq!(Home::new().json("escape", &input).len(), 3 + verbs.len() * junk.len());
}
