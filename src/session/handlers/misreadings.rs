//! Replies to lines that ask for nothing that the game has, or leave something open. They cost nothing.

use itertools::Itertools;

use super::{recall, scene};
use crate::engine::{Arg, Choice, Command, Line, Verb, spoken};
use crate::parser::{Failure, Intent, Order};
use crate::profile::quote;
use crate::session::choices;
use crate::session::dialogue::{Chain, Flow, Question};
use crate::session::meta_verbs::MetaVerb;
use crate::session::parts::Parts;
use crate::session::table::Round;

/// How like a word of an option an unknown one must be, from 0 to 1.
const LIKENESS: f64 = 0.88;
/// Of the options, beside "hint" or "help".
const MOST_SUGGESTED: usize = 2;

/// Says which part was not understood, and offers the likeliest thing that can be done.
pub fn explain(parts: &mut Parts, failure: Failure) -> Flow {
    let unknown = |words: &str| Line::new("unknown-word").with("words", quote(words));
    let (why, likeliest) = match &failure {
        Failure::Negated => return parts.dialogue.confirm(Line::new("negated")),
        Failure::Empty => (Line::new("not-understood"), None),
        Failure::Unknown { words } => {
            (recall::about(parts, words).unwrap_or(unknown(words)), resembling(parts, words))
        }
        Failure::NoVerb { words: None, instead } => (Line::new("remark"), Some(instead.clone())),
        Failure::NoVerb { words: Some(words), instead } => (unknown(words), Some(instead.clone())),
        Failure::Misfit { verb, verb_words, words, instead } => {
            let id = if instead.is_some() { "wrong-object" } else { "unknown-object" };
            let line = Line::new(id).with("verb", verb_words.as_str()).with("words", quote(words));
            let known = instead.is_none().then(|| recall::about(parts, words)).flatten();
            let only = || {
                let only = choices::of(parts, verb).into_iter().exactly_one().ok();
                only.filter(|_| !verb.is_aimed()).map(|it| it.command)
            };
            let instead = instead.clone().filter(|command| is_possible(parts, command));
            (known.unwrap_or(line), instead.or_else(|| resembling(parts, words)).or_else(only))
        }
    };
    parts.dialogue.refuse(why);
    match (likeliest.filter(|command| is_possible(parts, command)), failure) {
        (Some(command), Failure::NoVerb { words: None, .. }) => {
            offer(parts, "dialogue-offer", &command)
        }
        (Some(command), _) => offer(parts, "did-you-mean", &command),
        (None, Failure::Misfit { verb, .. }) if !choices::of(parts, &verb).is_empty() => {
            choices::announce_for(parts, &verb);
            Flow::Stop
        }
        (None, _) => suggest(parts),
    }
}

pub fn is_possible(parts: &Parts, command: &Command) -> bool {
    parts.table.round().is_none_or(|round| !round.play.refuses(command))
}

/// Asks with a message that is given the `$command`, which a yes then does.
pub fn offer(parts: &mut Parts, message: &'static str, command: &Command) -> Flow {
    let parser = parts.locale.parser_of(&command.verb, parts.table.round());
    let Some(order) = parser.order(command.clone()) else { return suggest(parts) };
    scene::take_questions(parts);
    let question = Line::new(message).with("command", parts.wording(command));
    parts.dialogue.ask(question, Question::Doubt([Intent::Order(order)].into()))
}

/// The few most useful things to say now.
pub fn suggest(parts: &mut Parts) -> Flow {
    let last = if parts.table.unfinished().is_some() { MetaVerb::Hint } else { MetaVerb::Help };
    let listed = choices::all(parts).into_iter().filter(|choice| choice.listed);
    let first: Vec<Arg> = match parts.table.awaited() {
        _ if choices::awaits_yes_or_no(parts) => {
            [MetaVerb::Yes, MetaVerb::No].map(|it| parts.wording(&it.command())).into()
        }
        Some(lesson) => vec![parts.wording(&lesson)],
        None => listed.take(MOST_SUGGESTED).map(|choice| choice.label.into()).collect(),
    };
    let all = first.into_iter().chain([parts.wording(&last.command())]);
    let quoted = all.map(|words| Line::new("quoted").with("words", words));
    parts.dialogue.say(Line::new("try-options").with("options", Arg::or(quoted)));
    Flow::Stop
}

/// The option whose label has a word most like one of these.
fn resembling(parts: &Parts, words: &str) -> Option<Command> {
    let typed = spoken(words);
    let likeness = |choice: &Choice| {
        let label = spoken(&parts.locale.language.phrase(&choice.label));
        let pairs =
            label.split(' ').filter(|word| word.len() > 3).cartesian_product(typed.split(' '));
        pairs.map(|(own, typed)| strsim::jaro_winkler(own, typed)).fold(0.0, f64::max)
    };
    let listed = choices::all(parts).into_iter().filter(|choice| choice.listed);
    let scored = listed.map(|choice| (likeness(&choice), choice.command));
    scored.filter(|(score, _)| *score >= LIKENESS).max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
}

pub fn quip(parts: &mut Parts, id: &str) -> Flow {
    let own = parts.table.unfinished().map(|round| round.game.line(&format!("quip-{id}")));
    let common = Line::new(format!("quip-{id}"));
    let line = own.into_iter().chain([common]).find(|line| parts.locale.language.has(&line.id));
    let Some(line) = line.or(parts.table.outcome().map(|_| Line::new("round-over"))) else {
        return explain(parts, Failure::Empty);
    };
    // Said through the round, so that its wordings take turns.
    if scene::narrate(parts, |_, out| out.say(line.clone())).is_none() {
        parts.dialogue.say(line);
    }
    Flow::Next
}

pub fn ask_which(parts: &mut Parts, order: Order, nouns: &[String], rest: Chain) -> Flow {
    let (parser, Parts { table, dialogue, .. }) = (parts.parser(), parts);
    let Order { verb, mood, .. } = order;
    let grammar = table.round().map(Round::grammar).unwrap_or_default();
    let own_name = |noun| grammar.nouns_named(noun).find_map(|it| it.name.clone());
    let name = |noun| match (table.mode(), own_name(noun)) {
        (_, Some(name)) => name,
        (Some(mode), _) if grammar.has_noun(noun) => (mode.noun)(noun),
        _ => Line::new("typed").with("words", parser.spell(&Command::new("").noun(noun))),
    };
    let options =
        choices::numbered(nouns.iter().map(|it| (Command::new(verb.id).noun(it), name(it))));
    let line = Line::new("which").with("options", Choice::numbered(&options));
    dialogue.ask(line, Question::Which { verb, mood, options, rest })
}

pub fn ask_what(parts: &mut Parts, verb: Verb) -> Flow {
    let id = if verb.id == MetaVerb::Examine.id() { "what-thing" } else { "what-place" };
    parts.dialogue.ask(Line::new(id), Question::What(verb));
    choices::announce_for(parts, &verb);
    Flow::Stop
}
