//! What the player can know, as data.

use serde_json::{Value, json};

use super::rules::{Board, Decree, Rat, Round, Site, Square, Supply, Thing, Twist};
use crate::engine::{Line, Mark, Picture, Shown, ids};

impl Shown for Round {
    /// The `state` of the `--json` protocol.
    fn view(&self) -> Value {
        state(&self.board)
    }

    fn picture(&self) -> Picture {
        picture(&self.board, &[])
    }

    fn glance(&self) -> Vec<Line> {
        let board = &self.board;
        let district =
            board.stage().map(|number| Line::new("campaign-glance").with("number", number));
        district.into_iter().chain(glance(board)).collect()
    }

    fn progress(&self) -> Line {
        let board = &self.board;
        let line = match board.stage() {
            Some(number) => Line::new("campaign-progress").with("number", number),
            None => Line::new("cheese-progress"),
        };
        line.with("turn", board.turn)
    }
}

pub fn state(board: &Board) -> Value {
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
    if let Some(twist) = board.quest.twist {
        add_district(board, twist, &mut state);
    }
    state
}

/// `landings` are where rats have said that they will go.
pub fn picture(board: &Board, landings: &[Square]) -> Picture {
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
    let marks = smell
        .chain(houses)
        .chain(sites)
        .chain(landings.iter().map(|at| (*at, Mark("landing"))))
        .chain(board.things().map(|(at, thing)| (at, mark(thing))));
    let marks = marks.map(|(at, mark)| (at.column.unsigned_abs(), at.row.unsigned_abs(), mark));
    Picture::Grid { size: board.town.size.unsigned_abs(), marks: marks.collect() }
}

pub fn glance(board: &Board) -> [Line; 3] {
    [
        Line::new("cheese-glance-health").with("count", board.health),
        Line::new("cheese-glance-cheese").with("count", board.cheese.len()),
        Line::new("cheese-glance-turn").with("count", board.turn),
    ]
}

fn add_district(board: &Board, twist: Twist, state: &mut Value) {
    let quest = &board.quest;
    let site = |site: &Site| json!({ "name": site.landmark.as_ref(), "at": square(site.at) });
    state["district"] = json!(twist.district().index() + 1);
    state["upgrades"] = json!(ids(&quest.upgrades));
    state["offered"] = json!(ids(&quest.offered));
    state["landmarks"] = quest.sites.iter().map(site).collect();
    match twist {
        Twist::Lanes => {}
        Twist::Wind(from) => state["wind"] = json!(from.as_ref()),
        Twist::Drains(by) => state["rattling"] = json!(by.as_ref().map(AsRef::<str>::as_ref)),
        Twist::Night(noise) => state["noise"] = json!(noise.map(square)),
        Twist::Court(king) => {
            let next = |decree: Decree| json!({ "crowns": king.crowns, "next": decree.as_ref(), "to": board.king_landing().map(square) });
            state["king"] = json!(board.decree().map(next));
        }
    }
    if let Some(par) = quest.par {
        state["par"] = json!(par);
    }
}

pub fn square(at: Square) -> Value {
    json!([at.column, at.row])
}
