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

fn encodings(text: &str) -> [Vec<u8>; 3] {
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}

#[test]
fn every_way_of_saving_a_file_reads_the_same() {
    let expected = [line("go jardín"), line(""), line("Ċ 🐕")];
    for mark in ["", "\u{feff}"] {
        for newline in ["\n", "\r\n", "\r"] {
            for last in ["", newline] {
                for bytes in encodings(&format!("{mark}go jardín{newline}{newline}Ċ 🐕{last}"))
                {
                    assert_eq!(inputs(&*bytes), expected, "{bytes:?}");
                    assert_eq!(inputs(Trickle(&bytes)), expected, "{bytes:?}");
                }
            }
        }
    }
}

#[test]
fn what_is_not_utf_8_is_windows_1252() {
    assert_eq!(
        inputs(&b"K\xfcche \x93x\x94\nK\xc3\xbcche"[..]),
        [line("Küche “x”"), line("Küche")]
    );
}

#[test]
fn a_stray_nul_is_not_utf_16() {
    assert_eq!(inputs(&b"n\0\nlook\n"[..]), [line("n "), line("look")]);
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
    let text = format!("\u{feff}{longest}\n{longest}a\n{}\r\nlook", longest.repeat(9));
    for bytes in encodings(&text) {
        assert_eq!(inputs(&*bytes), [line(&longest), Input::TooLong, Input::TooLong, line("look")]);
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_bytes_come_out_as_text(bytes: Vec<u8>) {
        for input in inputs(&*bytes) {
            prop_assert!(matches!(input, Input::Line(text) if !text.contains(char::is_control)));
        }
    }
}
