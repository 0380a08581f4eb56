//! How a case opens and closes, and how it stands.

use std::cmp::Ordering;

use super::super::rules::{Case, Shoe, Twist, advice};
use super::barks;
use crate::engine::{Detail, Line, Narration};

/// Each has an opening, `ask-story-N`, and an ending, `ask-motive-N`.
const STORIES: u64 = 10;

fn story(game: &Shoe, case: &Case, part: &str) -> Line {
    game.line(format!("ask-{part}-{}", case.seed % STORIES + 1))
}

/// The twist's own message of a family, such as `ask-silent-nap`.
pub fn about_twist(game: &Shoe, family: &str, twist: &Twist) -> Line {
    let line = game.line(format!("ask-{family}-{}", <&str>::from(twist)));
    match *twist {
        Twist::Nap(bed) => line.with("room", game.house.name(bed)),
        _ => line,
    }
}

pub fn open(game: &Shoe, case: &Case, out: &mut Narration) {
    out.say(story(game, case, "story").detail(Detail::Normal));
    out.lines.extend(game.house.introduction());
    out.say(about_twist(game, "twist", &case.twist));
    out.say(barks::treats(game, "ask-rules"));
}

pub fn recap(game: &Shoe, case: &Case, out: &mut Narration) {
    out.lines.extend(case.answers.iter().map(|answer| barks::fact(game, *answer)));
    if case.answers.is_empty() {
        out.say(Line::new("ask-no-answers"));
    }
    out.say(about_twist(game, "twist", &case.twist).detail(Detail::Normal));
    out.say(barks::treats(game, "ask-treats"));
}

pub fn close(game: &Shoe, out: &mut Narration) {
    let Some(case) = &game.case else { return };
    out.say(story(game, case, "motive").detail(Detail::Normal));
    if let Some(fib) = case.fib().and_then(|at| case.answers.get(at)) {
        let line = Line::new("ask-the-fib").with("question", game.question(fib.query));
        out.say(line.with("yes", fib.is_yes).detail(Detail::Normal));
    }
    if let Some(par) = advice::par(game) {
        let id = match game.final_time().cmp(&par) {
            Ordering::Less => "ask-under-par",
            Ordering::Equal => "ask-on-par",
            Ordering::Greater => "ask-over-par",
        };
        out.say(Line::new(id).with("par", Line::new("shoe-score").with("score", par)));
    }
}
