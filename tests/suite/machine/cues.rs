//! Sound cues, recorded from a real PulseAudio.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use rustix::process::Signal;

use crate::support::{CTRL_D, Recording, Rig, Terminal, Wording};

const NO_SPEECH_SERVICE: &[(&str, &str)] = &[("RIG_COLD", "1")];

/// Scans for one rat whose squares east and north of the player suit `place`.
fn hear_rat(rig: &Rig, flags: &str, place: fn(i64, i64) -> bool) -> Recording {
    let rat_in = |seed| {
        let state = rig.home.json(&format!("cheese --seed {seed}"), "")[0]["state"].take();
        let is_placed = |rat: &&serde_json::Value| {
            let apart =
                |axis| rat["at"][axis].as_i64().unwrap() - state["you"][axis].as_i64().unwrap();
            place(apart(0), -apart(1))
        };
        Some((seed, state["rats"].as_array()?.iter().find(is_placed)?["name"].as_str()?.to_owned()))
    };
    let (seed, name) = (0..500).find_map(rat_in).unwrap();
    let mut command = rig.command(&format!("cheese --seed {seed} --json --sound on {flags}"));
    let mut game = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = game.stdin.take().unwrap();
    let mut replies = BufReader::new(game.stdout.take().unwrap()).lines();
    // A line is answered only when the cues of the opening are over.
    writeln!(input, "saves").unwrap();
    replies.nth(1).unwrap().unwrap();
    let start = rig.catch_up();
    writeln!(input, "scan {name}\nsaves").unwrap();
    replies.nth(1).unwrap().unwrap();
    drop(input);
    game.wait().unwrap();
    rig.catch_up();
    rig.since(start)
}

fn east(east: i64, north: i64) -> bool {
    east > 2 * north.abs()
}

#[test]
#[ignore = "needs Speech Dispatcher and PulseAudio"]
fn a_rat_is_heard_where_it_is() {
    let rig = Rig::start(NO_SPEECH_SERVICE);
    let [left, right] = hear_rat(&rig, "", east).energy();
    assert!(right > 4.0 * left, "{left} {right}");
    let [left, right] = hear_rat(&rig, "", |x, y| east(-x, y)).energy();
    assert!(left > 4.0 * right, "{left} {right}");
    let north = hear_rat(&rig, "", |x, y| east(y, x)).brightness();
    let south = hear_rat(&rig, "", |x, y| east(-y, x)).brightness();
    assert!(north > 2.0 * south, "{north} {south}");
}

#[test]
#[ignore = "needs Speech Dispatcher and PulseAudio"]
fn mono_is_equal_and_off_is_silent() {
    let rig = Rig::start(NO_SPEECH_SERVICE);
    let mono = hear_rat(&rig, "--mono", east);
    assert!(mono.loud() > 0 && mono.0.iter().all(|[left, right]| left == right));
    for flags in ["--sound off", "--sound auto", "--sound-volume 0"] {
        assert_eq!(hear_rat(&rig, flags, east).peak(), 0, "{flags}");
    }
}

#[test]
#[ignore = "needs Speech Dispatcher and PulseAudio"]
fn nothing_clips_or_clicks() {
    let rig = Rig::start(NO_SPEECH_SERVICE);
    let tour = rig.record(
        "cheese --sound on --sound-volume 100",
        &format!("learn the sounds{}", "\n".repeat(18)),
    );
    assert!((3000..16_000).contains(&tour.peak()), "{}", tour.peak());
    // The chime is smooth, so a click would stand out. A starved machine adds its own to a take.
    let mut takes = (0..8).map(|_| rig.record("--sound on", "sound on\n").sharpest_bend());
    assert!(takes.any(|bend| bend < 0.15));
}

/// A second and a half of the place, once the cues are over.
fn hear_place(rig: &Rig, arguments: &str) -> Recording {
    let mut game = Terminal::open(rig.command(&format!("--speech off --ambience {arguments}")));
    game.enter("saves");
    (0..2).for_each(|_| _ = rig.catch_up());
    let start = rig.now();
    (0..3).for_each(|_| _ = rig.catch_up());
    let place = rig.since(start);
    game.leave(CTRL_D);
    place
}

#[test]
#[ignore = "needs Speech Dispatcher and PulseAudio"]
fn a_place_is_20_db_under_speech_and_silent_when_off_or_piped() {
    let rig = Rig::start(&[]);
    let speech = rig.record("escape --speech on --rate 100", "").level();
    for place in
        ["shoe --seed 1", "escape --mode dawn --level 7 --seed 1", "cheese --mode campaign"]
    {
        let under = 20.0 * (speech / hear_place(&rig, place).level()).log10();
        println!("{place}: {under:.1} dB under speech, which is at {:.3}", speech / 32_768.0);
        assert!((20.0..40.0).contains(&under));
    }
    assert_eq!(hear_place(&rig, "escape --ambience=off").peak(), 0);
    let piped = rig.record("escape --sound on --ambience", "saves\n");
    assert!(
        piped.loud() > 0 && piped.0.iter().rev().take(Recording::RATE / 3).all(|it| *it == [0; 2])
    );
}

#[test]
#[ignore = "needs Speech Dispatcher and PulseAudio"]
fn play_outlives_a_sound_server_that_dies_or_freezes() {
    for signal in [Signal::KILL, Signal::STOP] {
        let rig = Rig::start(NO_SPEECH_SERVICE);
        let mut game = Terminal::open(rig.command("cheese --speech off --ambience"));
        game.enter("scan");
        rig.await_sound(0);
        rig.signal("PULSE", signal);
        game.enter("scan");
        game.enter("wait");
        game.leave(CTRL_D).assert_says("paused");
    }
}
