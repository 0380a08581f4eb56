//! What an action is aimed at, as it sounds from where the player stands.

use super::super::rules::{Action, Board, Goal, Item};
use super::super::sounds;
use crate::engine::Cue;

pub fn sounding(board: &Board, action: Action) -> Option<Cue> {
    let rat = |name| Some(board.check_use(Item::Kitty, name).ok()??.at);
    let (sound, at) = match action {
        Action::Move(by) => return Some(sounds::STEPS_ON_STONE.from(by)),
        Action::Go(goal) => {
            let sound = match goal {
                Goal::Cheese => sounds::CHEESE,
                Goal::Supply(_) => sounds::ITEM,
                Goal::Square(_) | Goal::Landmark(_) => sounds::STEPS_ON_STONE,
            };
            (sound, board.square_of(goal).ok()?)
        }
        Action::Use(Item::Kitty) => (sounds::RAT, rat(None)?),
        Action::ThrowAt(name) => (sounds::RAT, rat(Some(name))?),
        _ => return None,
    };
    Some(sound.from(board.you.offset_to(at)))
}
