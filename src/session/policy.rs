//! Whether an order was meant: its mood and its doubts, weighed against what it would cost.

use super::handlers::saves;
use super::meta_verbs::MetaVerb;
use super::parts::Parts;
use crate::engine::{Command, Price};
use crate::parser::{Doubt, Mood, Order, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Act,
    /// Ask whether it was meant.
    Confirm,
    /// Tell what it would do, and offer it.
    Answer,
    /// It was only spoken of.
    Leave,
}

/// What doing a thing unasked would cost the player, from the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Cost {
    Nothing,
    /// A little time, or a change that a word sets right.
    Little,
    /// A treat, some kit, or a move for the enemy.
    Spending,
    /// A round with progress is left.
    Round,
}

pub fn verdict(parts: &Parts, order: &Order, commands: &[Command]) -> Verdict {
    let cost = || match order.verb.acts() {
        true => commands.iter().map(|it| cost(parts, it)).max().unwrap_or(Cost::Little),
        false => Cost::Nothing,
    };
    match order.mood {
        Mood::Remark => Verdict::Leave,
        Mood::Question => Verdict::Answer,
        Mood::Permission if cost() >= Cost::Spending => Verdict::Answer,
        _ => match order.doubts.iter().map(|doubt| limit(doubt, order)).min() {
            Some(limit) if cost() >= limit => Verdict::Confirm,
            _ => Verdict::Act,
        },
    }
}

/// The least cost at which a doubt must be asked about.
fn limit(doubt: &Doubt, order: &Order) -> Cost {
    let is_named = matches!(&order.target, Target::Terms(_) | Target::It);
    match doubt {
        // "Easy!" in the middle of a round is more likely a boast than a change of mode.
        Doubt::Bare => Cost::Round,
        // Where the object is left open, the detail may have said which.
        Doubt::Detail(_) if is_named => Cost::Spending,
        Doubt::Detail(_) | Doubt::Words(_) | Doubt::Spelling | Doubt::Talk | Doubt::Hearing => {
            Cost::Little
        }
    }
}

fn cost(parts: &Parts, command: &Command) -> Cost {
    let is_save = |name| saves::find(&parts.profile, name).is_some();
    match (command.verb.parse(), parts.table.unfinished()) {
        // These choose from a list: the words are on it, or else it is only read out.
        (Ok(MetaVerb::DeleteSave), _) if command.text().is_some() => Cost::Nothing,
        (Ok(MetaVerb::Load), _) if command.text().is_some_and(is_save) => Cost::Nothing,
        (Ok(MetaVerb::Language), _) if command.object().is_none() => Cost::Nothing,
        (Ok(verb), _) if verb.leaves_round() && parts.table.progress().is_some() => Cost::Round,
        (Ok(verb), Some(_)) if verb.leaves_round() => Cost::Spending,
        (Ok(MetaVerb::Again), Some(round)) => {
            round.notes.last_action.as_ref().map_or(Cost::Little, |last| cost(parts, last))
        }
        (_, Some(round)) if round.play.price(command) > Price::Free => Cost::Spending,
        _ => Cost::Little,
    }
}
