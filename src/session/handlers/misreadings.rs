//! Replies to lines that ask for nothing that the game has, or leave something open. They cost nothing.

use super::scene;
use crate::engine::{Choice, Command, Line, Verb, fold};
use crate::language::Register;
use crate::parser::{Failure, Order};
use crate::profile::quote;
use crate::session::choices;
use crate::session::dialogue::{Chain, Flow, Question};
use crate::session::meta_verbs::MetaVerb;
use crate::session::parts::Parts;
use crate::session::table::Round;

/// Shorter words of a description are seldom things.
const SHORTEST_SCENERY: usize = 4;

/// Says which part was not understood, and offers the nearest thing that works.
pub fn explain(parts: &mut Parts, failure: Failure) -> Flow {
    let parser = parts.parser();
    let instead = |command: &Command| Line::new("try").with("command", parser.spell(command));
    let unknown = |words: &str| Line::new("unknown-word").with("words", quote(words));
    match failure {
        Failure::Negated => return parts.dialogue.confirm(Line::new("negated")),
        Failure::Empty => parts.dialogue.say(Line::new("not-understood")),
        Failure::Unknown { words } | Failure::Misfit { words, instead: None, .. }
            if is_scenery(parts, &words) =>
        {
            parts.dialogue.say(Line::new("scenery"));
            return Flow::Stop;
        }
        Failure::Unknown { words } => parts.dialogue.say(unknown(&words)),
        Failure::NoVerb { words, instead: command } => {
            parts.dialogue.say(words.map_or(Line::new("remark"), |words| unknown(&words)));
            return parts.dialogue.refuse(instead(&command));
        }
        Failure::Misfit { verb, verb_words, words, instead: command } => {
            let line = Line::new(if command.is_some() { "wrong-object" } else { "unknown-object" });
            parts.dialogue.refuse(line.with("verb", verb_words).with("words", quote(&words)));
            match command {
                Some(command) => parts.dialogue.say(instead(&command)),
                None => choices::announce_for(parts, &verb),
            }
            return Flow::Stop;
        }
    }
    parts.dialogue.refuse(Line::new("try-options"))
}

pub fn quip(parts: &mut Parts, id: &str) -> Flow {
    let own = parts.table.unfinished().map(|round| round.game.line(&format!("quip-{id}")));
    let common = Line::new(format!("quip-{id}"));
    let line = own.into_iter().chain([common]).find(|line| parts.locale.language.has(&line.id));
    let otherwise = if parts.table.outcome().is_some() { "round-over" } else { "not-understood" };
    let line = line.unwrap_or(Line::new(otherwise));
    // Said through the round, so that its wordings take turns.
    if scene::narrate(parts, |_, out| out.say(line.clone())).is_none() {
        parts.dialogue.say(line);
    }
    Flow::Next
}

/// Whether the description of the place, or of the last action, names it.
pub fn is_scenery(Parts { table, locale, dialogue, .. }: &Parts, words: &str) -> bool {
    let Some(scene) = table.round().map(Round::scene) else { return false };
    let lines = scene.lines.iter().chain(&dialogue.history.last_turn);
    let texts = lines.map(|line| locale.language.render(line, Register::default()).text + " ");
    let description = fold(&texts.collect::<String>());
    let is_long = |word: &&str| word.len() >= SHORTEST_SCENERY;
    let described = || description.split(|c: char| !c.is_alphanumeric()).filter(is_long);
    let is_plural_of =
        |long: &str, short: &str| long.strip_prefix(short).is_some_and(|ending| ending.len() <= 2);
    let is_described =
        |word| described().any(|known| is_plural_of(known, word) || is_plural_of(word, known));
    fold(words).split_whitespace().filter(is_long).any(is_described)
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
