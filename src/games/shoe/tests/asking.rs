//! The rules of `ask`, and rounds in other houses.

use super::super::rules::advice;
use super::super::sounds;
use super::*;
use crate::engine::{Dice, Flaw, HouseChoice, Line, Nudge, Saved, Setup, Shown, Topic};
use crate::games::house::tests::{EVERY_KIND, FLAT, star};

/// The first case with that twist.
fn case(twist: &str) -> Shoe {
    let mut cases = (0..).map(|seed| Shoe::start(&Setup::new(seed, "ask")));
    cases.find(|game| game.view()["twist"] == twist).unwrap()
}

fn treats(game: &Shoe) -> u32 {
    game.case.as_ref().unwrap().treats
}

fn housed(mode: &str, seed: u64, file: &str) -> Setup {
    Setup { house: Some(HouseChoice::File(file.into())), ..Setup::new(seed, mode) }
}

#[test]
fn an_answer_costs_a_treat_once_and_a_not_turns_only_the_bark() {
    let mut game = case("cold");
    let barks = |game: &mut Shoe, question: &str| {
        let mut out = Narration::default();
        play(game, &question.into(), &mut out);
        out.cues.iter().filter(|cue| cue.sound == sounds::BARK).count()
    };
    let is_upstairs = game.storey(game.hiding_place.room) > 0;
    assert_eq!(barks(&mut game, "ask upstairs"), if is_upstairs { 1 } else { 2 });
    assert_eq!(barks(&mut game, "ask not upstairs"), if is_upstairs { 2 } else { 1 });
    assert_eq!((treats(&game), game.seconds), (3, 0));
    assert_eq!(game.view()["answers"][0]["yes"], is_upstairs);
}

#[test]
fn what_a_twist_puts_beyond_her_is_free() {
    for (twist, question) in [
        ("cold", "ask soap"),
        ("booties", "ask tile"),
        ("dizzy", "ask near kitchen"),
        ("nap", "ask water"),
    ] {
        let mut game = case(twist);
        let before = game.clone();
        assert_eq!(play(&mut game, &question.into(), &mut Narration::default()), Step::Refused);
        assert_eq!(game, before, "{twist}");
    }
    let mut game = case("fidget");
    reply(&mut game, "ask upstairs");
    assert!(reply(&mut game, "ask water").contains("already at the door"));
}

#[test]
fn the_fib_comes_exactly_once_and_a_greedy_yes_costs_two() {
    let questions = ["upstairs", "water", "under", "daylight", "tile", "inside"];
    let mut game = case("fib");
    questions.iter().for_each(|it| _ = reply(&mut game, &format!("ask {it}")));
    let answers = &game.case.as_ref().unwrap().answers;
    let fibs =
        answers.iter().filter(|it| it.query.holds(&game.house, game.hiding_place) != it.is_yes);
    assert_eq!((answers.len(), fibs.count()), (6, 1));
    let after = |question| {
        let mut game = case("greedy");
        reply(&mut game, question);
        treats(&game)
    };
    assert_eq!(after("ask water") + after("ask not water"), 4 + 5);
}

#[test]
fn a_proud_yes_is_free_and_a_proud_no_costs_two() {
    let setup =
        Setup { options: [("twist".into(), "proud".into())].into(), ..Setup::new(1, "ask") };
    let mut left = ["ask water", "ask not water"].map(|question| {
        let mut game = Shoe::start(&setup);
        reply(&mut game, question);
        treats(&game)
    });
    left.sort_unstable();
    assert_eq!(left, [2, 4]);
}

#[test]
fn two_shoes_must_both_be_found_in_either_order() {
    let game = case("two-shoes");
    let second = game.case.as_ref().unwrap().second_shoe().unwrap();
    for order in [[game.hiding_place, second], [second, game.hiding_place]] {
        let mut game = game.clone();
        for spot in order {
            assert!(!game.is_won());
            game.room = spot.room;
            reply(&mut game, &format!("search {}", spot.id));
        }
        assert!(game.is_won());
    }
}

#[test]
fn a_toy_in_a_bin_earns_a_treat_and_petting_one_heart_a_room() {
    let mut game = case("cold");
    let (start, bin) = (game.room, game.nearest_bin());
    game.carrying = game.lying.pop_first().into_iter().map(|(_, toy)| toy).collect();
    reply(&mut game, "pet");
    let next = game.house.exits(start)[0];
    go(&mut game, next);
    go(&mut game, start);
    reply(&mut game, "pet");
    assert_eq!((game.hearts, treats(&game)), (1, 4));
    game.room = bin;
    reply(&mut game, "bin all");
    assert_eq!(treats(&game), 5);
}

