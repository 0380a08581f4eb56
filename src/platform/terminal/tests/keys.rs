//! Key presses and plain input, from scripted bytes.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::io;
use std::time::Duration;

use proptest::prelude::*;

use super::super::history::HistoryFile;
use super::super::presses::{Bytes, Presses};
use super::super::recall::Recall;
use super::super::{Input, Keystroke, LONGEST_LINE, plain};
use super::{line, seeded};
use crate::engine::Direction::*;
use crate::engine::Key;

impl Bytes for VecDeque<u8> {
    fn arrives_within(&mut self, _: Duration) -> bool {
        !self.is_empty()
    }

    fn read(&mut self) -> Option<u8> {
        self.pop_front()
    }
}

fn presses(bytes: &[u8]) -> Presses<VecDeque<u8>> {
    Presses::new(bytes.to_vec().into())
}

fn keys(text: &str) -> Vec<Key> {
    let mut presses = presses(text.as_bytes());
    std::iter::from_fn(|| presses.read()).filter_map(|press| press.key()).collect()
}

impl plain::Screen for String {
    fn echo(&mut self, text: &str) -> io::Result<()> {
        self.push_str(text);
        Ok(())
    }

    fn renew(&mut self) -> io::Result<()> {
        self.echo("\n")
    }

    fn suspend(&mut self, typed: &str) -> io::Result<()> {
        self.echo(&format!("(back){typed}"))
    }
}

/// What was read, what was echoed, and what the listener heard.
fn typed(bytes: &[u8]) -> (Input, String, Vec<Keystroke>) {
    typed_after(None, bytes)
}

fn typed_after(history: Option<&HistoryFile>, bytes: &[u8]) -> (Input, String, Vec<Keystroke>) {
    let (mut echoed, heard) = (String::new(), RefCell::new(Vec::new()));
    let on_key = |key| heard.borrow_mut().push(key);
    let mut keys = presses(bytes);
    let input = plain::read_line(
        &mut String::new(),
        |_| keys.read(),
        &on_key,
        &super::super::stepper::Stepper::new(std::sync::Arc::new(drop)),
        Recall::new(history, &|| vec!["kitchen".into(), "kitty".into()]),
        &mut echoed,
    );
    (input.unwrap().unwrap_or(Input::End), echoed, heard.into_inner())
}

#[test]
fn the_number_pad_is_a_compass_however_the_terminal_sends_it() {
    let mut pad = [Southwest, South, Southeast, West, East, Northwest, North, Northeast]
        .map(Key::Direction)
        .to_vec();
    pad.insert(4, Key::Centre);
    for sent in [
        "123456789",
        "\x1b[F\x1b[B\x1b[6~\x1b[D\x1b[E\x1b[C\x1b[H\x1b[A\x1b[5~",
        "\x1b[4~\x1bOB\x1b[6;2~\x1b[1;5D\x1b[G\x1bOC\x1b[1~\x1bOA\x1b[5;2~",
        "\x1bOq\x1bOr\x1bOs\x1bOt\x1bOu\x1bOv\x1bOw\x1bOx\x1bOy",
    ] {
        assert_eq!(keys(sent), pad, "{sent:?}");
    }
}

#[test]
fn escape_swallows_no_letter_and_function_keys_type_none() {
    assert_eq!(keys("\x1bT\x1b"), [Key::Escape, Key::Letter('t'), Key::Escape]);
    assert_eq!(
        keys("\x1b[15~\x1bOP\x1b[[AÑ\r\x7f"),
        [Key::Function(1), Key::Function(1), Key::Letter('ñ'), Key::Enter, Key::Backspace]
    );
}

#[test]
fn plain_input_erases_with_backspaces() {
    let (input, echoed, _) = typed("a日\x7fñ\x1b[A\r".as_bytes());
    assert_eq!((input, &*echoed), (line("añ"), "a日\x08 \x08\x08 \x08ñ"));
    assert_eq!(typed(b"oops\x15go west \x17east\r").0, line("go east"));
}

#[test]
fn the_listener_hears_letters_words_and_erasures() {
    let letter = |character| Keystroke::Typed { character, finished_word: None };
    let comma = Keystroke::Typed { character: ',', finished_word: Some("go".into()) };
    let erased = Keystroke::Erased;
    assert_eq!(
        typed(b"\x7fgo, \x7f\r").2,
        [
            erased(None),
            letter('g'),
            letter('o'),
            comma,
            letter(' '),
            erased(Some(' ')),
            Keystroke::Other
        ]
    );
}

#[test]
fn control_keys_interrupt_and_end() {
    assert_eq!(typed(b"go\x03").0, Input::Interrupt);
    assert_eq!(typed(b"\x04go\r").0, Input::End);
    assert_eq!(typed(b"g\x04o\r").0, line("go"));
}

#[test]
fn a_terminal_that_sends_latin_1_is_not_guessed_at() {
    assert_eq!(typed(b"K\xfcche, \xe9t\xe9\r").0, Input::NotUnicode);
    assert_eq!(typed(b"K\xfc\x7fuche\r").0, line("Kuche"));
}

#[test]
fn the_line_is_still_there_after_ctrl_z() {
    let (input, echoed, _) = typed(b"go\x1a up\r");
    assert_eq!((input, &*echoed), (line("go up"), "go(back)go up"));
}

#[test]
fn a_line_stops_growing_past_the_limit() {
    let longest = "é".repeat(LONGEST_LINE);
    assert_eq!(typed(format!("{longest}\r").as_bytes()).0, line(&longest));
    let (input, echoed, _) = typed(format!("{longest}{longest}\r").as_bytes());
    assert_eq!((input, echoed.chars().count()), (Input::TooLong, LONGEST_LINE + 1));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_bytes_make_plain_input_echo_a_control_code(bytes: Vec<u8>) {
        prop_assert!(typed(&bytes).1.chars().all(|c| c == '\x08' || !c.is_control()));
    }
}

#[test]
fn plain_input_recalls_and_completes_without_redrawing() {
    let folder = tempfile::tempdir().unwrap();
    let history = HistoryFile(folder.path().join("history"));
    let read = |keys: &str| {
        let (input, echoed, _) = typed_after(Some(&history), keys.as_bytes());
        (input, echoed)
    };
    assert_eq!(read("go kit\t\r"), (line("go kitchen"), "go kitchen".into()));
    assert_eq!(read("kit\t\t\r"), (line("kitty"), "kitchen\nkitty".into()));
    assert_eq!(read("\t\x1b[A\x1b[A\x1b[A\r"), (line("go kitchen"), "kitty\ngo kitchen".into()));
    assert_eq!(read("lo\x1b[A\x1b[Bok\r").0, line("look"));
}
