//! Files that a release wrote. They must open, whole, for ever: never change them.

use serde_json::Value as Json;

use super::*;

/// Their modes came after version 1.
const LATER_SAVES: [&str; 5] = ["cases", "dawn", "puzzles", "hide", "friend"];
const SAVES: [&str; 8] =
    ["shoe-ask", "shoe-house", "escape-dark", "shoe", "escape", "cheese", "campaign", "district"];

fn frozen(version: u8, name: &str) -> String {
    let path = format!("{}/tests/frozen/{version}/{name}", env!("CARGO_MANIFEST_DIR"));
    std::fs::read_to_string(path).unwrap()
}

fn as_json(text: &str) -> Json {
    serde_json::from_str(text).unwrap()
}

#[test]
fn saves_of_every_version_open_whole_and_can_be_won() {
    let saves = [1, 2].into_iter().flat_map(|it| SAVES.map(|name| (it, name)));
    for (version, name) in saves.chain(LATER_SAVES.map(|name| (2, name))) {
        let [text, newest] = [version, 2].map(|it| frozen(it, &format!("{name}.json")));
        let round = Round::read(&text).unwrap();
        assert_eq!(as_json(&round.save().write()), as_json(&newest), "{version}/{name}");

        let run = Run::menu();
        run.files.put(Document::Save(SaveName::new(name).unwrap()), &text);
        let mut player = run.start();
        player.expect("load", "Loaded").finish();
        assert!(player.has_won(), "{version}/{name}");
    }
}

#[test]
fn a_damaged_save_of_version_1_is_refused_and_not_half_migrated() {
    for (name, key, value) in [
        ("shoe-ask.json", "/state/hunt", Json::from(7)),
        ("shoe-house.json", "/state/house", Json::Null),
        ("shoe.json", "/state", Json::from("lost")),
        ("shoe.json", "/game", Json::from("cheese")),
    ] {
        let mut file = as_json(&frozen(1, name));
        *file.pointer_mut(key).unwrap() = value;
        assert!(Round::read(&file.to_string()).is_err(), "{key} in {name}");
    }
}

#[test]
fn settings_of_version_1_open_whole() {
    let run = Run::menu();
    run.files.put(Document::Settings, &frozen(1, "settings.toml"));
    let settings = run.start().session.settings().clone();
    let values: Vec<String> = settings
        .values
        .iter()
        .map(|(setting, value)| format!("{} {value}", setting.as_ref()))
        .collect();
    let all = "speech on, rate 70, pitch 40, volume 90, verbosity brief, echo words, screen-reader on, plain-input on, \
        sound off, sound-volume 30, mono on, gentle on, colour off, width 60";
    assert_eq!(values.join(", "), all);
    assert_eq!(settings.language.unwrap(), "es");
    assert_eq!(
        (&*settings.voices["es"], &*settings.aliases["k"]),
        ("Spanish (Latin America)", "ve a la cocina")
    );
}

#[test]
fn scores_of_version_1_open_whole() {
    let run = Run::menu();
    run.files.put(Document::Scores, &frozen(1, "scores.json"));
    let mut player = run.start();
    let told = "Find That Shoe in clues mode: best 41 seconds, recent average 52 seconds. \
        Sarah's Escape in hunted mode: best 12 moves, recent average 12 moves.";
    assert_eq!(player.say("scores"), told);
    assert!(games::ALL.iter().all(|game| !player.session.parts.profile.note_played(game.id)));
}

/// Three rounds of Steal the Cheese, the daily's first try among them, and one of Sarah's Escape.
#[test]
fn autosaves_and_dailies_of_version_1_open_whole() {
    let run = Run::menu();
    let slots = [("cheese", 1), ("cheese", 2), ("cheese", 3), ("escape", 1)];
    for (game, slot) in slots {
        let text = frozen(1, &format!("autosaves/{game}-{slot}.json"));
        run.files.put(Document::Autosave { game: game.into(), slot }, &text);
    }
    run.files.put(Document::Dailies, &frozen(1, "dailies.json"));
    TODAY.set(Date::constant(2026, 12, 31));
    let mut player = run.start();
    let list = player.say("continue");
    assert_eq!(list.matches("campaign mode, in district 1").count(), 2, "{list}");
    player.expect("continue escape", "Kitchen").expect("continue daily", "30 December 2026, Steal");
    let ending = player.finish().pop().unwrap();
    assert!(ending.contains("30 December 2026, and it counts") && ending.contains("still waiting"));
    assert_eq!(run.files.autosaves().len(), 3);
}

#[test]
fn a_journal_of_version_1_opens_whole() {
    let run = Run::of("shoe").mode("cases");
    run.files.put(Document::Journal, &frozen(1, "journal.json"));
    let mut player = run.start();
    player.expect("journal", "1 of 24 in The Cheese Squad").expect("feats", "feats: Big Cheese");
    player.expect("tallies", "1 round won and 1 cheese sealed").expect("pet the dog", "Pickle");
    player.expect("call the dog Pickle", "she is delighted");
    assert_eq!(
        as_json(&run.file(&Document::Journal).unwrap()),
        as_json(&frozen(1, "journal.json"))
    );
}

#[test]
fn a_challenge_with_a_house_in_it_opens_whole() {
    let mut player = Run::menu().start();
    player.expect(&format!("challenge {}", frozen(1, "challenge.txt").trim()), "A friend");
    player.expect("map", "Ada's room").finish();
    assert!(player.has_won());
}
