//! Named saves, and files that are not what they should be.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value as Json;

use super::*;

const ESCAPE: char = '\u{1b}';

fn named(name: &str) -> Document {
    Document::Save(SaveName::new(name).unwrap())
}

/// Some turns into a round, saved as "a".
fn saved(game: &str, mode: &str) -> (Run, Player) {
    let run = Run::of(game).mode(mode).seed(5);
    let mut player = run.start();
    for _ in 0..4 {
        player.say(&player.words_for(player.advice()));
        if player.session.outcome().is_some() {
            player.say("undo");
        }
    }
    player.expect("save a", "Saved as \"a\".");
    (run, player)
}

#[test]
fn a_save_goes_on_exactly_as_the_round_would_have_in_any_language() {
    for (game, mode) in modes() {
        let (run, mut unsaved) = saved(game, mode);
        let from_file = |tag: &Tag| {
            let mut player = Run { game: None, ..run.clone() }.json().language(tag).start();
            player.say("load a");
            (player.finish(), player.state())
        };
        let mut told = unsaved.finish();
        let (mut retold, _) = from_file(&Catalogue::source());
        // The ending differs by a word on scores, which a program is not told of.
        assert_eq!((told.pop().is_some(), told), (retold.pop().is_some(), retold), "{game} {mode}");
        for tag in shipped() {
            assert_eq!(from_file(&tag).1, unsaved.state(), "{game} {mode} {tag}");
        }
    }
}

#[test]
fn overwriting_asks_and_names_are_loose_about_case_and_accents() {
    let mut player = living_room().start();
    player.expect("saves", "no saves").expect("save as Día Uno", "Saved as \"día uno\".");
    player
        .expect("take ball", "ball")
        .expect("save DÍA  uno", "Replace it?")
        .expect("no", "All right");
    player.expect("load dia uno", "Give it up").expect("yes", "Loaded \"día uno\"");
    assert_eq!(player.state()["toys"][0], "ball");
    player.expect("take ball", "ball").expect("save día uno", "Replace it?").expect("1", "Saved");
    player
        .expect("save my game", "\"find that shoe\"")
        .expect("saves", "2 saves, newest first: 1 \"find that shoe\", 2 \"día uno\".");
    player
        .expect("load nothing", "no save called \"nothing\"")
        .expect(&format!("save {}", "x".repeat(51)), "50 characters");
}

#[test]
fn a_name_is_text_whatever_words_it_holds() {
    let mut player = living_room().start();
    assert_eq!(player.read("save ../the kitchen and the ball"), "save ../the kitchen and the ball");
    assert_eq!(player.read("save \"the end\" and go north"), "save the end;go north");
    assert_eq!([player.read("save first"), player.read("save, please")], ["save first", "save"]);
    assert_eq!(player.read("load the end"), "load the end");
    assert_eq!(player.read("load the dishwasher"), "");
}

#[test]
fn a_bad_file_is_named_explained_and_never_overwritten() {
    let (run, mut player) = saved("shoe", "clues");
    let good = run.file(&named("a")).unwrap();
    for (text, cause) in [
        (String::new(), "cut short"),
        (good[..good.len() / 2].to_owned(), "cut short"),
        (good.replace("\"mode\":", "\"mode\";"), "garbled at line 1"),
        (format!("// Mine\n{good}"), "garbled at line 1"),
        (good.replace("\"shoe\"", "\"Shoe\""), "never wrote"),
        ("Dear diary".to_owned(), "other kind of file"),
        ("{\"format\":\"recipe\"}".to_owned(), "other kind of file"),
        (good.replace("\"last_action\":\"", "\"last_action\":\"again "), "never wrote"),
        (good.replace("\"version\":2", "\"version\":3"), "newer By Ear"),
        (good.replace("\"mode\":\"clues\"", "\"mode\":\"turbo\""), "never wrote"),
    ] {
        run.files.put(named("a"), &text);
        player
            .expect("load a", "I can't use a: ")
            .expect("load a", cause)
            .expect("save a", "another name");
        assert_eq!(run.file(&named("a")), Some(text));
    }
}

#[test]
pub fn every_save_is_listed_and_can_be_chosen_downloaded_or_deleted() {
    let run = Run::of("escape");
    let mut player = run.start();
    for number in 1..=14 {
        player.say_all(&format!("go back|{}|save s{number}", ["north", "east"][number % 2]));
    }
    player
        .expect("saves", "13 \"s2\", 14 \"s1\".")
        .expect("14", "Give it up")
        .expect("1", "Loaded \"s1\"");
    player.expect("download save s3", "save-s3.json");
    assert_eq!(CARRIED.take(), run.file(&named("s3")));
    player.expect("delete save s3", "Delete \"s3\" for good?").say("no");
    assert!(run.file(&named("s3")).is_some());
    player
        .expect("delete save", "Which shall I delete?")
        .expect("12", "\"s3\"")
        .expect("yes", "Deleted");
    player.expect("save one", "Saved").expect("delete save one", "Delete \"one\"").say("yes");
    assert_eq!(run.files.names(Collection::Saves).unwrap().len(), 13);

    let mut script = run.clone().json().start();
    script.expect("saves", "\"s2\", \"s1\".");
    assert_eq!(script.read("1"), "go north");
}

