//! Houses through the session: building one, naming its rooms, and keeping it in a save.

use super::*;
use crate::engine::HouseChoice;
use crate::games::house::tests::{FLAT, star};

fn in_house(game: &str, file: &str) -> Run {
    let mut run = Run::of(game).seed(1);
    run.rounds.house = Some(HouseChoice::File(file.into()));
    run
}

/// Every step of the building, the slips included.
pub fn build(player: &mut Player) {
    player
        .expect("new house", "call it")
        .expect("???", "needs a letter")
        .expect("Our flat", "front door")
        .expect("foyer", "Which rooms")
        .expect("done", "two rooms")
        .expect("foyer", "that we're in")
        .expect("help", "in your own words")
        .expect(
            "the kitchen, Ada's room, Mum's bedroom and the landing upstairs",
            "kitchen, \"Ada's room\", Mum's bedroom, and landing upstairs.",
        )
        .expect("zzz", "hear them all")
        .expect("nursery", "Ada's room, a kind of nursery")
        .expect(&"bedroom, ".repeat(60), "at most 60")
        .expect("garden", "Where does Ada's room lead")
        .expect("undo", "Where does the kitchen lead")
        .expect("ada's room", "besides the foyer and the kitchen")
        .expect("quit", "lose the house \"Our flat\"")
        .expect("no", "Ada's room lead")
        .expect("none", "Mum's bedroom lead")
        .expect("done", "Play in it now?")
        .expect("yes", "This is Our flat, with 5 rooms.")
        .expect("new house", "call it")
        .expect("our FLAT", "already have")
        .expect("quit", "No house")
        .expect("use house castle", "no house called")
        .expect("1", "Our flat")
        .finish();
}

