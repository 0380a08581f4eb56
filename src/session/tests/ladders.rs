//! Climbing the three stories.

use super::*;
use crate::engine::{Setup, Tone};
use crate::games::{Ladder, Mode};

const LONGEST_OPENING: usize = 60;

/// Reaches the messages of this file's tests.
pub fn everything() {
    a_win_leads_on_and_the_place_is_remembered();
    any_level_opens_by_its_number_and_no_other_number_does();
    a_level_that_is_left_half_done_can_be_continued();
    the_story_is_retold_only_as_far_as_it_has_come();
    the_menu_suggests_a_story_once_a_round_has_been_finished();
}

fn on(mode: &Mode) -> Run {
    Run::of(mode.game).mode(mode.id)
}

fn levels() -> impl Iterator<Item = (&'static Mode, Ladder, u32)> {
    games::ladders().flat_map(|(mode, it)| (1..=it.levels).map(move |level| (mode, it, level)))
}

#[test]
fn every_level_is_won_in_every_language_by_three_hints_and_a_yes() {
    for ((mode, _, level), tag) in levels().zip(shipped().into_iter().cycle()) {
        let mut player = on(mode).level(level).language(&tag).json().start();
        for _ in 0..200 {
            if player.session.outcome().is_none() {
                player.say_all("hint|hint|hint|yes");
            }
        }
        let state = player.state();
        assert!(player.has_won() && state["level"] == level && state["par"].is_u64(), "{state}");
    }
}

#[test]
fn every_level_opens_in_at_most_60_words_of_story_and_rules_in_every_language() {
    let mut too_long = Vec::new();
    for tag in shipped() {
        let language = Catalogue::new(Vec::new()).open(&tag);
        for (mode, ladder, level) in levels() {
            let mut out = Narration::default();
            let setup = Setup::new(1, mode.id);
            (mode.start)(&Setup { level: Some(level), ..setup }).open(&mut out);
            let is_scene = |line: &&Line| line.tone == Tone::Heading || line.id == "puzzles-par";
            let opening = ladder.story("opening", level).id;
            let lines = out.lines.iter().skip_while(|line| line.id != opening);
            let told = lines.take_while(|line| !is_scene(line)).map(|line| language.phrase(line));
            let count = told.map(|text| text.split(' ').count()).sum::<usize>();
            if !(1..=LONGEST_OPENING).contains(&count) {
                too_long.push(format!("{tag} {opening}: {count}"));
            }
        }
    }
    assert_eq!(too_long, [""; 0]);
}

#[test]
fn a_win_leads_on_and_the_place_is_remembered() {
    for (mode, ladder) in games::ladders() {
        let run = on(mode);
        let mut player = run.start();
        assert!(player.finish().pop().unwrap().contains("Say yes for"));
        let ids = player.session.parts.dialogue.last_reply().iter().map(|line| &*line.id);
        let ids = Vec::from_iter(ids.skip_while(|id| *id != "journal-new-feats"));
        assert!(ids.contains(&&*ladder.story("ending", 1).id), "the story comes after the feats");
        player.expect("yes", &format!("2 of {}", ladder.levels));
        assert_eq!(run.start().state()["level"], 2);

        player.say(&format!("level {}", ladder.levels));
        assert!(player.finish().pop().unwrap().contains("That is the end of"));
        player.expect("next level", "That is the end of");
        assert_eq!(run.start().state()["level"], 2, "the first that was passed over");
    }
}

#[test]
fn any_level_opens_by_its_number_and_no_other_number_does() {
    let mut player = Run::of("cheese").start();
    player.expect("level 9", "Puzzle 9 of 24").expect("puzzle 3", "Puzzle 3 of 24");
    player.expect("level 25", "levels 1 to 24").expect("level 0", "levels 1 to 24");
    player
        .expect("level", "Puzzle 3 of 24. The Cheese")
        .expect("level seven", "Puzzle 7")
        .expect("skip level", "Puzzle 8");
    player.expect("restart", "Puzzle 8").expect("play dawn", "Hour 1").expect("hour 4", "Hour 4");
}

#[test]
fn a_level_that_is_left_half_done_can_be_continued() {
    let run = Run::of("escape").mode("dawn").level(3);
    let mut player = run.start();
    player.say_all("wait|pause");
    let mut back = Run { files: run.files, ..Run::menu() }.start();
    assert!(back.last.text().contains("in hour 3"), "{}", back.last.text());
    back.say("continue");
    assert_eq!(back.state(), player.state());
}

#[test]
fn the_story_is_retold_only_as_far_as_it_has_come() {
    assert!(!Run::of("escape").mode("dawn").level(4).start().say("story").contains("Milo"));
    for (mode, ladder) in games::ladders() {
        let mut player = on(mode).level(ladder.levels).start();
        let before = player.say("story");
        player.finish();
        assert!(player.say("story").len() > before.len() + 20, "{}", ladder.id);
    }
}

#[test]
fn the_menu_suggests_a_story_once_a_round_has_been_finished() {
    let run = Run::menu();
    let mut player = run.start();
    assert!(!player.last.text().contains("First Light"));
    player.say("escape");
    player.finish();
    let mut back = run.start();
    assert!(back.last.text().contains("First Light, hour 1"), "{}", back.last.text());
    back.expect("story", "broken into").expect("", "Hour 1 of 7");
}

#[test]
fn from_the_tenth_of_january_a_puzzle_is_the_daily_in_place_of_a_district() {
    let modes = ["2027-01-08", "2027-01-09", "2027-01-10", "2027-01-11", "2027-01-12"].map(|day| {
        TODAY.set(day.parse().unwrap());
        let mut player = Run::menu().start();
        player.say("daily");
        player.finish();
        assert!(player.has_won() && player.state()["level"].is_null());
        player.session.parts.table.mode().unwrap().id
    });
    assert_eq!(modes, ["district", "ask", "dark", "puzzles", "ask"]);
}
