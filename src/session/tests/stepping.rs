//! Stepping through the choices, and the menu that leads to them.

use super::*;
use crate::engine::Direction::{East, North, South, West};
use crate::session::stepping::{Step, Stepped, Steps};

const SEEDS: u64 = 5;
/// Far more than the longest list.
const MOST_STEPS: usize = 130;

fn shown(stepped: Stepped) -> String {
    if let Stepped::Shown(words) = stepped { words.rendered.text } else { String::new() }
}

fn labels(steps: &mut Steps, count: usize) -> Vec<String> {
    (0..count).map(|_| shown(steps.step(Step::Next))).collect()
}

impl Player {
    /// Steps to a label that starts with each part of the path, and takes it. Gives the presses.
    #[track_caller]
    fn step_to(&mut self, path: &str) -> usize {
        let (mut steps, mut presses) = (self.session.steps(), 0);
        for wanted in path.split(" / ") {
            while !steps.shown().is_some_and(|it| it.rendered.text.starts_with(wanted)) {
                steps.step(Step::Next);
                presses += 1;
                assert!(presses < MOST_STEPS, "{wanted}: {:?}", labels(&mut steps, 12));
            }
            presses += 1;
            if let Stepped::Taken(pick, _) = steps.step(Step::Take) {
                self.event((&pick).into());
            }
        }
        presses
    }

    /// The presses that the hinted move takes for one who has not asked for hints, if it is in no group.
    fn presses_unaided(&self) -> Option<usize> {
        let (round, mut steps) = (self.session.round()?, self.session.steps());
        let (hinted, choices) = (round.hinted()?, self.session.choices());
        let command_of = |pick| match pick {
            Pick::Line(number) => {
                Some(choices.iter().find(|it| it.number.to_string() == number)?.command.clone())
            }
            Pick::Command(command) => round.notes.offer.clone().filter(|_| command.verb == "yes"),
        };
        let nexts = (1..=choices.len()).find(|nexts| {
            steps.step(Step::Rest);
            labels(&mut steps, *nexts);
            let Stepped::Taken(pick, _) = steps.step(Step::Take) else { return false };
            command_of(pick).is_some_and(|it| round.play.is_same_act(&it, &hinted))
        });
        nexts.map(|nexts| nexts + 1)
    }
}

fn median(mut counts: Vec<usize>) -> usize {
    counts.sort();
    counts[counts.len() / 2]
}

#[test]
fn following_the_hints_by_steps_takes_a_median_of_at_most_three_presses() {
    for (game, mode) in long_modes() {
        let (mut counts, mut wins) = (Vec::new(), 0);
        for seed in 0..SEEDS {
            let mut player = Run::of(game).mode(mode).seed(seed).level(3 + seed as u32).start();
            while player.session.outcome().is_none() {
                let first = shown(player.session.steps().step(Step::Next));
                counts.push(match first.ends_with("as hinted") {
                    true => player.step_to(&first),
                    false => {
                        ["Hint", "Hint", "Hint", "Yes"].map(|it| player.step_to(it)).iter().sum()
                    }
                });
            }
            wins += usize::from(player.has_won());
        }
        println!("{game} {mode}: a median of {} presses", median(counts.clone()));
        assert!(median(counts) <= 3 && wins > 0, "{game} {mode}");
    }
}

#[test]
fn the_hinted_move_is_mostly_among_the_first_two_unasked() {
    for (game, mode) in long_modes() {
        let mut counts = Vec::new();
        for seed in 0..SEEDS {
            let mut player = Run::of(game).mode(mode).seed(seed).level(3 + seed as u32).start();
            while let Some(hinted) = player.session.parts.table.unfinished().and_then(Round::hinted)
            {
                counts.push(player.presses_unaided().unwrap_or(MOST_STEPS));
                player.event(Event::Command(&hinted));
            }
        }
        let presses = median(counts);
        println!("{game} {mode}: a median of {presses} presses");
        // In those modes, to put the best choice first would be to play the game.
        assert!(presses <= 3 || ["ask", "cases", "puzzles"].contains(&mode), "{game} {mode}");
    }
}

