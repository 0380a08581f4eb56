//! How soon speech starts and stops.

use std::process::Command;
use std::time::{Duration, Instant};

use by_ear::Headless;

use crate::ear::Ear;
use crate::programs::{GAME, Terminal, by_ear, run};
use crate::table::{Times, row};

const STARTS: usize = 9;
const REPLIES: usize = 21;
/// How far into a reply it is interrupted.
const LISTENING: Duration = Duration::from_millis(300);

pub fn measure() {
    let ear = Ear::open();
    starts(&ear);
    replies(&ear);
}

/// The game keeps no list of voices from one start to the next.
fn starts(ear: &Ear) {
    let mut times = Times::default();
    for _ in 0..STARTS {
        let (command, started) = (by_ear("on"), Instant::now());
        let game = Terminal::start(command);
        times.add(ear.sound_after(started));
        drop(game);
        ear.silence_after(started);
    }
    row("Start to first spoken word", &times, "", "under 400 ms", times.median() < 400.0);
}

#[derive(Default)]
struct Speaker {
    to_sound: Times,
    to_silence: Times,
}

impl Speaker {
    fn time(&mut self, ear: &Ear, speak: impl FnOnce(), stop: impl FnOnce()) {
        let asked = Instant::now();
        speak();
        let wait = ear.sound_after(asked);
        self.to_sound.add(wait);
        ear.sound_after(asked + wait + LISTENING);
        let stopped = Instant::now();
        stop();
        self.to_silence.add(ear.silence_after(stopped));
    }
}

fn replies(ear: &Ear) {
    // The same game in this process tells what the real one is about to say.
    let (mut twin, _) = Headless::start(&GAME).unwrap();
    let game = std::cell::RefCell::new(Terminal::start(by_ear("on")));
    let press = |keys| game.borrow_mut().press(keys);
    let spd_say = |arguments: &[&str]| {
        run(Command::new("spd-say").env("LC_ALL", "C.UTF-8").args(arguments));
    };
    ear.sound_after(Instant::now());
    let (mut ours, mut theirs) = (Speaker::default(), Speaker::default());
    for _ in 0..REPLIES {
        let reply: serde_json::Value = serde_json::from_str(&twin.send("look")).unwrap();
        let text = reply["text"].as_str().unwrap();
        game.borrow_mut().await_prompt();
        press("look");
        ear.silence_after(Instant::now());
        ours.time(ear, || press("\r"), || press(" "));
        theirs.time(ear, || spd_say(&["--language", "en-US", text]), || spd_say(&["-C"]));
    }
    for (what, ours, name, theirs) in [
        ("Enter to first audible sample", ours.to_sound, "spd-say", theirs.to_sound),
        ("A key to silence", ours.to_silence, "spd-say -C", theirs.to_silence),
    ] {
        let is_met = ours.median() <= theirs.median();
        row(what, ours, &format!("`{name}`: {theirs}"), "no slower", is_met);
    }
    let peak = game.borrow().peak_memory_mb();
    row("Peak memory, speaking", format!("{peak:.1} MB"), "", "under 15 MB", peak < 15.0);
}
