use strum::VariantArray;

use super::*;
use crate::engine::Line;
use crate::games::shoe::rules::{Clue, Feature};

fn pet(game: &mut Shoe) -> Option<Clue> {
    game.visit = Visit::Hopeful;
    let events = game.apply(Action::Pet(None)).unwrap();
    events
        .into_iter()
        .find_map(|event| if let Event::Clue(clue) = event { Some(clue) } else { None })
}

#[test]
fn every_second_heart_brings_a_true_clue_three_at_most() {
    for hiding_place in Spot::all() {
        let mut game = Shoe { hiding_place, mode: Mode::Clues, ..scene(Room::Foyer) };
        let given: Vec<_> = (0..10).map(|_| pet(&mut game)).collect();
        let hearts: Vec<_> =
            (1..).zip(&given).filter(|(_, clue)| clue.is_some()).map(|(n, _)| n).collect();
        assert_eq!(hearts, [2, 4, 6]);
        assert!(given.iter().flatten().all(|clue| clue.allows(hiding_place.room)));
        assert!(game.possible_rooms().len() <= 3, "{:?}", game.possible_rooms());
    }
}

#[test]
fn a_clue_halves_the_rooms_that_are_left_as_well_as_any_could() {
    let left = [Room::Kitchen, Room::Garage, Room::PowderRoom, Room::Foyer];
    let clue = Clue::best(&left, Room::Garage).unwrap();
    assert_eq!(left.iter().filter(|room| clue.allows(**room)).count(), 2);
}

#[test]
fn no_clue_comes_in_classic_mode_or_when_none_would_help() {
    let mut classic = scene(Room::Foyer);
    assert!((0..6).all(|_| pet(&mut classic).is_none()));
    assert_eq!(Clue::best(&[Room::MasterCloset, Room::YourCloset], Room::YourCloset), None);
}

#[test]
fn descriptions_tell_exactly_what_clues_are_about() {
    let english = Language::english();
    for &room in Room::VARIANTS {
        let about =
            english.phrase(&Line::new(format!("shoe-about-{}", room.as_ref()))).to_lowercase();
        for feature in Feature::VARIANTS.iter().filter(|feature| **feature != Feature::Upstairs) {
            assert_eq!(
                about.contains(feature.as_ref()),
                feature.is_in(room),
                "{room:?}, {feature:?}"
            );
        }
    }
}
