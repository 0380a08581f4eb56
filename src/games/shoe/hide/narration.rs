//! What a hider is told.

use super::super::grammar::ANY_DOG;
use super::super::narration::{case, refuse, scene};
use super::super::request::Lookup;
use super::super::rules::{Refusal, Spot};
use super::super::sounds;
use super::hider::{Action, Hide, TWISTS};
use crate::engine::{
    Choice, Command, Detail, Game, GameState, Line, Narration, Nudge, Tone, Topic,
};
use crate::games::Play;

pub fn open(game: &Hide, out: &mut Narration) {
    out.say(game.tour.line("hide-opening"));
    out.lines.extend(game.tour.house.introduction().map(|line| line.detail(Detail::Normal)));
    out.say(twist(game));
    look(game, Detail::Normal, out);
}

/// Says why not, if it cannot be done.
pub fn allows(game: &Hide, action: Action, out: &mut Narration) -> bool {
    let here = game.tour.room;
    let refusal = match action {
        Action::Go(Err(refusal)) => refusal,
        Action::Go(Ok(goal)) if goal == here => Refusal::AlreadyHere,
        Action::Hide(spot) if spot.room != here => Refusal::Elsewhere(spot.room),
        Action::Seek => {
            out.say(Line::new("hide-help"));
            return false;
        }
        _ => return true,
    };
    refuse(&game.tour, refusal, out);
    false
}

pub fn report(game: &Hide, action: Action, out: &mut Narration) {
    let tour = &game.tour;
    match action {
        Action::Go(_) => {
            out.play(tour.house[tour.room].kind.floor().steps());
            look(game, Detail::Normal, out);
        }
        Action::Twist(_) => out.say(twist(game)),
        Action::Seek => {}
        Action::Hide(spot) => {
            out.play(sounds::DOG);
            let line = tour.line("hide-done").with("spot", spot.name()).tone(Tone::Good);
            out.say(line);
        }
    }
}

pub fn prospect(action: Action) -> Option<Line> {
    Some(match action {
        Action::Go(_) => Line::new("hide-foresee-walk"),
        Action::Twist(_) => Line::new("hide-foresee-twist"),
        Action::Hide(spot) => Line::new("hide-foresee").with("spot", spot.name()),
        Action::Seek => return None,
    })
}

pub fn answer(game: &Hide, lookup: Lookup, out: &mut Narration) {
    if matches!(lookup, Lookup::PetAgain | Lookup::Dog) {
        out.play(sounds::DOG);
        return out.say(game.tour.line("hide-dog"));
    }
    Game::answer(&game.tour, lookup, out);
}

pub fn tell(game: &Hide, topic: Topic, out: &mut Narration) {
    let tour = &game.tour;
    match topic {
        Topic::Look => look(game, Detail::Essential, out),
        Topic::Status | Topic::Inventory => {
            out.lines.extend([tour.house.about("hide-status", tour.room), twist(game)]);
        }
        Topic::Goal | Topic::Help => out.lines.extend([Line::new("hide-help"), options(game)]),
        Topic::Hint(Nudge::Gentle | Nudge::Firm) => out.say(Line::new("hide-hint")),
        Topic::Hint(Nudge::Answer) => {
            for Choice { number, label, command, .. } in game.spots().into_iter().take(1) {
                let line = Line::new("shoe-hint-answer").with("number", number);
                out.ask(line.with("label", label), command);
            }
        }
        Topic::Farewell => out.say(tour.line("hide-farewell")),
        Topic::Examine(noun) if TWISTS.contains(&noun) => {
            out.say(twist(&Hide { twist: noun.parse().ok(), ..game.clone() }));
        }
        Topic::Examine(noun) if game.spots().iter().any(|it| it.command.object() == Some(noun)) => {
            Play::foresee(game, &Command::new("hide").noun(noun), out);
        }
        Topic::Examine(ANY_DOG) => answer(game, Lookup::Dog, out),
        Topic::Examine(_) | Topic::Exits | Topic::Threats | Topic::Map => tour.tell(topic, out),
    }
}

fn look(game: &Hide, description: Detail, out: &mut Narration) {
    let tour = &game.tour;
    out.say(tour.house.about("shoe-here", tour.room).tone(Tone::Heading));
    out.say(scene::about(tour, tour.room).detail(description));
    let spots = Spot::all_in(&tour.house, tour.room).map(Spot::name);
    let spots = Vec::from_iter(
        game.spots().into_iter().zip(spots).map(|(it, label)| Choice { label, ..it }),
    );
    out.say(Line::new("ask-spots").with("spots", Choice::numbered(&spots)));
    let mut others = game.choices();
    others.retain(|choice| choice.command.verb != "hide");
    out.say(Choice::announce(&others).detail(Detail::Normal));
}

fn options(game: &Hide) -> Line {
    Choice::announce(&game.choices())
}

fn twist(game: &Hide) -> Line {
    let own = game.twist.map(|kind| case::about_twist(&game.tour, "twist", kind));
    Line::new("hide-twist").with("twist", own.unwrap_or(game.tour.line("hide-no-twist")))
}
