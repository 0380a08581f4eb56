//! What a line asks for, in the light of the aliases, the open question and the line before.

use super::building_words;
use super::choices::{self, awaits_yes_or_no};
use super::dialogue::{Chain, Question};
use super::handlers::{aliases, own_houses};
use super::meta_verbs::MetaVerb;
use super::parts::Parts;
use crate::engine::{Term, spoken};
use crate::games;
use crate::parser::{Context, Intent, Order, Target};

/// The line as the parser is given it.
pub fn prepare(parts: &mut Parts, typed: &str) -> String {
    let line: String = typed.chars().filter_map(printable).collect();
    let line = aliases::expand(parts, &line);
    // The builder has its own "I meant".
    let misread =
        parts.dialogue.history.misread.take().filter(|_| parts.table.building().is_none());
    misread.and_then(|earlier| parts.parser().mend(&earlier, &line)).unwrap_or(line)
}

/// What the line means if it answers the open question, where that is not what it usually means.
pub fn read_answer(parts: &Parts, line: &str) -> Option<Chain> {
    if awaits_yes_or_no(parts) {
        return Some([Intent::Order(parts.parser().yes_or_no(line)?)].into());
    }
    if let Some(Question::List(_)) = &parts.dialogue.question {
        // "Continue 2".
        let [Intent::Order(order)] = &parts.locale.parser(None).parse(line, None)[..] else {
            return None;
        };
        let command = order.command().filter(|it| it.verb == MetaVerb::Continue.id())?;
        let [Term::Number(number)] = command.terms[..] else { return None };
        return Some([Intent::Number(number)].into());
    }
    let Question::Which { verb, mood, options, rest } = parts.dialogue.question.as_ref()? else {
        return None;
    };
    let nouns = options.iter().filter_map(|option| option.command.object().map(str::to_owned));
    let answer = parts.parser().which(line, *verb, &Vec::from_iter(nouns))?;
    Some([Intent::Order(Order { mood: *mood, ..answer })].into_iter().chain(rest.clone()).collect())
}

pub fn read(parts: &Parts, line: &str) -> Chain {
    if parts.table.building().is_some() {
        let options = choices::all(parts).len();
        return [building_words::read(&parts.locale, line, options)].into();
    }
    let intents = parts.parser().read(line, context(parts));
    let from_menu = own_house(parts, line, &intents)
        .or_else(|| another_round(parts, line, &intents))
        .or_else(|| another_game(parts, line, &intents));
    from_menu.map_or(intents, |order| vec![Intent::Order(order)]).into()
}

fn context(parts: &Parts) -> Context {
    Context {
        awaits_yes_or_no: awaits_yes_or_no(parts),
        awaited: match &parts.dialogue.question {
            Some(Question::What(verb)) => Some(*verb),
            _ => None,
        },
        takes_canonical: parts.profile.settings().capabilities.takes_canonical,
    }
}

/// The one sure order that the menu would take the line for.
fn in_menu(parts: &Parts, line: &str) -> Option<Order> {
    let intents = parts.locale.parser(None).read(line, context(parts));
    let [Intent::Order(order)] = &intents[..] else { return None };
    (!order.doubtful).then(|| order.clone())
}

/// No vocabulary has the names of the player's houses. A move or a canonical command comes first.
fn own_house(parts: &Parts, line: &str, intents: &[Intent]) -> Option<Order> {
    let is_move =
        |it: &Intent| matches!(it, Intent::Order(it) if it.verb.id.parse::<MetaVerb>().is_err());
    let is_canonical = context(parts).takes_canonical && parts.parser().canonical(line).is_some();
    let is_settled = is_canonical || !intents.is_empty() && intents.iter().all(is_move);
    parts.parser().order((!is_settled).then(|| own_houses::by_name(parts, line))??)
}

/// "Continue cheese" is about a kept round, but "continue to the cheese" is a move.
fn another_round(parts: &Parts, line: &str, intents: &[Intent]) -> Option<Order> {
    let verb = MetaVerb::Continue.id();
    let is_canonical = context(parts).takes_canonical && line.split(' ').next() == Some(verb);
    parts.table.round().filter(|_| is_canonical || parts.parser().mentions_verb(line, verb))?;
    let is_play = |intent: &Intent| match intent {
        Intent::Order(order) => order.verb.id.parse::<MetaVerb>().is_err() && !order.doubtful,
        other => matches!(other, Intent::Quip(_)),
    };
    let order =
        in_menu(parts, line).filter(|it| it.verb.id == verb && it.target.first_noun().is_some())?;
    let is_terse = parts.locale.parser(None).has_no_small_words(line);
    (is_canonical || is_terse || !intents.iter().any(is_play)).then_some(order)
}

/// Only the menu knows the games' names, which are other things inside a game: "play cheese".
fn another_game(parts: &Parts, line: &str, intents: &[Intent]) -> Option<Order> {
    let (play, game) = (MetaVerb::Play.id(), parts.table.game()?);
    let is_canonical = context(parts).takes_canonical && line.split(' ').next() == Some(play);
    // In Sarah's Escape, "escape" is also a thing to do.
    let opens_with_play =
        || line.split(' ').next().is_some_and(|it| parts.parser().is_just(it, play));
    let is_settled = matches!(intents, [Intent::Order(order), ..] if order.verb.id != play && !order.doubtful)
        && !(opens_with_play() && parts.locale.parser(None).has_no_small_words(line));
    let is_about_playing = is_canonical
        || !is_settled && (parts.parser().mentions_verb(line, play) || is_a_title(parts, line));
    let order = is_about_playing.then(|| in_menu(parts, line))??;
    let mut command = order.command()?;
    if command.nouns().all(|noun| games::find(noun).is_none() && game.mode(noun).is_none()) {
        let owner = command.nouns().find_map(|noun| games::with_mode(noun, None))?;
        command.terms.insert(0, Term::Noun(owner.id.to_owned()));
    }
    let wanted = command.nouns().find_map(games::find).filter(|_| command.verb == play)?;
    // "Play with the dog" does not start the dog's game afresh.
    let is_meant = wanted.id != game.id
        || parts.table.unfinished().is_none()
        || line.split(' ').nth(1) == Some(game.id);
    is_meant.then_some(Order { target: Target::Terms(command.terms), ..order })
}

/// Whether it is a game or a mode, just as the menu calls it.
fn is_a_title(parts: &Parts, line: &str) -> bool {
    let said = spoken(line);
    let games = games::ALL.iter().map(|game| game.line("title"));
    let titles = games::modes(None).map(|mode| mode.label()).chain(games);
    said.contains(' ')
        && titles.map(|it| spoken(&parts.locale.language.phrase(&it))).any(|it| it == said)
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
