//! What an action would cost and risk, for a player who asks first.

use super::super::rules::{Action, Escape, Item, Mode, Move, Position, Room};
use super::names::about;
use super::refusals::refuse;
use crate::engine::{Line, Narration, Price, Tone};

pub fn foresee(game: &Escape, action: Action, out: &mut Narration) -> bool {
    // A trial tells only whether it is allowed: the rest goes by the warnings that she has had.
    if let Err(refusal) = game.clone().perform(action) {
        refuse(game, refusal, out);
        return false;
    }
    let position = &game.position;
    let goal = destination(game, action);
    let moves = position.room.distance(goal);
    let walk = |id| about(id, goal).with("moves", moves);
    out.say(match action {
        _ if meets_him(game, action) => meeting(position, goal),
        Action::Take(_) | Action::TakeScenery => Line::new("escape-foresee-take"),
        Action::Make(Move::Out) => Line::new("escape-foresee-out"),
        Action::Make(Move::Hide) => about("escape-foresee-hide", goal),
        Action::Make(Move::Noise) => Line::new("escape-foresee-noise"),
        Action::Linger(_) => Line::new("escape-foresee-linger"),
        Action::Make(Move::Wait) => Line::new("escape-foresee-wait"),
        _ if moves > 1 && position.mode() == Mode::Hunted => walk("escape-foresee-wary-walk"),
        Action::Make(Move::Step(_)) | Action::WalkTo(_) | Action::WalkBack => {
            walk("escape-foresee-walk")
        }
    });
    true
}

pub fn price(game: &Escape, action: Action) -> Price {
    match (action, game.position.mode()) {
        _ if meets_him(game, action) => Price::Risks,
        (Action::Make(Move::Out), _) if game.position.has_everything() => Price::Risks,
        (Action::Take(_) | Action::TakeScenery, _) | (_, Mode::Classic) => Price::Free,
        (_, Mode::Hunted) => Price::Spends,
    }
}

fn destination(game: &Escape, action: Action) -> Room {
    let here = game.position.room;
    match action {
        Action::Make(Move::Step(direction)) => here.beyond(direction).unwrap_or(here),
        Action::WalkTo(room) => room,
        Action::WalkBack => game.came_from.unwrap_or(here),
        _ => here,
    }
}

fn meets_him(game: &Escape, action: Action) -> bool {
    let (position, goal) = (&game.position, destination(game, action));
    match action {
        Action::Take(_) | Action::TakeScenery | Action::Make(Move::Out | Move::Hide) => false,
        Action::Make(Move::Wait) | Action::Linger(_) if position.hidden => false,
        // He will have moved on by the time that a longer walk gets there.
        _ if position.mode() == Mode::Hunted && position.room.distance(goal) > 1 => false,
        _ => position.is_risky(goal),
    }
}

fn meeting(position: &Position, room: Room) -> Line {
    let line = match position.hunter {
        None => Line::new("escape-foresee-basement").with("ready", position.has_everything()),
        Some(hunter) => about("escape-foresee-meeting", room)
            .with("knife", position.carries(Item::Knife) && !hunter.expects_knife),
    };
    line.tone(Tone::Danger)
}
