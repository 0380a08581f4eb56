//! Playing by single keys: direction keys aim a move, Enter makes it, and letters are commands.

use crate::engine::{Aim, Command, Direction, Key, Line};
use crate::games::Listing;
use crate::profile::Word;
use crate::session::dialogue::{Dialogue, Flow};
use crate::session::meta_verbs::MetaVerb;
use crate::session::parts::Parts;
use crate::session::table::Table;

pub fn switch(Parts { profile, table, dialogue, .. }: &mut Parts, wanted: Option<Word>) -> Flow {
    match table.unfinished().filter(|round| round.mode.has_direct_keys).map(|round| round.game) {
        _ if wanted == Some(Word::Off) || wanted.is_none() && table.aim.is_some() => {
            turn_off(table, dialogue)
        }
        None => return dialogue.refuse(Line::new("keys-not-here")),
        Some(_) if !profile.settings().capabilities.has_direct_keys => {
            return dialogue.refuse(Line::new("keys-need-terminal"));
        }
        Some(game) => {
            table.aim = Some(Vec::new());
            list(game, dialogue);
        }
    }
    Flow::Next
}

fn turn_off(table: &mut Table, dialogue: &mut Dialogue) {
    table.aim = None;
    dialogue.say(Line::new("keys-off"));
}

fn list(game: &Listing, dialogue: &mut Dialogue) {
    dialogue.say_all([game.line("keys"), Line::new("keys-on")]);
}

/// The command that the key gives after these `steps`, if it gives one.
pub fn press(parts: &mut Parts, mut steps: Vec<Direction>, key: Key) -> Option<Command> {
    let Parts { table, locale, dialogue, .. } = parts;
    let round = table.round()?;
    match key {
        Key::Direction(direction) => aim(table, dialogue, [steps, vec![direction]].concat()),
        Key::Backspace if steps.len() > 1 => {
            steps.pop();
            aim(table, dialogue, steps);
        }
        Key::Escape if steps.is_empty() => turn_off(table, dialogue),
        Key::Backspace | Key::Escape => dialogue.say(Line::new("keys-aim-cleared")),
        Key::Enter | Key::Centre => {
            return Some(match (!steps.is_empty()).then(|| round.play.aim(&steps)).flatten() {
                Some(Aim::At(command, _)) => command,
                _ => MetaVerb::Wait.command(),
            });
        }
        Key::Letter(letter) => {
            let layers = locale.language().vocabulary(&[round.game.id]);
            let mut keys = layers.iter().flat_map(|layer| layer.list("keys"));
            match keys.find_map(|key| key.strip_prefix(letter)?.strip_prefix(' ')) {
                Some(command) => return Some(command.into()),
                None if letter == '?' => list(round.game, dialogue),
                None => _ = dialogue.refuse(Line::new("keys-unknown")),
            }
        }
    }
    None
}

fn aim(table: &mut Table, dialogue: &mut Dialogue, mut steps: Vec<Direction>) {
    match table.round().and_then(|round| round.play.aim(&steps)) {
        Some(Aim::At(_, line)) => dialogue.say(line),
        Some(Aim::Blocked(line)) => {
            steps.pop();
            dialogue.refuse(line);
        }
        None => steps.clear(),
    }
    table.aim = Some(steps);
}
