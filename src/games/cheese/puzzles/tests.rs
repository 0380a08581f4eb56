//! The puzzles' rules, their pars, and players who think or do not.

use itertools::Itertools;

use super::super::rules::{Action, Goal, House, Item, Square};
use super::super::tests::listener::{amount, numbers, offset};
use super::levels::{LADDER, level};
use super::puzzle::{Event, Obstacle, Puzzle};
use super::questions::first_action;
use super::rules::search::{Search, solve};
use super::rules::{Cell, Position, Squares, Start, Yard};
use crate::engine::{
    Dice, Flaw, Game, GameState, Line, Narration, Nudge, Offset, Outcome, Price, Saved, Setup,
    Shown, Topic,
};
use crate::games::Play;
use crate::language::Language;

const MADE: u64 = 200;

fn setup(level: u32) -> Setup {
    Setup { level: Some(level), ..Setup::new(0, LADDER.id) }
}

fn ladder() -> impl Iterator<Item = Puzzle> {
    (1..=LADDER.levels).map(|level| Puzzle::start(&setup(level)))
}

fn made() -> impl Iterator<Item = Puzzle> {
    (0..MADE).map(|seed| Puzzle::start(&Setup::new(seed, LADDER.id)))
}

fn drawn(rows: &str, kit: &[Item]) -> Puzzle {
    let start = Start::read(&Vec::from_iter(rows.split('/')), kit.to_vec(), false);
    Puzzle::new(None, (start.unwrap(), 9))
}

fn by(north: i32, east: i32) -> Action {
    Action::Move(Offset { north, east })
}

#[track_caller]
fn after(game: &Puzzle, actions: &[Action]) -> Puzzle {
    actions.iter().fold(game.clone(), |game, action| game.after(*action).unwrap().0)
}

/// Plays `game` by the best moves for `imagined`, which is all that the player has.
fn solve_as(mut imagined: Puzzle, mut game: Puzzle) -> Option<u32> {
    while game.outcome().is_none() {
        let action = first_action(&imagined, &solve(&imagined.yard, imagined.position)?);
        (imagined, game) = (imagined.after(action).ok()?.0, game.after(action).ok()?.0);
    }
    GameState::score(&game)
}

/// The puzzle that its opening tells, from the English alone.
fn overheard(game: &Puzzle) -> Puzzle {
    let (english, mut out) = (Language::english(), Narration::default());
    GameState::open(game, &mut out);
    let text = out.lines.iter().map(|line| english.phrase(line)).join(" ").to_lowercase();
    let sentences = Vec::from_iter(text[text.find("you carry").unwrap()..].split(". "));
    let with = |cue: &'static str| sentences.iter().filter(move |it| it.contains(cue));
    let size = numbers(with(" by ").next().unwrap())[0];
    let [column, row] = numbers(with("you are at").next().unwrap())[..] else { panic!("{text}") };
    let you = Square::new(column, row);
    let square = |said: &str| you.shifted(offset(said));
    let cell = |said: &str| Cell::of(square(said)).unwrap();
    let houses = with("house:").flat_map(|said| {
        let (from, to) = said.split_once(" to ").unwrap();
        House { northwest: square(from), southeast: square(to) }.squares().filter_map(Cell::of)
    });
    let rat = |said: &&str| (cell(said.split(';').next().unwrap()), said.starts_with("smart"));
    let supplies = with(":").filter_map(|said| Some((amount(said)?.0, cell(said))));
    let carried = sentences[0].split([',']).flat_map(|it| it.split(" and ")).filter_map(amount);
    let kit =
        carried.map(|(item, count)| vec![item; if item == Item::Lid { 1 } else { count as _ }]);
    let streets = Squares::yard(size) - houses.collect();
    let start = Start {
        yard: Yard { size, streets, supplies: supplies.collect() },
        you: Cell::of(you).unwrap(),
        cheese: with("cheese:").map(|said| cell(said)).collect(),
        rats: with(";").map(rat).collect(),
        kit: kit.concat(),
        is_plugged: with("noseplugs are in").count() > 0,
    };
    Puzzle::new(None, (start, 0))
}

#[test]
fn the_hints_make_par_and_so_does_a_player_who_has_only_the_opening_words() {
    for game in ladder().chain(made()) {
        assert_eq!(solve_as(game.clone(), game.clone()), Some(game.par), "{game:?}");
        assert_eq!(solve_as(overheard(&game), game.clone()), Some(game.par), "{game:?}");
    }
}

