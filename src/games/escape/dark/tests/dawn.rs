//! The seven hours of `dawn`, played by care, by ear and by habit.

use std::cmp::Ordering;

use itertools::Itertools;
use strum::VariantArray;

use super::super::dawn::LADDER;
use super::*;
use crate::engine::{Danger, Direction, Offset, Shown};
use crate::games::house::Room;
use crate::language::Language;

const TRIES: u64 = 400;
const LAST_THIRD: u32 = 6;

pub fn setup(level: u32, seed: u64) -> Setup {
    Setup { level: Some(level), ..Setup::new(seed, LADDER.id) }
}

fn hours(level: u32) -> impl Iterator<Item = Dark> {
    (0..TRIES).map(move |seed| Dark::start(&setup(level, seed)))
}

#[test]
fn the_hints_win_every_hour_without_a_meeting_and_par_rises() {
    let mean = |level| {
        let moves = hours(level).map(|game| {
            play_out(game, |game| {
                assert!(game.is_valid() && !game.sarah.has_used_knife, "{game:?}");
                advice::hinted(&game.house, &game.sarah)
            })
        });
        f64::from(moves.map(Option::unwrap).sum::<u32>()) / TRIES as f64
    };
    let pars = Vec::from_iter((1..=LADDER.levels).map(mean));
    println!("mean pars {pars:.1?}");
    assert!(pars.is_sorted());
}

#[test]
fn no_fixed_routine_wins_more_than_a_quarter_of_the_last_hours() {
    let best = |level| {
        let wins = |routine| hours(level).filter_map(|game| follow(routine, &game)).count();
        ROUTINES.map(wins).into_iter().max().unwrap() as u64 * 100 / TRIES
    };
    let shares = Vec::from_iter((1..=LADDER.levels).map(best));
    println!("the best routine wins {shares:?} percent");
    assert!(shares[LAST_THIRD as usize - 1..].iter().all(|share| *share <= 25));
}

#[test]
fn walking_into_him_never_beats_care() {
    let mut meetings = 0;
    for mut game in (1..=3).flat_map(hours) {
        while game.ending.is_none() {
            game.play(errand(&game, false)).unwrap();
        }
        if game.sarah.has_used_knife && game.ending == Some(Ending::Escaped) {
            meetings += 1;
            assert!(Some(game.moves) > advice::par(&game));
        }
    }
    assert!(meetings > 100);
}

/// The sounds that a reply tells, in order, found by their English alone.
fn overheard(english: &Language, game: &Dark, here: Room, reply: &str) -> Vec<Evidence> {
    let house = &game.house;
    let possible = house.rooms().flat_map(|his| {
        let kind = house[his].kind;
        let own = [Noise::Steps(kind.floor()), Noise::Brushes(kind.landmark())];
        let tries = Hiding::VARIANTS.iter().copied().map(Noise::Tries);
        let noises = own.into_iter().chain(tries).chain([Noise::Stairs, Noise::Drowned]);
        let plain = noises.map(move |noise| Evidence::new(house, here, his, noise));
        plain.flat_map(move |it| [it, Evidence { settled: Some(his), ..it }])
    });
    let told = |it| Some((reply.find(&english.phrase(&evidence(game, here, it)))?, it));
    let told = possible.filter_map(told).sorted_by_key(|(at, _)| *at);
    told.unique_by(|(at, _)| *at).map(|(_, it)| it).collect()
}

/// It starts with what the opening and the map tell. From then on it knows only its own moves, and
/// the English of each reply.
#[test]
fn a_player_who_has_only_the_words_makes_par_in_every_hour() {
    let english = Language::english();
    for mut game in (1..=LADDER.levels).flat_map(|level| hours(level).take(12)) {
        let (house, mut sarah) = (game.house.clone(), game.sarah.clone());
        while game.ending.is_none() {
            let (action, mut out) = (advice::hinted(&house, &sarah), Narration::default());
            game.act(action, &mut out);
            match action {
                Action::Walk(Ok(to)) | Action::Sneak(Ok(to)) => {
                    (sarah.came_from, sarah.room, sarah.hidden) = (Some(sarah.room), to, None);
                }
                Action::Hide(hiding) => sarah.hidden = hiding.ok(),
                Action::Take(Some(item)) => _ = sarah.lying.remove(&item),
                _ => {}
            }
            let reply = out.lines.iter().map(|line| english.phrase(line)).join(" ");
            for heard in overheard(&english, &game, sarah.room, &reply) {
                sarah.hear(&house, heard);
            }
            if let Some((_, lesson)) = reply.split_once("from now on he looks ") {
                sarah.habit = lesson.split(' ').next().unwrap().parse().ok();
            }
        }
        assert_eq!(GameState::score(&game), advice::par(&game));
    }
}

/// So the sound tells what the words do, and no more.
#[test]
fn he_is_heard_through_the_door_that_is_named_and_the_heart_beats_when_he_is_close() {
    for mut game in hours(7).take(30) {
        while game.ending.is_none() {
            let (heard, mut out) = (game.sarah.heard, Narration::default());
            GameState::tell(&game, Topic::Threats, &mut out);
            let way = &game.view()["heard"]["direction"];
            let [cue] = out.cues[..] else { panic!("{out:?}") };
            let told = match way.as_str().unwrap_or_default() {
                "up" => (Offset::default(), Ordering::Greater),
                "down" => (Offset::default(), Ordering::Less),
                way => (way.parse().map(Direction::offset).unwrap_or_default(), Ordering::Equal),
            };
            let bearing = Offset { north: cue.from.north.signum(), east: cue.from.east.signum() };
            assert_eq!(((bearing, cue.storey), cue.walls <= 1), (told, heard.is_near));
            let is_close = heard.is_near && heard.noise != Noise::Drowned;
            assert_eq!(game.ambience().danger != Danger::None, is_close);
            game.play(advice::hinted(&game.house, &game.sarah)).unwrap();
        }
    }
}

#[test]
fn a_place_fools_him_only_once_when_he_is_learning() {
    for mut game in hours(5).take(20) {
        let hiding = game.him.habit.other();
        game.play(Action::Noise).unwrap();
        let mut events = (0..40).flat_map(|_| game.play(Action::Hide(Ok(hiding))).unwrap());
        assert!(events.contains(&Event::Learned(hiding)));
        assert_eq!((game.him.habit, game.sarah.habit), (hiding, Some(hiding)));
    }
}

/// He learns each sort of hiding place.
pub fn sample_lines() -> Vec<Line> {
    let mut out = Narration::default();
    for mut game in hours(5).take(6) {
        let hide = Action::Hide(Ok(game.him.habit.other()));
        [Action::Noise].into_iter().chain([hide; 15]).for_each(|it| _ = game.act(it, &mut out));
    }
    out.lines
}
