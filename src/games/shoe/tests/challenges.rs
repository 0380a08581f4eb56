//! A challenge gives back the shoe that was hidden, and anything else gets a refusal.

use super::super::challenge::read;
use super::super::hide::{Hide, TWISTS};
use super::*;
use crate::engine::{Dice, HouseChoice, Setup, Shown};
use crate::games::Play;
use crate::games::house::built_in;
use crate::games::house::tests::{EVERY_KIND, FLAT, star};

/// Hides it in a place that the dice choose. Gives the code, and the room's and the place's ids.
fn hide(house: Option<HouseChoice>, seed: u64, twist: &str) -> (String, String, String) {
    let (mut game, mut dice) =
        (Hide::start(&Setup { house, ..Setup::new(seed, "hide") }), Dice::new(seed));
    let mut take = |game: &mut Hide, verb: &str| {
        let mut choices = GameState::choices(game);
        choices.retain(|it| it.command.verb == verb);
        let command = choices.swap_remove(dice.below(choices.len())).command;
        Play::act(game, &command, &mut Narration::default());
        command.object().unwrap().to_owned()
    };
    Play::act(&mut game, &Command::new("twist").noun(twist), &mut Narration::default());
    let [.., room, spot] = ["go", "go", "go", "hide"].map(|verb| take(&mut game, verb));
    (game.view()["code"].as_str().unwrap().to_owned(), room, spot)
}

fn own(file: &str) -> String {
    hide(Some(HouseChoice::File(file.into())), 1, "fib").0
}

fn refusal(text: &str) -> String {
    read(text).unwrap_err().id.into_owned()
}

#[test]
fn the_seeker_gets_the_same_house_place_and_twist() {
    let short = built_in().into_iter().map(|(_, house)| Some(house)).chain([None]);
    let long = [FLAT, &EVERY_KIND, &star(60)].map(|it| Some(HouseChoice::File(it.into())));
    for (house, is_short) in short.map(|it| (it, true)).chain(long.map(|it| (it, false))) {
        for (seed, twist) in [0, 7, 999_999, u64::MAX].into_iter().cycle().zip(TWISTS) {
            let (code, room, spot) = hide(house.clone(), seed, twist);
            assert_eq!(code.len() == 12, is_short, "{code}");
            let game = Shoe::start(&read(&code).unwrap());
            assert_eq!(
                (game.house.id(game.hiding_place.room), game.hiding_place.id),
                (&*room, &*spot)
            );
            // A small house may have no like place for a second shoe.
            let is_too_small =
                (twist, game.view()["twist"].as_str()) == ("two-shoes", Some("cold"));
            assert!(game.view()["twist"] == twist || is_too_small && !is_short, "{twist} {code}");
            assert!(game.par().is_some() && game.dog == super::super::rules::Dog::Bailey);
        }
    }
}

/// Friends have these codes.
#[test]
fn a_code_means_what_it_always_meant() {
    let game = Shoe::start(&read("586341761517").unwrap());
    assert_eq!((game.hiding_place.id, &game.view()["twist"]), ("oven", &"fib".into()));
}

#[test]
fn a_code_is_read_however_it_is_written_down() {
    let wanted = read("586341761517").unwrap();
    for text in [
        "586 341 761 517",
        "5 8 6, 3 4 1, 7 6 1, 5 1 7.",
        "586-341-761-517",
        "file:///x2/a.html#challenge=586341761517",
    ] {
        assert_eq!(read(text).as_ref(), Ok(&wanted), "{text}");
    }
    let long = own(FLAT);
    assert_eq!(read(&format!("\"{}\r\n {}\".", &long[..40], &long[40..])), read(&long));
}

#[test]
fn any_one_wrong_digit_or_swap_is_refused() {
    for code in (0..20).map(|seed| hide(Some(HouseChoice::Made), seed, "nap").0.into_bytes()) {
        for at in 0..code.len() {
            let mut swapped = code.clone();
            swapped.swap(at, at.saturating_sub(1));
            let wrong =
                (b'0'..=b'9').map(|digit| [&code[..at], &[digit], &code[at + 1..]].concat());
            for slip in wrong.chain([swapped]).filter(|slip| *slip != code) {
                assert_eq!(refusal(str::from_utf8(&slip).unwrap()), "challenge-mistyped");
            }
        }
    }
}

#[test]
fn a_challenge_that_is_cut_off_or_oversized_says_so() {
    let long = own(FLAT);
    (0..12).for_each(|end| assert_eq!(refusal(&long[..end]), "challenge-wrong-length"));
    (12..long.len()).for_each(|end| assert_eq!(refusal(&long[..end]), "challenge-broken"));
    assert_eq!(refusal(&long.repeat(100)), "challenge-too-large");
    let swollen = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 4_000_000], 9);
    let swollen =
        base64::Engine::encode(&base64::engine::general_purpose::URL_SAFE_NO_PAD, swollen);
    assert_eq!(refusal(&format!("{}{swollen}", &long[..13])), "challenge-broken");
}