#[test]
fn hints_and_options_never_depend_on_where_the_shoe_is() {
    for seed in 0..30 {
        let mut game = Shoe::start(&Setup::new(seed, "ask"));
        reply(&mut game, "ask water");
        let case = game.case.as_ref().unwrap();
        let (hiding_place, _) = *advice::theories(&game, case).last().unwrap();
        let twin = Shoe { hiding_place, ..game.clone() };
        assert_eq!(advice::hinted(&game, case), advice::hinted(&twin, case));
        assert_eq!((game.view(), game.picture()), (twin.view(), twin.picture()));
    }
}

#[test]
fn every_hunt_is_won_in_houses_of_every_size_by_its_hints_and_saves_on_the_way() {
    let pair = "doors = [['a', 'b']]\n[rooms]\na = 'kitchen'\nb = 'kitchen'";
    for (file, mode) in [pair, FLAT, &star(60)]
        .iter()
        .flat_map(|it| ["clues", "classic", "ask"].map(move |mode| (it, mode)))
    {
        let setup = housed(mode, 1, file);
        let mut game = Shoe::start(&setup);
        while !game.is_won() {
            let mut out = Narration::default();
            game.tell(Topic::Hint(Nudge::Answer), &mut out);
            assert_ne!(
                play(&mut game, &out.offer.unwrap(), &mut Narration::default()),
                Step::Refused
            );
        }
        assert_eq!(Shoe::restore(&setup, game.save()).as_ref(), Ok(&game));
    }
}

#[test]
fn a_save_that_contradicts_itself_names_the_cause() {
    let game = Shoe::start(&housed("ask", 1, FLAT));
    let flaw = |setup: Setup, game: &Shoe| Shoe::restore(&setup, game.save()).err();
    assert_eq!(flaw(housed("ask", 1, &star(5)), &game), Some(Flaw::Option("house")));
    assert_eq!(flaw(Setup::new(1, "ask"), &game), Some(Flaw::Option("house")));
    assert_eq!(flaw(housed("ask", 2, FLAT), &game), Some(Flaw::Seed));
    assert_eq!(
        flaw(housed("clues", 1, FLAT), &seeded(1, Mode::Clues)),
        Some(Flaw::Option("house"))
    );
    let mut lied_to = case("cold");
    reply(&mut lied_to, "ask water");
    let case = lied_to.case.as_mut().unwrap();
    case.answers[0].is_yes ^= true;
    assert_eq!(flaw(Setup::new(case.seed, "ask"), &lied_to), Some(Flaw::Impossible));
}

/// Lines that between them reach every message of `ask`, and of other houses.
pub fn sample_lines() -> Vec<Line> {
    let mut out = Narration::default();
    let others = "ask,ask not,ask water tile,ask upstairs,ask upstairs,ask soap,ask tile,ask grass,clues,pet,pet,go north,go up,go down,rooms-with grass";
    let proud = [("twist", "proud"), ("dog", "truffle")].map(|(k, v)| (k.into(), v.into()));
    let setups = (0..40).map(|seed| Setup::new(seed, "ask")).chain([
        Setup { options: proud.into(), ..Setup::new(1, "ask") },
        housed("ask", 1, &EVERY_KIND),
        housed("ask", 1, &FLAT.replace("Our flat", "Дом").replace("Ada's room", "Ада")),
    ]);
    for setup in setups {
        let (mut game, mut dice) = (Shoe::start(&setup), Dice::new(setup.seed));
        game.open(&mut out);
        out.lines
            .extend(game.glance().into_iter().chain(game.choices().into_iter().map(|it| it.label)));
        game.tell(Topic::Map, &mut out);
        for noun in ["treat", "par", "truffle"]
            .into_iter()
            .chain(game.house.rooms().map(|it| game.house.id(it)))
        {
            game.tell(Topic::Examine(noun), &mut out);
        }
        let mut idler = game.clone();
        others
            .split(',')
            .chain(["ask under", "ask inside", "ask daylight", "ask behind"])
            .for_each(|it| _ = play(&mut idler, &it.into(), &mut out));
        play(&mut game.clone(), &"clues".into(), &mut out);
        while !game.is_won() {
            let hints = [Nudge::Gentle, Nudge::Firm, Nudge::Answer].map(Topic::Hint);
            [Topic::Help, Topic::Goal, Topic::Status]
                .into_iter()
                .chain(hints)
                .for_each(|it| game.tell(it, &mut out));
            game.seconds += u32::from(setup.seed % 3 == 1);
            game.hearts += u32::from(setup.seed % 3 == 2 && dice.chance(50));
            play(&mut game, &out.offer.take().unwrap(), &mut out);
        }
    }
    let cellar = Shoe::start(&housed("clues", 1, &EVERY_KIND));
    let feature = crate::games::house::Trait::Upstairs;
    out.say(cellar.clue(super::super::rules::Clue { feature, is_present: false }));
    out.lines
}
