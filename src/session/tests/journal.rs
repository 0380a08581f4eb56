//! The journal, and the dog's name.

use super::*;
use crate::profile::Journal;
use crate::session::career::{Career, rank_name};

/// Reaches the messages of this file's tests, and names every feat, rank and tally.
pub fn everything() {
    a_feat_is_told_once_and_the_journal_has_three_sentences();
    a_rank_brings_another_dog_and_another_twist();
    the_dog_keeps_any_name_and_answers_to_it();
    a_name_stays_text_and_is_refused_if_it_is_none();
    let tallies = games::ALL.iter().flat_map(|game| game.tallies);
    let tallies = tallies.map(|it| Line::new(format!("tally-{}", it.0)).with("count", 2));
    let feats =
        games::feats().map(|(_, feat)| Line::new("journal-to-try").with("feat", feat.name()));
    overhear(&Vec::from_iter(tallies.chain(feats).chain((1..=7).map(rank_name))));
}

fn journal(run: &Run) -> Journal {
    Career::of(&run.start().session.parts.profile).journal
}

fn with_feats(count: usize) -> Run {
    let run = Run::of("shoe").mode("ask");
    let feats =
        Vec::from_iter(games::feats().map(|(_, feat)| feat.id.to_owned()).skip(1).take(count));
    let written =
        run.start().session.parts.profile.change_journal(|it| it.feats.extend(feats.clone()));
    written.map(|()| run).unwrap()
}

#[test]
fn a_feat_is_told_once_and_the_journal_has_three_sentences() {
    let mut player = Run::of("escape").start();
    player.expect("tallies", "nothing to count").expect("feats", "no feats yet, of 40");
    assert!(player.finish().pop().unwrap().contains("New feat: Out Cold!"));
    player.say("play again");
    assert!(!player.finish().pop().unwrap().contains("Out Cold"));
    let told = player.say("journal");
    assert_eq!(told.matches('.').count(), 3, "{told}");
    assert!(told.contains("Odd Sock, with 2 points") && told.contains("Do Not Disturb"), "{told}");
    player.expect("tallies", "2 rounds won").expect("feats", "1 of 40 feats: Out Cold");
}

#[test]
fn hints_and_undo_bar_nothing_and_a_round_is_counted_once() {
    let run = Run::of("cheese").mode("puzzles");
    let mut player = run.start();
    player.say_all("hint|hint|hint|yes|undo|go cheese|bag|undo|bag|undo|bag");
    let journal = journal(&run);
    assert!(journal.has_won("puzzles", 1));
    assert_eq!((journal.tallies["won"], journal.tallies["sealed"]), (1, 1));
}

#[test]
fn a_feat_that_bars_something_is_not_earned_by_one_who_did_it() {
    let earned = |first: &str| {
        let run = Run::of("shoe").mode("cases").level(2).seed(1);
        let mut player = run.start();
        player.say_all(&format!("{first}|is there water|is it under something|is there daylight"));
        for room in player.state()["house"].as_object().unwrap().keys() {
            player.say_all(&format!("go {}|search everywhere", room.replace('-', " ")));
        }
        assert!(player.has_won());
        journal(&run).feats.contains("no-storey")
    };
    assert_eq!(["look", "is it upstairs"].map(earned), [true, false]);
}

#[test]
fn two_copies_lose_nothing_of_each_other() {
    let run = Run::menu();
    let (mut first, mut second) = (run.start(), run.start());
    first.say("play puzzles");
    second.say_all("play dawn|call the dog Pickle");
    first.finish();
    second.finish();
    let journal = journal(&run);
    assert!(journal.has_won("puzzles", 1) && journal.has_won("dawn", 1));
    assert_eq!((journal.tallies["won"], journal.companion.name.as_deref()), (2, Some("Pickle")));
}

#[test]
fn naming_the_dog_in_one_copy_keeps_what_the_other_said_of_it() {
    let run = Run::of("shoe");
    let (mut first, mut second) = (run.start(), run.start());
    first.say("call the dog Pickle");
    second.say("the dog is a girl");
    let Journal { companion, .. } = journal(&run);
    assert!(companion.name.is_some() && companion.sex.is_some(), "{companion:?}");
}