#[test]
fn par_rises_along_the_ladder_and_no_puzzle_has_more_than_five_things() {
    let pars = Vec::from_iter(ladder().map(|game| game.par));
    println!("pars {pars:?}");
    assert!(pars.is_sorted() && pars.iter().step_by(8).is_sorted_by(|a, b| a < b));
    for Puzzle { yard, position, .. } in ladder().chain(made()) {
        let pieces = position.rats.iter().flatten().count() + position.cheese.len() as usize;
        assert!(pieces + yard.houses().len() + yard.supplies.len() <= 5);
        assert!((5..=9).contains(&yard.size));
    }
}

#[test]
fn going_to_the_cheese_and_taking_the_prompt_wins_only_the_first_two() {
    let follows = |mut game: Puzzle, pick: fn(&[Item]) -> Option<&Item>| {
        for _ in 0..60 {
            let prompted = game.prompted();
            let command = pick(&prompted).map_or("go cheese", |item| match item {
                Item::Kitty => "throw",
                Item::Lid => "shield",
                Item::Baguette => "swing",
                Item::Mint => "spray",
                other => other.as_ref(),
            });
            let before = game.clone();
            Play::act(&mut game, &command.into(), &mut Narration::default());
            if game == before {
                Play::act(&mut game, &"wait".into(), &mut Narration::default());
            }
        }
        game.outcome() == Some(Outcome::Won)
    };
    let falls =
        |game: &Puzzle| follows(game.clone(), <[_]>::first) || follows(game.clone(), <[_]>::last);
    assert_eq!(Vec::from_iter(ladder().filter(falls).filter_map(|it| it.level)), [1, 2]);
    assert_eq!(made().filter(falls).count(), 0);
}

/// The page's time for a hint follows from this count, which is the same on every machine.
#[test]
fn no_hint_takes_a_long_search_wherever_the_player_has_wandered() {
    let (mut dice, mut most) = (Dice::new(0), 0);
    for start in ladder().chain(made().take(40)) {
        let mut game = start.clone();
        for _ in 0..25 {
            let mut search = Search::new(&game.yard);
            search.run(game.position, usize::MAX);
            most = most.max(search.effort());
            let choices = GameState::choices(&game);
            let command = &choices[dice.below(choices.len())].command;
            Play::act(&mut game, command, &mut Narration::default());
            if game.outcome().is_some() {
                game = start.clone();
            }
        }
    }
    println!("the longest search looks at {most} positions");
    assert!(most <= 30_000);
}

#[test]
fn a_seed_gives_the_puzzle_that_it_always_gave() {
    let states = String::from_iter(made().map(|game| game.view().to_string()));
    let mix = |sum: u32, byte: u8| sum.wrapping_mul(31).wrapping_add(byte.into());
    assert_eq!(states.bytes().fold(0, mix), 4_151_542_545);
}

#[test]
fn a_rat_lands_where_it_said_wherever_the_player_goes() {
    for game in ladder() {
        for next in
            (-3..=3).cartesian_product(-3..=3).filter_map(|(n, e)| game.after(by(n, e)).ok())
        {
            assert_eq!(next.0.position.rats, game.landings());
        }
    }
}

#[test]
fn the_smell_always_stuns_unless_the_plugs_went_in_just_before() {
    let game = drawn("C . . . @/. . . . ./. . . . ./. . . . ./. . . . .", &[Item::Bag, Item::Plug]);
    assert!(game.after(by(0, -3)).unwrap().1.contains(&Event::Stunned));
    let plugged = after(&game, &[Action::Use(Item::Plug)]);
    assert_eq!(plugged.after(Action::Use(Item::Plug)), Err(Obstacle::Plugged));
    let sealed = after(&plugged, &[by(0, -3), Action::Use(Item::Bag)]);
    assert_eq!(GameState::score(&sealed), Some(2));
    assert_eq!(after(&plugged, &[by(-1, 0)]).outcome(), Some(Outcome::Lost));
}

