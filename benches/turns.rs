//! The cost of one line, from the text typed to the JSON that answers it.

use by_ear::Headless;
use divan::Bencher;
use divan::counter::CharsCount;

fn main() {
    divan::main();
}

/// A game that has built its parser and its speller, which it does only once.
fn warmed(arguments: &[&str]) -> Headless {
    let (mut game, _) = Headless::start(&[arguments, &["--seed", "1"]].concat()).unwrap();
    game.send("invetnory");
    game
}

#[divan::bench(args = ["shoe", "escape", "cheese"])]
fn start(game: &str) -> Headless {
    Headless::start(&[game, "--seed", "1"]).unwrap().0
}

#[divan::bench(args = ["en", "es", "fr", "de"])]
fn first_line(bencher: Bencher, language: &str) {
    bencher
        .with_inputs(|| Headless::start(&["shoe", "--seed", "1", "--lang", language]).unwrap().0)
        .bench_local_refs(|game| game.send("look"));
}

/// A move, the action, and every rat's answer.
#[divan::bench(args = ["normal", "hard"])]
fn turn_on_the_largest_town(bencher: Bencher, mode: &str) {
    let town = || warmed(&["cheese", "--size", "99", "--mode", mode]);
    let turn = |game: &mut Headless| game.send("move 2 north") + &game.send("wait");
    assert!(turn(&mut town()).contains(r#""turn":2"#));
    bencher.with_inputs(town).bench_local_refs(turn);
}

/// A whole campaign. An item is one step: three hints, and the move that they advise.
#[divan::bench(sample_count = 10)]
fn campaign(bencher: Bencher) {
    let play = |game: &mut Headless| {
        let mut turn = || ["hint", "hint", "hint", "yes"].map(|line| game.send(line));
        (1..).find(|_| !turn()[3].contains(r#""outcome":null"#))
    };
    let start = || warmed(&["cheese", "--mode", "campaign"]);
    let steps: usize = play(&mut start()).unwrap();
    bencher.counter(steps).with_inputs(start).bench_local_refs(play);
}

#[divan::bench(args = ["please walk to the kitchen", "plese wlak to teh kitchn"])]
fn sentence(bencher: Bencher, line: &str) {
    assert!(warmed(&["escape"]).send(line).contains(r#""understood":["go kitchen"]"#));
    bencher.with_inputs(|| warmed(&["escape"])).bench_local_refs(|game| game.send(line));
}

/// If time is linear in a line's length, the characters a second hold steady.
#[divan::bench(args = [125, 250, 500, 1000, 2000])]
fn line_of_length(bencher: Bencher, length: usize) {
    let words = "plese wlak quietly past the zorblat towards the kitchn ";
    let line: String = words.chars().cycle().take(length).collect();
    let mut game = warmed(&["shoe"]);
    bencher.counter(CharsCount::new(length)).bench_local(|| game.send(&line));
}
