//! When to ask "Did you mean...?" before doing what a line seems to say.

use crate::engine::{Arg, Command, Line, Manner};
use crate::parser::{Intent, Order};
use crate::profile::quote;
use crate::session::choices;
use crate::session::dialogue::{Chain, Question};
use crate::session::meta_verbs::MetaVerb;
use crate::session::parts::Parts;

/// Whether a line may not be what the player said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    None,
    Misheard,
}

pub fn is_worth_asking(parts: &Parts, order: &Order, commands: &[Command]) -> bool {
    // "Easy!" in the middle of a round is more likely a boast than a change of mode.
    let is_rash = order.is_bare
        && parts.table.progress().is_some()
        && order.verb.id.parse().is_ok_and(MetaVerb::leaves_round);
    // These choose from a list: the words are on it, or else it is only read out.
    let is_settled = |command: &Command| match command.verb.parse() {
        Ok(MetaVerb::Load | MetaVerb::DeleteSave) => command.text().is_some(),
        Ok(MetaVerb::Language) => command.object().is_none(),
        _ => false,
    };
    is_rash || order.doubtful && !commands.iter().all(is_settled)
}

/// Asks before a doubtful hearing does anything that costs or lasts, and says whether it did.
pub fn ask_if_misheard(parts: &mut Parts, line: &str, chain: &Chain) -> bool {
    let parser = parts.parser();
    let offered = choices::with_quit(parts);
    let option = |intent: &Intent| {
        offered.iter().find(|it| matches!(intent, Intent::Number(number) if *number == it.number))
    };
    let order = |intent: &Intent| match intent {
        Intent::Order(order) => Some(order.clone()),
        _ => parser.order(option(intent)?.command.clone()),
    };
    let orders = Vec::from_iter(chain.iter().filter_map(order));
    let awaits_answer = choices::awaits_yes_or_no(parts);
    let is_answering = awaits_answer && orders.iter().any(|it| it.verb.is_answer());
    // A second question would take the place of the one that is being answered.
    if is_answering && parts.dialogue.question.is_some() {
        parts.dialogue.pass_over_reply();
        parts.dialogue.say(Line::new("voice-yes-or-no"));
        return true;
    }
    let matters = |order: &Order| order.verb.acts() && (awaits_answer || !order.verb.is_answer());
    if !orders.iter().any(matters) {
        return false;
    }
    let label = chain.front().and_then(option).map(|choice| Arg::from(choice.label.clone()));
    // What an option's number or a "yes" stands for is settled now, while its question is open.
    let offer = parts.table.round().and_then(|round| round.notes.offer.clone());
    let settle = |order: Order| match &offer {
        Some(offer) if order.verb.manner == Manner::Agreement => parser.order(offer.clone()),
        _ => Some(Order { doubtful: false, is_bare: false, ..order }),
    };
    let orders = Vec::from_iter(orders.into_iter().filter_map(settle));
    // What was heard may be garbled, so the question says what a yes would do.
    let spell = |order: &Order| Some(parts.spell(&order.command()?));
    let meaning: Option<Vec<String>> = orders.iter().map(spell).collect();
    let heard = label.or(meaning.map(Arg::commas)).unwrap_or_else(|| quote(line).into());
    let chain = orders.into_iter().map(Intent::Order).collect();
    parts.dialogue.ask(Line::new("did-you-mean").with("command", heard), Question::Doubt(chain));
    true
}
