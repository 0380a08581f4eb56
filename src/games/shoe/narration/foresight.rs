//! What an action would cost and risk, for a player who asks first.

use super::super::rules::{
    Action, Clock, Event, LOOK_SECONDS, MOVE_SECONDS, STUMBLE_SECONDS, Shoe, Where,
};
use super::refusals::refuse;
use crate::engine::{Line, Narration};

pub fn foresee(game: &Shoe, action: Action, out: &mut Narration) -> bool {
    // A trial tells whether it is allowed, and which way a walk goes. Its luck is never looked at.
    let trial = game.clone().apply(action).map_err(|refusal| refuse(game, refusal, out));
    let Ok(events) = trial else { return false };
    let (goal, trodden) = match events.last() {
        Some(Event::Walked { way, .. }) if let [trodden @ .., goal] = &way[..] => (*goal, trodden),
        _ => (game.room, std::slice::from_ref(&game.room)),
    };
    let looks = |count: usize| {
        let seconds = count * LOOK_SECONDS as usize;
        Line::new("shoe-foresee-search").with("looks", count).with("seconds", seconds)
    };
    let hearts = |count: usize| Line::new("shoe-foresee-hearts").with("count", count);
    out.say(match action {
        Action::Go(_) => {
            let line = game.house.about("shoe-foresee-walk", goal);
            line.with("seconds", trodden.len() * MOVE_SECONDS as usize)
                .with("timed", game.clock == Clock::Actions)
        }
        Action::Search(Where::Everywhere) => looks(game.unsearched(game.room).count()),
        Action::Search(Where::At(spot)) => {
            Line::new("shoe-foresee-look").with("spot", spot.name()).with("seconds", LOOK_SECONDS)
        }
        Action::Search(_) => looks(1),
        Action::Take(_) => Line::new("shoe-foresee-take"),
        Action::Pet(_) | Action::Bin(_) => hearts(1),
        Action::Ask { .. } => Line::new("ask-foresee"),
        Action::BinAll => hearts(game.carrying.len()),
    });
    let mut known = trodden.iter().filter(|room| game.glimpsed.contains(room));
    match (action, known.find_map(|room| game.lying.get(room))) {
        (Action::Search(_), _) if !game.is_possible(game.room) => {
            out.say(Line::new("shoe-foresee-in-vain"))
        }
        (Action::Take(_) | Action::Ask { .. }, _) | (_, None) => {}
        (_, Some(toy)) => {
            let line = Line::new("shoe-foresee-stumble").with("toy", toy.name());
            out.say(line.with("seconds", STUMBLE_SECONDS));
        }
    }
    true
}
