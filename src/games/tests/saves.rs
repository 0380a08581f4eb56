//! A save opens as it was written, and one that contradicts itself is refused with the cause.

use serde_json::{Value, json};

use super::mode_of;
use crate::engine::{Dice, Flaw, Narration, Setup};
use crate::games::ALL;

fn setup(mode: &str, options: &[(&str, &str)]) -> Setup {
    let options = options.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    Setup { options, ..Setup::new(2, mode) }
}

fn saved(game: &str, setup: &Setup) -> Value {
    (mode_of(game, setup).start)(setup).snapshot()
}

fn flaw(game: &str, setup: &Setup, state: Value) -> Option<Flaw> {
    (mode_of(game, setup).restore)(setup, state).err()
}

#[test]
fn every_state_of_every_mode_and_option_opens_as_it_was_saved() {
    let options = [("dog", "bailey"), ("clock", "real"), ("size", "20")];
    let mut dice = Dice::new(0);
    for game in ALL {
        for setup in
            game.modes.iter().flat_map(|mode| [setup(mode.id, &[]), setup(mode.id, &options)])
        {
            let mut play = (mode_of(game.id, &setup).start)(&setup);
            for _ in 0..60 {
                let state = play.snapshot();
                assert_eq!(
                    (mode_of(game.id, &setup).restore)(&setup, state.clone()).unwrap().snapshot(),
                    state
                );
                let choices = play.choices();
                let Some(choice) = choices.get(dice.below(choices.len())) else { break };
                play.act(&choice.command, &mut Narration::default());
            }
        }
    }
}

#[test]
fn a_save_opens_in_its_own_mode_alone() {
    for game in ALL {
        for (played, named) in
            game.modes.iter().flat_map(|a| game.modes.iter().map(move |b| (a, b)))
        {
            // A save of other rules cannot be read far enough to be found to contradict itself.
            let has_same_rules = (played.grammar)() == (named.grammar)();
            let (played, named) = (played.id, named.id);
            let wanted = if has_same_rules { Flaw::Mode } else { Flaw::Impossible };
            let found = flaw(game.id, &setup(named, &[]), saved(game.id, &setup(played, &[])));
            assert_eq!(found, (played != named).then_some(wanted), "{played} as {named}");
        }
    }
}

#[test]
fn a_save_whose_options_were_edited_names_the_option() {
    for (game, name, played, named) in [
        ("shoe", "dog", Some("bailey"), Some("kahlua")),
        ("shoe", "clock", Some("real"), Some("actions")),
        ("shoe", "clock", Some("real"), None),
        ("shoe", "clock", None, Some("real")),
        ("cheese", "size", Some("20"), Some("21")),
        ("cheese", "size", Some("20"), None),
        ("cheese", "size", None, Some("20")),
    ] {
        let with = |value: Option<_>| setup("classic", value.map(|value| (name, value)).as_slice());
        assert_eq!(flaw(game, &with(named), saved(game, &with(played))), Some(Flaw::Option(name)));
    }
}

#[test]
fn a_hunter_from_another_seed_is_refused() {
    let state = saved("escape", &Setup::new(2, "hunted"));
    assert_eq!(flaw("escape", &Setup::new(3, "hunted"), state), Some(Flaw::Seed));
}

#[test]
fn a_classic_state_cannot_hold_what_only_other_modes_have() {
    let house = json!([{ "northwest": [1, 1], "southeast": [1, 1] }]);
    let clue = json!([{ "feature": "cedar", "is_present": false }]);
    for (game, path, value) in [("cheese", "/board/town/houses", house), ("shoe", "/clues", clue)] {
        let mut state = saved(game, &setup("classic", &[]));
        *state.pointer_mut(path).unwrap() = value;
        assert_eq!(flaw(game, &setup("classic", &[]), state), Some(Flaw::Impossible));
    }
}

#[test]
fn every_hiding_spot_keeps_its_spelling() {
    let spots = "car workbench paint-cans bicycle lawnmower doormat flowerpot parcels swing mailbox \
        shoe-rack umbrella-stand coats clock bench basin toilet magazines fern paper-rolls \
        sofa armchair piano television fireplace table sideboard chairs fruit-bowl \
        drinks-cart fridge oven dishwasher pantry dog-bowl barbecue hammock deckchair \
        cooler planter roses doghouse wheelbarrow fountain hole runner bookcase radiator \
        vacuum portrait big-bed pillows dresser nightstand curtains suits hatbox suitcase \
        boots top-shelf bathtub vanity bathrobe scales hamper your-bed desk beanbag \
        backpack guitar sweaters socks costumes board-games skates guest-bed wardrobe \
        rocking-chair exercise-bike trunk shower bath-mat cabinet ducks step-stool washer \
        dryer basket ironing-board bucket towels sheets blankets quilt sewing-box";
    let mut state = saved("shoe", &setup("classic", &[]));
    state["searched"] = spots.split(' ').collect();
    assert_eq!(flaw("shoe", &setup("classic", &[]), state), None);
}
