use std::collections::BTreeSet;
use std::time::Duration;

use strum::VariantArray;

use super::*;
use crate::engine::{Outcome, Topic};
use crate::games::shoe::request::destination;
use crate::games::shoe::rules::{Dog, Toy, Where};

const SEEDS: u64 = 10_000;

#[track_caller]
fn assert_share(percent: f64, happens: impl Fn(u64) -> bool) {
    let share = (0..SEEDS).filter(|&seed| happens(seed)).count() as f64 * 100.0 / SEEDS as f64;
    assert!((share - percent).abs() < 1.5, "{share}% is not {percent}%");
}

#[test]
fn the_house_has_nineteen_rooms_three_bins_and_doors_that_work_both_ways() {
    assert_eq!(FAMILY.size(), 19);
    let with_bins: Vec<_> = FAMILY.rooms().filter(|room| FAMILY[*room].has_bin).collect();
    assert_eq!(with_bins, [GARAGE, COVERED_TERRACE, YOUR_BEDROOM]);
    for room in FAMILY.rooms() {
        assert!(FAMILY.exits(room).iter().all(|next| FAMILY.exits(*next).contains(&room)));
    }
    assert_eq!(Spot::all(&FAMILY).map(|spot| spot.id).collect::<BTreeSet<_>>().len(), 19 * 5);
}

#[test]
fn the_player_and_the_shoe_start_anywhere_evenly() {
    for room in FAMILY.rooms() {
        assert_share(100.0 / 19.0, |seed| seeded(seed, Mode::Classic).room == room);
        assert_share(100.0 / 19.0, |seed| seeded(seed, Mode::Classic).hiding_place.room == room);
    }
    for index in 0..5 {
        assert_share(20.0, |seed| {
            let spot = seeded(seed, Mode::Classic).hiding_place;
            Spot::all_in(&FAMILY, spot.room).nth(index) == Some(spot)
        });
    }
}

#[test]
fn six_toys_lie_in_six_rooms_two_of_each_kind() {
    for game in (0..200).map(|seed| seeded(seed, Mode::Classic)) {
        for kind in Toy::VARIANTS {
            assert_eq!(game.lying.values().filter(|toy| *toy == kind).count(), 2);
        }
    }
}

#[test]
fn the_dog_is_either_one_and_meets_65_percent_of_arrivals() {
    assert_share(50.0, |seed| seeded(seed, Mode::Classic).dog == Dog::Kahlua);
    assert_share(65.0, |seed| {
        let mut game = seeded(seed, Mode::Classic);
        let next = FAMILY.exits(game.room)[0];
        go(&mut game, next);
        game.visit.is_here()
    });
}

#[test]
fn choosing_the_dog_changes_nothing_else() {
    let chosen = Shoe::start(&crate::engine::Setup {
        options: [("dog".into(), "kahlua".into())].into(),
        ..crate::engine::Setup::new(7, "clues")
    });
    assert_eq!(chosen, Shoe { dog: Dog::Kahlua, ..seeded(7, Mode::Clues) });
}

#[test]
fn a_toy_on_the_floor_trips_a_quarter_of_actions_but_never_its_picking_up() {
    let seconds = |seed, action| {
        let mut game = Shoe { dice: seeded(seed, Mode::Classic).dice, ..scene(GARAGE) };
        game.lying.insert(GARAGE, Toy::Ball);
        (game.visit, game.carrying) = (DogVisit::Hopeful, vec![Toy::Rope]);
        game.apply(action).unwrap();
        game.seconds
    };
    let usual = [
        (Action::Search(Where::Next), 2),
        (Action::Go(Ok(FOYER)), 3),
        (Action::Pet(None), 0),
        (Action::BinAll, 0),
    ];
    for (action, cost) in usual {
        assert_share(25.0, |seed| seconds(seed, action) == cost + 3);
        assert_share(75.0, |seed| seconds(seed, action) == cost);
    }
    assert!((0..200).all(|seed| seconds(seed, Action::Take(None)) == 0));
}

#[test]
fn a_far_walk_takes_the_shortest_way_and_pays_for_each_room() {
    let mut game = scene(KITCHEN);
    let way = vec![KITCHEN, LIVING_ROOM, FOYER, HALLWAY, YOUR_BEDROOM, YOUR_CLOSET];
    assert_eq!(go(&mut game, YOUR_CLOSET), [Event::Walked { way, is_first_visit: true }]);
    assert_eq!(game.seconds, 15);
    game.apply(Action::Go(destination(&game, "back"))).unwrap();
    assert_eq!((game.room, game.seconds), (KITCHEN, 30));
}

#[test]
fn a_walk_risks_each_toy_passed_but_not_the_one_at_its_end() {
    assert_share(25.0, |seed| {
        let mut game = Shoe { dice: seeded(seed, Mode::Classic).dice, ..scene(GARAGE) };
        game.lying = [(FOYER, Toy::Ball), (HALLWAY, Toy::Rope)].into();
        go(&mut game, HALLWAY);
        game.seconds > 6
    });
}

#[test]
fn petting_earns_one_heart_an_appearance_whatever_the_name() {
    let mut game = Shoe { dog: Dog::Bailey, ..scene(KITCHEN) };
    assert_refused(&mut game, Action::Pet(None), Refusal::DogAway);
    game.visit = DogVisit::Hopeful;
    assert!(reply(&mut game, "pet kahlua").starts_with("Kahlua is away today, but Bailey"));
    reply(&mut game, "pet");
    assert_eq!((game.hearts, game.seconds), (1, 0));
}

