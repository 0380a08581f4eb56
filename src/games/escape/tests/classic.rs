use pathfinding::prelude::bfs;
use serde_json::json;
use strum::VariantArray;

use super::super::request::go;
use super::super::rules::search::par;
use super::super::rules::{Ending, Move, Position, Room};
use super::{Escape, GATHER, classic};
use crate::engine::{
    Command, Direction, Game, GameState, Narration, Outcome, Shown, Step, Stroke, Topic,
};
use crate::language::Language;

const COMPASS: [Direction; 4] =
    [Direction::North, Direction::South, Direction::East, Direction::West];

/// A room, its item, and what lies north, south, east and west.
const HOUSE: [(&str, &str, [&str; 4]); 8] = [
    ("family-room", "charger", ["master-bedroom", "study", "kitchen", "foyer"]),
    ("master-bedroom", "phone", ["", "family-room", "closet", ""]),
    ("closet", "coat", ["", "", "", "master-bedroom"]),
    ("foyer", "shoes", ["", "", "family-room", ""]),
    ("kitchen", "knife", ["dining-room", "", "", "family-room"]),
    ("dining-room", "", ["", "kitchen", "", ""]),
    ("study", "umbrella", ["family-room", "", "basement", ""]),
    ("basement", "", ["", "", "", "study"]),
];

fn standing_in(room: &str) -> Escape {
    Escape::new(Position { room: room.parse().unwrap(), ..Position::classic() })
}

#[test]
fn all_32_room_and_direction_pairs() {
    for (room, _, exits) in HOUSE {
        for (direction, beyond) in COMPASS.into_iter().zip(exits) {
            let mut game = standing_in(room);
            let reply = game.obey(&go(direction));
            let expected = if beyond.is_empty() { (room, 0) } else { (beyond, 1) };
            assert_eq!((game.position.room.as_ref(), game.moves), expected);
            assert_eq!(reply.says("escape-no-exit"), beyond.is_empty());
        }
    }
}

#[test]
fn each_item_lies_in_its_room_and_is_taken_once_for_free() {
    for (room, item, _) in HOUSE {
        let mut game = standing_in(room);
        assert_eq!(game.run("take").step == Step::Done, !item.is_empty());
        assert_eq!(game.run("take").step, Step::Refused);
        let carried: Vec<_> =
            game.position.carried().iter().map(|i| i.as_ref().to_owned()).collect();
        assert_eq!((carried.concat(), game.moves), (item.to_owned(), 0));
    }
}

#[test]
fn entering_tells_the_item_and_the_inventory_and_describes_once() {
    let (mut game, english) = (classic(), Language::english());
    assert!(game.run("take, go north").says("escape-describe-master-bedroom"));
    let again = game.run("go back, go back");
    let text = "Master bedroom. You can take your phone from the bed. Carrying charger.";
    assert_eq!(again.text(&english, false), text);
    assert_eq!(again.text(&english, true), "Master bedroom. Phone here.");
}

#[test]
fn the_front_door_wins_with_all_six() {
    let mut game = classic();
    game.run(GATHER);
    assert!(game.run("go out").says("escape-on-par"));
    assert_eq!((game.outcome(), game.score()), (Some(Outcome::Won), Some(10)));
    assert_eq!(game.run("go east").step, Step::Refused);
}

#[test]
fn the_front_door_names_what_is_missing_and_why() {
    let mut game = classic();
    game.run("take, go north, take, go kitchen, take, go study, take");
    let reply = game.run("go foyer, go out");
    let text = reply.text(&Language::english(), false);
    assert!(text.ends_with("your coat against the cold and your shoes to run on ice."), "{text}");
    assert_eq!((reply.step, game.outcome()), (Step::Refused, None));
}

#[test]
fn the_basement_loses_without_all_six_and_wins_with_them() {
    let mut game = classic();
    assert!(game.run("go south").says("escape-below"));
    game.run("go east");
    assert_eq!((game.outcome(), game.score()), (Some(Outcome::Lost), None));

    let mut game = classic();
    game.run(GATHER);
    assert!(game.run("go study, go east").says("escape-won-basement"));
    assert_eq!((game.outcome(), game.score()), (Some(Outcome::Won), Some(12)));
}

#[test]
fn a_walk_by_name_costs_a_move_a_room_and_asks_at_the_basement_door() {
    let mut game = classic();
    assert!(game.run("go closet").says("escape-passed"));
    let reply = game.run("go basement");
    assert_eq!((game.position.room, game.moves, reply.step), (Room::Study, 5, Step::Alarming));
    assert_eq!(reply.told.offer, Some("go east".into()));
    assert_eq!(game.run("go basement").told.offer, Some("go east".into()));
    assert_eq!(game.outcome(), None);
}

#[test]
fn par_is_ten_by_either_ending() {
    let successors = |position: &Position| {
        let moves = COMPASS.map(Move::Step).into_iter().chain([Move::Out]);
        let after = |chosen| {
            let mut next = position.clone();
            next.take().ok();
            (next.ending.is_none() && next.make(chosen).is_ok()).then_some(next)
        };
        moves.filter_map(after).collect::<Vec<_>>()
    };
    for ending in [Ending::Escaped, Ending::BoltedHimIn] {
        let line = bfs(&Position::classic(), successors, |at| at.ending == Some(ending)).unwrap();
        assert_eq!(line.len() - 1, 10);
    }
    assert_eq!(par(&Position::classic()), Some(10));
}

#[test]
fn numbers_mean_the_same_in_every_room() {
    for room in Room::VARIANTS {
        let choices = standing_in(room.as_ref()).choices();
        let command = |number| &choices.iter().find(|c| c.number == number).unwrap().command;
        assert_eq!([1, 2, 3, 4].map(command), COMPASS.map(go).each_ref());
        assert_eq!((&*command(5).verb, command(6)), ("take", &go("out")));
    }
}

#[test]
fn the_view_is_what_scripts_expect() {
    let mut game = classic();
    game.run("take charger, go north");
    let exits = json!({ "south": "family-room", "east": "closet" });
    assert_eq!(
        game.view(),
        json!({
            "room": "master-bedroom", "exits": exits, "items": ["phone"],
            "carrying": ["charger"], "moves": 1,
        })
    );
}

#[test]
fn the_tutorial_can_be_followed() {
    let (mut game, english) = (classic(), Language::english());
    for (number, lesson) in (1..).zip(crate::games::escape::TUTORIAL.lessons) {
        assert!(english.has(&format!("escape-classic-lesson-{number}")));
        let command = Command::from(*lesson);
        assert!(game.read(&command).is_none() || game.obey(&command).step == Step::Done);
    }
    assert_eq!((game.position.room, game.position.carried().len()), (Room::Kitchen, 2));
}

#[test]
fn the_floor_plan_has_every_room_and_marks_hers() {
    let mut told = Narration::default();
    standing_in("study").tell(Topic::Map, &mut told);
    let strokes = told.drawing.unwrap().rows.concat();
    for room in Room::VARIANTS {
        let name = Escape::name(room.as_ref());
        let is_marked = strokes.iter().find_map(|stroke| match stroke {
            Stroke::Label { noun, here, .. } if *noun == name => Some(*here),
            _ => None,
        });
        assert_eq!(is_marked, Some(*room == Room::Study));
    }
}
