//! A picture shows what the player knows.

use serde_json::{Value, json};

use super::after;
use crate::engine::{Mark, Picture, PlanRoom};
use crate::games::{ALL, Play};

/// Each room's id, state and marks, and the number of doors.
fn plan(play: &dyn Play) -> (Vec<String>, usize) {
    let Picture::Plan { rooms, doors } = play.picture() else { panic!("no plan") };
    let marks = |room: &PlanRoom| Vec::from_iter(room.marks.iter().map(|mark| mark.0)).join(", ");
    let rooms =
        rooms.iter().map(|room| format!("{} {:?} [{}]", room.name.id, room.state, marks(room)));
    (rooms.collect(), doors.len())
}

#[test]
fn a_plan_shows_the_house_so_far() {
    let rooms = [
        "escape-noun-family-room Visited [item]",
        "escape-noun-master-bedroom Glimpsed []",
        "escape-noun-foyer Glimpsed [way-out]",
        "escape-noun-kitchen Glimpsed []",
        "escape-noun-study Here [you]",
        "escape-noun-basement Glimpsed [him]",
    ];
    let found = plan(&*after("escape", "classic", 0, &["go south", "take"]));
    assert_eq!(found, (rooms.map(String::from).into(), 5));

    let (rooms, doors) = plan(&*after("shoe", "clues", 1692, &["go hallway"]));
    assert_eq!((rooms.len(), doors), (8, 7));
    assert!(rooms.iter().all(|room| !room.contains("toy")), "{rooms:?}");
    assert!(rooms.contains(&"shoe-room-foyer Visited []".into()), "{rooms:?}");
}

#[test]
fn a_grid_agrees_with_the_json_state() {
    for play in (0..20).map(|seed| after("cheese", "hard", seed, &["go cheese"])) {
        let (Picture::Grid { marks, .. }, state) = (play.picture(), play.view()) else {
            panic!("no grid")
        };
        let squares = |wanted| {
            marks.iter().filter(move |mark| mark.2 == wanted).map(|mark| json!([mark.0, mark.1]))
        };
        let smart = state["rats"].as_array().unwrap().iter().filter(|rat| rat["smart"] == true);
        assert!(squares(Mark("smart-rat")).eq(smart.map(|rat| rat["at"].clone())));
        assert_eq!(Value::from_iter(squares(Mark("cheese"))), state["cheese"]);
        assert_eq!(Value::from_iter(squares(Mark::YOU)), json!([state["you"]]));
    }
}

#[test]
fn every_mark_has_an_icon_and_a_legend() {
    let icons = include_str!("../../../web/static/marks.svg");
    let legends = include_str!("../../../locales/en/page.ftl");
    for (game, mode) in ALL.iter().flat_map(|game| game.modes.iter().map(move |it| (game, it.id))) {
        for seed in 0..10 {
            let marks: Vec<Mark> = match after(game.id, mode, seed, &[]).picture() {
                Picture::Plan { rooms, .. } => rooms.into_iter().flat_map(|it| it.marks).collect(),
                Picture::Grid { marks, .. } => marks.into_iter().map(|it| it.2).collect(),
            };
            for Mark(name) in marks {
                assert!(icons.contains(&format!(r#"id="mark-{name}""#)), "{name}");
                assert!(legends.contains(&format!("page-mark-{name} =")), "{name}");
            }
        }
    }
}
