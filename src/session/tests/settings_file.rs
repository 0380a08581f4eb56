//! The settings file, as people edit it.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::profile::Setting::*;
use crate::profile::{Change, Word};

const RELEASED: &str = include_str!("../../../tests/frozen/1/settings.toml");

fn read(text: &str) -> (Settings, String) {
    let (files, catalogue) = (with_file(text).files, Catalogue::new(Vec::new()));
    let mut complaints = Vec::new();
    let settings = Settings::read(&files, &catalogue, &mut complaints);
    (settings, crate::frontend::text::plain(&catalogue.open(&Catalogue::source()), &complaints))
}

fn with_file(text: &str) -> Run {
    let run = living_room();
    run.files.put(Document::Settings, text);
    run
}

#[test]
fn a_file_as_people_save_it_acts_as_a_clean_one() {
    let clean = with_file("verbosity = \"brief\"\nsound-volume = 30\nmono = \"on\"\n").start();
    assert_eq!(clean.session.settings().values.len(), 3);
    for text in [
        "verbosity = \"brief\"\r\n\r\nsound-volume = 30\r\nmono = true",
        "VERBOSITY = \"Brief\"\nSound_Volume = \"30\"\nMono = ON",
        "verbosity\u{a0}=\u{a0}“brief” # it’s quicker\n  sound-volume=30 \nmono = ‘on’\n",
    ] {
        let player = with_file(text).start();
        assert_eq!(player.session.settings().values, clean.session.settings().values, "{text}");
        assert_eq!(player.last.text(), clean.last.text());
    }
}

#[test]
fn a_bad_line_is_named_with_its_cause_and_the_rest_still_apply() {
    let player =
        with_file("pitch = 20\nrate = \"fast\"\nspead = 1\nlanguage = \"tlh\"\naliases = 3")
            .start();
    let told = player.last.text();
    for part in [
        "line 2, \"rate\" must be a number from 0 to 100",
        "line 3, I don't know the setting \"spead\"",
        "line 4",
        "line 5",
    ] {
        assert!(told.contains(part), "{told}");
    }
    assert_eq!(player.session.settings().number(Pitch), 20);
}

#[test]
fn a_file_that_was_not_read_for_certain_is_left_alone() {
    for (text, cause) in [
        ("rate = 70\n[oops", "garbled at line 2"),
        ("version = 2", "newer"),
        ("mono = 'on'\nmono = 'off'", "line 2"),
        ("rate = 70\n# K\u{fffd}che", "line 2 isn't in Unicode"),
    ] {
        let run = with_file(text);
        let mut player = run.start();
        assert!(player.last.text().contains(cause));
        player.expect("faster", "I can't write");
        assert_eq!(run.file(&Document::Settings).unwrap(), text);
    }
}

#[test]
fn writing_keeps_comments_unknown_keys_and_line_endings() {
    let run = with_file("# Mine\r\nRate = 70 # brisk\r\nfuture = [1,\r\n  2]\r\n");
    run.start().expect("faster", "75").expect("alias k go kitchen", "now means").say("mono on");
    let kept = "# Mine\r\nRate = 75 # brisk\r\nfuture = [1,\r\n  2]\r\nmono = \"on\"\r\n\r\n[aliases]\r\nk = \"go kitchen\"\r\n";
    assert_eq!(run.file(&Document::Settings).unwrap(), kept);
}

#[test]
fn a_setting_added_below_a_heading_is_still_a_setting() {
    for heading in ["[aliases]\nk = \"go kitchen\"", "[voices]\nen = \"Al\""] {
        let run = with_file(&format!("{heading}\nrate = 80\nmono = on\n"));
        let mut player = run.start();
        assert_eq!(player.last.text(), living_room().start().last.text());
        player
            .expect("settings", "rate 80")
            .expect("mono", "Mono on")
            .expect("rate 30", "Rate 30.");
        let kept = format!("{heading}\nrate = 30\nmono = \"on\"\n");
        assert_eq!(run.file(&Document::Settings).unwrap(), kept);
    }
    let (settings, told) =
        read("[aliases]\nwidth = \"3\"\nsound = \"sounds\"\n[voices]\nspead = 1");
    assert_eq!((settings.aliases.len(), settings.values.len()), (2, 0));
    assert!(told.contains("line 5, I don't know the setting \"spead\""), "{told}");
}

#[test]
fn what_was_plainly_meant_needs_no_quotes() {
    let (settings, told) =
        read("rate = 70%\nscreen reader = on\n[aliases]\nk = go kitchen, search");
    assert_eq!((settings.number(Rate), settings.get(ScreenReader)), (70, Value::Word(Word::On)));
    assert_eq!((&*settings.aliases["k"], &*told), ("go kitchen, search", ""));
}

#[test]
fn one_bad_line_costs_only_itself_and_is_told() {
    let (whole, _) = read(RELEASED);
    let long = format!("j = \"{}\"", "look ".repeat(41));
    for (line, cause) in [
        ("rate =", "\"rate\" must be a number"),
        ("rate = 70", "\"rate\" is set a second time"),
        ("rate 70", "garbled"),
        ("j = \"go kitchen", "garbled"),
        ("j = \"K\u{fffd}che\"", "isn't in Unicode"),
        ("j = [1]", "must be some text"),
        ("\"a b\" = \"look\"", "a single word"),
        ("[voices\nes = \"Al\"", "garbled"),
        (&long, "200 letters"),
        (&format!("j = {}", "[".repeat(20_000)), "garbled"),
    ] {
        let (settings, told) = read(&format!("{RELEASED}{line}"));
        assert_eq!(format!("{settings:?}"), format!("{whole:?}"), "{line}");
        assert!(told.contains("line 23") && told.contains(cause), "{line}: {told}");
    }
}

#[test]
fn faults_past_the_fifth_are_counted() {
    let (_, told) = read(&(0..5000).map(|n| format!("key{n} = 1\n")).collect::<String>());
    assert!(
        told.contains("line 5,") && told.ends_with("There are 4995 more faults after those.\n")
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_change_is_refused_or_else_reads_back_and_alters_nothing_else(
        text in r#"((rate|Rate|mono|k|aliases|a\.b)( = (70|on|"look"|“x”|\[1\]|\{ k = "y" \}|))?\n|\[(aliases|voices|x)\]?\n|# c\n){0,7}"#,
    ) {
        let change = Change::Set(Rate, Some(Value::Number(30)));
        if let Ok(new) = change.write(Some(text.clone())) {
            let (mut expected, _) = read(&text);
            expected.apply(change);
            prop_assert_eq!(format!("{:?}", read(&new).0), format!("{expected:?}"));
            prop_assert_eq!(new.matches("# c").count(), text.matches("# c").count());
        }
    }
}
