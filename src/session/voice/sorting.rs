//! Whether some words are meant for the game, by what the parser makes of them.

use super::{Expectation, Fit};
use crate::engine::{Command, Object, spoken};
use crate::parser::{Failure, Intent, Mood, Order, Target};
use crate::session::parts::Parts;
use crate::session::voice_words::Control;
use crate::session::{choices, reading};

/// The most commands in one breath.
const LONGEST_CHAIN: usize = 5;
/// In words.
const LONGEST_COMMAND: usize = 10;
const LONGEST_ATTEMPT: usize = 6;
/// What people say to each other all the time.
const PLEASANTRIES: [&str; 3] = ["hello", "thanks", "swear"];

/// What sort of thing a guess is, the least likely first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sort {
    Talk,
    /// Meant for the game, it seems, though it is no plain order.
    Attempt,
    Command,
    /// A command that is on offer, or is put in the game's own words.
    Expected,
    Number,
}

impl Sort {
    pub fn weight(self) -> f32 {
        match self {
            Self::Talk | Self::Attempt => Fit::Foreign.weight(),
            Self::Command => Fit::Known.weight(),
            Self::Expected => Fit::Expected.weight(),
            Self::Number => Fit::Number.weight(),
        }
    }
}

/// With its gist, which is the same for words that mean the same, and has a line for each command.
pub fn classify(parts: &Parts, expected: &Expectation, words: &str) -> (Sort, String) {
    match parts.locale.voice_words().control(words) {
        Some((Control::Wake, _)) => (Sort::Expected, format!("{:?}", Control::Wake)),
        _ if expected.is_asleep => (Sort::Talk, spoken(words)),
        Some((control, "")) => (Sort::Expected, format!("{control:?}")),
        Some((Control::Insist, rest)) => classify_line(parts, expected, rest),
        Some((control, rest)) => {
            let (sort, gist) = classify_line(parts, expected, rest);
            // It may be a whole command only as things stood before: "no, I said yes".
            let sort = if sort == Sort::Attempt { Sort::Command } else { sort };
            (sort, format!("{control:?} {gist}"))
        }
        None => classify_line(parts, expected, words),
    }
}

fn classify_line(parts: &Parts, expected: &Expectation, line: &str) -> (Sort, String) {
    let listed = match expected.fit(line, true) {
        Fit::Number => Sort::Number,
        Fit::Expected => Sort::Expected,
        Fit::Known | Fit::Foreign => Sort::Talk,
    };
    if parts.table.building().is_some() {
        return (listed.max(Sort::Command), spoken(line));
    }
    let line = reading::expand_aliases(parts, line);
    let intents = reading::read_answer(parts, &line).unwrap_or_else(|| reading::read(parts, &line));
    let offered = choices::all(parts.table, parts.dialogue);
    let awaits_answer = choices::awaits_yes_or_no(parts.table, parts.dialogue);
    let length = line.split(' ').count();
    let sort_of = |intent: &Intent| match intent {
        // "Okay" is said all the time, and "yes" less often.
        Intent::Order(order) if order.verb.is_answer() && !awaits_answer => {
            let is_plain =
                spoken(&line) == spoken(&parts.parser().spell(&Command::new(order.verb.id)));
            if is_plain { Sort::Attempt } else { Sort::Talk }
        }
        Intent::Order(order)
            if offered.iter().any(|it| order.command().as_ref() == Some(&it.command)) =>
        {
            judge(order, Sort::Expected)
        }
        Intent::Order(order) => judge(order, Sort::Command),
        // Numbers among other things are how the narrator reads the options out.
        Intent::Number(_) | Intent::AboutNumber(_) if intents.len() == 1 => Sort::Command,
        Intent::Quip(id) if !PLEASANTRIES.contains(&id.as_str()) => Sort::Attempt,
        Intent::Failure(Failure::Misfit { instead: Some(_), .. }) => Sort::Attempt,
        _ => Sort::Talk,
    };
    let is_brief = intents.len() <= LONGEST_CHAIN && length <= LONGEST_COMMAND * intents.len();
    let sort = intents.iter().map(sort_of).min().filter(|_| is_brief).unwrap_or(Sort::Talk);
    let is_bare = |intent: &Intent| matches!(intent, Intent::Order(order) if order.is_bare);
    let sort = match intents.len() {
        // Words that only happen to follow each other: "east south", or a list of exits.
        count @ 2.. if length < 2 * count || intents.iter().any(is_bare) => sort.min(Sort::Attempt),
        // Other talk seldom runs to several words and is still just one plain command.
        1 if sort == Sort::Command && length >= 3 => Sort::Expected,
        _ => sort,
    };
    let parser = match intents.front() {
        Some(Intent::Order(order)) => parts.locale.parser_of(order.verb.id, parts.table.round()),
        _ => parts.parser(),
    };
    let sort = match parser.count_unknown(&line) {
        _ if sort == Sort::Attempt && length > LONGEST_ATTEMPT => Sort::Talk,
        0 => sort,
        1 if sort > Sort::Attempt && length <= LONGEST_ATTEMPT => Sort::Attempt,
        _ if intents.iter().all(holds_own_words) => sort.min(Sort::Attempt),
        _ => Sort::Talk,
    };
    let gist = |intent: &Intent| match intent {
        Intent::Order(order) => match (order.command(), parts.table.round()) {
            (Some(it), Some(round)) => format!("{} {:?}", round.play.canonical(it), order.mood),
            _ => format!("{} {:?} {:?}", order.verb.id, order.target, order.mood),
        },
        other => format!("{other:?}"),
    };
    (sort.max(listed), intents.iter().map(gist).collect::<Vec<_>>().join("\n"))
}

/// `at_best` is its sort if it is a plain and whole order.
fn judge(order: &Order, at_best: Sort) -> Sort {
    let lacks_object = order.target == Target::Unnamed
        && matches!(order.verb.object, Object::Needed(_) | Object::Terms(_));
    match order.mood {
        Mood::Remark => Sort::Talk,
        Mood::Question if order.verb.acts() => Sort::Attempt,
        _ if order.doubtful || lacks_object || !order.corrections.is_empty() => Sort::Attempt,
        _ if holds_own_words(&Intent::Order(order.clone())) => Sort::Attempt,
        _ => at_best,
    }
}

/// Such as a save's name, which may be anything.
fn holds_own_words(intent: &Intent) -> bool {
    let Intent::Order(Order { verb, target: Target::Terms(terms), .. }) = intent else {
        return false;
    };
    matches!(verb.object, Object::Text | Object::Rest) && !terms.is_empty()
}
