//! Speed and memory with speech off.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::programs::{
    Terminal, by_ear, by_ear_playing, dfrotz, folder, peak_memory_mb, run, story,
};
use crate::table::{Times, row};

const STARTS: usize = 41;
const FIRST_LINES: usize = 21;
/// Less than anyone takes to type a line.
const TYPING: Duration = Duration::from_millis(100);
const PIPED_RUNS: usize = 9;
const COMMANDS: u32 = 2000;
/// A round trip in either game. Three lines in ten have typos.
const WALK: [&str; 10] = [
    "look",
    "go north",
    "inventory",
    "examine the phone",
    "go south",
    "take the charger",
    "go nroth",
    "exmaine the phone",
    "go south",
    "invetnory",
];

pub fn measure() {
    let story = story();
    first_prompt(&story);
    one_piped_line(&story);
    first_line();
    piped_command(&story);
    memory();
}

/// Our times and `dfrotz`'s, taken in turn.
fn race(story: &Path, runs: usize, time: impl Fn(Command) -> Duration) -> (Times, Times) {
    let (mut ours, mut theirs) = (Times::default(), Times::default());
    for _ in 0..runs {
        ours.add(time(by_ear("off")));
        theirs.add(time(dfrotz(story)));
    }
    (ours, theirs)
}

fn first_prompt(story: &Path) {
    let time = |command| {
        let started = Instant::now();
        let mut terminal = Terminal::start(command);
        terminal.await_prompt();
        started.elapsed()
    };
    let (ours, theirs) = race(story, STARTS, time);
    let (baseline, is_met) =
        (format!("`dfrotz`: {theirs}"), ours.median() <= 3.0 * theirs.median());
    row("Start to first prompt, speech off", ours, &baseline, "within 3 times", is_met);
}

fn one_piped_line(story: &Path) {
    let path = folder().join("line");
    fs::write(&path, "go north\n").unwrap();
    let time = |mut command: Command| {
        command.stdin(File::open(&path).unwrap()).stdout(Stdio::null()).stderr(Stdio::null());
        let started = Instant::now();
        // `dfrotz` calls the end of its input an error.
        command.status().unwrap();
        started.elapsed()
    };
    let (ours, theirs) = race(story, STARTS, time);
    let (baseline, is_met) =
        (format!("`dfrotz`: {theirs}"), ours.median() <= 3.0 * theirs.median());
    row("Start, answer one piped line, and exit", ours, &baseline, "within 3 times", is_met);
}

/// In the game with the most words.
fn first_line() {
    let lines = [
        ("en", "go to the kitchen"),
        ("es", "ve a la cocina"),
        ("fr", "va dans la cuisine"),
        ("de", "geh in die Küche"),
    ];
    for (language, line) in lines {
        let mut times = Times::default();
        for _ in 0..FIRST_LINES {
            let mut terminal = Terminal::start(by_ear_playing(
                &["shoe", "--seed", "1", "--lang", language],
                "off",
            ));
            terminal.await_prompt();
            terminal.press(line);
            std::thread::sleep(TYPING);
            let started = Instant::now();
            terminal.press("\r");
            terminal.await_prompt();
            times.add(started.elapsed());
        }
        let is_met = times.median() < 2.0;
        row(
            &format!("The first line at a terminal, `{language}`"),
            times,
            "",
            "under 2 ms",
            is_met,
        );
    }
}

fn script(commands: u32) -> String {
    WALK.iter().cycle().take(commands as usize).map(|line| format!("{line}\n")).collect()
}

fn piped_command(story: &Path) {
    let path = folder().join("script");
    fs::write(&path, script(COMMANDS) + "quit\nyes\n").unwrap();
    let time = |mut command: Command| -> Duration {
        let started = Instant::now();
        run(command.stdin(File::open(&path).unwrap()));
        started.elapsed() / COMMANDS
    };
    let (ours, theirs) = race(story, PIPED_RUNS, time);
    let (baseline, is_met) =
        (format!("`dfrotz`: {theirs}"), 15.0 * ours.median() <= theirs.median());
    row("A piped command, typos included", ours, &baseline, "15 times faster", is_met);
}

fn memory() {
    let [few, many] = peaks();
    let what = format!("Peak memory after {COMMANDS} commands, and ten times as many");
    let is_met = many < 12.0 && many < 1.05 * few;
    row(&what, format!("{few:.1} MB, {many:.1} MB"), "", "under 12 MB, and within 5%", is_met);
}

/// Both in one process, as two starts differ by half a megabyte in what they happen to map.
fn peaks() -> [f64; 2] {
    let mut command = by_ear("off");
    command.arg("--json").stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut game = command.spawn().unwrap();
    let (mut input, output) = (game.stdin.take().unwrap(), game.stdout.take().unwrap());
    let mut replies = BufReader::new(output).lines().skip(1);
    let peaks = [COMMANDS, 9 * COMMANDS].map(|commands| {
        for line in script(commands).lines() {
            writeln!(input, "{line}").unwrap();
            let reply = replies.next().unwrap().unwrap();
            assert!(reply.contains(r#""outcome":null"#), "the walk must not end the round");
        }
        peak_memory_mb(game.id())
    });
    drop(input);
    game.wait().unwrap();
    peaks
}
