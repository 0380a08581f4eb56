//! Turns of speech that must not be taken at their word.

use super::*;

#[test]
fn wait_before_a_question_takes_no_turn() {
    for (tag, line, read) in [
        ("en", "wait, where are the rats?", "scan rats"),
        ("en", "Wait, what?", "repeat"),
        ("en", "wait, wait, I'm confused", "help"),
        ("en", "oh, wait a second, what am I holding", "inventory"),
        ("en", "wait, undo", "undo"),
        ("es", "espera, ¿dónde están las ratas?", "scan rats"),
        ("es", "espera un momento, ayuda", "help"),
        ("fr", "attends, où sont les rats ?", "scan rats"),
        ("fr", "attends une seconde, répète", "repeat"),
        ("de", "warte mal, wo sind die Ratten?", "scan rats"),
        ("de", "warte eine Sekunde, Hilfe", "help"),
        ("es", "espera un segundo, ayuda", "help"),
        ("de", "Moment, Hilfe", "help"),
    ] {
        let mut player = Run::of("cheese").seed(1).language(&tag.parse().unwrap()).start();
        let before = player.state();
        assert_eq!(player.read(line), read, "{line}");
        assert_eq!(player.state(), before, "{line}");
    }
}

#[test]
fn wait_is_still_a_command_alone_or_in_a_chain() {
    for (line, read) in [
        ("wait, please", "wait"),
        ("wait a moment", "wait"),
        ("wait, wait", "wait;wait"),
        ("wait, shield", "wait;shield"),
        ("wait then scan", "wait;scan"),
        ("z, scan", "wait;scan"),
        ("hold on, shield", "shield"),
    ] {
        assert_eq!(Run::of("cheese").seed(1).start().read(line), read, "{line}");
    }
}

#[test]
fn talking_to_the_dog_is_no_petting() {
    for (line, read) in [
        ("Kahlua, where is my shoe?", "hint"),
        ("where am I, Kahlua?", "look"),
        ("Kahlua, sit", ""),
        ("thanks, Kahlua", ""),
        ("Kahlua, kitchen", ""),
        ("Kahlua then status", "pet;status"),
        ("good girl, Kahlua", "pet"),
    ] {
        assert_eq!(living_room().start().read(line), read, "{line}");
    }
}

#[test]
fn an_order_said_twice_in_one_line_takes_one_thing() {
    let mut player = Run::of("escape").start();
    assert_eq!(player.read("I might need that umbrella, pick it up"), "take umbrella");
}

#[test]
fn keep_going_takes_up_the_walk_to_the_cheese() {
    for (tag, line, read) in [
        ("en", "keep going", "go cheese"),
        ("en", "keep going north", "move 1 north"),
        ("es", "sigue caminando", "go cheese"),
        ("es", "sigue caminando al norte", "move 1 north"),
        ("fr", "continue ton chemin", "go cheese"),
        ("fr", "continue ton chemin vers le nord", "move 1 north"),
        ("de", "geh weiter", "go cheese"),
        ("de", "geh weiter nach Norden", "move 1 north"),
    ] {
        let mut player = Run::of("cheese").seed(1).language(&tag.parse().unwrap()).start();
        assert_eq!(player.read(line), read, "{line}");
    }
}

#[test]
fn an_answer_or_a_number_before_a_comma_is_no_hail() {
    for (line, read) in [("yes, search", "yes;search"), ("okay, where am I?", "yes;look")] {
        let mut player = living_room().start();
        player.expect("look in the oven", "Go there?");
        assert_eq!(player.read(line), read, "{line}");
        assert_eq!(player.state()["room"], "kitchen", "{line}");
    }
    assert_eq!(living_room().start().read("one, three"), "search;take ball");
    for (line, number) in [("search 31", "31"), ("go to 5", "5"), ("go five", "5")] {
        let read = |line| Run::of("shoe").mode("ask").seed(3).start().read(line);
        assert_eq!(read(line), read(number));
    }
}

#[test]
fn the_menu_says_what_a_game_or_a_mode_is() {
    let mut player = Run::menu().start();
    player
        .expect("what's dark mode?", "Dark mode: a new house")
        .expect("tell me about sarah", "gather six");
    assert!(player.expect("what is the daily challenge", "every day").session.round().is_none());
}

#[test]
fn a_far_room_is_not_reached_unasked_through_the_one_where_he_was_heard() {
    let mut player = Run::of("escape").mode("dark").seed(2).start();
    "east|take|foyer|take|study|take|hide|7|wait|living room"
        .split('|')
        .for_each(|line| _ = player.say(line));
    let before = player.state();
    assert_eq!(player.expect("garage", "in the kitchen, where he just was").state(), before);
    assert_eq!(player.read("yes"), "yes");
    assert_ne!(player.state(), before);
}

#[test]
fn the_place_of_a_far_cheese_offers_the_walk_there() {
    let mut player = Run::of("cheese").seed(1).start();
    let before = player.expect("3 south, 6 east", "6 squares").state();
    player.say("yes");
    assert_ne!(player.state()["you"], before["you"]);
}