#[test]
pub fn a_damaged_file_can_be_cleared_away_but_a_newer_one_cannot() {
    let autosave = Document::Autosave { game: "shoe".into(), slot: 1 };
    let files = [
        (Document::Scores, "scores"),
        (Document::Dailies, "streak"),
        (autosave, "continue"),
        (named("a"), "delete save a"),
    ];
    for (file, line) in files {
        let run = Run::menu();
        run.files.put(file.clone(), "{");
        run.start().expect(line, "cut short").expect("no", "All right").say(line);
        assert!(run.file(&file).is_some());
        run.start().expect(line, "delete").expect("yes", "Deleted");
        assert!(run.file(&file).is_none());
    }
    let run = Run::menu();
    run.files.put(Document::Scores, r#"{"format":"by-ear scores","version":9}"#);
    run.start().expect("scores", "newer").expect("yes", "hadn't asked");
}

#[test]
fn damaged_scores_are_kept_and_play_goes_on() {
    let run = Run::of("escape");
    run.files.put(Document::Scores, "{\"format\":");
    let mut player = run.start();
    assert!(player.last.text().contains("cut short"));
    assert!(player.finish().pop().unwrap().contains("I can't write"));
    assert_eq!(run.file(&Document::Scores).unwrap(), "{\"format\":");
}

/// Replaces one of the values in a JSON tree.
fn edit(value: &mut Json, path: &[usize], new: &Json) {
    let child = match (&mut *value, path) {
        (Json::Array(items), [step, ..]) if !items.is_empty() => {
            let at = step % items.len();
            items.get_mut(at)
        }
        (Json::Object(fields), [step, ..]) if !fields.is_empty() => {
            let at = step % fields.len();
            fields.values_mut().nth(at)
        }
        _ => None,
    };
    match child {
        Some(child) => edit(child, &path[1..], new),
        None => *value = new.clone(),
    }
}

fn any_json() -> impl Strategy<Value = Json> {
    let numbers = prop_oneof![
        0..20_i64,
        Just(-1),
        Just(i32::MAX.into()),
        Just(u32::MAX.into()),
        Just(i64::MAX)
    ];
    let words = proptest::sample::select(vec![
        "",
        "kitchen",
        "basement",
        "ball",
        "go",
        "yes",
        "again",
        "\u{1b}[2J",
    ]);
    prop_oneof![
        numbers.prop_map(Json::from),
        words.prop_map(Json::from),
        any::<bool>().prop_map(Json::from),
        Just(Json::Null),
        Just(Json::Array(vec![]))
    ]
}

#[test]
fn an_edited_save_is_refused_or_playable() {
    let config = ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    };
    for (game, mode) in modes() {
        let (run, player) = saved(game, mode);
        let good: Json = serde_json::from_str(&run.file(&named("a")).unwrap()).unwrap();
        let player = RefCell::new(player);
        proptest!(config.clone(), |(path in prop::collection::vec(0..100_usize, 1..5), new in any_json(), in_state: bool)| {
            let mut edited = good.clone();
            edit(if in_state { &mut edited["state"] } else { &mut edited }, &path, &new);
            run.files.put(named("a"), &edited.to_string());
            for line in ["load a", "yes", "again", "hint", "map", "1", "5", "status"] {
                let reply = player.borrow_mut().say(line);
                prop_assert!(!reply.is_empty() && !reply.contains(ESCAPE));
            }
        });
    }
}

#[test]
fn an_edited_score_is_named_by_its_line_or_its_game() {
    let run = Run::menu();
    let told = |record: &str| {
        let head = r#"{"format":"by-ear scores","version":1,"games":"#;
        run.files.put(Document::Scores, &format!("{head}\n{{{record}}}}}"));
        run.start().say("scores")
    };
    assert!(told(r#""shoe":{"clues":{"best":"9","recent":[]}}"#).contains("line 2 holds"));
    assert!(told(r#""shoe":{"clues":{"best":9,"recent":[],"by":"me"}}"#).contains("line 2 holds"));
    assert!(told(r#""Shoe":{"clues":{"best":9,"recent":[]}}"#).contains("\"Shoe clues\""));
}