#[test]
fn a_bite_comes_at_once_unless_an_item_can_stop_it_and_then_moving_on_is_refused() {
    let yard = "C . . . . ./. . . . . ./. . . . . ./. . . . . ./. . . . . ./. . R . . @";
    let bitten = |kit: &[Item]| {
        after(&drawn(yard, &[&[Item::Bag, Item::Plug], kit].concat()), &[Action::Wait])
    };
    assert!(bitten(&[]).is_bitten);
    for item in [Item::Kitty, Item::Lid, Item::Baguette, Item::Mint] {
        let game = bitten(&[item]);
        assert!(matches!(game.after(by(3, 0)), Err(Obstacle::Bite(_))));
        assert!(after(&game, &[Action::Wait]).is_bitten);
        assert_eq!(after(&game, &[Action::Use(item)]).outcome(), None);
    }
}

#[test]
fn no_move_is_taken_that_ends_in_a_sure_bite_and_a_thing_in_reach_is_gone_to() {
    for game in ladder() {
        for choice in GameState::choices(&game).iter().filter(|it| it.command.verb != "wait") {
            let mut next = game.clone();
            Play::act(&mut next, &choice.command, &mut Narration::default());
            assert!(!next.is_bitten || Play::price(&game, &choice.command) == Price::Risks);
            assert!(!next.is_bitten || !["go", "move", "flee"].contains(&&*choice.command.verb));
        }
    }
    let smelly = drawn(
        "C . . . . ./. z . . . ./. . . . . ./. . . . . ./. . . @ . ./. . . . . .",
        &[Item::Plug],
    );
    let game = after(&smelly, &[Action::Go(Goal::Supply(None))]);
    assert_eq!(game.position.count(Item::Bag), 1);
}

#[test]
fn waiting_passes_an_item_that_is_prompted_and_is_otherwise_a_move() {
    let game = Puzzle::start(&setup(2));
    let (prompted, unprompted) = (after(&game, &[by(1, -2)]), after(&game, &[by(1, 0)]));
    assert_eq!(prompted.after(Action::Wait).unwrap().1, []);
    assert_eq!(unprompted.after(Action::Wait).unwrap().1, [Event::Moved(Offset::default())]);
}

#[test]
fn a_save_that_could_not_be_a_puzzle_is_refused() {
    let flaw = |number, game: &Puzzle| Puzzle::restore(&setup(number), game.save()).err();
    let game = Puzzle::new(Some(24), level(24));
    assert_eq!((flaw(24, &game), flaw(2, &game)), (None, Some(Flaw::Option("level"))));
    let crowded = Position { cheese: Squares::yard(2), ..game.position };
    assert_eq!(flaw(24, &Puzzle { position: crowded, ..game }), Some(Flaw::Impossible));
}

/// Lines that between them reach every message of the puzzles.
pub fn sample_lines() -> Vec<Line> {
    let (mut out, mut dice) = (Narration::default(), Dice::new(0));
    let others =
        "wait,plug,bag,throw,odds,safe,safe,flee,go cheese,move 1 north,move 2 west,move 3 south";
    let others = Vec::from_iter(others.split(','));
    let topics = [Topic::Goal, Topic::Help, Topic::Status, Topic::Threats];
    let hints = [Nudge::Gentle, Nudge::Firm, Nudge::Answer].map(Topic::Hint);
    for start in ladder().chain(made().take(1)) {
        GameState::open(&start, &mut out);
        out.lines.extend(start.glance());
        assert!(!start.ambience().layers.is_empty());
        topics.iter().for_each(|topic| GameState::tell(&start, *topic, &mut out));
        for noun in super::questions::RETOLD {
            GameState::tell(&start, Topic::Examine(noun), &mut out);
        }
        for (north, east) in (-3..=3).cartesian_product(-3..=3) {
            Game::act(&mut start.clone(), by(north, east), &mut out);
        }
        for delay in 0..2 {
            let mut game = Puzzle { turn: 1 + delay, ..start.clone() };
            while game.outcome().is_none() {
                hints.iter().for_each(|hint| GameState::tell(&game, *hint, &mut out));
                let hinted = out.offer.take().unwrap();
                let mut stray = game.clone();
                for _ in 0..3 {
                    let command = dice.pick(&others).unwrap().into();
                    Play::answer(&stray, &command, &mut out);
                    Play::foresee(&stray, &command, &mut out);
                    Play::act(&mut stray, &command, &mut out);
                }
                GameState::tell(&stray, hints[0], &mut out);
                Play::act(&mut game, &hinted, &mut out);
            }
        }
    }
    out.lines
}