#[test]
pub fn talk_about_the_game_is_answered_and_costs_nothing() {
    let mut player = Run::menu().start();
    player
        .expect("which is easiest", "you cannot lose it")
        .expect("which one is the scariest", "dark mode")
        .expect("what is the difference", "tactics on a grid")
        .expect("how long does it take", "a few dozen commands")
        .expect("who made this", "language models")
        .expect("help with houses", "room by room")
        .expect("tell me about the daily", "Your first try counts")
        .expect("help scores", "Less is better")
        .expect("explain hints", "The first is a nudge");
    let mut player = Run::of("escape").mode("hunted").seed(1).start();
    let before = player.state();
    player.expect("this is too hard", "play classic").expect("story so far", "0 of the 6");
    assert_eq!(player.state(), before);
}

#[test]
pub fn the_dog_takes_two_rooms_and_says_why_she_cannot_answer() {
    let mut player = Run::of("shoe").mode("ask").seed(1).start();
    player.say("go to the master bedroom");
    let before = player.state();
    player
        .expect("is it under something purple?", "no bark for \"purple\"")
        .expect("is it in the wine cellar", "Did you mean \"questions\"")
        .expect("is it in the study", "This house has no study")
        .expect("how far is the kitchen from the garage", "2 rooms apart");
    assert_eq!(player.state(), before);
    player.say("pet");
    player.expect("is it in the kitchen or the garage", "neither in the kitchen nor in the garage");
}

#[test]
pub fn a_word_that_is_left_over_is_named_before_anything_is_spent() {
    let mut player = Run::of("cheese").seed(1).start();
    let before = player.state();
    player.expect("go 2 west diagonalwise", "\"diagonalwise\"");
    assert_eq!(player.state(), before);
    assert_eq!(player.read("yes"), "yes;move 2 west");
    living_room().start().expect("go closet", "Which one").expect("yes", "Say which one");
}

#[test]
fn a_move_goes_as_far_as_was_said_and_takes_its_own_correction() {
    for (tag, line, read) in [
        ("en", "go west as far as I can get", "move 3 west"),
        ("en", "two west, no, east", "move 2 east"),
        ("en", "go to the south side of the cheese", "go 14 12"),
        ("es", "ve al oeste todo lo que pueda", "move 3 west"),
        ("fr", "va vers l'ouest aussi loin que possible", "move 3 west"),
        ("de", "geh so weit wie möglich nach Westen", "move 3 west"),
    ] {
        let mut player = Run::of("cheese").seed(1).language(&tag.parse().unwrap()).start();
        assert_eq!(player.read(line), read, "{line}");
    }
}

#[test]
fn regret_in_two_wordings_takes_back_one_move() {
    for (tag, line, read) in [
        ("en", "oops, take that back", "undo"),
        ("en", "undo, undo", "undo;undo"),
        ("es", "ups, deshaz", "undo"),
        ("fr", "oups, annule", "undo"),
        ("de", "hoppla, rückgängig", "undo"),
    ] {
        let mut player = Run::of("escape").seed(1).language(&tag.parse().unwrap()).start();
        player.say_all("1|2");
        assert_eq!(player.read(line), read, "{line}");
    }
}

#[test]
pub fn what_is_hard_to_hear_is_told_when_it_matters() {
    let mut player = Run::of("escape").mode("dark").seed(914949).start();
    assert!(!player.last.text().contains("Close means"));
    let lines = "take knife|tiptoe south|grab my shoes|run upstairs|take charger|sneak into the bathroom|\
        hide behind the curtain|take umbrella|listen";
    let heard = String::from_iter(lines.split('|').map(|line| player.say(line)));
    for lesson in ["Close means", "After boots", "Creaking stairs mean", "Your egg timer"] {
        assert_eq!(heard.matches(lesson).count(), 1, "{lesson}: {heard}");
    }
    player.expect("hide behind the curtain", "still hidden").expect("threats", "hidden behind");

    let mut player = Run::of("shoe").mode("ask").seed(3).start();
    assert!(player.last.text().contains("cost time"));
    assert!(player.say("rooms").matches(", ").count() > 8);
    player.say("is it in this room?");
    let before = player.state();
    player.expect("search all", "rule out every place");
    assert_eq!(player.state(), before);

    let french = Run::menu().language(&"fr".parse().unwrap()).start();
    let language = french.session.language();
    let options = language
        .render(&Line::new("typed").with("words", "à l'ouest, est, sud"), Default::default());
    assert!(language.pronounce(&options).contains(" èste, sud"));
}

#[test]
pub fn a_sneak_makes_no_noise() {
    let districts = (0..).map(|seed| Run::of("cheese").mode("district").seed(seed).start());
    let mut player = districts.take(50).find(|it| it.state().get("noise").is_some()).unwrap();
    let before = player.state();
    player.expect("sneak quietly towards the cheese", "1 or 2 squares is silent");
    assert_eq!(player.state(), before);
}
