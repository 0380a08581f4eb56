//! The twelve cases, played by reason, by ear and by habit.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde_json::Value;
use strum::VariantArray;

use super::super::cases::LADDER;
use super::sleuths::{FIXED_LIST, follow, mean, sweep};
use super::*;
use crate::engine::{Line, Nudge, Setup, Shown, Topic};
use crate::games::house::{Place, Trait};

const TRIES: u64 = 600;
const LAST_THIRD: u32 = 9;

fn cases(level: u32) -> impl Iterator<Item = Shoe> {
    let setup = move |seed| Setup { level: Some(level), ..Setup::new(seed, LADDER.id) };
    (0..TRIES).map(move |seed| Shoe::start(&setup(seed)))
}

#[test]
fn the_hints_win_every_case_and_par_rises() {
    let par = |level| mean(Vec::from_iter(cases(level).map(|it| it.par().unwrap())).into_iter());
    let pars = Vec::from_iter((1..=LADDER.levels).map(par));
    println!("mean pars {pars:.1?}");
    assert!(pars.is_sorted());
}

/// A case cannot be lost, so a routine is judged by par. Only the questions of a list are fixed: it
/// reasons perfectly from their answers, and so ties with par whenever its first look is lucky.
#[test]
fn in_the_last_cases_a_sweep_seldom_makes_par_and_a_fixed_list_is_slower_than_reasoning() {
    for level in LAST_THIRD..=LADDER.levels {
        let cases = Vec::from_iter(cases(level).take(300).map(|it| (it.par().unwrap(), it)));
        let judge = |time: &dyn Fn(&Shoe) -> u32| {
            let times = Vec::from_iter(cases.iter().map(|(par, game)| (*par, time(game))));
            let share = 100 * times.iter().filter(|(par, own)| own <= par).count() / times.len();
            (share, mean(times.iter().map(|it| it.1)) / mean(times.iter().map(|it| it.0)))
        };
        let (list, swept) = (judge(&|it| follow(&FIXED_LIST, it)), judge(&|it| sweep(it.clone())));
        println!(
            "case {level}: percent on par and time against par, {list:.2?} by a list, {swept:.2?} by a sweep"
        );
        assert!(swept.0 <= 25 && list.1 > 1.0);
    }
}

/// A hiding place, with the questions whose answer would be yes.
#[derive(Debug, PartialEq)]
struct Lead {
    room: String,
    spot: String,
    yeses: BTreeSet<String>,
}

fn questions() -> impl Iterator<Item = &'static str> {
    Place::VARIANTS.iter().map(AsRef::as_ref).chain(Trait::VARIANTS.iter().map(AsRef::as_ref))
}

fn leads_in_the_state(game: &Shoe) -> Vec<Lead> {
    let view = game.view();
    let lead = |spot: Spot| {
        let room = game.house.id(spot.room);
        let lists = [&view["house"][room]["traits"], &view["house"][room]["spots"][spot.id]];
        let is_true = |it: &&str| {
            lists.iter().any(|list| list.as_array().unwrap().contains(&Value::from(*it)))
        };
        let yeses = questions().filter(is_true).map(str::to_owned).collect();
        Lead { room: room.into(), spot: spot.id.into(), yeses }
    };
    Spot::all(&game.house).map(lead).collect()
}

/// From the English of "examine carpet" and the like, and of each place's name.
fn leads_in_the_words(game: &Shoe) -> Vec<Lead> {
    let language = Language::english();
    let rooms_with = Vec::from_iter(Trait::VARIANTS.iter().map(|asked| {
        let mut out = Narration::default();
        game.tell(Topic::Examine(asked.as_ref()), &mut out);
        (asked.as_ref(), english(&out).to_lowercase())
    }));
    let lead = |spot: Spot| {
        let room = language.phrase(&game.house.name(spot.room)).to_lowercase();
        let place = match language.phrase(&spot.name()).split(' ').next().unwrap() {
            "in" | "inside" | "among" => Place::Inside,
            "under" => Place::Under,
            "behind" => Place::Behind,
            _ => Place::OnTop,
        };
        let traits = rooms_with.iter().filter(|(_, rooms)| rooms.contains(&room)).map(|it| it.0);
        let yeses = traits.chain([place.as_ref()]).map(str::to_owned).collect();
        Lead { room: game.house.id(spot.room).into(), spot: spot.id.into(), yeses }
    };
    Spot::all(&game.house).map(lead).collect()
}

/// Asks the most even questions, and then looks where the fewest answers would be wrong.
fn sleuth(mut game: Shoe, leads: &[Lead], ask: fn(&mut Shoe, &str) -> Option<bool>) -> u32 {
    let mut leads = Vec::from_iter(leads.iter().map(|lead| (0, lead)));
    let mut open = Vec::from_iter(questions());
    while !open.is_empty() {
        let likely = leads.iter().min_set_by_key(|(doubts, _)| *doubts);
        let yeses =
            |question: &str| likely.iter().filter(|it| it.1.yeses.contains(question)).count();
        open.sort_by_key(|question| (2 * yeses(question)).abs_diff(likely.len()));
        let question = open.remove(0);
        if let Some(is_yes) = ask(&mut game, question) {
            leads
                .iter_mut()
                .for_each(|it| it.0 += u32::from(it.1.yeses.contains(question) != is_yes));
        }
    }
    for (_, Lead { room, spot, .. }) in leads.into_iter().sorted_by_key(|it| it.0) {
        for command in [format!("go {room}"), format!("search {spot}")] {
            if !game.is_won() {
                play(&mut game, &command.as_str().into(), &mut Narration::default());
            }
        }
    }
    assert!(game.is_won());
    game.final_time()
}

#[test]
fn a_player_who_has_only_the_words_is_just_as_quick_as_one_who_has_the_state() {
    let by_state = |game: &mut Shoe, question: &str| {
        play(game, &Command::new("ask").noun(question), &mut Narration::default());
        let answers = game.view()["answers"].take();
        answers.as_array()?.iter().find(|it| it["question"] == question)?["yes"].as_bool()
    };
    let by_ear = |game: &mut Shoe, question: &str| {
        let reply = reply(game, &format!("ask {question}"));
        let mut words = reply.split([' ', '.']).take_while(|word| *word != "left");
        let word = words.find(|word| ["yes", "no"].contains(word));
        word.filter(|_| reply.starts_with("One bark") || reply.starts_with("Two barks"))
            .map(|word| word == "yes")
    };
    for level in 1..=LADDER.levels {
        let first = cases(level).next().unwrap();
        let (seen, heard) = (leads_in_the_state(&first), leads_in_the_words(&first));
        seen.iter().zip(&heard).for_each(|(seen, heard)| assert_eq!(seen, heard));
        for game in cases(level).take(3) {
            assert_eq!(sleuth(game.clone(), &heard, by_ear), sleuth(game, &seen, by_state));
        }
    }
}

/// Each case's opening and ending.
pub fn sample_lines() -> Vec<Line> {
    let mut out = Narration::default();
    for mut game in (1..=LADDER.levels).filter_map(|level| cases(level).next()) {
        game.open(&mut out);
        while !game.is_won() {
            game.tell(Topic::Hint(Nudge::Answer), &mut out);
            play(&mut game, &out.offer.take().unwrap(), &mut out);
        }
    }
    out.lines
}
