//! Changing settings in the game.

use super::*;
use crate::profile::Setting::*;
use crate::profile::Word;

#[test]
fn plain_commands_change_settings_and_the_next_run_has_them() {
    let (word, number) = (Value::Word, Value::Number);
    for (line, setting, value) in [
        ("speak a bit faster please", Rate, number(55)),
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
fn an_alias_stands_for_a_command_or_a_chain_and_cannot_loop() {
    let run = living_room();
    let mut player = run.start();
    player
        .expect("alias", "To make an alias")
        .expect("alias t = take ball and go to the terrace", "now means");
    player
        .expect("alias go go to", "now means")
        .expect("alias quit search", "Choose another")
        .expect("alias mono on", "Choose another")
        .expect("alias z qqq", "made no alias");
    let mut later = run.start();
    assert_eq!(later.read("T"), "take ball;go covered-terrace");
    assert_eq!(later.read("go kitchen"), "go kitchen");
    later.expect("aliases", "\"t\" for").expect("unalias t", "no longer");
    assert_eq!(run.start().session.settings().aliases.len(), 1);
}
