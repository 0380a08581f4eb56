//! What first-time players try, where a literal reading would leave them stuck.

use super::*;

fn dark(seed: u64) -> Run {
    Run::of("escape").mode("dark").seed(seed)
}

fn case(seed: u64) -> Player {
    Run::of("shoe").mode("ask").seed(seed).start()
}

#[test]
fn an_option_can_be_picked_in_words() {
    for (tag, line) in [
        ("en", "pick 2"),
        ("en", "I choose the second one"),
        ("es", "elijo la 2"),
        ("fr", "je prends la 2"),
        ("de", "wähle 2"),
    ] {
        assert_eq!(
            living_room().language(&tag.parse().unwrap()).start().read(line),
            "pet",
            "{line}"
        );
    }
    assert_eq!(living_room().start().read("pick the ball"), "take ball");
    assert_eq!(living_room().start().read("should I pick 2?"), "");
}

#[test]
fn quietly_after_a_comma_still_sneaks() {
    for (tag, line) in [("en", "go south, quietly"), ("de", "geh nach Süden, leise")] {
        let mut player = dark(1).language(&tag.parse().unwrap()).start();
        assert_eq!(player.read(line), "sneak south", "{line}");
    }
}

#[test]
fn a_stray_no_at_the_action_step_uses_nothing_and_says_what_would() {
    let mut player = Run::of("cheese").seed(5).start();
    player.expect("1 north", "You move 1 north.");
    let before = player.state();
    player.expect("no thanks", "Say yes for \"wait\"").expect("no", "All right");
    assert_eq!(player.state(), before);
    assert_eq!(player.read("don't use anything"), "wait");
}

#[test]
fn the_list_of_questions_is_short_and_its_numbers_ask() {
    let mut player = case(3);
    let list = player.say("questions");
    assert!(list.split_whitespace().count() < 50 && list.contains("under, behind"), "{list}");
    player.expect("99", "42 under,").expect("100", "101 foyer");
    assert_eq!([player.read("42"), player.read("101")], ["ask under", "ask near foyer"]);
}

#[test]
fn a_napping_dog_can_be_gone_to() {
    case(1).expect("where is Bailey?", "snoring in the master bedroom");
    assert_eq!(case(1).read("go find Bailey"), "go master-bedroom");
    assert_eq!(living_room().start().read("find the dog"), "examine dog");
}

#[test]
fn where_the_player_has_been_is_told_apart_from_where_the_shoe_could_be() {
    let mut player = living_room().start();
    player.say("search all, go to the foyer");
    assert_eq!(
        player.say("where have I been?"),
        "Searched: living room. Been in, and not finished: foyer."
    );
    assert_eq!(player.read("which rooms are there?"), "map");
}

#[test]
fn a_thing_in_another_room_is_offered_and_not_fetched() {
    let mut player = Run::of("escape").start();
    player.expect("get my shoes", "Go there?");
    assert_eq!(player.state()["moves"], 0);
    player.expect("yes", "Foyer.");
}

#[test]
fn after_a_round_the_story_is_over_and_another_game_can_be_asked_for() {
    let mut player = Run::of("escape").start();
    player.finish();
    player.expect("call the police", "round is over").expect("hint", "round is over");
    assert_eq!(player.read("can I play the rat game now"), "play cheese");
}

#[test]
fn another_games_mode_or_title_is_understood_and_asked_about_in_mid_round() {
    for (line, read) in [
        ("dark mode", "play escape dark"),
        ("play dark mode", "play escape dark"),
        ("Steal the Cheese", "play cheese"),
        ("classic mode", "play classic"),
        ("dark", ""),
    ] {
        assert_eq!(living_room().start().read(line), read, "{line}");
    }
    let mut player = living_room().start();
    player.expect("pet", "heart").expect("dark mode", "Did you mean \"play escape dark\"?");
    player.expect("yes", "is kept");
}

#[test]
fn the_tutorial_of_ask_ends_with_the_shoe() {
    let mut player = case(1);
    let mut last = player.say("tutorial");
    while let Some(lesson) = player.session.lesson() {
        last = player.event(Event::Command(&lesson));
    }
    assert!(last.contains("Two feet, two shoes") && last.contains("Now for real"), "{last}");
    assert_eq!(player.session.outcome(), None);
}
