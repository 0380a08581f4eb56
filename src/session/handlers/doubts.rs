//! Asking "Did you mean...?" before doing what a line seems to say.

use crate::engine::{Arg, Command, Line, Manner};
use crate::parser::{Doubt, Intent, Mood, Order};
use crate::profile::quote;
use crate::session::choices;
use crate::session::dialogue::{Chain, Flow, Question};
use crate::session::parts::Parts;
use crate::session::policy::{self, Verdict};

/// Whether a line may not be what the player said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clarity {
    Clear,
    Unclear,
}

/// Names the words that are in doubt. A yes does the order, and then the rest of its line.
pub fn confirm(parts: &mut Parts, order: Order, commands: &[Command], mut rest: Chain) -> Flow {
    let words = order.doubts.iter().find_map(|doubt| match doubt {
        Doubt::Detail(words) | Doubt::Words(words) => Some(quote(words)),
        _ => None,
    });
    let own = parts.table.game().map(|game| game.line(&format!("doubt-{}", order.verb.id)));
    let why = own.filter(|line| parts.locale.language.has(&line.id));
    let why = why.unwrap_or(Line::new("dialogue-doubt"));
    parts.dialogue.say_all(words.map(|words| why.with("words", words)));
    let meant = Arg::commas(commands.iter().map(|command| parts.wording(command)));
    // Words that several orders share are asked about once.
    for later in rest.iter_mut().filter_map(Intent::try_as_order_mut) {
        later.doubts.retain(|doubt| {
            !matches!(doubt, Doubt::Detail(_) | Doubt::Words(_)) || !order.doubts.contains(doubt)
        });
    }
    rest.push_front(Intent::Order(Order::new(order.verb, order.target)));
    parts.dialogue.ask(Line::new("did-you-mean").with("command", meant), Question::Doubt(rest))
}

/// Names the detail that an order is done in spite of, unless this reply has named it.
pub fn tell_detail(parts: &mut Parts, order: &Order) {
    for doubt in &order.doubts {
        let Doubt::Detail(words) = doubt else { continue };
        let line = Line::new("dialogue-skipped").with("words", quote(words));
        if !parts.dialogue.draft.narration.lines.contains(&line) {
            parts.dialogue.say(line);
        }
    }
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
    let matters = |order: &Order| {
        let unclear = Order { mood: Mood::Order, doubts: vec![Doubt::Hearing], ..order.clone() };
        policy::verdict(parts, &unclear, &[]) != Verdict::Act
            && (awaits_answer || !order.verb.is_answer())
    };
    if !orders.iter().any(matters) {
        return false;
    }
    let label = chain.front().and_then(option).map(|choice| Arg::from(choice.label.clone()));
    // What an option's number or a "yes" stands for is settled now, while its question is open.
    let offer = parts.table.round().and_then(|round| round.notes.offer.clone());
    let settle = |order: Order| match &offer {
        Some(offer) if order.verb.manner == Manner::Agreement => parser.order(offer.clone()),
        _ => Some(Order { doubts: Vec::new(), ..order }),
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
