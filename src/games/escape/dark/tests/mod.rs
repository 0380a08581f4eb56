//! The rules of `dark`, and bots that show that listening pays.

mod dawn;

use super::super::rules::Until;
use super::narration::scene::evidence;
use super::rules::{
    Action, Dark, Ending, Event, Evidence, Hiding, Noise, Sarah, Timer, advice, is_hard,
};
use crate::engine::{
    Command, Dice, Flaw, Game, GameState, HouseChoice, Line, Narration, Nudge, Saved, Setup, Topic,
};
use crate::games::house::tests::{EVERY_KIND, FLAT, star};
use crate::games::house::{Item, built_in};

const SEEDS: u64 = 1000;
/// Each repeats its steps: run, sneak, hide, wait, set the timer, make a noise.
const ROUTINES: [&str; 10] =
    ["r", "s", "rh", "rrh", "rhww", "rrrhwww", "sh", "tr", "rrrt", "nrrrr"];

fn night(seed: u64) -> Dark {
    Dark::start(&Setup::new(seed, "dark"))
}

fn housed(seed: u64, house: HouseChoice) -> Setup {
    Setup { house: Some(house), ..Setup::new(seed, "dark") }
}

/// A refused action is a wait. Returns the moves of a win.
fn play_out(mut game: Dark, mut choose: impl FnMut(&Dark) -> Action) -> Option<u32> {
    while game.ending.is_none() && game.moves < 2000 {
        game.play(choose(&game)).or_else(|_| game.play(Action::Wait)).unwrap();
    }
    GameState::score(&game)
}

/// Goes by the house alone: the knife first, and then the nearest thing.
fn errand(game: &Dark, sneaks: bool) -> Action {
    let Dark { house, sarah, .. } = game;
    let goal = sarah.lying.get(&Item::Knife).copied().unwrap_or(advice::goals(house, sarah)[0]);
    match house.toward(sarah.room, goal) {
        _ if sarah.items_in(sarah.room).next().is_some() => Action::Take(None),
        Some(next) if sneaks && is_hard(house, next) => Action::Sneak(Ok(next)),
        Some(next) => Action::Walk(Ok(next)),
        None => Action::Out,
    }
}

/// Returns the moves of a win.
fn follow(routine: &str, game: &Dark) -> Option<u32> {
    let mut steps = routine.chars().cycle();
    play_out(game.clone(), |game| match errand(game, false) {
        free @ (Action::Take(_) | Action::Out) => free,
        run => match steps.next() {
            Some('s') => errand(game, true),
            Some('h') => Action::Hide(Ok(Hiding::Inside)),
            Some('w') => Action::Wait,
            Some('t') if game.sarah.timer == Timer::InPocket => Action::SetTimer,
            Some('n') => Action::Noise,
            _ => run,
        },
    })
}

/// So the bot that reasons from the evidence has nothing that a listener lacks.
#[test]
fn the_narration_tells_each_sound_apart_from_any_that_would_mean_something_else() {
    for mut game in (0..200).map(night) {
        while game.ending.is_none() {
            let (before, mut told) = (game.sarah.clone(), Narration::default());
            game.act(advice::hinted(&game.house, &game.sarah), &mut told);
            let (house, here, heard) = (&game.house, game.sarah.room, game.sarah.heard);
            if game.ending.is_some() || game.sarah.lying != before.lying {
                continue;
            }
            let words = evidence(&game, here, heard);
            assert!(told.lines.contains(&words), "{told:?}");
            let anywhere = house.rooms().collect();
            for his in house.rooms() {
                let kind = house[his].kind;
                let tries = [Hiding::Inside, Hiding::Behind].map(Noise::Tries);
                let others =
                    [Noise::Steps(kind.floor()), Noise::Stairs, Noise::Brushes(kind.landmark())];
                for noise in tries.into_iter().chain(others) {
                    let other = Evidence {
                        settled: heard.settled.map(|_| his),
                        ..Evidence::new(house, here, his, noise)
                    };
                    let means = |it: Evidence| (it.noise, it.narrow(house, here, &anywhere));
                    assert!(evidence(&game, here, other) != words || means(other) == means(heard));
                }
            }
        }
    }
}

