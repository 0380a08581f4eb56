//! What a line asks for, in the light of the aliases, the open question and the line before.

use super::choices::awaits_yes_or_no;
use super::dialogue::{Chain, Question};
use super::dispatch::Parts;
use super::handlers::aliases;
use super::meta_verbs::MetaVerb;
use crate::engine::Term;
use crate::games;
use crate::parser::{Context, Intent, Order, Target};

/// The line as the parser is given it.
pub fn prepare(parts: &mut Parts, typed: &str) -> String {
    let line: String = typed.chars().filter_map(printable).collect();
    let line = expand_aliases(parts, &line);
    let misread = parts.dialogue.history().misread.take();
    misread.and_then(|earlier| parts.parser().mend(&earlier, &line)).unwrap_or(line)
}

pub fn expand_aliases(parts: &Parts, line: &str) -> String {
    aliases::expand(parts.profile.settings(), line.trim())
}

/// What the line means if it answers the open question, where that is not what it usually means.
pub fn read_answer(parts: &Parts, line: &str) -> Option<Chain> {
    if awaits_yes_or_no(parts.table, parts.dialogue) {
        return Some([Intent::Order(parts.parser().yes_or_no(line)?)].into());
    }
    let Question::Which { verb, mood, options, rest } = parts.dialogue.question()? else {
        return None;
    };
    let nouns = options.iter().filter_map(|option| option.command.object().map(str::to_owned));
    let answer = parts.parser().which(line, *verb, &Vec::from_iter(nouns))?;
    Some([Intent::Order(Order { mood: *mood, ..answer })].into_iter().chain(rest.clone()).collect())
}

pub fn read(parts: &Parts, line: &str) -> Chain {
    let context = Context {
        awaits_yes_or_no: awaits_yes_or_no(parts.table, parts.dialogue),
        awaited: match parts.dialogue.question() {
            Some(Question::What(verb)) => Some(*verb),
            _ => None,
        },
        takes_canonical: parts.profile.settings().capabilities.takes_canonical,
    };
    let intents = parts.parser().read(line, context);
    another_game(parts, line, &intents, context).unwrap_or(intents).into()
}

/// Only the menu knows the games' names, which are other things inside a game: "play cheese".
fn another_game(
    parts: &Parts,
    line: &str,
    intents: &[Intent],
    context: Context,
) -> Option<Vec<Intent>> {
    let play = MetaVerb::Play.id();
    let is_canonical = context.takes_canonical && line.split(' ').next() == Some(play);
    let is_settled =
        matches!(intents, [Intent::Order(order), ..] if order.verb.id != play && !order.doubtful);
    let is_about_playing = is_canonical || !is_settled && parts.parser().mentions_verb(line, play);
    let game = parts.table.game().filter(|_| is_about_playing)?;
    let in_menu = parts.locale.parser(None).read(line, context);
    let [Intent::Order(Order { verb, target: Target::Terms(terms), doubtful: false, .. })] =
        &in_menu[..]
    else {
        return None;
    };
    let is_game = |term: &Term| matches!(term, Term::Noun(id) if games::find(id).is_some());
    // "Play with the dog" does not start the dog's game afresh.
    let is_other =
        !terms.contains(&Term::Noun(game.id.to_owned())) || line.split(' ').nth(1) == Some(game.id);
    (verb.id == play && terms.iter().any(is_game) && is_other).then_some(in_menu)
}

/// What is typed may be said back, so it must hold nothing that a terminal would obey.
fn printable(character: char) -> Option<char> {
    match character {
        '\u{ad}' | '\u{200b}' | '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            None
        }
        _ if character.is_control() || character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}
