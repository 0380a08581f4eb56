use super::*;
use crate::games::shoe::rules::Clue;

fn pet(game: &mut Shoe) -> Option<Clue> {
    game.visit = DogVisit::Hopeful;
    let events = game.apply(Action::Pet(None)).unwrap();
    events
        .into_iter()
        .find_map(|event| if let Event::Clue(clue) = event { Some(clue) } else { None })
}

#[test]
fn every_second_heart_brings_a_true_clue_three_at_most() {
    for hiding_place in Spot::all(&FAMILY) {
        let mut game = Shoe { hiding_place, mode: Mode::Clues, ..scene(FOYER) };
        let given: Vec<_> = (0..10).map(|_| pet(&mut game)).collect();
        let hearts: Vec<_> =
            (1..).zip(&given).filter(|(_, clue)| clue.is_some()).map(|(n, _)| n).collect();
        assert_eq!(hearts, [2, 4, 6]);
        assert!(given.iter().flatten().all(|clue| clue.allows(&FAMILY, hiding_place.room)));
        assert!(game.possible_rooms().len() <= 3, "{:?}", game.possible_rooms());
    }
}

#[test]
fn a_clue_halves_the_rooms_that_are_left_as_well_as_any_could() {
    let left = [KITCHEN, GARAGE, POWDER_ROOM, FOYER];
    let clue = Clue::best(&FAMILY, &left, GARAGE).unwrap();
    assert_eq!(left.iter().filter(|room| clue.allows(&FAMILY, **room)).count(), 2);
}

#[test]
fn no_clue_comes_in_classic_mode_or_when_none_would_help() {
    let mut classic = scene(FOYER);
    assert!((0..6).all(|_| pet(&mut classic).is_none()));
    assert_eq!(Clue::best(&FAMILY, &[MASTER_CLOSET, YOUR_CLOSET], YOUR_CLOSET), None);
}
