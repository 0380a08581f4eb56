//! What is decided about the Windows console, which needs no console to check.

use std::io::{Error, ErrorKind};

use rustyline::error::{ReadlineError, Signal};

use super::super::Input;
use super::super::editor::EditorError;
use super::super::key_events::{KeyEvent, Translator};

fn text_of(events: impl IntoIterator<Item = KeyEvent>) -> String {
    let mut translator = Translator::default();
    events.into_iter().map(|event| translator.text_of(event)).collect()
}

fn press(key: u16, unit: u16) -> [KeyEvent; 2] {
    [true, false].map(|is_down| KeyEvent { is_down, key, unit })
}

#[test]
fn a_surrogate_pair_is_one_character_and_half_of_one_is_none() {
    let typed = |units: &[u16]| text_of(units.iter().flat_map(|unit| press(0, *unit)));
    assert_eq!(typed(&"ñ🐕𠮷!".encode_utf16().collect::<Vec<_>>()), "ñ🐕𠮷!");
    assert_eq!(typed(&[0xd83d, 'a' as u16, 0xdc15, 'b' as u16]), "ab");
}

#[test]
fn arrows_become_sequences_and_shift_nothing() {
    assert_eq!(text_of([press(0x26, 0), press(0x10, 0), press(0x0c, 0)].concat()), "\x1b[A\x1b[E");
}

#[test]
fn a_character_given_by_its_number_is_typed_once() {
    let alt = |is_down, unit| KeyEvent { is_down, key: 0x12, unit };
    assert_eq!(text_of([alt(true, 0), alt(false, 'é' as u16)]), "é");
}

#[test]
fn only_the_end_of_input_ends_the_game() {
    assert_eq!(EditorError::from(ReadlineError::Eof), EditorError::Over(Input::End));
    assert_eq!(
        EditorError::from(ReadlineError::Io(Error::from_raw_os_error(6))),
        EditorError::Terminal
    );
    assert_eq!(
        EditorError::from(ReadlineError::Io(ErrorKind::InvalidData.into())),
        EditorError::Encoding
    );
    // The error of an empty clipboard exists only on Windows, and is no more ours than this one.
    assert_eq!(EditorError::from(ReadlineError::Signal(Signal::Resize)), EditorError::Key);
}
