//! A million random lines through each game. Nothing may panic, and memory must stay flat.

use std::fs;
use std::time::Instant;

use by_ear::Headless;
use peak_alloc::PeakAlloc;
use rand::prelude::*;
use serde::Deserialize;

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
/// By then the undo steps and the replies kept for review have reached their limits.
const SETTLED: usize = LINES / 10;
const MOST_GROWTH_KB: usize = 1024;
/// Leaving would hide a leak, and `Headless` rightly keeps every save of a new name in memory.
const AVOIDED: [&str; 6] =
    ["verb-quit", "verb-pause", "verb-save", "verb-menu", "verb-daily", "verb-new-house"];
/// Options that would leave the mode.
const LEAVING: [&str; 5] = ["quit", "pause", "menu", "daily", "play "];

#[derive(Deserialize)]
struct Reply {
    text: String,
    choices: Vec<String>,
}

fn main() {
    let named: Vec<String> = std::env::args().collect();
    let is_named = |(_, mode, _): &(_, &str, _)| named.iter().any(|name| name == mode);
    MODES.into_iter().filter(|mode| is_named(mode) || !MODES.iter().any(is_named)).for_each(storm);
}

fn storm((game, id, topics): (&str, &str, &[&str])) {
    let (words, mut dice) = (words(topics), StdRng::seed_from_u64(1));
    let start = || Headless::start(&[game, "--mode", id, "--seed", "1"]).unwrap().0;
    let (mut game, mut sittings, mut choices) = (start(), 1, Vec::new());
    let (began, mut peaks) = (Instant::now(), Vec::new());
    HEAP.reset_peak_usage();
    for count in 1..=LINES {
        let reply = game.send(&line(&words, &choices, &mut dice));
        let reply: Reply = serde_json::from_str(&reply).unwrap();
        choices = reply.choices;
        choices.retain(|choice| !LEAVING.iter().any(|other| choice.starts_with(other)));
        if reply.text.is_empty() {
            (game, sittings) = (start(), sittings + 1);
        }
        if count % SETTLED == 0 {
            peaks.push(HEAP.peak_usage() / 1024);
        }
    }
    println!("{id}: {LINES} lines in {:.0?}, over {sittings} sittings", began.elapsed());
    println!("{id}: peak heap after each {SETTLED} lines: {peaks:?} kB");
    if let Some(resident) = peak_resident_kb() {
        println!("{id}: peak resident size {resident} kB");
    }
    assert!(peaks.iter().all(|peak| *peak <= peaks[0] + MOST_GROWTH_KB));
}

/// A command on offer, so that play moves on, or else a jumble of words, typos and noise.
fn line(words: &[String], choices: &[String], dice: &mut StdRng) -> String {
    match dice.random_range(0..100) {
        0 => return ["save", "load", "undo", "yes"].choose(dice).unwrap().to_string(),
        1..30 if !choices.is_empty() => return choices.choose(dice).unwrap().clone(),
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
