//! What holds for every game: its saves, its pictures, and its answers about an act.

use serde_json::{Value, json};

use crate::engine::{Command, Dice, Flaw, Line, Mark, Narration, Picture, Price, Setup, Step};
use crate::games::{ALL, Play, find};

fn setup(mode: &str, options: &[(&str, &str)]) -> Setup {
    let options = options.iter().map(|&(name, value)| (name.into(), value.into())).collect();
    Setup { options, ..Setup::new(2, mode) }
}

fn saved(game: &str, setup: &Setup) -> Value {
    (find(game).unwrap().start)(setup).snapshot()
}

fn flaw(game: &str, setup: &Setup, state: Value) -> Option<Flaw> {
    (find(game).unwrap().restore)(setup, state).err()
}

#[test]
fn every_state_of_every_mode_and_option_opens_as_it_was_saved() {
    let options = [("dog", "bailey"), ("clock", "real"), ("size", "20")];
    let mut dice = Dice::new(0);
    for game in ALL {
        for setup in game.modes.iter().flat_map(|mode| [setup(mode, &[]), setup(mode, &options)]) {
            let mut play = (game.start)(&setup);
            for _ in 0..60 {
                let state = play.snapshot();
                assert_eq!((game.restore)(&setup, state.clone()).unwrap().snapshot(), state);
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
            let found = flaw(game.id, &setup(named, &[]), saved(game.id, &setup(played, &[])));
            assert_eq!(found, (played != named).then_some(Flaw::Mode), "{played} as {named}");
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

fn after(game: &str, mode: &str, seed: u64, script: &[&str]) -> Box<dyn Play> {
    let mut play = (find(game).unwrap().start)(&Setup::new(seed, mode));
    for &command in script {
        play.act(&command.into(), &mut Narration::default());
    }
    play
}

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

fn foresight(play: &dyn Play, command: &Command) -> Narration {
    let mut out = Narration::default();
    play.foresee(command, &mut out);
    out
}

/// Calls `check` with each state of some random play, and each action that could be asked about.
fn each_question(seeds: u64, mut check: impl FnMut(&str, &Setup, &dyn Play, &Command)) {
    let others = "search all, go garage, go closet, go basement, go back, go out, go east, bag, \
        throw, swing, wait, wait-for 3, wait-for him";
    for (game, mode) in ALL.iter().flat_map(|game| game.modes.iter().map(move |mode| (game, mode)))
    {
        for setup in (0..seeds).map(|seed| Setup::new(seed, mode)) {
            let (mut play, mut dice) = ((game.start)(&setup), Dice::new(setup.seed));
            for _ in 0..25 {
                let listed = play.choices().into_iter().filter(|choice| choice.listed);
                let mut commands: Vec<Command> = listed.map(|choice| choice.command).collect();
                commands.extend(others.split(", ").map(Command::from));
                commands.retain(|command| play.is_action(command) && play.outcome().is_none());
                commands.iter().for_each(|command| check(game.id, &setup, &*play, command));
                let Some(command) = commands.get(dice.below(commands.len())) else { break };
                play.act(command, &mut Narration::default());
            }
        }
    }
}

/// Lines that reach every answer about an act.
pub fn sample_lines() -> Vec<Line> {
    let mut lines = Vec::new();
    each_question(6, |_, _, play, command| lines.extend(foresight(play, command).lines));
    let gather = "take,go north,take,go east,take,go kitchen,take,go study,take,go foyer,take";
    let ready = after("escape", "classic", 0, &Vec::from_iter(gather.split(',')));
    let ruled_out = after("shoe", "clues", 1692, &["pet", "take", "go covered-terrace", "bin all"]);
    for command in ["go out", "wait", "search"].map(Command::from) {
        lines.extend(
            [&ready, &ruled_out].iter().flat_map(|play| foresight(&***play, &command).lines),
        );
    }
    lines
}

#[test]
fn an_act_is_offered_exactly_when_it_is_possible_and_a_free_one_never_loses() {
    each_question(3, |_, _, play, command| {
        let (answer, mut trial) = (foresight(play, command), play.duplicate());
        let is_possible = trial.act(command, &mut Narration::default()) != Step::Refused;
        let is_offered = answer.lines.last().unwrap().id.ends_with("-offer");
        assert_eq!(is_offered, is_possible, "{command}");
        assert!(!is_offered || answer.offer.as_ref() == Some(command));
        let is_lost = trial.outcome().is_some() && trial.score().is_none();
        assert!(!is_lost || play.price(command) != Price::Free, "{command}");
    });
}

/// The same round as the player knows it, with other secrets.
fn with_other_secrets(game: &str, play: &dyn Play) -> Value {
    let mut state = play.snapshot();
    let dice = json!({ "s": [1, 2, 3, 4] });
    match game {
        "shoe" => {
            let glimpsed = state["glimpsed"].as_array().unwrap().clone();
            state["lying"]
                .as_object_mut()
                .unwrap()
                .retain(|room, _| glimpsed.contains(&json!(room)));
            if state["clues"] == json!([])
                && play.view()["found"] == false
                && play.view()["looks"] == 0
            {
                let mut spots = play.at_hand("search").into_iter();
                state["hiding_place"] = spots.next().into();
            }
            state["dice"] = dice;
        }
        "cheese" => {
            let dim = state["board"]["rats"]
                .as_array()
                .unwrap()
                .iter()
                .filter(|rat| rat["smart"] == false);
            state["disguised"] = dim.map(|rat| rat["name"].clone()).collect();
            state["dice"] = dice;
        }
        _ => {
            if let Some(choices_made) = state.pointer_mut("/position/hunter/choices_made") {
                *choices_made = 999.into();
            }
        }
    }
    state
}

#[test]
fn an_answer_about_an_act_never_depends_on_a_secret() {
    each_question(2, |game, setup, play, command| {
        let twin = (find(game).unwrap().restore)(setup, with_other_secrets(game, play)).unwrap();
        assert_eq!(foresight(play, command).lines, foresight(&*twin, command).lines, "{command}");
        assert_eq!(play.price(command), twin.price(command), "{command}");
        assert_eq!(play.picture(), twin.picture());
    });
}

#[test]
fn what_could_meet_him_or_use_up_kit_is_not_free() {
    let study = after("escape", "classic", 0, &["go south"]);
    let (hunted, town) = (after("escape", "hunted", 0, &[]), after("cheese", "normal", 1, &[]));
    for (play, command, price) in [
        (&study, "go east", Price::Risks),
        (&study, "go basement", Price::Risks),
        (&study, "go north", Price::Free),
        (&study, "take umbrella", Price::Free),
        (&hunted, "go north", Price::Spends),
        (&town, "swing", Price::Spends),
        (&town, "go cheese", Price::Spends),
        (&town, "scan", Price::Free),
        (&after("shoe", "clues", 1692, &[]), "pet", Price::Free),
    ] {
        assert_eq!(play.price(&command.into()), price, "{command}");
    }
    assert_eq!(foresight(&*study, &"go east".into()).lines[0].id, "escape-foresee-basement");
}

#[test]
fn two_wordings_are_one_act_if_they_come_to_the_same() {
    let town = after("cheese", "easy", 163, &["move 2 north 1 east", "shield", "go cheese"]);
    let house = after("escape", "classic", 0, &[]);
    for (play, one, other, is_same) in [
        (&town, "throw", "throw igor", true),
        (&town, "throw", "plug", false),
        (&town, "bag", "bag", false),
        (&house, "go north", "go master-bedroom", true),
        (&house, "go north", "go closet", false),
    ] {
        assert_eq!(play.is_same_act(&one.into(), &other.into()), is_same, "{one}, {other}");
    }
}
