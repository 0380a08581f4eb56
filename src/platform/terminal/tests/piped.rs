use std::io::{self, Read};

use proptest::prelude::*;

use super::super::{Input, LONGEST_LINE, Piped};
use super::{line, seeded};

fn inputs(source: impl Read) -> Vec<Input> {
    let mut piped = Piped::new(source);
    std::iter::repeat_with(|| piped.read()).take_while(|input| *input != Input::End).collect()
}

/// Gives one byte at a time.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, to: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut to[..1])
    }
}

/// A program that sends nothing more until it has its answer.
struct Waiting;

impl Read for Waiting {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        panic!("read past the end of the line");
    }
}

/// UTF-8 with and without a byte order mark, and both kinds of UTF-16 with one.
fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
    [text.into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}

#[test]
fn every_way_of_saving_a_file_reads_the_same() {
    let expected = [line("go jardín"), line(""), line("Ċ 🐕")];
    for newline in ["\n", "\r\n", "\r"] {
        for last in ["", newline] {
            for bytes in encodings(&format!("go jardín{newline}{newline}\u{feff}Ċ 🐕{last}")) {
                assert_eq!(inputs(&*bytes), expected, "{bytes:?}");
                assert_eq!(inputs(Trickle(&bytes)), expected, "{bytes:?}");
            }
        }
    }
}

#[test]
fn a_line_that_is_not_unicode_is_refused_and_the_next_is_read() {
    let lines: [&[u8]; 5] = [b"K\xfcche", b"caf\xe9", b"\xff", b"\xef\xbb", b"\0g\0o\0"];
    for refused in lines {
        let bytes = [refused, "\nKüche\n".as_bytes(), refused].concat();
        let expected = [Input::NotUnicode, line("Küche"), Input::NotUnicode];
        assert_eq!(inputs(&*bytes), expected, "{bytes:?}");
        assert_eq!(inputs(Trickle(&bytes)), expected, "{bytes:?}");
        assert_eq!(Piped::new(refused.chain(&b"\n"[..]).chain(Waiting)).read(), Input::NotUnicode);
    }
}

#[test]
fn a_line_is_answered_without_waiting_for_more() {
    for text in ["\n", "\r", "n\n", "n\r"] {
        for bytes in encodings(text) {
            assert_eq!(Piped::new(bytes.chain(Waiting)).read(), line(text.trim()));
        }
    }
}

#[test]
fn a_long_line_is_refused_once_even_if_it_never_ends() {
    assert_eq!(Piped::new(io::repeat(b'a')).read(), Input::TooLong);
    let longest = "🐕".repeat(LONGEST_LINE);
    let text = format!("{longest}\n{longest}a\n{}\r\nlook", longest.repeat(9));
    for bytes in encodings(&text) {
        assert_eq!(inputs(&*bytes), [line(&longest), Input::TooLong, Input::TooLong, line("look")]);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_bytes_come_out_as_text_or_are_refused(bytes: Vec<u8>) {
        for input in inputs(&*bytes) {
            let is_garbled = |c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER;
            let is_text = matches!(&input, Input::Line(text) if !text.contains(is_garbled));
            prop_assert!(is_text || input == Input::NotUnicode);
        }
    }
}
