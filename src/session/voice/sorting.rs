//! Whether some words are meant for the game, by what the parser makes of them.

use super::{Expectation, Fit, Sort};
use crate::engine::{Command, Object, spoken};
use crate::games;
use crate::parser::{Doubt, Failure, Intent, Mood, Order, Target};
use crate::session::handlers::{aliases, challenges};
use crate::session::meta_verbs::MetaVerb;
use crate::session::parts::Parts;
use crate::session::voice_words::Control;
use crate::session::{choices, reading};

/// The most commands in one breath.
const LONGEST_CHAIN: usize = 5;
/// In words.
const LONGEST_COMMAND: usize = 12;
const LONGEST_SURE_COMMAND: usize = 9;
const LONGEST_ATTEMPT: usize = 6;
/// What people say to each other all the time.
const PLEASANTRIES: [&str; 3] = ["hello", "thanks", "swear"];

/// It is equal for words that mean the same.
#[derive(PartialEq)]
pub struct Meaning {
    control: Option<Control>,
    pub clauses: Vec<Clause>,
}

#[derive(PartialEq)]
pub enum Clause {
    /// Words that the parser is not asked about, as they are [`spoken`].
    Words(String),
    /// By its verb's id, however it was worded.
    Order(String, Target, Mood),
    Other(Intent),
}

pub fn classify(parts: &Parts, expected: &Expectation, words: &str) -> (Sort, Meaning) {
    let (control, (sort, clauses)) = match parts.locale.voice_words().control(words) {
        Some((Control::Wake, _)) => (Some(Control::Wake), (Sort::Expected, Vec::new())),
        _ if expected.is_asleep => (None, (Sort::Talk, vec![Clause::Words(spoken(words))])),
        Some((control, "")) => (Some(control), (Sort::Expected, Vec::new())),
        Some((Control::Insist, rest)) => (None, classify_line(parts, expected, rest)),
        Some((control, rest)) => (Some(control), classify_line(parts, expected, rest)),
        None => (None, classify_line(parts, expected, words)),
    };
    // It may be a whole command only as things stood before: "no, I said yes".
    let sort = if control.is_some() && sort == Sort::Attempt { Sort::Command } else { sort };
    (sort, Meaning { control, clauses })
}

fn classify_line(parts: &Parts, expected: &Expectation, line: &str) -> (Sort, Vec<Clause>) {
    let listed = match expected.fit(line, true) {
        Fit::Number => Sort::Number,
        Fit::Expected => Sort::Expected,
        Fit::Known | Fit::Foreign => Sort::Talk,
    };
    if parts.table.building().is_some() {
        return (listed.max(Sort::Command), vec![Clause::Words(spoken(line))]);
    }
    let line = aliases::expand(parts, line);
    let intents = reading::read(parts, &parts.parser().scan(&line));
    if let Some(code) = intents.front().and_then(challenges::code_in) {
        return (sort_of_code(code), vec![Clause::Words(code.to_owned())]);
    }
    let offered = choices::all(parts);
    let awaits_answer = choices::awaits_yes_or_no(parts);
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
            judge(order, Sort::Likely)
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
    let is_bare = |intent: &Intent| matches!(intent, Intent::Order(order) if order.is_bare());
    let sort = match intents.len() {
        // Words that only happen to follow each other: "east south", or a list of exits.
        count @ 2.. if length < 2 * count || intents.iter().any(is_bare) => sort.min(Sort::Attempt),
        // Other talk seldom runs to several words and is still just one plain command.
        1 if sort == Sort::Command && length >= 3 => Sort::Likely,
        _ => sort,
    };
    let parser = match intents.front() {
        Some(Intent::Order(order)) => parts.locale.parser_of(order.verb.id, parts.table.round()),
        _ => parts.parser(),
    };
    let sort = match parser.scan(&line).count_unknown() {
        _ if sort == Sort::Attempt && length > LONGEST_ATTEMPT => Sort::Talk,
        0 if length > LONGEST_SURE_COMMAND * intents.len() => sort.min(Sort::Attempt),
        0 => sort,
        1 if sort > Sort::Attempt && length <= LONGEST_ATTEMPT => Sort::Attempt,
        _ if intents.iter().all(holds_own_words) => sort.min(Sort::Attempt),
        _ => Sort::Talk,
    };
    (sort.max(listed), intents.into_iter().map(|intent| clause(parts, intent)).collect())
}

/// A code's check digits vouch for it, and one that is wrong or unfinished does no harm.
fn sort_of_code(digits: &str) -> Sort {
    if games::challenge(digits).is_ok() { Sort::Expected } else { Sort::Command }
}

fn clause(parts: &Parts, intent: Intent) -> Clause {
    // A name can be spelled in many ways, which all agree that something is being named.
    let is_naming = holds_own_words(&intent);
    let Intent::Order(order) = intent else { return Clause::Other(intent) };
    match order.command().zip(parts.table.round()).map(|(it, round)| round.play.canonical(it)) {
        _ if is_naming => Clause::Order(order.verb.id.to_owned(), Target::Unnamed, order.mood),
        Some(command) => Clause::Order(command.verb, Target::Terms(command.terms), order.mood),
        None => Clause::Order(order.verb.id.to_owned(), order.target, order.mood),
    }
}

/// `at_best` is its sort if it is a plain and whole order.
fn judge(order: &Order, at_best: Sort) -> Sort {
    let lacks_object = order.target == Target::Unnamed
        && matches!(order.verb.object, Object::Needed(_) | Object::Terms(_));
    match order.mood {
        Mood::Remark => Sort::Talk,
        _ if !order.verb.acts() && order.doubts.contains(&Doubt::Talk) => Sort::Talk,
        Mood::Question if order.verb.acts() => Sort::Attempt,
        // "See you later" is mostly said to someone in the room.
        _ if order.verb.id == MetaVerb::Pause.id() => Sort::Attempt,
        _ if order.is_doubtful() || lacks_object || !order.corrections.is_empty() => Sort::Attempt,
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
