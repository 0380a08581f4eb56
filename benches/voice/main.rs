//! Play by voice: how rightly clips are heard, and how fast. `make-clips` makes them.
//!
//! `cargo bench --features voice-bench --bench voice -- TASK MODEL CLIPS [GROUP...]`, where the task
//! is `score`, `race`, `stages`, `calibrate` or `hums`. A group may be named by any part of its name.

mod calibrate;
mod clip;
mod stages;
mod stock;

use std::collections::BTreeMap;
use std::path::Path;
use std::time::{Duration, Instant};

use by_ear::trial::Trial;
use clip::{Clip, Outcome};
use stock::Stock;

/// The stock Whisper is slow, so the race is run on about this many clips.
const RACED: usize = 15;

fn main() {
    let arguments = Vec::from_iter(std::env::args().skip(1).filter(|it| it != "--bench"));
    let [task, model, folder, only @ ..] = arguments.as_slice() else {
        return eprintln!("Name the task, the model's folder and the clips' folder.");
    };
    let trial = Trial::load(Path::new(model));
    let mut clips = Clip::all(Path::new(folder));
    clips.retain(|clip| only.is_empty() || only.iter().any(|group| clip.group.contains(group)));
    match task.as_str() {
        "score" => score(&trial, &clips),
        "race" => race(&trial, &mut Stock::load(Path::new(model)), &clips),
        "stages" => stages::print(&trial, &clips),
        "calibrate" => calibrate::print(&trial, &clips),
        "hums" => {
            let hums = clips.iter().filter(|clip| Trial::has_a_hum(&clip.file));
            println!(
                "Hums: {} of {}.",
                hums.inspect(|clip| eprintln!("{clip}")).count(),
                clips.len()
            );
        }
        other => eprintln!("There is no task called {other}."),
    }
}

fn score(trial: &Trial, clips: &[Clip]) {
    let mut groups: BTreeMap<&str, (BTreeMap<Outcome, usize>, f32)> = BTreeMap::new();
    for clip in clips {
        let (outcome, heard) = clip.judge(trial);
        if !matches!(outcome, Outcome::Right) {
            eprintln!("{outcome:?}: {clip} as {heard:?}");
        }
        let (outcomes, minutes) = groups.entry(&clip.group).or_default();
        *outcomes.entry(outcome).or_default() += 1;
        *minutes += clip.minutes();
    }
    println!(
        "| Clips | Count | Minutes | Right | Asked, rightly | Ignored | Wrong, free | Wrong, costly |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- | --- |");
    for (group, (outcomes, minutes)) in groups {
        let cell = |outcome| format!(" {} |", outcomes.get(&outcome).unwrap_or(&0));
        let count: usize = outcomes.values().sum();
        println!("| {group} | {count} | {minutes:.1} |{}", Outcome::ALL.map(cell).concat());
    }
}

/// From an utterance's sound to the reply, and for the stock Whisper only to its text.
fn race(trial: &Trial, stock: &mut Stock, clips: &[Clip]) {
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for clip in clips.iter().step_by(clips.len().div_ceil(RACED).max(1)) {
        let mut game = clip.game();
        game.send("options"); // in play, the parser is built while the prompt waits
        for utterance in Trial::cut(&game, &clip.file) {
            ours.push(time(|| drop(trial.hear(&mut game, &utterance))));
            theirs.push(time(|| drop(stock.transcribe(&utterance).unwrap())));
        }
    }
    let count = ours.len();
    let [ours, theirs] = [ours, theirs].map(|mut times| {
        times.sort();
        times[times.len() / 2].as_secs_f32()
    });
    println!(
        "Median of {count}: {ours:.2} s. Stock: {theirs:.2} s, {:.1} times as long.",
        theirs / ours
    );
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}
