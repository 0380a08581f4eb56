//! A picture shows what the player knows.

use serde_json::{Value, json};

use super::after;
use crate::engine::{Mark, Picture};
use crate::games::Play;

/// Each room's id, state and marks, and the number of doors.
fn plan(play: &dyn Play) -> (Vec<String>, usize) {
    let Picture::Plan { rooms, doors } = play.picture() else { panic!("no plan") };
    let rooms =
        rooms.iter().map(|room| format!("{} {:?} {:?}", room.name.id, room.state, room.marks));
    (rooms.collect(), doors.len())
}

#[test]
fn a_plan_shows_the_house_so_far() {
    let rooms = [
        "escape-noun-family-room Visited [Item]",
        "escape-noun-master-bedroom Glimpsed []",
        "escape-noun-foyer Glimpsed [WayOut]",
        "escape-noun-kitchen Glimpsed []",
        "escape-noun-study Here [You]",
        "escape-noun-basement Glimpsed [Him]",
    ];
    let found = plan(&*after("escape", "classic", 0, &["go south", "take"]));
    assert_eq!(found, (rooms.map(String::from).into(), 5));

    let (rooms, doors) = plan(&*after("shoe", "clues", 1692, &["go hallway"]));
    assert_eq!((rooms.len(), doors), (8, 7));
    assert!(rooms.iter().all(|room| !room.contains("Toy")), "{rooms:?}");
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
        assert!(squares(Mark::SmartRat).eq(smart.map(|rat| rat["at"].clone())));
        assert_eq!(Value::from_iter(squares(Mark::Cheese)), state["cheese"]);
        assert_eq!(Value::from_iter(squares(Mark::You)), json!([state["you"]]));
    }
}
