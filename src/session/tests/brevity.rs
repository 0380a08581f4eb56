//! What the player has shown that they know is said more briefly, and comes back.

use super::*;

/// Three minutes at a talking pace. With thinking and typing, a round then fits a short break.
const MOST_WORDS: usize = 550;
/// Placing an offset in the head takes some ten seconds, and those three minutes have no room for more.
const MOST_OFFSETS: usize = 18;
/// Twice to learn a stock phrase, and once as a reminder. After that it nags.
const MOST_REPEATS: usize = 3;
/// In percent. A player comes for the story, so four words in five must be that.
const MOST_OPTIONS: usize = 20;

/// All that a newcomer hears unasked from the first word to the last, following the hints.
fn rounds(game: &str, mode: &str) -> Vec<String> {
    let hear = |seed| {
        let run = Run { capabilities: Capabilities::SCRIPT, ..Run::of(game).mode(mode).seed(seed) };
        let mut player = run.start();
        [vec![player.last.text()], player.finish()].concat().join("\n")
    };
    (0..40).map(hear).collect()
}

fn median(rounds: &[String], count: impl Fn(&str) -> usize) -> usize {
    let mut counts: Vec<usize> = rounds.iter().map(|round| count(round)).collect();
    counts.sort_unstable();
    counts[counts.len() / 2]
}

fn words(text: &str) -> usize {
    text.split_whitespace().count()
}

/// "2 north, 3 east" is one, and so is "3 east".
fn offsets(text: &str) -> usize {
    let words: Vec<&str> = text.split_whitespace().collect();
    let is_leg = |pair: &[&str]| {
        pair[0].parse::<u32>().is_ok()
            && pair[1].trim_end_matches([',', '.']).parse::<Direction>().is_ok()
    };
    let is_joined = |four: &&[&str]| is_leg(four) && four[1].ends_with(',') && is_leg(&four[2..]);
    words.windows(2).filter(|pair| is_leg(pair)).count()
        - words.windows(4).filter(is_joined).count()
}

#[test]
fn a_round_of_cheese_fits_a_short_break() {
    assert_eq!(offsets("Fifi: 2 north, 3 east. Cheese: 4 west. Igor is 6 squares off."), 2);
    let rounds = rounds("cheese", "normal");
    let (words, offsets) = (median(&rounds, words), median(&rounds, offsets));
    println!("cheese normal: {words} words and {offsets} offsets unasked");
    assert!(words < MOST_WORDS && offsets <= MOST_OFFSETS);
    for phrase in ["Your move.", "ot-so-smart"] {
        assert!(median(&rounds, |round| round.matches(phrase).count()) <= MOST_REPEATS, "{phrase}");
    }
    assert!(
        !rounds[12]
            .lines()
            .collect::<Vec<_>>()
            .windows(3)
            .any(|three| three.iter().all(|reply| reply.contains("Stunned")))
    );
}

#[test]
fn options_are_under_a_fifth_of_a_round_of_shoe() {
    let heard = rounds("shoe", "classic").join("\n");
    let lists =
        heard.lines().filter(|line| line.starts_with("Options:") || line.starts_with("Also:"));
    let share = 100 * lists.map(words).sum::<usize>() / words(&heard);
    println!("shoe classic: options are {share}% of the words");
    assert!(share < MOST_OPTIONS);
}

/// A player who has paced between two rooms, and looked twice for the shoe.
fn old_hand() -> Player {
    let mut player = living_room().mode("classic").start();
    player.expect("kitchen", "0 quit").expect("search", "").expect("search", "");
    player.expect("dining room", "").expect("living room", "");
    player
}

#[test]
fn a_habit_is_left_out_of_the_options_and_an_exit_never_is() {
    let mut player = old_hand();
    let reply = player.say("dining room");
    assert!(reply.contains("Also: ") && reply.contains(" kitchen"), "{reply}");
    assert!(!reply.contains("look for the shoe") && !reply.contains("quit"), "{reply}");
    assert_eq!(player.say("repeat"), reply);
    assert_eq!(player.read("1"), "search");
}

#[test]
fn it_all_comes_back_for_a_question_a_stumble_or_full_verbosity() {
    let whole = "Options: 1 look for the shoe";
    old_hand().expect("options", whole).expect("look", whole).expect("dining room", "Also: ");
    for prelude in ["qqq", "99", "take zebra", "help", "verbose"] {
        old_hand().expect(prelude, "").expect("dining room", whole).expect("living room", whole);
    }
    let mut player = old_hand();
    player.expect("qqq", "").expect("dining room", "").expect("living room", "");
    player.expect("dining room", "Also: ");
}

#[test]
fn what_is_known_is_saved_with_the_round() {
    old_hand()
        .expect("save", "")
        .expect("restart", "")
        .expect("load", "")
        .expect("dining room", "Also: ");
}

#[test]
fn a_prompt_that_is_known_is_still_said_where_it_is_the_whole_reply() {
    let mut run = Run::of("cheese").mode("easy").seed(1);
    run.rounds.own.insert("size".into(), "99".into());
    let mut player = run.start();
    let replies = ["plug", "plug", "plug", "wait", "wait"].map(|line| player.say(line));
    assert!(replies[0].ends_with("Your move.") && !replies[2].contains("ove."), "{replies:?}");
    assert!(replies[4].ends_with("Move."), "{replies:?}");
}