#[test]
fn a_third_toy_is_refused_and_the_nearest_bin_named() {
    let mut game = Shoe { carrying: vec![Toy::Rope, Toy::Rope], ..scene(GUEST_SUITE) };
    game.lying.insert(GUEST_SUITE, Toy::Ball);
    assert_refused(&mut game, Action::Take(None), Refusal::HandsFull);
    assert_refused(&mut game, Action::BinAll, Refusal::NoBin);
    assert!(reply(&mut game, "take ball").ends_with("The nearest bin is in your bedroom."));
    go(&mut game, YOUR_BEDROOM);
    assert_refused(&mut game, Action::Bin(Toy::Ball), Refusal::NotCarrying(Toy::Ball));
    game.apply(Action::BinAll).unwrap();
    assert_eq!((game.hearts, game.carrying.len()), (2, 0));
}

#[test]
fn a_room_allows_five_looks_which_are_remembered() {
    let mut game = scene(KITCHEN);
    assert!(reply(&mut game, "search").ends_with("Look again?"));
    reply(&mut game, "search pantry");
    assert_refused(
        &mut game,
        Action::Search(Where::At(Spot::find(&FAMILY, "pantry", GARAGE).unwrap())),
        Refusal::SpotSearched(Spot::find(&FAMILY, "pantry", GARAGE).unwrap()),
    );
    go(&mut game, DINING_ROOM);
    go(&mut game, KITCHEN);
    assert_eq!(game.apply(Action::Search(Where::Everywhere)).unwrap().len(), 3);
    assert_eq!((game.looks_in(KITCHEN), game.seconds), (5, 5 * 2 + 6));
    assert_refused(&mut game, Action::Search(Where::Next), Refusal::RoomSearched);
}

#[test]
fn five_looks_are_sure_and_searching_all_stops_at_the_shoe() {
    for (index, hiding_place) in Spot::all(&FAMILY).enumerate() {
        let mut game = Shoe { hiding_place, ..scene(hiding_place.room) };
        game.apply(Action::Search(Where::Everywhere)).unwrap();
        assert!(game.is_won());
        assert_eq!(game.seconds as usize, 2 * (index % 5 + 1));
    }
}

#[test]
fn the_shoe_wins_only_once_the_hands_are_empty() {
    let mut game = Shoe { carrying: vec![Toy::Ball], ..scene(LINEN_CLOSET) };
    assert!(reply(&mut game, "search sewing-box").contains("The nearest bin is in your bedroom."));
    assert_eq!(game.outcome(), None);
    go(&mut game, YOUR_BEDROOM);
    reply(&mut game, "bin ball");
    assert_eq!((game.outcome(), game.score()), (Some(Outcome::Won), Some(2 + 6 - 2)));
}

#[test]
fn hearts_take_two_seconds_each_off_but_never_below_zero() {
    let won = |seconds, hearts| {
        reply(&mut Shoe { seconds, hearts, ..scene(LINEN_CLOSET) }, "search sewing-box")
    };
    let told = "in 127 seconds. 5 hearts, at 2 seconds each, take 10 off. Final time: 117 seconds.";
    assert!(won(125, 5).ends_with(told));
    assert!(won(0, 4).ends_with("Final time: 0 seconds."));
    assert!(won(0, 0).ends_with("in 2 seconds."));
}

#[test]
fn giving_up_tells_where_the_dog_hid_it() {
    let mut out = Narration::default();
    Shoe { dog: Dog::Kahlua, ..scene(GARAGE) }.tell(Topic::Farewell, &mut out);
    let told =
        "What a pity! Kahlua hid it in the sewing box, in the linen closet. Come back soon: she";
    assert!(english(&out).starts_with(told));
}

#[test]
fn the_real_clock_replaces_the_cost_of_moves_and_sets_no_score() {
    let mut game = Shoe { clock: Clock::Real(0), ..scene(HALLWAY) };
    game.pass_time(Duration::from_millis(7500));
    go(&mut game, LINEN_CLOSET);
    reply(&mut game, "search sewing-box");
    assert_eq!((game.time(), game.score()), (7 + 2, None));
    let mut counted = scene(HALLWAY);
    counted.pass_time(Duration::from_secs(60));
    assert_eq!(counted.time(), 0);
}

#[test]
fn options_keep_their_numbers_and_list_only_what_is_possible() {
    let listed = |game: &Shoe| -> Vec<String> {
        let choices = game.choices().into_iter().filter(|choice| choice.listed);
        choices.map(|choice| format!("{} {}", choice.number, choice.command)).collect()
    };
    let mut game = scene(GARAGE);
    assert_eq!(listed(&game), ["1 search", "5 go foyer"]);
    (game.visit, game.carrying) = (DogVisit::Hopeful, vec![Toy::Rope]);
    game.lying.insert(GARAGE, Toy::Ball);
    assert_eq!(listed(&game), ["1 search", "2 pet", "3 take ball", "4 bin rope", "5 go foyer"]);
}

#[test]
fn a_compass_point_is_answered_with_the_exits() {
    assert!(
        reply(&mut scene(KITCHEN), "go north").ends_with("Exits: 5 living room, 6 dining room.")
    );
}

#[test]
fn questions_about_the_house_get_one_short_answer() {
    let mut game = scene(KITCHEN);
    game.glimpsed = [KITCHEN].into();
    assert!(reply(&mut game, "search fridge").starts_with("In, on, under and behind: a magnet"));
    for (question, answer) in [
        ("rooms-with cedar", "The master closet, your closet, and the linen closet."),
        ("rooms-with bin", "The garage, the covered terrace, and your bedroom."),
        ("been kitchen", "You've been in the kitchen, and tried 1 of its 5 places."),
        ("been garage", "You haven't been in the garage yet."),
    ] {
        assert_eq!(reply(&mut game, question), answer);
    }
    assert_eq!(game.canonical("go bin".into()), "go covered-terrace".into());
}
