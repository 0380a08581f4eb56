//! Files that a release wrote. They must open, whole, for ever: never change them.

use serde_json::Value as Json;

use super::*;

fn frozen(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/frozen/1/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap()
}

#[test]
fn saves_of_version_1_open_whole_and_can_be_won() {
    for game in [
        "shoe-ask",
        "shoe-house",
        "escape-dark",
        "shoe",
        "escape",
        "cheese",
        "campaign",
        "district",
    ] {
        let (run, text) = (Run::menu(), frozen(&format!("{game}.json")));
        let as_json = |text: &str| serde_json::from_str::<Json>(text).unwrap();
        let mut written = as_json(&Round::read(&text).unwrap().save().write());
        written["version"] = 1.into();
        written.as_object_mut().unwrap().remove("daily");
        assert_eq!(written, as_json(&text), "{game}");

        run.files.put(Document::Save(SaveName::new(game).unwrap()), &text);
        let mut player = run.start();
        player.expect("load", "Loaded").finish();
        assert!(player.has_won(), "{game}");
    }
}

#[test]
fn settings_of_version_1_open_whole() {
    let run = Run::menu();
    run.files.put(Document::Settings, &frozen("settings.toml"));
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
    run.files.put(Document::Scores, &frozen("scores.json"));
    let mut player = run.start();
    let told = "Find That Shoe in clues mode: best 41 seconds, recent average 52 seconds. \
        Sarah's Escape in hunted mode: best 12 moves, recent average 12 moves.";
    assert_eq!(player.say("scores"), told);
    assert!(games::ALL.iter().all(|game| !player.session.profile.note_played(game.id)));
}

/// Three rounds of Steal the Cheese, the daily's first try among them, and one of Sarah's Escape.
#[test]
fn autosaves_and_dailies_of_version_1_open_whole() {
    let run = Run::menu();
    let slots = [("cheese", 1), ("cheese", 2), ("cheese", 3), ("escape", 1)];
    for (game, slot) in slots {
        let text = frozen(&format!("autosaves/{game}-{slot}.json"));
        run.files.put(Document::Autosave { game: game.into(), slot }, &text);
    }
    run.files.put(Document::Dailies, &frozen("dailies.json"));
    TODAY.set(Date::constant(2026, 12, 31));
    let mut player = run.start();
    let list = player.say("continue");
    assert_eq!(list.matches("campaign mode, in district 1").count(), 2, "{list}");
    player.expect("continue escape", "Kitchen").expect("continue daily", "30 December 2026, Steal");
    let ending = player.finish().pop().unwrap();
    assert!(ending.contains("30 December 2026, and it counts") && ending.contains("still waiting"));
    assert_eq!(run.files.autosaves().len(), 3);
}
