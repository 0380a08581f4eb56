//! Changing settings in the game, and the file that keeps them.

use super::*;
use crate::profile::Setting::*;
use crate::profile::Word;

fn with_file(text: &str) -> Run {
    let run = living_room();
    run.files.put(Document::Settings, text);
    run
}

#[test]
fn plain_commands_change_settings_and_the_next_run_has_them() {
    let (word, number) = (Value::Word, Value::Number);
    for (line, setting, value) in [
        ("speak a bit faster please", Rate, number(60)),
        ("rate one hundred", Rate, number(100)),
        ("set the speed to seventy five", Rate, number(75)),
        ("deeper voice", Pitch, number(40)),
        ("quieter", Volume, number(90)),
        ("turn the speech off", Speech, word(Word::Off)),
        ("mute", Speech, word(Word::Off)),
        ("brief", Verbosity, word(Word::Brief)),
        ("echo words", Echo, word(Word::Words)),
        ("reader on", ScreenReader, word(Word::On)),
        ("plain input on", PlainInput, word(Word::On)),
        ("turn off the sound", Sound, word(Word::Off)),
        ("sound volume 40", SoundVolume, number(40)),
        ("mono on", Mono, word(Word::On)),
        ("enable gentle mode", Gentle, word(Word::On)),
        ("color off", Colour, word(Word::Off)),
        ("width 60", Width, number(60)),
    ] {
        let run = living_room();
        run.start().say(line);
        assert_eq!(run.start().session.settings().values, [(setting, value)].into(), "{line}");
    }
}

#[test]
fn a_wrong_value_is_answered_with_the_right_ones() {
    let mut player = living_room().start();
    player.expect("rate 900", "Rate 50. It can be a number from 0 to 100.");
    player.expect("verbosity", "It can be brief, normal, or full.").expect("settings", "echo off");
    player.expect("volume 10", "10").expect("quieter", "as far as it goes");
}

#[test]
fn a_flag_beats_a_saved_choice_which_beats_detection() {
    let speaks = |saved: Option<Word>, flag: Option<Word>, has_screen_reader| {
        let with = |word: Option<Word>| Settings {
            values: word.map(|w| (Speech, Value::Word(w))).into_iter().collect(),
            ..Settings::default()
        };
        let mut settings = with(saved);
        settings
            .override_with(with(flag), Capabilities { has_screen_reader, ..Capabilities::PERSON });
        (settings.speaks(), settings.has_reader_layout())
    };
    assert_eq!(speaks(None, None, false), (true, false));
    assert_eq!(speaks(None, None, true), (false, true));
    assert_eq!(speaks(Some(Word::On), None, true), (true, true));
    assert_eq!(speaks(Some(Word::On), Some(Word::Off), false), (false, false));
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
fn a_garbled_or_newer_file_is_left_alone() {
    for (text, cause) in [("rate = 70\n[oops", "garbled at line 2"), ("version = 2", "newer")] {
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
    run.start().expect("faster", "80").expect("alias k go kitchen", "now means").say("mono on");
    let kept = "# Mine\r\nRate = 80 # brisk\r\nfuture = [1,\r\n  2]\r\nmono = \"on\"\r\n\r\n[aliases]\r\nk = \"go kitchen\"\r\n";
    assert_eq!(run.file(&Document::Settings).unwrap(), kept);
}

#[test]
fn an_alias_stands_for_a_command_or_a_chain_and_cannot_loop() {
    let run = living_room();
    let mut player = run.start();
    player
        .expect("alias", "To make an alias")
        .expect("alias t = take ball and go to the terrace", "now means");
    player
        .expect("alias go go to", "now means")
        .expect("alias quit search", "Choose another")
        .expect("alias z qqq", "made no alias");
    let mut later = run.start();
    assert_eq!(later.read("T"), "take ball;go covered-terrace");
    assert_eq!(later.read("go kitchen"), "go kitchen");
    later.expect("aliases", "\"t\" for").expect("unalias t", "no longer");
    assert_eq!(run.start().session.settings().aliases.len(), 1);
}