#[test]
fn reasoning_wins_every_seed_and_no_fixed_routine_wins_half() {
    let nights: Vec<Dark> = (0..SEEDS).map(night).collect();
    let (mut sounds, mut in_doubt) = (0, 0);
    let mut reason = |game: &Dark| {
        assert!(game.is_valid() && !game.sarah.has_used_knife);
        sounds += 1;
        let anywhere = game.house.rooms().collect();
        let fitting = game.sarah.heard.narrow(&game.house, game.sarah.room, &anywhere);
        in_doubt += usize::from(fitting.len() > 1);
        advice::hinted(&game.house, &game.sarah)
    };
    let moves: Vec<u32> =
        nights.iter().map(|it| play_out(it.clone(), &mut reason).unwrap()).collect();
    println!(
        "reasoning wins in {:.1} moves, at most {:?}; {}% of the sounds fit two rooms or more",
        f64::from(moves.iter().sum::<u32>()) / SEEDS as f64,
        moves.iter().max(),
        100 * in_doubt / sounds
    );
    for routine in ROUTINES {
        let wins = nights.iter().filter_map(|game| follow(routine, game)).count();
        println!("routine {routine} wins {wins}");
        assert!(wins <= 500);
    }
}

#[test]
fn his_habit_is_overheard_on_the_first_move_before_he_can_reach_her() {
    for mut game in (0..100).map(night) {
        game.perform(Action::Wait).unwrap();
        assert_eq!((game.sarah.habit, game.ending), (Some(game.him.habit), None));
    }
}

#[test]
fn only_the_sort_of_place_that_he_tries_gives_her_away() {
    for (seed, is_his_sort) in (0..20).flat_map(|seed| [(seed, true), (seed, false)]) {
        let mut game = night(seed);
        let hiding = if is_his_sort { game.him.habit } else { game.him.habit.other() };
        game.perform(Action::Noise).unwrap();
        let last =
            (0..30).filter_map(|_| game.perform(Action::Hide(Ok(hiding))).ok()?.pop()).last();
        assert_eq!(matches!(last, Some(Event::Caught(..))), is_his_sort, "{seed}");
    }
}

#[test]
fn a_hard_floor_draws_him_unless_she_sneaks_and_listening_settles_his_room() {
    let mut drawn = 0;
    for game in (0..60).map(night) {
        let next = game.house.toward(game.sarah.room, game.him.room).unwrap();
        let after = |action| {
            let mut game = game.clone();
            game.perform(action).unwrap();
            game
        };
        let (walked, sneaked) = (after(Action::Walk(Ok(next))), after(Action::Sneak(Ok(next))));
        assert!(walked.him.lure.is_none() || is_hard(&game.house, next));
        drawn += usize::from(walked.him.lure.is_some());
        assert_eq!((sneaked.him.lure, sneaked.moves), (None, 2));
        assert_eq!(after(Action::Listen).sarah.suspects, [game.him.room].into());
    }
    assert!(drawn > 10);
}

#[test]
fn the_timer_rings_once_three_moves_later() {
    let mut game = night(1);
    let rings = [Action::SetTimer, Action::Wait, Action::Wait, Action::Wait]
        .map(|action| game.perform(action).unwrap().contains(&Event::TimerRang(game.sarah.room)));
    assert_eq!(rings, [false, false, false, true]);
    assert!(game.perform(Action::SetTimer).is_err());
}

#[test]
fn a_long_wait_is_so_many_short_ones_and_never_outlasts_a_close_sound_in_the_open() {
    let mut longest = 0;
    for mut game in (0..100).map(night) {
        game.perform(Action::Wait).unwrap();
        let mut by_steps = game.clone();
        game.perform(Action::Linger(Until::Moves(6))).unwrap();
        longest = longest.max(game.moves - by_steps.moves);
        while by_steps.moves < game.moves {
            by_steps.perform(Action::Wait).unwrap();
            assert!(by_steps.moves == game.moves || !by_steps.sarah.heard.is_near);
        }
        assert_eq!(game, by_steps);
    }
    assert_eq!(longest, 6);
}

