//! A million random lines through each game. Nothing may panic, and memory must stay flat.

use std::fs;
use std::time::Instant;

use by_ear::Headless;
use peak_alloc::PeakAlloc;
use rand::prelude::*;
use serde::Deserialize;
use serde::de::IgnoredAny;

/// Only the heap's own count shows a leak: the resident size also moves with how blocks are laid out.
#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// Each game with a mode, and the files of its words.
const MODES: [(&str, &str, &[&str]); 7] = [
    ("shoe", "clues", &["shoe"]),
    ("shoe", "ask", &["shoe", "house", "ask", "questions"]),
    ("escape", "hunted", &["escape"]),
    ("escape", "dark", &["escape", "house", "dark"]),
    ("cheese", "normal", &["cheese"]),
    ("cheese", "campaign", &["cheese"]),
    ("cheese", "district", &["cheese"]),
];
const LINES: usize = 1_000_000;
/// By then the undo steps have reached their limit, and rare lines have built their parsers.
const SETTLED: usize = LINES / 5;
/// Little more than a byte for each later line, so that even the smallest leak on every line fails.
const MOST_GROWTH_KB: usize = 1024;
/// From the first line on. The game must leave an old machine of 2 GB to the screen reader and the
/// voice, so it may take a hundredth of that, however long it is played.
const MOST_HEAP_KB: usize = 20 * 1024;
/// Leaving would hide a leak, and `Headless` rightly keeps every save of a new name in memory.
const AVOIDED: [&str; 6] =
    ["verb-quit", "verb-pause", "verb-save", "verb-menu", "verb-daily", "verb-new-house"];
/// Commands that would leave the mode. Each other scene builds a parser, which is no leak.
const LEAVING: [&str; 6] = ["quit", "pause", "menu", "daily", "new-house", "play "];

#[derive(Default, Deserialize)]
struct Reply {
    understood: Vec<String>,
    choices: Vec<String>,
    outcome: Option<IgnoredAny>,
}

enum Course {
    Steady,
    /// This line keeps play in the mode.
    Back(&'static str),
    Left,
}

impl Reply {
    fn course(&self) -> Course {
        let names_game = |command: &str| MODES.iter().any(|(game, ..)| command.contains(game));
        match self.understood.iter().find(|command| leaves(command)) {
            Some(_) if self.choices.iter().any(|choice| choice == "no") => Course::Back("no"),
            Some(it) if it.starts_with("play ") && !names_game(it) => Course::Back("undo"),
            Some(_) => Course::Left,
            None if self.outcome.is_some() => Course::Back("play"),
            None => Course::Steady,
        }
    }
}

fn leaves(command: &str) -> bool {
    LEAVING.iter().any(|other| command.starts_with(other))
}

fn main() {
    let named: Vec<String> = std::env::args().collect();
    let is_named = |(_, mode, _): &(_, &str, _)| named.iter().any(|name| name == mode);
    MODES.into_iter().filter(|mode| is_named(mode) || !MODES.iter().any(is_named)).for_each(storm);
}

fn storm((game, id, topics): (&str, &str, &[&str])) {
    let (words, mut dice) = (words(topics), StdRng::seed_from_u64(1));
    let start = || Headless::start(&[game, "--mode", id, "--seed", "1"]).unwrap().0;
    let (mut game, mut reply, mut sittings) = (start(), Reply::default(), vec![0]);
    let (began, mut peaks) = (Instant::now(), Vec::new());
    HEAP.reset_peak_usage();
    for count in 1..=LINES {
        let line = match reply.course() {
            Course::Steady => line(&words, &reply.choices, &mut dice),
            Course::Back(line) => line.to_owned(),
            Course::Left => {
                game = start();
                sittings.push(0);
                line(&words, &[], &mut dice)
            }
        };
        reply = serde_json::from_str(&game.send(&line)).unwrap();
        *sittings.last_mut().unwrap() += 1;
        if count % SETTLED == 0 {
            peaks.push(HEAP.peak_usage() / 1024);
        }
    }
    println!("{id}: {LINES} lines in {:.0?}", began.elapsed());
    println!(
        "{id}: {} sittings, of up to {} lines",
        sittings.len(),
        sittings.iter().max().unwrap()
    );
    println!("{id}: peak heap after each {SETTLED} lines: {peaks:?} kB");
    if let Some(resident) = peak_resident_kb() {
        println!("{id}: peak resident size {resident} kB");
    }
    assert!(peaks.iter().all(|peak| *peak <= peaks[0] + MOST_GROWTH_KB));
    assert!(peaks.iter().all(|peak| *peak <= MOST_HEAP_KB));
}

/// A command on offer, so that play moves on, or else a jumble of words, typos and noise.
fn line(words: &[String], choices: &[String], dice: &mut StdRng) -> String {
    let choices: Vec<_> = choices.iter().filter(|choice| !leaves(choice)).collect();
    match dice.random_range(0..100) {
        0 => return ["save", "load", "undo", "yes"].choose(dice).unwrap().to_string(),
        1..30 if !choices.is_empty() => return choices.choose(dice).unwrap().to_string(),
        _ => {}
    }
    let piece = |_| {
        let word = words.choose(dice).unwrap();
        match dice.random_range(0..20) {
            0 => dice.random_iter::<char>().take(3).collect(),
            1 => dice.random_range(-9..200).to_string(),
            2 => format!("{word},"),
            3 => word.replacen('e', "ea", 1),
            _ => word.clone(),
        }
    };
    (0..[1, 2, 3, 6][choices.len() % 4]).map(piece).collect::<Vec<_>>().join(" ")
}

/// Every English word that the game knows, bar those of the avoided verbs.
fn words(topics: &[&str]) -> Vec<String> {
    let read = |topic: &&str| fs::read_to_string(format!("locales/en/words/{topic}.ftl")).unwrap();
    let text = ["common"].iter().chain(topics).map(read).collect::<String>();
    let (mut kept, mut avoided, mut is_avoided) = (Vec::new(), Vec::new(), false);
    for line in text.lines().filter(|line| !line.starts_with('#')) {
        if !line.starts_with(' ') {
            is_avoided = AVOIDED.iter().any(|id| line.starts_with(id));
        }
        let list = line.rsplit('=').next().unwrap_or_default();
        let words = list.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        if is_avoided { &mut avoided } else { &mut kept }.extend(words.map(str::to_owned));
    }
    kept.retain(|word| !avoided.contains(word));
    kept
}

/// Known only on Linux.
fn peak_resident_kb() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}