#[test]
pub fn the_hinted_move_comes_first_only_while_hints_are_followed() {
    let mut player = Run::of("escape").mode("hunted").seed(3).start();
    let first = |player: &Player| shown(player.session.steps().step(Step::Next));
    for _ in 0..2 {
        assert!(!first(&player).contains("hinted"));
        player.say_all("hint|hint|hint|yes");
    }
    assert!(first(&player).ends_with(", as hinted"));
    player.say("north");
    assert!(!first(&player).contains("hinted"));
}

#[test]
fn every_step_everywhere_is_whole_and_changes_nothing() {
    for tag in shipped() {
        let scenes = modes().map(|(game, mode)| Run::of(game).mode(mode).seed(4));
        for run in scenes.chain([Run::menu()]) {
            let player = run.language(&tag).start();
            let (before, mut steps) = (player.state(), player.session.steps());
            let mut dice = crate::engine::Dice::new(1);
            for _ in 0..400 {
                let all = [
                    Step::Next,
                    Step::Next,
                    Step::Into,
                    Step::Out,
                    Step::Previous,
                    Step::Scan,
                    Step::Earlier,
                ];
                if let Stepped::Shown(words) = steps.step(dice.pick(&all).unwrap()) {
                    assert!(words.rendered.is_whole && words.rendered.language == tag, "{words:?}");
                }
            }
            assert_eq!(player.state(), before);
        }
    }
}

#[test]
pub fn long_lists_are_groups_that_right_enters_and_left_leaves() {
    let player = Run::of("cheese").seed(1).start();
    let mut steps = player.session.steps();
    let mut press = |way| steps.press(Key::Direction(way), true).map(shown);
    assert_eq!(press(North), None, "Up from the empty line is the history's");
    assert_eq!(press(South).unwrap(), "Go to cheese");
    while !press(South).unwrap().starts_with("Moves: a list of ") {}
    assert!(press(East).unwrap().starts_with("North: "));
    assert_eq!([press(East), press(South)].map(Option::unwrap), ["Move 1 north", "Move 2 north"]);
    assert!(press(West).unwrap().starts_with("North: "));
    assert!(press(West).unwrap().starts_with("Moves: "));
    assert_eq!(steps.press(Key::Letter('x'), true), None);
    assert_eq!(steps.shown(), None);
    let aims = [Step::Aim(West), Step::Aim(West), Step::Aim(North)].map(|it| shown(steps.step(it)));
    assert_eq!(aims, ["Move 1 west", "Move 2 west", "Move 1 north"]);

    let mut player = Run::of("shoe").mode("ask").seed(3).start();
    player.say("question numbers");
    player.step_to("Questions / Room numbers / Is it near");
    assert_eq!(player.last.understood[0].object(), Some("near"));
    player.step_to("Places / ");
    assert_eq!(player.last.understood[0].verb, "search");
    Run::of("escape").mode("dark").seed(2).start().step_to("Sneaking / Sneak");
    let mut player = Run::of("cheese").seed(1).start();
    player.say("2 east");
    player.step_to("Targets / Throw at");
}

#[test]
pub fn one_key_tells_status_threats_or_exits_and_left_goes_back_by_sentence() {
    for (game, mode) in long_modes() {
        let mut player = Run::of(game).mode(mode).seed(1).start();
        let before = player.state();
        for (number, verb) in (1..).zip(["hint", "status", "threats", "exits"]) {
            let Some(Stepped::Taken(pick, None)) =
                player.session.steps().press(Key::Function(number), false)
            else {
                panic!("F{number}")
            };
            assert!(!player.event((&pick).into()).is_empty());
            assert_eq!(player.last.understood, [Command::new(verb)]);
        }
        assert_eq!(player.state(), before);
    }
    let mut player = living_room().start();
    player.expect("threats", "could trip you").say_all("take ball|threats|status");
    let (reply, mut steps) = (player.last.text(), player.session.steps());
    let mut sentences = Vec::from_iter((0..2).map(|_| shown(steps.step(Step::Earlier))));
    sentences.reverse();
    assert_eq!(sentences.join(" "), reply);
}

