//! Going from one game, mode or house to another, and talk that must cost nothing on the way.

use super::*;
use crate::session::stepping::{Step, Stepped};

fn in_language(run: Run, tag: &str) -> Player {
    run.language(&tag.parse().unwrap()).start()
}

fn case() -> Run {
    Run::of("shoe").mode("ask").seed(743875)
}

fn first_step(player: &Player) -> String {
    let Stepped::Shown(words) = player.session.steps().step(Step::Next) else { panic!() };
    words.rendered.text
}

#[test]
pub fn asking_for_time_takes_no_turn() {
    for (tag, line, answer) in [
        ("en", "hang on a moment", "Take your time."),
        ("en", "hold on", "Take your time."),
        ("en", "wait a second", "Take your time."),
        ("en", "let me think", "Take your time."),
        ("es", "espera un segundo", "Tómate tu tiempo."),
        ("fr", "attends une seconde", "Prends ton temps."),
        ("de", "warte eine Sekunde", "Lass dir Zeit."),
    ] {
        for run in [Run::of("escape").mode("dark"), Run::of("cheese")] {
            let mut player = in_language(run.seed(1), tag);
            let before = player.state();
            player.expect(line, answer);
            assert_eq!(player.state(), before, "{line}");
        }
    }
}

#[test]
fn a_shoe_that_cannot_be_found_brings_a_hint() {
    for (tag, line) in [
        ("en", "I could not find it"),
        ("en", "I can't find the shoe"),
        ("es", "no puedo encontrarlo"),
        ("fr", "je n'arrive pas à la trouver"),
        ("fr", "je ne peux pas la trouver"),
        ("de", "ich kann ihn nicht finden"),
        ("de", "ich kann den Schuh nicht finden"),
    ] {
        assert_eq!(in_language(case(), tag).read(line), "hint", "{line}");
    }
}

#[test]
fn too_hard_is_not_about_floors() {
    for line in ["this is too hard", "this game is too hard"] {
        assert_eq!(case().start().read(line), "help too-hard");
    }
}

#[test]
fn a_question_about_the_stairs_offers_no_walk() {
    for (tag, line, yes) in [
        ("en", "is it near the stairs?", "yes"),
        ("es", "¿está cerca de la escalera?", "sí"),
        ("fr", "est-elle près de l'escalier ?", "oui"),
        ("de", "ist er in der Nähe der Treppe?", "ja"),
    ] {
        let mut player = in_language(case(), tag);
        assert_eq!(player.read(line), "", "{line}");
        assert_eq!(player.read(yes), "yes;ask near master-bedroom", "{line}");
    }
}

#[test]
fn what_is_in_a_place_that_the_game_lacks_is_not_taken_here() {
    let mut player = Run::of("cheese").seed(1).start();
    let before = player.state();
    player.say("go to the kitchen and grab whatever is there");
    assert_eq!(player.state(), before, "{}", player.last.text());
}

#[test]
fn every_mode_can_be_named_from_every_other() {
    for ((game, mode), from) in itertools::iproduct!(modes(), games::ALL) {
        let is_shared = games::modes(None).filter(|it| it.id == mode).count() > 1;
        if !is_shared && mode != "normal" {
            let mut player = Run::of(from.id).seed(1).start();
            player.say(&format!("play {mode}"));
            let round = player.session.round().unwrap();
            assert_eq!((round.game.id, round.mode.id), (game, mode), "from {}", from.id);
        }
    }
}

#[test]
fn a_game_that_is_named_before_its_verb_is_no_move() {
    let mut player = in_language(Run::of("cheese").seed(1), "de");
    assert_eq!(player.read("Flucht spielen"), "play escape");
    assert_eq!(in_language(living_room(), "de").read("mit dem Hund spielen"), "pet");
}

#[test]
fn ones_own_house_does_not_choose_the_next_game_for_one() {
    for way in ["play escape", "menu / 2", "menu / 1"] {
        let mut player = Run::of("shoe").start();
        for line in "new house / Nest / hall / kitchen / done / yes".split(" / ") {
            player.say(line);
        }
        assert!(player.session.round().unwrap().notes.setup.house.is_some());
        way.split(" / ").for_each(|line| _ = player.say(line));
        let round = player.session.round().unwrap();
        assert!(*round.mode == round.game.modes[0] && round.notes.setup.house.is_none(), "{way}");
    }
}

#[test]
fn a_half_built_house_is_continued_by_its_name() {
    let mut player = living_room().start();
    for line in "take the ball / new house / My Place / hall / menu".split(" / ") {
        player.say(line);
    }
    player.expect("continue my place", "Which rooms does the hall lead to?");
}

#[test]
fn the_menu_does_not_quote_a_round_that_has_been_left() {
    let mut player = Run::of("escape").mode("dawn").start();
    player.say("menu");
    assert!(!player.say("what about the family room").contains("All I can tell you"));
}

#[test]
fn a_puzzle_offers_the_walk_to_a_cheese_that_is_out_of_reach() {
    let mut player = Run::of("cheese").mode("puzzles").start();
    player.expect("go get the cheese", "Walk there?").expect("yes", "Cheese in reach");
}

#[test]
fn a_look_comes_first_once_the_dog_cannot_be_asked() {
    let mut player = case().start();
    while player.session.round().unwrap().hinted().unwrap().verb != "search" {
        player.say("hint, hint, hint, yes");
    }
    let is_question = |it: &Choice| it.listed && it.command.verb == "ask";
    while let Some(question) = player.session.choices().into_iter().find(is_question) {
        player.event(Event::Command(&question.command));
    }
    let likeliest = player.session.round().unwrap().play.likeliest();
    let place = |verb| likeliest.iter().position(|it| it.verb == verb).unwrap();
    assert!(place("search") < place("go"), "{likeliest:?}");
}

#[test]
fn a_lesson_is_stepped_to_in_the_words_of_its_option() {
    let mut player = Run::of("shoe").start();
    player.say("tutorial");
    assert_eq!(first_step(&player), "Pet Bailey");
}

#[test]
pub fn a_par_of_nothing_is_explained() {
    let dawdled = (0..60).map(|seed| {
        let mut player = Run::of("shoe").mode("cases").seed(seed).start();
        let away = player.session.choices().into_iter().find(|it| it.command.verb == "go").unwrap();
        player.event(Event::Command(&away.command));
        while player.session.outcome().is_none() {
            player.say("hint, hint, hint, yes");
        }
        (player.state()["par"] == 0, player.last.text())
    });
    let endings = Vec::from_iter(dawdled.filter(|(is_nothing, _)| *is_nothing));
    assert!(!endings.is_empty());
    assert!(endings.iter().all(|(_, text)| text.contains("Par was no time at all")), "{endings:?}");
}
