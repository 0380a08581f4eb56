//! What the player can know, as data.

use serde_json::{Value, json};

use super::rules::{Board, Decree, Mode, Rat, Site, Square, Supply, Thing, Twist};
use crate::engine::{Line, Mark, Picture, ids};

/// The `state` of the `--json` protocol.
pub fn json(board: &Board) -> Value {
    let rat = |&Rat { name, at, smart, fleeing }| json!({ "name": name.as_ref(), "at": square(at), "smart": smart, "fleeing": fleeing });
    let supply = |&Supply { kind, at, count }| json!({ "kind": kind.as_ref(), "at": square(at), "count": count });
    let mut state = json!({
        "size": board.town.size,
        "turn": board.turn,
        "step": board.phase.as_ref(),
        "you": square(board.you),
        "health": board.health,
        "plugs": board.kit.plugs,
        "bags": board.kit.bags,
        "kitties": board.kit.kitties,
        "lid": board.kit.lid,
        "baguettes": board.kit.baguettes,
        "mints": board.kit.mints,
        "plugged": board.plugged,
        "shielded": board.shielded,
        "cheese": Value::from_iter(board.cheese.iter().copied().map(square)),
        "houses": Value::from_iter(board.town.house_squares().map(square)),
        "rats": Value::from_iter(board.rats.iter().map(rat)),
        "supplies": Value::from_iter(board.supplies.iter().map(supply)),
    });
    if let (Some(keys), Some(twist)) = (state.as_object_mut(), board.quest.twist) {
        keys.extend(campaign(board, twist).map(|(key, value)| (key.to_owned(), value)));
    }
    state
}

fn campaign(board: &Board, twist: Twist) -> impl Iterator<Item = (&'static str, Value)> {
    let quest = &board.quest;
    let site = |site: &Site| json!({ "name": site.landmark.as_ref(), "at": square(site.at) });
    let rule = match twist {
        Twist::Lanes => None,
        Twist::Wind(from) => Some(("wind", from.as_ref().into())),
        Twist::Drains(rattling) => {
            Some(("rattling", rattling.as_ref().map(AsRef::<str>::as_ref).into()))
        }
        Twist::Night(noise) => Some(("noise", noise.map(square).into())),
        Twist::Court(king) => {
            let next = |decree: Decree| json!({ "crowns": king.crowns, "next": decree.as_ref(), "to": board.king_landing().map(square) });
            Some(("king", board.decree().map(next).into()))
        }
    };
    let keys = [
        ("district", (twist.district().index() + 1).into()),
        ("upgrades", ids(&quest.upgrades).into()),
        ("offered", ids(&quest.offered).into()),
        ("landmarks", quest.sites.iter().map(site).collect()),
    ];
    keys.into_iter().chain(rule).chain(quest.par.map(|par| ("par", par.into())))
}

fn square(at: Square) -> Value {
    json!([at.column, at.row])
}

pub fn picture(board: &Board) -> Picture {
    let mark = |thing| match thing {
        Thing::You => Mark::YOU,
        Thing::House | Thing::Edge => Mark("house"),
        Thing::Cheese => Mark("cheese"),
        Thing::Rat(rat) if rat.is_king() => Mark("king"),
        Thing::Rat(Rat { smart: true, .. }) => Mark("smart-rat"),
        Thing::Rat(_) => Mark("rat"),
        Thing::Supply(_) => Mark("supply"),
    };
    let smell = board.town.squares().filter(|&at| board.smells(at)).map(|at| (at, Mark("smell")));
    let houses = board.town.house_squares().map(|at| (at, Mark("house")));
    let sites = board.quest.sites.iter().map(|site| (site.at, Mark("landmark")));
    let marks =
        smell.chain(houses).chain(sites).chain(board.things().map(|(at, thing)| (at, mark(thing))));
    let marks = marks.map(|(at, mark)| (at.column.unsigned_abs(), at.row.unsigned_abs(), mark));
    Picture::Grid { size: board.town.size.unsigned_abs(), marks: marks.collect() }
}

pub fn glance(board: &Board) -> Vec<Line> {
    let district = board.district().filter(|_| board.mode == Mode::Campaign);
    let district = district.map(|it| Line::new("campaign-glance").with("number", it.index() + 1));
    let town = [
        Line::new("cheese-glance-health").with("count", board.health),
        Line::new("cheese-glance-cheese").with("count", board.cheese.len()),
        Line::new("cheese-glance-turn").with("count", board.turn),
    ];
    district.into_iter().chain(town).collect()
}

pub fn progress(board: &Board) -> Line {
    let line = match board.district().filter(|_| board.mode == Mode::Campaign) {
        Some(district) => Line::new("campaign-progress").with("number", district.index() + 1),
        None => Line::new("cheese-progress"),
    };
    line.with("turn", board.turn)
}