#[test]
fn a_backup_carries_it_and_restoring_twice_adds_nothing() {
    let (there, here) = (Run::of("cheese").mode("puzzles"), Run::of("escape").mode("dawn"));
    for (run, line) in [(&there, "call the dog Pickle|backup"), (&here, "restore it.json")] {
        let mut player = run.start();
        player.finish();
        player.say_all(line);
    }
    let once = journal(&here);
    assert!(once.has_won("puzzles", 1) && once.has_won("dawn", 1) && once.companion.name.is_some());
    here.start().say("restore it.json");
    assert_eq!(journal(&here), once);
}

#[test]
fn a_damaged_journal_is_told_of_and_left_alone_and_play_goes_on() {
    let run = Run::of("cheese").mode("puzzles");
    run.files.put(Document::Journal, "{");
    let mut player = run.start();
    player.expect("journal", "cut short").say("no");
    assert!(player.finish().pop().unwrap().contains("can't write"));
    player.expect("next level", "Puzzle 2");
    assert_eq!(run.file(&Document::Journal).unwrap(), "{");
}

#[test]
fn a_rank_brings_another_dog_and_another_twist() {
    let heard = |run: &Run| {
        let opening = |entropy| {
            ENTROPY.set(entropy);
            run.start().last.text()
        };
        let all = String::from_iter((1..30).map(opening));
        ["Truffle", "hates to say no"].map(|it| all.contains(it))
    };
    for (feats, news, before, after) in [
        (11, "Truffle", [false, false], [true, false]),
        (39, "new twist", [true, false], [true, true]),
    ] {
        let run = with_feats(feats);
        assert_eq!(heard(&run), before);
        let ending = run.start().finish().pop().unwrap();
        assert!(ending.contains("You rise to") && ending.contains(news), "{ending}");
        assert_eq!(heard(&run), after);
        run.start().expect("journal", if feats == 39 { "every feat" } else { "nearest" });
    }
}

#[test]
fn the_dog_keeps_any_name_and_answers_to_it() {
    let run = living_room();
    let mut player = run.start();
    player.expect("call the dog", "and then the name");
    player.expect("call the dog Sir Waggington.", "answers to Sir Waggington.");
    player.expect("the dog is a boy", "good boy").expect("pet sir waggington", "Sir Waggington");
    player.expect("the dog is a girl", "good girl");
    player.expect("he's a boy", "good boy").expect("she's a girl", "good girl");
    let mut back = run.start();
    back.expect("examine Sir Waggington", "Sir Waggington is the finest dog");
    back.expect("play cases", "Sir Waggington hid")
        .expect("call the dog Kitchen", "she is delighted");
    back.expect("go kitchen", "Which one");
    back.expect("call the dog Biscuit", "Biscuit");
    back.say_all("level 7|yes");
    back.expect("go to Biscuit", "Biscuit is here").expect("is it a wooden floor", "treats left");
    back.expect("is it a hedgehog?", "lawyer");
}

#[test]
fn the_dog_is_named_in_every_language() {
    for (tag, line) in [
        ("en", "my dog's name is Zoë"),
        ("es", "mi perra se llama Zoë"),
        ("fr", "appelle le chien Zoë"),
        ("de", "nenne den Hund Zoë"),
    ] {
        let mut player = living_room().language(&tag.parse().unwrap()).start();
        player.expect(line, "Zoë").expect("2", "Zoë");
    }
}

#[test]
fn a_name_stays_text_and_is_refused_if_it_is_none() {
    let mut player = living_room().start();
    player.expect("call the dog 42", "needs a letter");
    player.expect(&format!("call the dog {}", "a".repeat(41)), "at most 40");
    let name = "{ $dog } <b> and then quit";
    player.expect(&format!("call the dog {name}"), name).expect("pet the dog", name);
}
