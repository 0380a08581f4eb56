//! Why something cannot be done, and what it would cost if it can.

use super::super::super::narration::names::listed;
use super::super::rules::{Action, Dark, FUSE, Refusal};
use super::scene;
use crate::engine::{Command, Line, Narration, Step, Tone};

pub fn refuse(game: &Dark, refusal: Refusal, out: &mut Narration) -> Step {
    use Refusal::*;
    let (house, sarah, door) = (&game.house, &game.sarah, game.house.way_out());
    out.say(match refusal {
        Over => Line::new("escape-over"),
        NoExit(way) => Line::new("escape-no-exit").with("direction", way.name()),
        NoStairs => Line::new("house-no-stairs"),
        WhichWay => Line::new("house-no-door"),
        AlreadyThere => house.about("escape-already-there", sarah.room),
        NoWayBack => Line::new("escape-no-way-back"),
        DoorIsElsewhere => {
            out.ask(house.about("dark-ask-door", door), house.go(door));
            return Step::Refused;
        }
        Unprepared if game.hour.level.is_some() => scene::errands(game),
        Unprepared => Line::new("escape-unprepared").with("items", listed(sarah.lying.keys())),
        NothingToTake => Line::new("escape-nothing-to-take"),
        NotHere(item) => match sarah.lying.get(&item) {
            Some(room) => house.about("escape-item-elsewhere", *room).with("item", item.name()),
            None if !game.hour.needs.contains(&item) => scene::errands(game),
            None => Line::new("escape-already-carried").with("item", item.name()),
        },
        WhichCover => scene::covers(game),
        Pinned => Line::new("escape-pinned").tone(Tone::Danger),
        NobodyToWaitFor => Line::new("escape-nobody-near"),
        TimerSpent => Line::new("dark-timer-spent"),
    });
    if matches!(refusal, NoExit(_) | NoStairs | WhichWay | AlreadyThere | NoWayBack) {
        out.say(scene::exits(game));
    }
    Step::Refused
}

/// Asks first, if the way to a far room starts where she knows him to be: she never named that door.
pub fn warn(game: &Dark, action: Action, out: &mut Narration) -> bool {
    let (Action::Walk(Ok(goal)) | Action::Sneak(Ok(goal))) = action else { return false };
    let (house, sarah) = (&game.house, &game.sarah);
    let is_his = |next: &_| *next != goal && sarah.heard.settled == Some(*next);
    let Some(next) = house.toward(sarah.room, goal).filter(is_his) else { return false };
    let verb = if matches!(action, Action::Sneak(_)) { "sneak" } else { "go" };
    let question = house.about("dark-ask-danger", next).tone(Tone::Danger);
    out.ask(question, Command::new(verb).noun(house.id(next)));
    true
}

/// Whether it is safe is for the player to work out.
pub fn foresee(game: &Dark, action: Action, out: &mut Narration) -> bool {
    if let Err(refusal) = game.check(action) {
        refuse(game, refusal, out);
        return false;
    }
    let (house, here) = (&game.house, game.sarah.room);
    let step = |id, goal: Result<_, _>| {
        let next = goal.ok().and_then(|goal| house.toward(here, goal)).unwrap_or(here);
        house.about(id, next).with("loud", game.is_loud(next))
    };
    out.say(match action {
        Action::Take(_) => Line::new("escape-foresee-take"),
        Action::Out => Line::new("escape-foresee-out"),
        Action::Walk(goal) => step("dark-foresee-walk", goal),
        Action::Sneak(goal) => step("dark-foresee-sneak", goal),
        Action::Hide(_) => Line::new("dark-foresee-hide"),
        Action::Wait => Line::new("dark-foresee-wait"),
        Action::Linger(_) => Line::new("dark-foresee-linger"),
        Action::Listen => Line::new("dark-foresee-listen"),
        Action::Noise => Line::new("escape-foresee-noise"),
        Action::SetTimer => Line::new("dark-foresee-timer").with("moves", FUSE - 1),
    });
    if !matches!(action, Action::Take(_) | Action::Out) {
        out.say(scene::evidence(game, here, game.sarah.heard));
    }
    true
}
