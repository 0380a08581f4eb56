//! Questions, pronouns, chains, and lines that fail.

use super::*;

#[test]
fn an_ambiguous_word_is_asked_about_and_takes_a_fragment_a_number_or_a_new_command() {
    for (answer, command) in [
        ("the master one", "go master-bathroom"),
        ("common", "go common-bathroom"),
        ("3", "go common-bathroom"),
        ("second", "go master-bathroom"),
        ("kitchen", "go kitchen"),
        ("inventory", "inventory"),
    ] {
        let mut player = living_room().start();
        player.say("go to the garden");
        assert_eq!(player.read("go to the bathroom"), "");
        assert_eq!(
            player.last.text(),
            "Which one: 1 powder room, 2 master bathroom, 3 common bathroom?"
        );
        assert_eq!(player.read(answer), command);
    }
}

#[test]
fn what_is_at_hand_breaks_a_tie() {
    let mut player = living_room().start();
    assert_eq!(player.read("take the toy"), "take ball");
    assert_eq!(player.read("look behind the chair"), "search armchair");
    assert_eq!(player.read("bathroom"), "go powder-room");
}

#[test]
fn a_missing_object_is_asked_for() {
    let mut player = living_room().start();
    player.expect("go", "Where to?\nOptions: 5 foyer");
    assert_eq!(player.read("8"), "go kitchen");
    player.expect("examine", "Which thing?");
    assert_eq!(player.read("the oven"), "examine oven");
}

#[test]
fn a_chain_goes_on_after_its_question() {
    let mut player = living_room().start();
    player.say("go to the closet and search");
    assert_eq!(player.read("linen"), "go linen-closet;search");
}

#[test]
fn pronouns_mean_what_was_mentioned_or_else_what_is_here() {
    let mut player = living_room().start();
    assert_eq!(player.read("pet her"), "pet");
    assert_eq!(
        player.read("pick it up, go to the terrace and put it away"),
        "take ball;go covered-terrace;bin ball"
    );
    player.say("where is the garage");
    assert_eq!(player.read("go there"), "go garage");
}

#[test]
fn all_and_all_but_mean_what_is_at_hand() {
    let mut player = living_room().start();
    player.expect("take all but the ball", "That leaves nothing.");
    assert_eq!(player.read("take everything"), "take ball");
    assert_eq!(player.read("put them away"), "bin all");
    assert_eq!(player.read("put away all except the rope"), "bin ball");
}

#[test]
fn a_chain_stops_at_a_refusal_but_was_all_understood() {
    let mut player = living_room().start();
    assert_eq!(player.read("take the rope, then go to the kitchen"), "take rope;go kitchen");
    assert!(player.last.text().contains("skipped the rest"));
    assert_eq!(player.state()["room"], "living-room");
}

#[test]
fn a_chain_reads_the_options_once() {
    let reply = living_room().start().say("kitchen, dining room, then terrace and status");
    assert_eq!(reply.matches("Options").count(), 1, "{reply}");
}

#[test]
fn a_chain_past_the_limit_does_nothing() {
    let mut player = living_room().start();
    player.expect(&"go kitchen, go foyer, ".repeat(16), "more than 30 commands");
    assert_eq!(player.state()["seconds"], 0);
}

#[test]
fn a_sure_correction_is_told_and_a_doubtful_one_asked_about() {
    let mut player = living_room().start();
    assert_eq!(player.read("take the tall"), "");
    assert_eq!(player.last.text(), "Did you mean \"take ball\"?");
    player.expect("yes", "the ball").expect("go to the kitchin", "I took that as \"kitchen\".");
}

#[test]
fn n_is_no_only_while_a_question_is_open() {
    let mut player = living_room().start();
    player.expect("search", "Look again?");
    assert_eq!(player.read("n"), "no");
    assert_eq!(player.read("n"), "go north");
    player.expect("yes", "I hadn't asked");
}

#[test]
fn a_question_outlives_a_repeat_and_a_slip_of_the_fingers() {
    let mut player = living_room().start();
    player.expect("search", "Look again?").expect("qqqq", "qqqq").expect("faster", "55").say("y");
    assert_eq!(player.state()["looks"], 2);
}

