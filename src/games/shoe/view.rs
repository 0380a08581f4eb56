//! What the player can know, as data.

use serde_json::{Value, json};

use super::query::query_command;
use super::rules::{Case, Origin, Query, Room, Shoe, Spot, TwistKind, advice};
use crate::engine::{Line, Mark, Picture, RoomState, Shown, ids, those};

/// The family's house: each storey row by row, with the far end of the stairs.
const DOWNSTAIRS: [[&str; 3]; 4] = [
    ["", "hallway", ""],
    ["garage", "foyer", "covered-entry"],
    ["powder-room", "living-room", "garden"],
    ["kitchen", "dining-room", "covered-terrace"],
];
const UPSTAIRS: [[&str; 3]; 4] = [
    ["master-closet", "master-bathroom", ""],
    ["your-closet", "master-bedroom", "guest-suite"],
    ["your-bedroom", "hallway", "common-bathroom"],
    ["laundry-room", "foyer", "linen-closet"],
];

impl Shown for Shoe {
    /// The `state` of the `--json` protocol.
    fn view(&self) -> Value {
        let house = &self.house;
        let mut view = json!({
            "room": house.id(self.room),
            "exits": house.ids(house.exits(self.room)),
            "seconds": self.time(),
            "hearts": self.hearts,
            "score": self.final_time(),
            "carrying": ids(&self.carrying),
            "toys": ids(self.toy_here()),
            "dog": self.visit.is_here(),
            "looks": self.looks_in(self.room),
            "found": self.is_found(),
        });
        if let Some(case) = &self.case {
            add_case(self, case, &mut view);
        }
        view
    }

    fn picture(&self) -> Picture {
        let house = &self.house;
        let is_entered = |room: &Room| self.glimpsed.contains(room);
        let draw = |room: Room| {
            let state = match room {
                _ if room == self.room => RoomState::Here,
                _ if self.is_searched_out(room) => RoomState::SearchedOut,
                _ if is_entered(&room) => RoomState::Visited,
                _ if self.case.is_some() || house.exits(room).iter().any(is_entered) => {
                    RoomState::Glimpsed
                }
                _ => return None,
            };
            let naps_here = self.case.as_ref().is_some_and(|case| case.bed() == Some(room));
            let marks = those([
                (Mark::YOU, room == self.room),
                (Mark("dog"), room == self.room && self.visit.is_here() || naps_here),
                (Mark("toy"), is_entered(&room) && self.lying.contains_key(&room)),
                (Mark("bin"), self.visited.contains(&room) && self.has_bin(room)),
            ]);
            Some((state, marks))
        };
        if !self.is_at_home() {
            return house.picture(self.storey(self.room), draw);
        }
        let storey = if self.storey(self.room) > 0 { UPSTAIRS } else { DOWNSTAIRS };
        let cells =
            (1..).zip(storey).flat_map(|(row, ids)| (1..).zip(ids).map(move |it| (row, it)));
        let squares =
            cells.filter_map(|(row, (column, id))| Some((house.find(id)?, (column, row))));
        house.picture_on(squares.collect(), draw)
    }

    fn glance(&self) -> Vec<Line> {
        let count = |id, count: usize| Line::new(id).with("count", count);
        let earned = match &self.case {
            Some(case) => count("ask-glance-treats", case.treats as usize),
            None => count("shoe-glance-hearts", self.hearts as usize),
        };
        let time = Line::new("shoe-score").with("score", self.time());
        let toys =
            (!self.carrying.is_empty()).then(|| count("shoe-glance-toys", self.carrying.len()));
        [self.house.name(self.room), time, earned].into_iter().chain(toys).collect()
    }

    fn progress(&self) -> Line {
        Line::new("shoe-progress").with("seconds", self.time())
    }
}

fn add_case(game: &Shoe, case: &Case, view: &mut Value) {
    let house = &game.house;
    let words = |query| Vec::from_iter(query_command(house, query).nouns()).join(" ");
    let true_of = |spot, is_wanted: fn(&Query) -> bool| -> Vec<String> {
        Query::all(house).filter(|it| is_wanted(it) && it.holds(house, spot)).map(words).collect()
    };
    let room = |room: Room| {
        let spots: Vec<Spot> = Spot::all_in(house, room).collect();
        let place = |spot: &Spot| (spot.id, true_of(*spot, |it| matches!(it, Query::Hides(_))));
        let plan = json!({
            "exits": house.ids(house.exits(room)),
            "traits": true_of(spots[0], |it| matches!(it, Query::Is(_) | Query::In(_))),
            "spots": Value::from_iter(spots.iter().map(place)),
            "bin": game.has_bin(room),
        });
        (house.id(room), plan)
    };
    let answers =
        case.answers.iter().map(|it| json!({ "question": words(it.query), "yes": it.is_yes }));
    view["house"] = house.rooms().map(room).collect();
    view["treats"] = case.treats.into();
    let twists = ids(case.twists.iter().map(TwistKind::from));
    view["twist"] = twists.first().map_or(TwistKind::HONEST, String::as_str).into();
    view["twists"] = twists.into();
    if let Origin::Level(level) = case.deal.origin {
        view["level"] = level.into();
    }
    view["answers"] = answers.collect();
    if let Some(bed) = case.bed() {
        view["nap"] = house.id(bed).into();
    }
    if game.is_won() {
        view["par"] = advice::par(game).into();
    }
}
