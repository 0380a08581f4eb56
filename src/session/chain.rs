//! From a line to its commands, one after another, until one is refused or raises an alarm.

use std::mem::take;

use super::dialogue::{Chain, Flow, Question, Resolved};
use super::dispatch;
use super::handlers::doubts::Clarity;
use super::handlers::{doubts, foresight, keys, misreadings, saves, scene};
use super::menu;
use super::meta_verbs::MetaVerb;
use super::parts::Parts;
use super::policy::{self, Verdict};
use super::reading;
use super::{building_words, choices};
use crate::engine::{Arg, Command, Detail, Key, Line, Tone};
use crate::parser::{Failure, Intent, Mood, Order, Target};
use crate::profile::quote;

/// In characters.
pub const LONGEST_LINE: usize = 2000;
/// The most commands in one line.
const LONGEST_CHAIN: usize = 30;

pub fn is_too_long(line: &str) -> bool {
    line.len() > LONGEST_LINE && line.chars().count() > LONGEST_LINE
}

pub fn hear(parts: &mut Parts, line: &str, clarity: Clarity) {
    if line.trim().is_empty() {
        press_enter(parts);
        return;
    }
    let (line, chain) = reading::take(parts, line);
    if chain.len() > LONGEST_CHAIN {
        parts.dialogue.refuse(Line::new("chain-too-long").with("most", LONGEST_CHAIN));
        return;
    }
    parts.dialogue.mentions.start_line(&chain);
    if clarity == Clarity::Unclear && doubts::ask_if_misheard(parts, &line, &chain) {
        return;
    }
    follow(parts, chain);
    if parts.dialogue.draft.narration.lines.is_empty() {
        misreadings::explain(parts, Failure::Empty);
    }
    if parts.dialogue.draft.understood.is_empty() {
        parts.dialogue.history.misread = Some(line);
    }
}

pub fn press(parts: &mut Parts, key: Key) {
    let aimed = parts.table.aim.as_mut().map(take).unwrap_or_default();
    if let Key::Letter(letter) = key
        && let Some(answer) = reading::read_answer(parts, &parts.parser().scan(&letter.to_string()))
    {
        follow(parts, answer);
    } else if let Some(command) = keys::press(parts, aimed, key) {
        accept(parts, &command);
    }
}

/// Enter alone takes the obvious next step, where there is one and it is harmless.
fn press_enter(parts: &mut Parts) -> Flow {
    let front_end = parts.profile.settings().capabilities;
    match (&parts.dialogue.question, parts.table.round()) {
        (Some(question), _) if question.is_invitation() => accept(parts, &MetaVerb::Yes.command()),
        _ if choices::leads_to_next_level(parts) => accept(parts, &MetaVerb::NextLevel.command()),
        (None, None) if parts.table.building().is_some() => scene::set(parts),
        (None, None) => accept(parts, &menu::usual(parts)),
        // A blank line in a file of commands is no command, but a program awaits an answer.
        _ if !front_end.has_listener && !front_end.takes_canonical => Flow::Next,
        _ => parts.dialogue.confirm(Line::new("empty-line")),
    }
}

fn follow(parts: &mut Parts, mut chain: Chain) {
    let mut owes_prompt = false;
    while let Some(intent) = chain.pop_front() {
        owes_prompt |= parts.dialogue.drop_prompts();
        let flow = match intent {
            // "I've had enough, let's play classic" says where to go instead.
            Intent::Order(order) if order.verb.id == MetaVerb::Quit.id() && leads_on(&chain) => {
                Flow::Next
            }
            Intent::Order(order) => obey(parts, order, &mut chain),
            Intent::Number(number) => choose(parts, number, accept),
            Intent::AboutNumber(number) => choose(parts, number, ask_about),
            Intent::Skipped(words) => {
                parts.dialogue.confirm(Line::new("dialogue-skipped").with("words", quote(&words)))
            }
            Intent::Quip(id) => misreadings::quip(parts, &id),
            Intent::Failure(failure) => misreadings::explain(parts, failure),
            Intent::Aside(noun) => {
                parts.dialogue.mentions.only(noun);
                Flow::Next
            }
        };
        if flow == Flow::Stop || parts.table.is_left() {
            abandon(parts, chain);
            break;
        }
    }
    let has_prompt =
        parts.dialogue.draft.narration.lines.iter().any(|line| line.tone == Tone::Prompt);
    if owes_prompt && !has_prompt && !parts.table.is_left() {
        parts.dialogue.say(choices::announcement(parts).detail(Detail::Normal));
    }
}

fn leads_on(rest: &Chain) -> bool {
    let Some(Intent::Order(next)) = rest.front() else { return false };
    matches!(next.verb.id.parse(), Ok(MetaVerb::Play | MetaVerb::Menu))
}

fn resolve(parts: &Parts, order: &Order) -> Resolved {
    let (parser, round) = (parts.parser(), parts.table.round());
    if order.target == Target::noun(Command::ONWARD) {
        let mut walks = parts.dialogue.history.last_walk.clone().into_iter().chain(order.command());
        let is_open = |walk: &Command| {
            round.is_some_and(|it| it.play.is_action(walk) && !it.play.refuses(walk))
        };
        return walks.find(is_open).map_or(Resolved::What, |walk| Resolved::Commands(vec![walk]));
    }
    let at_hand = || round.map(|round| round.play.at_hand(order.verb.id)).unwrap_or_default();
    parts.dialogue.mentions.resolve(order, &parser, at_hand)
}

