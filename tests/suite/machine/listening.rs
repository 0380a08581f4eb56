//! Play by voice. The ignored tests use the real model, from the folder in `BY_EAR_TEST_MODEL`, and
//! a virtual microphone that hears the loudspeakers, and so the narrator too.

use std::path::PathBuf;
use std::process::Command;

use crate::support::{CTRL_D, Home, Piping, Rig, Terminal, Wording, eventually, message};

fn model() -> String {
    format!("--model {}", std::env::var("BY_EAR_TEST_MODEL").expect("BY_EAR_TEST_MODEL"))
}

#[track_caller]
fn succeed(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}

/// A WAV file of flite saying each of these, with a pause after it.
fn record(home: &Home, name: &str, utterances: &[&str], effects: &str) -> PathBuf {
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

struct Room {
    rig: Rig,
    game: Terminal,
}

impl Room {
    fn enter(flags: &str) -> Self {
        let rig = Rig::start(&[]);
        let flags = format!("escape --seed 1 --listen --width 500 {} {flags}", model());
        let mut game = Terminal::open(rig.command(&flags));
        game.until("I'm listening.");
        Self { rig, game }
    }

    /// Does not wait for its turn.
    fn blurt(&self, words: &str) {
        let file = record(&self.rig.home, "one.wav", &[words], "");
        succeed(self.rig.within(Command::new("paplay")).arg(file));
    }

    /// Gives all that is printed up to `wanted`.
    #[track_caller]
    fn say(&mut self, words: &str, wanted: &str) -> String {
        self.rig.until_quiet(self.rig.now());
        self.blurt(words);
        self.game.until(wanted)
    }

    /// The reply to the next thing that is heard, which the narrator's own words must never be.
    #[track_caller]
    fn converse(&mut self, words: &str) -> String {
        self.say(words, "Heard:");
        self.game.until("\n> ")
    }
}

#[test]
#[ignore = "needs the speech model, flite, sox, Speech Dispatcher and PulseAudio"]
fn a_game_is_won_by_voice_with_the_narrator_in_the_room() {
    let mut room = Room::enter("--rate 75 --verbosity brief");
    let walk = [
        ("Take the charger and go north.", "Master bedroom"),
        ("Take the phone and go east.", "Closet"),
        ("Take the coat and go to the kitchen.", "Kitchen"),
        ("Take the knife and go to the study.", "Study"),
        ("Take the umbrella and go to the foyer.", "Foyer"),
        ("Take the shoes and go out.", "You escaped"),
    ];
    for (words, wanted) in walk {
        let mut reply = room.converse(words);
        // A busy machine can break the sound up, and the game is then right to ask.
        if reply.contains("Did you mean") {
            reply = room.converse("Yes.");
        }
        assert!(reply.contains(wanted), "{words}: {reply}");
    }
    room.say("Quit.", &message("goodbye"));
    assert!(room.game.end().0.success());
}

#[test]
#[ignore = "needs the speech model, flite, sox, Speech Dispatcher and PulseAudio"]
fn it_sleeps_and_wakes_and_the_keyboard_works_all_the_while() {
    let mut room = Room::enter("--speech off");
    // Keys that come before the prompt are echoed by the terminal, and then again by the game.
    room.game.until("\n> ");
    room.game.send("inven");
    room.game.until("inven");
    room.say("Stop listening.", "I'll rest");
    room.game.until("\n> inven");
    room.blurt("Go north.");
    room.game.send("tory\r");
    assert!(!room.game.until("arrying").contains("Heard:"));
    room.game.send("\t");
    room.say("Go east.", "Kitchen");
    room.say("Start listening.", "I'm listening.");
    room.say("Go west.", "Family room");
    room.rig.signal("PULSE", rustix::process::Signal::KILL);
    room.game.until("I can't reach a microphone");
    room.game.reply();
    room.game.leave(CTRL_D);
}

#[test]
#[ignore = "needs the speech model, flite, sox, Speech Dispatcher and PulseAudio"]
fn with_headphones_talking_interrupts_the_narrator() {
    let rig = Rig::start(&[("RIG_LOG", "5")]);
    let pulse =
        |arguments: &str| succeed(rig.within(Command::new("pactl")).args(arguments.split(' ')));
    pulse("load-module module-null-sink sink_name=headset norewinds=1");
    pulse("set-default-source headset.monitor");
    pulse("set-default-sink rig");
    let flags =
        format!("escape --seed 1 --listen --headphones --rate 90 --verbosity brief {}", model());
    let mut game = Terminal::open(rig.command(&flags));
    game.until("I'm listening.");
    game.send("rate 20 and help commands\r");
    assert!(eventually(|| rig.spoken().iter().any(|(_, text)| text.starts_with("Free questions"))));
    let file = record(&rig.home, "one.wav", &["Go east."], "");
    succeed(rig.within(Command::new("paplay")).arg("--device=headset").arg(file));
    game.until("Kitchen");
    assert!(eventually(|| rig.spoken().iter().any(|(_, text)| text.starts_with("Kitchen"))));
    assert!(!rig.spoken().iter().any(|(_, text)| text.starts_with("Join commands")));
}
