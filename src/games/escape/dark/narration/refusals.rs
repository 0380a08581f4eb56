//! Why something cannot be done, and what it would cost if it can.

use super::super::super::narration::names::{Named, listed};
use super::super::super::request::go;
use super::super::rules::{Action, Dark, FUSE, Refusal, is_hard};
use super::scene;
use crate::engine::{Command, Line, Narration, Step, Tone};

pub fn refuse(game: &Dark, refusal: Refusal, out: &mut Narration) -> Step {
    let (house, sarah) = (&game.house, &game.sarah);
    let with_exits = |line| vec![line, scene::exits(game)];
    out.lines.extend(match refusal {
        Refusal::Over => vec![Line::new("escape-over")],
        Refusal::NoExit(way) => {
            with_exits(Line::new("escape-no-exit").with("direction", way.name()))
        }
        Refusal::NoStairs => with_exits(Line::new("house-no-stairs")),
        Refusal::WhichWay => with_exits(Line::new("house-no-door")),
        Refusal::AlreadyThere => {
            with_exits(Line::new("escape-already-there").with("room", house.name(sarah.room)))
        }
        Refusal::NoWayBack => with_exits(Line::new("escape-no-way-back")),
        Refusal::DoorIsElsewhere => {
            let question = Line::new("dark-ask-door").with("room", house.name(house.way_out()));
            out.ask(question, go(house.id(house.way_out())));
            return Step::Refused;
        }
        Refusal::Unprepared => {
            vec![Line::new("escape-unprepared").with("items", listed(sarah.lying.keys()))]
        }
        Refusal::NothingToTake => vec![Line::new("escape-nothing-to-take")],
        Refusal::NotHere(item) => vec![
            match sarah.lying.get(&item) {
                Some(room) => Line::new("escape-item-elsewhere").with("room", house.name(*room)),
                None => Line::new("escape-already-carried"),
            }
            .with("item", item.name()),
        ],
        Refusal::WhichCover => vec![scene::covers(game)],
        Refusal::Pinned => vec![Line::new("escape-pinned").tone(Tone::Danger)],
        Refusal::NobodyToWaitFor => vec![Line::new("escape-nobody-near")],
        Refusal::TimerSpent => vec![Line::new("dark-timer-spent")],
    });
    Step::Refused
}

/// Asks first, if the way to a far room starts where she knows him to be: she never named that door.
pub fn warn(game: &Dark, action: Action, out: &mut Narration) -> bool {
    let (Action::Walk(Ok(goal)) | Action::Sneak(Ok(goal))) = action else { return false };
    let (house, sarah) = (&game.house, &game.sarah);
    let is_his = |next: &_| *next != goal && sarah.heard.settled == Some(*next);
    let Some(next) = house.toward(sarah.room, goal).filter(is_his) else { return false };
    let verb = if matches!(action, Action::Sneak(_)) { "sneak" } else { "go" };
    let question = Line::new("dark-ask-danger").with("room", house.name(next)).tone(Tone::Danger);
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
        Line::new(id).with("room", house.name(next)).with("loud", is_hard(house, next))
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
