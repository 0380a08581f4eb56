//! How a case opens and closes, and how it stands.

use std::cmp::Ordering;

use super::super::cases::{self, LADDER};
use super::super::rules::{Case, Origin, Shoe, TwistKind, advice};
use super::barks;
use crate::engine::{Arg, Detail, Line, Narration};

/// Each has an opening, `ask-story-N`, and an ending, `ask-motive-N`.
const STORIES: u64 = 10;

/// How it opens, and how it ends.
fn story(game: &Shoe, case: &Case) -> [Line; 2] {
    match case.deal.origin {
        Origin::Seed => ["story", "motive"].map(|part| {
            game.line(format!("ask-{part}-{}", case.seed % STORIES + 1)).detail(Detail::Normal)
        }),
        Origin::Level(level) => {
            ["opening", "ending"].map(|it| game.line(LADDER.story(it, level).id))
        }
        Origin::Friend(_) => ["challenge-opening", "challenge-ending"].map(|id| game.line(id)),
    }
}

/// The twist's own message of a family, such as `ask-silent-nap`.
pub fn about_twist(game: &Shoe, family: &str, twist: TwistKind) -> Line {
    let bed = game.case.as_ref().and_then(Case::bed).unwrap_or(game.room);
    game.line(format!("ask-{family}-{}", twist.as_ref())).with("room", game.house.name(bed))
}

pub fn twists(game: &Shoe) -> Vec<Line> {
    let all = game.case.iter().flat_map(|case| &case.twists);
    all.map(|twist| about_twist(game, "twist", twist.into())).collect()
}

pub fn open(game: &Shoe, case: &Case, out: &mut Narration) {
    let [opening, _] = story(game, case);
    let Origin::Level(level) = case.deal.origin else {
        out.lines
            .extend([opening].into_iter().chain(game.house.introduction()).chain(twists(game)));
        return out.say(barks::treats(game, "ask-rules"));
    };
    out.lines.extend([LADDER.heading(level), opening]);
    let known = if level > 1 { cases::level(level - 1).house.size() } else { 0 };
    let new = game.house.names(game.house.rooms().skip(known));
    let new = (!new.is_empty()).then(|| Line::new("cases-new-rooms").with("rooms", Arg::and(new)));
    out.lines.extend(new.into_iter().chain(twists(game)));
    out.say(Line { is_known: true, ..barks::treats(game, "ask-rules") });
}

pub fn recap(game: &Shoe, case: &Case, out: &mut Narration) {
    out.lines.extend(case.answers.iter().map(|answer| barks::fact(game, *answer)));
    if case.answers.is_empty() {
        out.say(Line::new("ask-no-answers"));
    }
    out.lines.extend(twists(game).into_iter().map(|line| line.detail(Detail::Normal)));
    out.say(barks::treats(game, "ask-treats"));
}

pub fn close(game: &Shoe, out: &mut Narration) {
    let Some(case) = &game.case else { return };
    let ([_, ending], is_plain) = (story(game, case), case.deal.origin == Origin::Seed);
    // A story's last line is what leads on, so it comes after the reckoning.
    out.lines.extend(is_plain.then(|| ending.clone()));
    if let Some(fib) = case.fib().and_then(|at| case.answers.get(at)) {
        let line = Line::new("ask-the-fib").with("question", game.question(fib.query));
        out.say(line.with("yes", fib.is_yes).detail(Detail::Normal));
    }
    if let Some(par) = advice::par(game) {
        let id = match game.final_time().cmp(&par) {
            Ordering::Less => "ask-under-par",
            Ordering::Equal => "ask-on-par",
            Ordering::Greater if par == 0 => "ask-par-none",
            Ordering::Greater => "ask-over-par",
        };
        out.say(Line::new(id).with("par", Line::new("shoe-score").with("score", par)));
    }
    out.lines.extend((!is_plain).then_some(ending));
}
