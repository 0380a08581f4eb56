//! Hiding the shoe for a friend.

use super::*;

/// Reaches the messages of this file's tests.
pub fn everything() {
    a_friend_elsewhere_seeks_by_the_code_as_it_is_read_out_and_sends_the_result_back();
    ones_own_house_is_sent_only_after_a_word_about_its_names();
    a_hider_can_ask_anything_and_change_their_mind();
    a_challenge_that_is_wrong_says_why_and_leaves_the_round_alone();
    a_friend_at_the_same_device_cannot_look_back();
}

fn hider() -> Player {
    let mut player = Run::of("shoe").mode("hide").seed(1).start();
    player.say_all("go kitchen|twist fib");
    player
}

#[test]
fn a_friend_elsewhere_seeks_by_the_code_as_it_is_read_out_and_sends_the_result_back() {
    let told = hider().say("hide it in the oven");
    let code = told.split("this code: ").nth(1).unwrap().lines().next().unwrap();
    let mut friend = Run::menu().start();
    friend.expect(&format!("challenge {code}"), "is a fib").say_all("go kitchen|search the oven");
    assert!(friend.has_won() && friend.last.text().contains("Return to Sender"));
    friend.expect("share", "seconds, with no questions. Par was");
}

#[test]
fn a_friend_at_the_same_device_cannot_look_back() {
    let mut player = hider();
    player.say("hide it in the oven");
    player.expect("pass to a friend", "A friend has hidden");
    assert!(player.last.wipes_past);
    for line in
        ["undo", "review", "review", "repeat", "what happened", "again", "continue", "share"]
    {
        let reply = player.say(line);
        assert!(!reply.contains("oven") && !reply.contains("Kitchen"), "{line}: {reply}");
    }
    player.say_all("go kitchen|search the oven");
    assert!(player.has_won());
}

#[test]
fn ones_own_house_is_sent_only_after_a_word_about_its_names() {
    let run = Run::of("shoe").mode("hide");
    let file = games::house::tests::FLAT.replace("Ada's room", "{ $x } <i>Ada");
    run.files.put(Document::House(SaveName::new("flat").unwrap()), &file);
    let mut player = run.start();
    player.say("use house flat");
    player.expect("31", "holds the names of your rooms");
    let code = player.state()["code"].as_str().unwrap().to_owned();
    assert!(!player.last.text().contains(&code));
    player.say("share");
    assert!(player.last.drawing[0][0].0 == code && player.last.legend.is_some());
    overhear(&[Line::new("challenge-long")]);
    assert_eq!(player.last.shared.as_ref().unwrap().1, format!("#challenge={code}"));

    let mut friend = Run::menu().start();
    friend.expect(&format!("challenge {code}"), "A friend").expect("map", "{ $x } <i>Ada");
    friend.finish();
    assert!(friend.has_won());
    assert!(!friend.expect("play again", "").say("map").contains("Ada"));
}

#[test]
fn a_hider_can_ask_anything_and_change_their_mind() {
    let mut player = hider();
    player.session.steps();
    overhear(&player.session.round().unwrap().play.glance());
    player.expect("status", "behind your back").expect("help", "\"Twist\" changes");
    player.expect("pet the dog", "one professional").expect("search", "Name a room");
    player.expect("hint", "Anywhere will do").expect("examine the oven", "makes the challenge");
    player.expect("should I go to the garden?", "free").expect("should I twist?", "only changes");
    (0..10).for_each(|_| _ = player.say("next twist"));
    player.expect("hide it under the sofa", "living room").expect("32", "in the oven");
    player.expect("undo", "in the kitchen").expect("33", "in the dishwasher").say("undo");
    player
        .expect("menu", "")
        .expect("continue", "")
        .expect("quit", "")
        .expect("yes", "disappointed");
}

#[test]
fn a_challenge_that_is_wrong_says_why_and_leaves_the_round_alone() {
    let mut player = living_room().start();
    let before = player.state();
    player.expect("challenge", "a friend's code").expect("pass to a friend", "a friend's code");
    player.expect("challenge 586 341 761", "that has 9").expect("challenge 586341761518", "a slip");
    assert_eq!(player.state(), before);
    overhear(&["challenge-broken", "challenge-too-large"].map(Line::new));
}

#[test]
fn a_challenge_is_kept_before_its_first_move() {
    let run = Run::menu();
    run.start().say_all("challenge 586341761517|pause");
    let mut back = run.start();
    back.say_all("continue|go kitchen|search the oven");
    assert!(back.has_won());
}

#[test]
fn a_program_hides_it_with_no_question_and_gets_the_code() {
    let mut player = Run::of("shoe").mode("hide").seed(1).json().start();
    player.say_all("go kitchen|twist fib");
    assert!(player.session.commands_on_offer().contains(&"hide oven".into()));
    player.say("hide oven");
    assert_eq!(player.state()["code"], "586341761517");
}