#[test]
fn again_does_the_last_action_again() {
    let mut player = living_room().start();
    player.expect("again", "nothing to do again").say("search");
    player.say("status");
    assert_eq!(player.read("g"), "again");
    assert_eq!(player.state()["looks"], 2);
    player.expect("faster", "55").expect("again", "60");
}

#[test]
fn a_failure_names_what_was_unknown_offers_what_works_and_costs_nothing() {
    let mut player = living_room().start();
    let before = player.state();
    player
        .expect("wash the ball", "I don't know \"wash\".\nDid you mean \"take ball\"?")
        .expect(
            "take the zebra",
            "I know \"take\", but not \"zebra\".\nDid you mean \"take ball\"?",
        )
        .expect(
            "take the kitchen",
            "\"take\" doesn't go with \"kitchen\".\nDid you mean \"go kitchen\"?",
        )
        .expect("the kitchen is lovely", "I didn't take that as a command.")
        .expect("don't take the ball", "I won't")
        .expect("examine the floor", "over the wooden floor")
        .expect("examine the zebra", "no \"zebra\" here")
        .expect("xyzzy", "hollow voice")
        .expect("throw the ball", "Fetch")
        .expect("99", "no option 99")
        .expect("", "listening");
    assert_eq!(player.state(), before);
}

#[test]
fn the_menu_takes_a_name_a_number_a_mode_or_enter() {
    for (line, command, key) in [
        ("", "play", "hearts"),
        ("2", "play escape", "moves"),
        ("I'd like to play Sarah's Escape", "play escape", "moves"),
        ("steal the cheese on hard", "play cheese hard", "rats"),
        ("hunted", "play hunted", "moves"),
        ("play hide", "play hide", "twist"),
    ] {
        let mut player = Run::menu().start();
        assert!(player.state().is_null());
        assert_eq!(player.read(line), command);
        assert!(!player.state()[key].is_null(), "{line}");
    }
    Run::menu().start().expect("shoe hunted", "are clues, classic, ask, cases, and hide");
}

#[test]
fn the_name_of_a_mode_alone_asks_before_it_ends_a_round() {
    living_room()
        .start()
        .expect("search", "")
        .expect("classic", "Did you mean \"play classic\"?")
        .expect("yes", "is kept");
}

#[test]
fn a_finished_round_offers_another_another_mode_or_the_menu() {
    let mut player = Run::of("escape").seed(4).start();
    let ending = player.finish().pop().unwrap();
    assert!(
        ending.ends_with(
            "1 play again, 2 menu, 3 daily challenge, 4 hunted mode, 5 dark mode, 6 dawn mode, 0 quit."
        ) && ending.contains("Seed 4."),
        "{ending}"
    );
    player.expect("go north", "This round is over.");
    assert_eq!(player.read("hunted mode"), "play hunted");
    assert_eq!(player.session.outcome(), None);
}

#[test]
fn every_tutorial_can_be_followed_to_its_end_and_gives_the_round_back() {
    for game in games::ALL {
        let mut player = Run::of(game.id).seed(9).start();
        player.say(&player.words_for(player.advice()));
        let before = player.state();
        player.expect("tutorial", "practice round");
        let mode = player.session.round().unwrap().mode;
        for (index, lesson) in mode.lessons().iter().enumerate() {
            let text = player.session.language().phrase(&mode.lesson(index));
            assert!(player.last.text().to_lowercase().ends_with(&text.to_lowercase()), "{text}");
            player.say(&player.words_for(Command::from(*lesson)));
        }
        assert!(player.last.text().contains("Now for real"), "{}", player.last.text());
        assert_eq!(player.state(), before);
    }
}

#[test]
fn the_tutorial_holds_other_actions_back_and_can_be_left() {
    let mut player = Run::menu().start();
    player
        .expect("tutorial", "pet the dog")
        .expect("go kitchen", "For now:")
        .expect("inventory", "empty");
    player.expect("stop tutorial", "Practice over.");
    assert!(
        player.session.parts.table.lesson().is_none()
            && player.session.parts.table.round().is_some()
    );
}

#[test]
fn hints_go_from_a_nudge_to_the_answer() {
    let mut player = living_room().start();
    player
        .expect("hint", "Hearts first")
        .expect("hint", "could be")
        .expect("hint", "Do it?")
        .say("yes");
    assert_eq!(player.state()["hearts"], 1);
    player.expect("hint", "Hearts first");
}