fn obey(parts: &mut Parts, order: Order, rest: &mut Chain) -> Flow {
    // A yes that is in doubt, or is itself a question, leaves the open question as it is.
    let is_unsure = order.is_doubtful() || matches!(order.mood, Mood::Question | Mood::Remark);
    if order.verb.is_answer() && is_unsure {
        return misreadings::explain(parts, Failure::Empty);
    }
    let commands = match resolve(parts, &order) {
        Resolved::Commands(commands) => commands,
        _ if order.mood == Mood::Remark => return parts.dialogue.confirm(Line::new("remark")),
        Resolved::What if order.mood == Mood::Question => {
            return misreadings::explain(parts, Failure::Empty);
        }
        Resolved::Which(nouns) => return misreadings::ask_which(parts, order, &nouns, take(rest)),
        Resolved::What => return misreadings::ask_what(parts, order.verb),
        Resolved::NothingLeft => return parts.dialogue.refuse(Line::new("nothing-left")),
    };
    let verdict = policy::verdict(parts, &order, &commands);
    match (verdict, commands.as_slice()) {
        (Verdict::Leave, [command, ..]) => return foresight::note(parts, command),
        (Verdict::Answer, [command, ..]) => return foresight::answer(parts, order.verb, command),
        // Words that are no save's name were not understood, though the reply can list the saves.
        (_, [command])
            if saves::names_none(&parts.profile, command)
                && (order.is_doubtful() || command.verb == MetaVerb::DeleteSave.id()) =>
        {
            return dispatch::perform(parts, command);
        }
        (Verdict::Confirm, _) => return doubts::confirm(parts, order, &commands, take(rest)),
        _ => {}
    }
    doubts::tell_detail(parts, &order);
    if !order.corrections.is_empty() {
        parts.dialogue.say(Line::new("corrected").with("words", Arg::and(order.corrections)));
    }
    let implied = parts.table.unfinished().and_then(|it| it.play.implied(commands.first()?));
    let mut commands = implied.into_iter().chain(commands);
    let first = commands.next();
    for later in commands.rev() {
        rest.push_front(Intent::Order(Order::exactly(order.verb, later)));
    }
    first.map_or(Flow::Next, |command| accept(parts, &command))
}

/// Passes on the command that an option stands for. If there is none, says so.
fn choose(parts: &mut Parts, number: u32, then: fn(&mut Parts, &Command) -> Flow) -> Flow {
    match choices::with_quit(parts).iter().find(|choice| choice.number == number) {
        Some(choice) => then(parts, &choice.command),
        None => choices::refuse(parts, Line::new("no-such-option").with("number", number)),
    }
}

pub fn ask_about(parts: &mut Parts, command: &Command) -> Flow {
    let Some(order) = parts.parser().order(command.clone()) else { return Flow::Stop };
    let mood = if order.verb.acts() { Mood::Question } else { Mood::Order };
    obey(parts, Order { mood, ..order }, &mut Chain::new())
}

/// Carries out a command that the player gave.
pub fn accept(parts: &mut Parts, command: &Command) -> Flow {
    note(parts, command);
    match (command.verb.parse(), &parts.dialogue.question, command.numbers().next()) {
        (Ok(MetaVerb::Yes), Some(Question::Doubt(chain)), _) => {
            let chain = chain.clone();
            scene::take_questions(parts);
            follow(parts, chain);
            Flow::Next
        }
        // "Play 2".
        (Ok(MetaVerb::Play), _, Some(number)) if command.object().is_none() => {
            scene::take_questions(parts);
            choose(parts, number, accept)
        }
        _ => dispatch::perform(parts, command),
    }
}

fn note(parts: &mut Parts, command: &Command) {
    if command.verb == building_words::ANSWER.id {
        return;
    }
    parts.dialogue.mentions.add(command);
    let canonical = parts.table.round().map(|round| round.play.canonical(command.clone()));
    parts.dialogue.draft.understood.push(canonical.unwrap_or_else(|| command.clone()));
    parts.dialogue.draft.ends_with_action = false;
}

/// What is left of a chain was still understood, unless none of the line before it was.
fn abandon(parts: &mut Parts, rest: Chain) {
    let has_begun = !parts.dialogue.draft.understood.is_empty();
    let mut has_more = rest.iter().any(|intent| matches!(intent, Intent::Number(_)));
    for intent in &rest {
        let Intent::Order(order) = intent else {
            has_more |= has_begun && matches!(intent, Intent::Failure(_) | Intent::Skipped(_));
            continue;
        };
        has_more |= order.is_doubtful() || order.mood != Mood::Order;
        let Resolved::Commands(commands) = resolve(parts, order) else { continue };
        has_more |= !commands.is_empty();
        if policy::verdict(parts, order, &commands) == Verdict::Act {
            for command in &commands {
                if has_begun { note(parts, command) } else { parts.dialogue.mentions.add(command) }
            }
        }
    }
    if has_more && parts.table.unfinished().is_some() && !parts.table.is_left() {
        parts.dialogue.say_before_prompts(Line::new("chain-stopped"));
    }
}
