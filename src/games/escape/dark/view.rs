//! What the player can know, as data. None of it looks at him.

use serde_json::{Value, json};
use strum::VariantArray;

use super::super::narration::shared;
use super::request::way_id;
use super::rules::{Dark, Hiding, Noise, Timer, Way, advice};
use crate::engine::{Line, Mark, Picture, RoomState, Shown, ids, those};
use crate::games::house::Room;

impl Shown for Dark {
    /// The `state` of the `--json` protocol.
    fn view(&self) -> Value {
        let (house, sarah) = (&self.house, &self.sarah);
        let exits = |room| -> Value {
            let ways = Way::all(house, room).into_iter();
            ways.map(|(way, next)| (way_id(house, way), house.id(next))).collect()
        };
        let plan = |room: Room| {
            let kind = house[room].kind;
            let cover = |hiding: &Hiding| {
                (kind.cover(*hiding).as_ref().to_owned(), hiding.as_ref().to_owned())
            };
            let plan = json!({
                "exits": exits(room),
                "storey": house[room].storey,
                "floor": kind.floor().as_ref(),
                "landmark": kind.landmark().as_ref(),
                "places": Value::from_iter(Hiding::VARIANTS.iter().map(cover)),
                "items": ids(sarah.items_in(room)),
                "out": room == house.way_out(),
            });
            (house.id(room), plan)
        };
        let mut view = json!({
            "room": house.id(sarah.room),
            "exits": exits(sarah.room),
            "items": ids(sarah.items_in(sarah.room)),
            "carrying": ids(self.carried()),
            "moves": self.moves,
            "house": Value::from_iter(house.rooms().map(plan)),
            "hidden": sarah.hidden.is_some(),
            "heard": heard(self),
            "timer": sarah.timer == Timer::InPocket,
        });
        self.hour.level.inspect(|level| view["level"] = (*level).into());
        if self.ending.is_some() {
            view["par"] = advice::par(self).into();
        }
        view
    }

    fn picture(&self) -> Picture {
        let (house, sarah) = (&self.house, &self.sarah);
        let draw = |room: Room| {
            let has_item = sarah.items_in(room).next().is_some();
            // It is her own house, so every room and door is known.
            let state = if room == sarah.room { RoomState::Here } else { RoomState::Visited };
            let marks = [
                (Mark::YOU, room == sarah.room),
                (Mark("item"), has_item),
                (Mark("way-out"), room == house.way_out()),
            ];
            Some((state, those(marks)))
        };
        house.picture(house[sarah.room].storey, draw)
    }

    fn glance(&self) -> Vec<Line> {
        let Dark { house, sarah, moves, .. } = self;
        let things = [self.carried().len(), self.hour.needs.len()];
        shared::glance(house.name(sarah.room), things, *moves, sarah.hidden.is_some())
    }

    fn progress(&self) -> Line {
        Line::new("escape-progress").with("moves", self.moves)
    }
}

fn heard(game: &Dark) -> Value {
    let (house, heard) = (&game.house, game.sarah.heard);
    let way = heard.through.map(|next| way_id(house, Way::between(house, game.sarah.room, next)));
    let (sound, what) = match &heard.noise {
        Noise::Steps(floor) => ("steps", floor.as_ref()),
        Noise::Stairs => ("steps", "stairs"),
        Noise::Brushes(landmark) => ("landmark", landmark.as_ref()),
        Noise::Tries(hiding) => ("habit", hiding.as_ref()),
        Noise::Drowned => ("drowned", "storm"),
    };
    let room = heard.settled.map(|room| house.id(room));
    json!({ "direction": way, "near": heard.is_near, "sound": sound, "what": what, "room": room })
}
