//! Recordings in place of the microphone, and the speech model. The ignored tests use the real one,
//! from the folder in `BY_EAR_TEST_MODEL`.

use std::path::PathBuf;
use std::process::Command;

use crate::support::{CTRL_D, Home, Piping, Terminal, Wording, message};

fn folder() -> String {
    std::env::var("BY_EAR_TEST_MODEL").expect("BY_EAR_TEST_MODEL")
}

pub fn model() -> String {
    format!("--model {}", folder())
}

#[track_caller]
pub fn succeed(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}

/// A WAV file of flite saying each of these, with a pause after it.
pub fn record(home: &Home, name: &str, utterances: &[&str], effects: &str) -> PathBuf {
    let run = |command: &mut Command| succeed(command.current_dir(home.path("")));
    let mut parts = Vec::new();
    for (at, words) in utterances.iter().enumerate() {
        run(Command::new("flite").args(["-voice", "rms", "-t", words, "-o", "said.wav"]));
        parts.push(format!("{at}.wav"));
        run(Command::new("sox").args(["said.wav", &parts[at], "pad", "0", "1"]));
    }
    run(Command::new("sox").arg("-V1").args(parts).args(effects.split_whitespace()).arg(name));
    home.path(name)
}

fn complaint(home: &Home, arguments: &str) -> String {
    let output = home.command(arguments).env("HF_HUB_CACHE", home.path("none")).feed("");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_recording_or_a_model_that_cannot_be_used_is_explained() {
    let home = Home::new();
    let header = b"RIFF\x24\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x80\x3e\0\0\x02\0\x10\0data\0\0\0\0";
    home.write("silence.wav", header);
    home.write("still.wav", [&header[..24], &[0; 4], &header[28..]].concat());
    complaint(&home, "--listen-to still.wav").assert_says("voice-not-a-recording");
    home.write("song.wav", "ID3 and so on");
    home.write("broken/config.json", "{}");
    complaint(&home, "--listen-to song.wav").assert_says("voice-not-a-recording");
    complaint(&home, "--listen-to none.wav").assert_says("file-unread");
    complaint(&home, "--listen-to silence.wav").assert_says("model-missing");
    complaint(&home, "--listen-to silence.wav --model broken").assert_says("model-lacks");
    ["tokenizer.json", "model.safetensors"]
        .iter()
        .for_each(|file| home.write(&format!("broken/{file}"), "?"));
    complaint(&home, "--listen-to silence.wav --model broken").assert_says("model-broken");
}

#[test]
fn nothing_is_downloaded_unasked_and_typing_works_whatever_the_answer() {
    for (answer, told) in [("no", "model-declined"), ("yes", "model-unreachable")] {
        let home = Home::new();
        // A port of the test's own, at which nothing listens any more.
        let hub = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let mut command = home.silent("escape --listen --width 500");
        command.env("HF_HUB_CACHE", home.path("none")).env("HF_ENDPOINT", format!("http://{hub}"));
        let mut game = Terminal::open(command);
        game.opening.assert_says("model-question");
        assert!(!home.path("whisper-base").exists());
        game.send(format!("{answer}\r"));
        game.until(&message("voice-typing-works")).assert_says(told);
        game.send("east\r");
        game.until("Kitchen.");
        game.reply();
        game.leave(CTRL_D);
    }
}

#[test]
#[ignore = "needs the speech model, flite and sox"]
fn a_recording_of_any_rate_gets_one_reply_for_each_command_and_none_for_talk() {
    let home = Home::new();
    let said =
        ["Go north.", "I wonder if the shops are still open.", "No, I said go east.", "Four."];
    for format in ["-r 8000 -e u-law", "-r 44100 -c 2 -b 24", "-r 48000 -e float"] {
        record(&home, "all.wav", &said, format);
        let replies = home.json(&format!("escape --seed 1 --listen-to all.wav {}", model()), "");
        let rooms = Vec::from_iter(replies.iter().map(|reply| &reply["state"]["room"]));
        assert_eq!(rooms, ["family-room", "master-bedroom", "kitchen", "family-room"], "{format}");
        assert_eq!(replies[1]["heard"].as_str().unwrap().to_lowercase(), "go north");
    }
    record(&home, "one.wav", &["Look around."], "");
    let output = home.command(&format!("doctor --listen-to one.wav {}", model())).feed("");
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(
        report.contains("a good level") && report.to_lowercase().contains("\"look around\""),
        "{report}"
    );
}

#[test]
fn french_is_offered_the_larger_model_by_its_size_and_then_the_smaller() {
    let home = Home::new();
    let mut command = home.silent("escape --listen --lang fr --width 500");
    command.env("HF_HUB_CACHE", home.path("none"));
    let mut game = Terminal::open(command);
    assert!(game.opening.contains("970 mégaoctets"), "{}", game.opening);
    game.send("non\r");
    game.until("293 mégaoctets");
    game.reply();
    game.send("non\r");
    game.until("pas de téléchargement");
    game.reply();
    game.leave(CTRL_D);
    assert!(!home.path("whisper-small").exists() && !home.path("whisper-base").exists());
}

#[test]
#[ignore = "needs the speech model"]
fn a_player_who_has_one_model_is_offered_a_better_one_only_once() {
    let home = Home::new();
    std::os::unix::fs::symlink(folder(), home.path("whisper-base")).unwrap();
    for is_asked in [true, false] {
        let mut command = home.silent("escape --listen --lang fr --width 500");
        command.env("HF_HUB_CACHE", home.path("none"));
        let mut game = Terminal::open(command);
        assert_eq!(game.opening.contains("970 mégaoctets"), is_asked, "{}", game.opening);
        if is_asked {
            game.send("non\r");
            game.reply();
        }
        game.leave(CTRL_D);
    }
}

#[test]
#[ignore = "needs the speech model, flite and sox"]
fn a_house_is_built_the_dog_is_named_and_a_code_is_read_out_in_groups() {
    let home = Home::new();
    let talk = [
        ("New house.", "What shall we call it?"),
        ("Rose Cottage.", "Which room are you in?"),
        ("The hall.", "Got it: hall"),
        ("The kitchen and two bedrooms.", "3 new rooms"),
        ("Done.", "Cottage"),
        ("Call the dog Charlie.", "Charlie"),
        ("Yes.", "Charlie"),
        ("Challenge five eight six.", "9 more digits"),
        ("Three four one.", "6 more digits"),
        ("Seven six one, five one seven.", "Charlie was in on it"),
    ];
    record(&home, "all.wav", &talk.map(|(words, _)| words), "");
    let replies = home.json(&format!("--seed 1 --listen-to all.wav {}", model()), "");
    let texts = Vec::from_iter(replies[1..].iter().map(|reply| reply["text"].as_str().unwrap()));
    assert_eq!(texts.len(), talk.len(), "{texts:#?}");
    for (text, (words, wanted)) in texts.iter().zip(talk) {
        assert!(text.contains(wanted), "{words}: {texts:#?}");
    }
}
