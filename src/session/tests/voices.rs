//! Choosing a voice, and leaving the system's alone.

use super::*;

struct Tuned;

impl Devices for Tuned {
    fn today(&self) -> Date {
        TODAY.get()
    }

    fn voices(&self, _: &Tag) -> Vec<String> {
        ["Own", "English (America)+male2", "English (America)", "English (Great Britain)"]
            .map(Into::into)
            .into()
    }

    fn voice_named(&self, language: &Tag, name: &str) -> Option<String> {
        let mut all = self.voices(language).into_iter().chain(["English (America)+Alicia".into()]);
        all.find(|voice| voice.eq_ignore_ascii_case(name))
    }

    fn usual_level(&self, setting: Setting) -> Option<u32> {
        (setting == Setting::Rate).then_some(80)
    }
}

fn start(run: &Run) -> Player {
    run.start_on(Box::new(run.files.clone()), Box::new(Tuned))
}

#[test]
fn faster_starts_from_the_systems_rate_and_normal_goes_back_to_it() {
    let run = living_room();
    let mut player = start(&run);
    player.expect("settings", "rate 80");
    assert_eq!(player.session.settings().chosen(Setting::Rate), None);
    player.expect("faster", "Rate 85.").expect("rate normal", "Rate 80.");
    assert_eq!(start(&run).session.settings().chosen(Setting::Rate), None);
}

#[test]
fn listing_the_voices_changes_nothing() {
    let run = living_room();
    for line in ["voices", "list voices"] {
        start(&run).expect(line, "4 English (Great Britain). This is number 1.");
    }
    assert_eq!(run.file(&Document::Settings), None);
}

#[test]
fn a_voice_is_chosen_by_step_number_or_name_and_is_kept() {
    for (line, voice) in [
        ("next voice", Some("English (America)+male2")),
        ("previous voice", Some("English (Great Britain)")),
        ("voice 3", Some("English (America)")),
        ("voice English (Great Britain)", Some("English (Great Britain)")),
        ("Voice great britain.", Some("English (Great Britain)")),
        ("voice america", Some("English (America)")),
        ("voice english (america)+alicia", Some("English (America)+Alicia")),
        ("next voice, previous voice", None),
        ("voice Hal", None),
        ("voice 9", None),
    ] {
        let run = living_room();
        start(&run).say(line);
        assert_eq!(start(&run).session.settings().voices.get("en").map(|v| &**v), voice, "{line}");
    }
}
