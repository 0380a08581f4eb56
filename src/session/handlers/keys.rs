//! Playing by single keys: direction keys aim a move, Enter makes it, and letters are commands.

use crate::engine::{Aim, Command, Direction, Key, Line};
use crate::games::Listing;
use crate::profile::Word;
use crate::session::dialogue::Flow;
use crate::session::meta_verbs::MetaVerb;
use crate::session::parts::Parts;

pub fn switch(parts: &mut Parts, wanted: Option<Word>) -> Flow {
    if wanted == Some(Word::Off) || wanted.is_none() && parts.table.aim.is_some() {
        return turn_off(parts);
    }
    let Some(round) = parts.table.unfinished().filter(|round| round.mode.has_direct_keys) else {
        return parts.dialogue.refuse(Line::new("keys-not-here"));
    };
    if !parts.profile.settings().capabilities.has_direct_keys {
        return parts.dialogue.refuse(Line::new("keys-need-terminal"));
    }
    list(parts, round.game);
    parts.table.aim = Some(Vec::new());
    Flow::Next
}

fn turn_off(parts: &mut Parts) -> Flow {
    parts.table.aim = None;
    parts.dialogue.confirm(Line::new("keys-off"))
}

fn list(parts: &mut Parts, game: &Listing) {
    parts.dialogue.say_all([game.line("keys"), Line::new("keys-on")]);
}

/// The command that the key gives after these `steps`, if it gives one.
pub fn press(parts: &mut Parts, mut steps: Vec<Direction>, key: Key) -> Option<Command> {
    let round = parts.table.round()?;
    match key {
        Key::Direction(direction) => aim(parts, [steps, vec![direction]].concat()),
        Key::Backspace if steps.len() > 1 => {
            steps.pop();
            aim(parts, steps);
        }
        Key::Escape if steps.is_empty() => _ = turn_off(parts),
        Key::Backspace | Key::Escape => parts.dialogue.say(Line::new("keys-aim-cleared")),
        Key::Enter | Key::Centre => {
            return Some(match (!steps.is_empty()).then(|| round.play.aim(&steps)).flatten() {
                Some(Aim::At(command, _)) => command,
                _ => MetaVerb::Wait.command(),
            });
        }
        Key::Function(_) => _ = parts.dialogue.refuse(Line::new("keys-unknown")),
        Key::Letter(letter) => {
            let layers = parts.locale.language.vocabulary(&[round.game.id]);
            let mut keys = layers.iter().flat_map(|layer| layer.list("keys"));
            match keys.find_map(|key| key.strip_prefix(letter)?.strip_prefix(' ')) {
                Some(command) => return Some(command.into()),
                None if letter == '?' => list(parts, round.game),
                None => _ = parts.dialogue.refuse(Line::new("keys-unknown")),
            }
        }
    }
    None
}

fn aim(parts: &mut Parts, mut steps: Vec<Direction>) {
    match parts.table.round().and_then(|round| round.play.aim(&steps)) {
        Some(Aim::At(_, line)) => parts.dialogue.say(line),
        Some(Aim::Blocked(line)) => {
            steps.pop();
            parts.dialogue.refuse(line);
        }
        None => steps.clear(),
    }
    parts.table.aim = Some(steps);
}
