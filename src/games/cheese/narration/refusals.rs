//! Why something cannot be done, and what to try instead.

use super::super::choices;
use super::super::request::spell;
use super::super::rules::{Action, Board, Goal, Item, Refusal, Square, Thing};
use super::names::{self, about};
use super::story;
use crate::engine::{Choice, Line, Narration, Step};

pub fn refuse(board: &Board, refusal: Refusal, out: &mut Narration) -> Step {
    let (refusal, remedy) = match refusal {
        // What is on a square matters less than that it is out of reach.
        Refusal::Occupied { by: Thing::Cheese, at } if board.you.distance(at) > board.stride() => {
            (Refusal::TooFar(at), Some(Goal::Cheese))
        }
        Refusal::TooFar(to) | Refusal::InTheWay { to, .. } => (refusal, Some(Goal::Square(to))),
        Refusal::CheeseOutOfReach(_) => (refusal, Some(Goal::Cheese)),
        Refusal::NoneLeft(item) => (refusal, Some(Goal::Supply(Some(item)))),
        _ => (refusal, None),
    };
    out.say(reason(board, refusal));
    if let Some(goal) = remedy.filter(|&goal| board.check_go(goal).is_ok()) {
        out.ask(Line::new("cheese-offer-walk"), spell(Action::Go(goal)));
    }
    Step::Refused
}

pub fn reason(board: &Board, refusal: Refusal) -> Line {
    let place = |at: Square| names::place(board.you.offset_to(at));
    let noun = |item: Item| names::noun(item.as_ref());
    let kind = |kind: Option<Item>| kind.map_or_else(|| names::noun("supplies"), noun);
    match refusal {
        Refusal::NotOffered(upgrade) if board.has(upgrade) => {
            Line::new("campaign-refuse-held").with("upgrade", story::effect(upgrade))
        }
        Refusal::Over | Refusal::NotOffered(_) if board.is_between_districts() => {
            reason(board, Refusal::MustChoose)
        }
        Refusal::MustChoose => Line::new("campaign-refuse-unpicked")
            .with("options", Choice::numbered(&choices::all(board))),
        Refusal::NotOffered(_) => Line::new("campaign-refuse-no-offer"),
        Refusal::Guarded => Line::new("campaign-refuse-guarded"),
        Refusal::NoSuchLandmark(_) if board.district().is_none() => {
            Line::new("campaign-no-landmarks")
        }
        Refusal::NoSuchLandmark(landmark) => {
            Line::new("campaign-refuse-landmark").with("landmark", names::landmark(landmark))
        }
        Refusal::Over => Line::new("cheese-refuse-over"),
        Refusal::Occupied { by: Thing::Edge, .. } => Line::new("cheese-refuse-edge")
            .with("square", names::square(board.you))
            .with("size", board.town.size),
        Refusal::Occupied { by, at } => Line::new("cheese-refuse-occupied")
            .with("obstacle", names::obstacle(by))
            .with("place", place(at)),
        Refusal::TooFar(to) => Line::new("cheese-refuse-far")
            .with("distance", board.you.distance(to))
            .with("most", board.stride()),
        Refusal::InTheWay { obstacle, .. } => Line::new("cheese-refuse-in-the-way")
            .with("obstacle", names::obstacle(obstacle))
            .with("most", board.stride()),
        Refusal::HemmedIn => Line::new("cheese-refuse-hemmed-in"),
        Refusal::AlreadyThere(Goal::Cheese) => Line::new("cheese-refuse-at-cheese"),
        Refusal::AlreadyThere(_) => Line::new("cheese-refuse-there"),
        Refusal::NoSupply(item) => Line::new("cheese-no-supply").with("item", kind(item)),
        Refusal::KitFull(item) => Line::new("cheese-refuse-full").with("item", kind(item)),
        Refusal::NoneLeft(item) if let Ok(at) = board.nearest_supply(Some(item)) => {
            Line::new("cheese-refuse-fetch").with("item", noun(item)).with("place", place(at))
        }
        Refusal::NoneLeft(item) => Line::new("cheese-refuse-none-left").with("item", noun(item)),
        Refusal::NotInMode(item) => Line::new("cheese-refuse-classic").with("item", noun(item)),
        Refusal::LidAlreadyUp => Line::new("cheese-refuse-lid-up"),
        Refusal::CheeseOutOfReach(at) => Line::new("cheese-refuse-bag").with("place", place(at)),
        Refusal::RatOutOfRange { rat, item } => about("cheese-refuse-range", [rat.name])
            .with("distance", board.you.distance(rat.at))
            .with("item", item.as_ref())
            .with("range", board.range(item).unwrap_or_default()),
        Refusal::NoSuchRat(name) => about("cheese-no-such-rat", [name]),
        Refusal::NoRats => Line::new("cheese-no-rats"),
    }
}