#[test]
fn hidden_in_the_right_place_she_waits_until_he_has_left_the_room() {
    for mut game in (0..20).map(night) {
        game.perform(Action::Noise).unwrap();
        while !game.sarah.is_pinned() {
            game.perform(Action::Hide(Ok(game.him.habit.other()))).unwrap();
        }
        game.perform(Action::Linger(Until::HeHasPassed)).unwrap();
        assert!(
            game.ending.is_none() && game.sarah.heard.noise.is_step() && !game.sarah.is_pinned()
        );
    }
}

#[test]
fn houses_of_every_size_can_be_won() {
    let files = [star(2), star(3), star(60), FLAT.to_owned()].map(HouseChoice::File);
    for house in files.into_iter().chain(built_in().map(|(_, house)| house)) {
        assert!(
            (0..10)
                .all(|seed| GameState::par(&Dark::start(&housed(seed, house.clone()))).is_some()),
            "{house:?}"
        );
    }
}

#[test]
fn a_save_that_contradicts_itself_names_the_cause() {
    let flaw = |seed, game: &Dark| Dark::restore(&Setup::new(seed, "dark"), game.save()).err();
    let mut game = night(1);
    assert_eq!((flaw(1, &game), flaw(2, &game)), (None, Some(Flaw::Seed)));
    game.him.room = game.sarah.room;
    assert_eq!(flaw(1, &game), Some(Flaw::Impossible));
    assert_eq!(
        flaw(1, &Dark { ending: Some(Ending::Escaped), ..night(1) }),
        Some(Flaw::Impossible)
    );
}

/// Random play, which must never hear a falsehood, and lines that reach every message.
pub fn sample_lines() -> Vec<Line> {
    let mut out = Narration::default();
    let others = [
        "go out",
        "go north",
        "go up",
        "go attic-2",
        "hide",
        "timer",
        "take coat",
        "distance",
        "cover",
    ];
    let large = (0..3).map(|seed| housed(seed, HouseChoice::File(EVERY_KIND.clone())));
    let hours = (0..28).map(|seed| dawn::setup(1 + seed as u32 / 4, seed));
    for setup in (0..60).map(|seed| Setup::new(seed, "dark")).chain(large).chain(hours) {
        let (mut game, mut dice) = (Dark::start(&setup), Dice::new(setup.seed));
        GameState::open(&game, &mut out);
        out.lines.extend(Dark::grammar().nouns.into_iter().filter_map(|noun| noun.name));
        for item in game.hour.needs.clone() {
            let carrier =
                Dark { sarah: Sarah { lying: [].into(), ..game.sarah.clone() }, ..game.clone() };
            GameState::tell(&carrier, Topic::Examine(item.as_ref()), &mut out);
        }
        if setup.seed < 3 {
            for noun in game.own_grammar().unwrap().nouns.iter().map(|it| &*it.id).chain(["north"])
            {
                GameState::tell(&game, Topic::Examine(noun), &mut out);
            }
        }
        while game.ending.is_none() && game.moves < 80 {
            assert!(game.is_valid());
            let hints = [Nudge::Gentle, Nudge::Firm, Nudge::Answer].map(Topic::Hint);
            let asked =
                [Topic::Look, Topic::Goal, Topic::Help, Topic::Status].into_iter().chain(hints);
            asked
                .skip(if setup.seed < 6 { 0 } else { 6 })
                .for_each(|it| GameState::tell(&game, it, &mut out));
            let choices = GameState::choices(&game);
            let command: Command = match (setup.seed % 2, dice.below(3)) {
                (0, _) | (_, 0) => out.offer.take().unwrap(),
                (_, 1) => others[dice.below(others.len())].into(),
                _ => choices[dice.below(choices.len())].command.clone(),
            };
            crate::games::Play::foresee(&game, &command, &mut out);
            crate::games::Play::act(&mut game, &command, &mut out);
        }
    }
    for (seed, hiding) in (0..8).flat_map(|seed| [(seed, "hide inside"), (seed, "hide behind")]) {
        let mut game = night(seed);
        ["noise"]
            .into_iter()
            .chain([hiding; 20])
            .for_each(|it| _ = crate::games::Play::act(&mut game, &it.into(), &mut out));
    }
    [out.lines, dawn::sample_lines()].concat()
}