#[test]
fn a_house_is_built_by_answers_and_found_again_by_name() {
    let run = Run::menu();
    build(&mut run.start());
    let file = run.file(&Document::House(SaveName::new("our flat").unwrap())).unwrap();
    assert!(
        file.contains(r#"hallway = { kind = "hallway", name = "landing", storey = 1 }"#),
        "{file}"
    );
    run.start().expect("house Our Flat", "This is Our flat");
    Run { game: games::find("escape"), ..run }.start().expect("use house our flat", "boots");
}

#[test]
fn a_rooms_own_name_is_said_and_understood_in_every_language_and_stays_text() {
    for (name, tag) in ["Ada's room", "Zoë {$x} (den|2)", "the north wing"]
        .into_iter()
        .flat_map(|name| shipped().into_iter().map(move |tag| (name, tag)))
    {
        for (game, mode) in [("shoe", "clues"), ("shoe", "ask"), ("escape", "dark")] {
            let run = in_house(game, &FLAT.replace("Ada's room", name)).mode(mode);
            let mut player = run.language(&tag).start();
            assert_eq!(player.read(name), "go mine", "{name} in {tag} {mode}");
            let mut player = in_house(game, &FLAT.replace("Ada's room", name))
                .mode(mode)
                .json()
                .language(&tag)
                .start();
            assert!(player.say("map").contains(name), "{name} in {tag} {mode}");
        }
    }
}

#[test]
fn every_room_of_a_large_house_answers_to_its_name_in_every_language() {
    for tag in shipped() {
        let mut player = in_house("shoe", &star(60)).language(&tag).start();
        player.event(Event::Command(&"go r0".into()));
        for exit in player.session.choices().into_iter().filter(|it| it.command.verb == "go") {
            let label = player.session.language().phrase(&exit.label);
            assert_eq!(player.read(&label), exit.command.to_string(), "{label}");
        }
    }
}

#[test]
fn a_save_holds_its_house_and_so_do_the_rounds_after_it() {
    for (game, mode) in [("shoe", "clues"), ("shoe", "ask"), ("escape", "dark")] {
        let run = in_house(game, FLAT).mode(mode);
        run.start().expect("save mine", "Saved");
        let mut player = Run { files: run.files, ..Run::menu() }.start();
        player.expect("load mine", "Loaded");
        for line in ["replay", "restart", "play again"] {
            player.expect(line, "Our flat");
        }
    }
}

/// Each line is a question and what it comes to. A dash is one that must cost no treat.
#[test]
fn questions_for_the_dog_are_understood_in_every_language() {
    let mut wrong = Vec::new();
    let corpus = include_str!("../../../tests/questions.tsv");
    let lines: Vec<Vec<&str>> =
        corpus.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    for tag in shipped() {
        let mut run = Run::of("shoe").mode("ask").seed(3).language(&tag);
        run.rounds.house = Some(games::house::built_in()[0].1.clone());
        let mut player = run.start();
        for line in lines.iter().filter(|line| tag == line[0]) {
            let read = player.read(line[1]);
            let is_free = line[2] == "-" && !read.starts_with("ask ");
            wrong.extend((read != line[2] && !is_free).then(|| format!("{line:?}: {read}")));
            player.event(Event::Command(&"replay".into()));
        }
    }
    assert!(wrong.is_empty(), "{} of {}: {wrong:#?}", wrong.len(), lines.len());
}

#[test]
fn each_modes_own_tutorial_can_be_followed_by_the_words_that_it_quotes() {
    for (game, tag) in
        games::ALL.iter().flat_map(|game| shipped().into_iter().map(move |tag| (game, tag)))
    {
        for mode in game.modes.iter().filter(|mode| mode.tutorial.is_some()).skip(1) {
            let mut player = Run::of(game.id).mode(mode.id).language(&tag).start();
            player.event(Event::Command(&"tutorial".into()));
            for (index, awaited) in mode.lessons().iter().enumerate() {
                assert_eq!(
                    player.session.lesson(),
                    Some((*awaited).into()),
                    "{tag}: {}",
                    player.last.text()
                );
                let lesson = player.session.language().phrase(&mode.lesson(index));
                player.say(lesson.rsplit(['"', '«', '»', '„', '“']).nth(1).unwrap());
            }
            assert_eq!(player.session.lesson(), None, "{tag}: {}", player.last.text());
        }
    }
}

#[test]
fn a_chain_tells_of_the_bin_once() {
    assert_eq!(living_room().start().say("take ball, bin ball").matches("nearest bin").count(), 1);
}

#[test]
fn the_builder_takes_no_sentence_for_a_room_and_can_always_be_left() {
    let mut player = Run::menu().start();
    player.expect("new house", "call it").expect("Flat", "front door").expect("hall", "lead to");
    player.expect("zorble", "What kind").expect("none", "removed");
    assert!(!player.say("what have I got so far").contains("What kind"));
    player.expect("it leads to the kitchen", "hall: kitchen.").expect("done", "Play in it now?");
    player.say("play it");
    assert!(["kitchen", "hallway"].contains(&player.state()["room"].as_str().unwrap()));
    assert!(player.session.round().unwrap().notes.setup.house.is_some());
}

#[test]
pub fn a_half_built_house_is_kept_however_play_ends() {
    let leavings: [&[Event]; 5] = [
        &[],
        &[Event::End],
        &[Event::Interrupt, Event::Interrupt],
        &[Event::Line("pause")],
        &[Event::Line("menu"), Event::Line("escape")],
    ];
    for events in leavings {
        let run = Run::menu();
        let mut player = run.start();
        player.say_all("new house|Our flat|hall|kitchen, zorble and bathroom");
        events.iter().for_each(|event| _ = player.event(*event));
        assert!(run.start().last.text().contains("You were building the house \"Our flat\""));

        let mut back = Run { game: games::find("shoe"), ..run.clone() }.start();
        back.expect("new house", "\"Our flat\", with 4 rooms")
            .expect("yes", "\"zorble\" most like");
        back.expect("undo", "nothing to undo").expect("study", "zorble, a kind of study");
        back.expect("done", "Our flat is built");
        assert_eq!(run.files.names(Collection::Drafts), Ok(Vec::new()));
    }
}

#[test]
fn two_copies_that_go_on_with_one_house_keep_their_own_answers() {
    let run = Run::menu();
    let mut first = run.start();
    first.say_all("new house|Flat|hall");
    run.start().say_all("yes|kitchen");
    first.say("attic, cellar");
    run.start().expect("continue house", "2 rooms").expect("continue house", "3 rooms");
}

#[test]
fn a_house_in_the_list_is_the_one_that_opens() {
    let run = Run::menu();
    for (name, room) in [("Family", "attic"), ("Our flat", "kitchen"), ("Oür flat", "garage")] {
        run.start().say_all(&format!("new house|{name}|hall|{room}|done"));
    }
    for (number, told) in [(1, "Oür flat"), (2, "Our flat"), (3, "This is Family")] {
        run.start().expect("list houses", "Which one?").expect(&number.to_string(), told);
    }
    let mut player = run.start();
    player.say_all("list houses|4");
    let family = games::house::built_in()[0].1.clone();
    assert_eq!(player.session.round().unwrap().notes.setup.house, Some(family));
}
