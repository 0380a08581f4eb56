//! What a line asks for, in the light of the aliases, the open question and the line before.

use super::building_words;
use super::choices::{self, awaits_yes_or_no};
use super::dialogue::{Chain, Question};
use super::handlers::{aliases, own_houses, resuming};
use super::meta_verbs::MetaVerb;
use super::parts::Parts;
use crate::engine::{Stakes, Term, spoken};
use crate::games;
use crate::parser::{Context, Intent, Order, Scanned, Target};

/// The line as it was read, with what it asks for.
pub fn take(parts: &mut Parts, typed: &str) -> (String, Chain) {
    let line: String = typed.chars().filter_map(printable).collect();
    let line = aliases::expand(parts, &line);
    let (parser, misread) = (parts.parser(), parts.dialogue.history.misread.take());
    let scanned = parser.scan(&line);
    // The builder has its own "I meant".
    let misread = misread.filter(|_| parts.table.building().is_none());
    match misread.and_then(|earlier| scanned.mend(&earlier)) {
        Some(mended) => (mended.clone(), read(parts, &parser.scan(&mended))),
        None => (line.clone(), read(parts, &scanned)),
    }
}

pub fn read(parts: &Parts, scanned: &Scanned) -> Chain {
    if let Some(answer) = read_answer(parts, scanned) {
        return answer;
    }
    if parts.table.building().is_some() {
        let options = choices::all(parts).len();
        return [building_words::read(&parts.locale, scanned.line, options)].into();
    }
    let intents = scanned.read(context(parts));
    if let Some(number) = numbered_object(parts, scanned.line, &intents) {
        return [Intent::Number(number)].into();
    }
    let order = spoken_code(parts, &intents).or_else(|| own_house(parts, scanned, &intents));
    let order = order.or_else(|| for_the_menu(parts, scanned, &intents));
    order.map_or(intents, |it| vec![Intent::Order(it)]).into()
}

/// "Search 31", where option 31 is a search of something. To some verbs a number means more.
fn numbered_object(parts: &Parts, line: &str, intents: &[Intent]) -> Option<u32> {
    if intents.iter().all(|intent| matches!(intent, Intent::Order(order) if !order.is_doubtful())) {
        return None;
    }
    let (parser, (verb, number)) = (parts.parser(), line.trim().rsplit_once(' ')?);
    let number = parser.scan(number).digits()?.parse().ok().filter(|_| !line.contains('?'))?;
    let command = choices::all(parts).into_iter().find(|it| it.number == number)?.command;
    let has_object = command.object().is_some() && command.numbers().next().is_none();
    (has_object && parser.scan(verb).is_just(&command.verb)).then_some(number)
}

/// A friend's code may be in words, as dictation writes it.
fn spoken_code(parts: &Parts, intents: &[Intent]) -> Option<Order> {
    let [Intent::Order(order)] = intents else { return None };
    let command = order.command().filter(|it| it.verb == MetaVerb::Challenge.id())?;
    challenge(parts, &parts.parser().scan(command.text()?).digits()?)
}

fn challenge(parts: &Parts, code: &str) -> Option<Order> {
    parts.parser().order(MetaVerb::Challenge.command().with_text(code))
}

/// No vocabulary has the names of the player's houses. A move or a canonical command comes first.
fn own_house(parts: &Parts, scanned: &Scanned, intents: &[Intent]) -> Option<Order> {
    let is_in_round = parts.table.unfinished().is_some();
    let is_move = |intent: &Intent| match intent {
        Intent::Order(Order { verb, .. }) => {
            verb.id.parse::<MetaVerb>().is_err() || is_in_round && verb.stakes == Stakes::Free
        }
        _ => false,
    };
    let is_canonical = context(parts).takes_canonical && scanned.canonical().is_some();
    let is_settled = is_canonical || !intents.is_empty() && intents.iter().all(is_move);
    if is_settled {
        return None;
    }
    let goes_on = scanned.opens_with(MetaVerb::Continue.id());
    let half_built = goes_on.then(|| resuming::by_name(parts, scanned.line)).flatten();
    parts.parser().order(half_built.or_else(|| own_houses::by_name(parts, scanned.line))?)
}

/// What the line means if it answers the open question, where that is not what it usually means.
pub fn read_answer(parts: &Parts, scanned: &Scanned) -> Option<Chain> {
    match &parts.dialogue.question {
        _ if awaits_yes_or_no(parts) => Some([Intent::Order(scanned.yes_or_no()?)].into()),
        Some(Question::Code(start)) => {
            Some([Intent::Order(challenge(parts, &(start.clone() + &scanned.digits()?))?)].into())
        }
        // "Continue 2".
        Some(Question::List(_)) if scanned.mentions(MetaVerb::Continue.id()) => {
            let command = in_menu(parts, scanned.line)?.0.command()?;
            let [Term::Number(number)] = command.terms[..] else { return None };
            Some([Intent::Number(number)].into())
        }
        Some(Question::Which { verb, mood, options, rest }) => {
            let nouns = options.iter().filter_map(|it| it.command.object().map(str::to_owned));
            let answer = Order { mood: *mood, ..scanned.which(*verb, &Vec::from_iter(nouns))? };
            Some([Intent::Order(answer)].into_iter().chain(rest.clone()).collect())
        }
        _ => None,
    }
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

/// The one sure order that the menu would take the line for, and whether it is put tersely.
fn in_menu(parts: &Parts, line: &str) -> Option<(Order, bool)> {
    let parser = parts.locale.parser(None);
    let scanned = parser.scan(line);
    let [Intent::Order(order)] = &scanned.read(context(parts))[..] else { return None };
    (!order.is_doubtful()).then(|| (order.clone(), scanned.is_terse()))
}

/// Only the menu knows the games' names, which are other things inside a game. "Continue cheese" is
/// about a kept round, but "continue to the cheese" is a move.
fn for_the_menu(parts: &Parts, scanned: &Scanned, intents: &[Intent]) -> Option<Order> {
    let (game, line) = (parts.table.game()?, scanned.line);
    let (play, resume) = (MetaVerb::Play.id(), MetaVerb::Continue.id());
    let is_settled = intents.iter().any(|intent| match intent {
        Intent::Order(order) => ![play, resume].contains(&order.verb.id) && !order.is_doubtful(),
        other => matches!(other, Intent::Quip(_)) && scanned.mentions(resume),
    });
    let first_word = line.split(' ').next().filter(|_| context(parts).takes_canonical);
    let is_canonical = first_word.is_some_and(|word| [play, resume].contains(&word));
    let is_named = is_canonical || scanned.mentions(resume) || scanned.is_led_by(play);
    if !is_named && (is_settled || !scanned.mentions(play) && !is_a_title(parts, line)) {
        return None;
    }
    let (order, _) =
        in_menu(parts, line).filter(|(_, is_terse)| is_canonical || *is_terse || !is_settled)?;
    let mut command = order.command()?;
    if command.verb == resume {
        return command.object().map(|_| order);
    }
    if command.nouns().all(|noun| games::find(noun).is_none()) {
        // In "play hide", the game's own words have no mode of that one word.
        if command.nouns().any(|noun| game.mode(noun).is_some()) {
            return intents.iter().all(|it| it.try_as_order_ref().is_none()).then_some(order);
        }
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