#[test]
pub fn one_switch_goes_round_three_times_and_out_of_any_group() {
    let mut player = Run::menu().start();
    player
        .expect("one switch on", "any key takes one")
        .expect("pocket mode on", "only on the web page");
    player.step_to("More / Voice / Pace / 5 seconds");
    let mut steps = player.session.steps();
    assert_eq!(steps.pause(), Some(Duration::from_secs(5)));
    while !shown(steps.step(Step::Scan)).starts_with("Modes of Sarah") {}
    assert!(shown(steps.press(Key::Letter('x'), true).unwrap()).starts_with("Classic mode"));
    let onward = [(); 4].map(|()| shown(steps.step(Step::Scan)));
    assert!(onward[3].starts_with("Modes of Sarah"), "{onward:?}");
    let rounds = (0..MOST_STEPS)
        .filter(|_| steps.pause().is_some() && shown(steps.step(Step::Scan)).starts_with("More"));
    assert_eq!(rounds.count(), 3);
    let Some(Stepped::Taken(pick, _)) = steps.press(Key::Escape, true) else { panic!() };
    player.event((&pick).into());
    assert_eq!(player.session.steps().pause(), None);
}

#[test]
pub fn a_house_is_built_and_a_tutorial_is_followed_by_steps_alone() {
    let mut player = Run::menu().start();
    for path in [
        "Houses",
        "New house",
        "Home",
        "Rooms / Foyer",
        "Rooms / Kitchen",
        "Rooms / Bedroom",
        "Rooms / Bedroom",
        "Done",
    ] {
        player.step_to(path);
    }
    assert!(
        player.last.text().contains("kitchen, the bedroom, and bedroom 2"),
        "{}",
        player.last.text()
    );
    assert_eq!(player.step_to("Yes"), 2);

    let mut player = Run::menu().start();
    assert_eq!(player.step_to("Tutorial"), 2);
    while player.session.lesson().is_some() {
        player.step_to("");
    }
    assert_eq!(player.session.round().unwrap().game.id, "shoe");
}

#[test]
pub fn the_menu_starts_with_what_is_likeliest_and_is_short_for_one_who_comes_back() {
    let run = Run::menu();
    let mut player = run.start();
    assert!(player.last.text().contains("New here? Start with 10, the tutorial.\n1, "));
    player
        .expect("modes", "The modes of which game?")
        .expect("7", "35, campaign mode: five districts");
    player
        .expect("", "Options")
        .expect("menu", "By Ear.\n4, today's daily challenge, is waiting.\n1, ");
    player.expect("", "first try counts").finish();
    player
        .expect("menu", "By Ear.\n14, The Shoe Files, case 1.\n1, ")
        .say_all("23|wait|menu|35|wait");
    player.expect("menu", "9, continue Steal the Cheese in campaign mode");
    player
        .expect("", "campaign mode")
        .expect("modes", "Hard mode: more rats, and no mercy. It's hard.");
    // The longest thing to go on with.
    player.say_all("menu|yesterday's daily|wait|menu");
    for tag in shipped() {
        let menu = run.clone().language(&tag).start().say("2");
        let words = menu.split_whitespace().filter(|word| word.contains(char::is_alphanumeric));
        assert!(menu.contains("9, ") && menu.contains("2026") && words.count() <= 60, "{menu}");
    }
}

#[test]
pub fn every_ending_leads_somewhere() {
    let mut player = Run::of("escape").start();
    player.finish();
    assert!(shown(player.session.steps().step(Step::Next)).starts_with("Hunted mode"));
    let mut player = Run::of("escape").start();
    assert!(player.say_all("go basement|yes").contains("\"Undo\" takes the last move back"));
    let mut player = Run::menu().start();
    player.say("daily");
    player.finish();
    player.say_all("menu|13");
    assert!(player.finish().concat().contains("play in your own home"));
}
