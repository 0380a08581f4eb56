//! Lines from a file or another program, however they were saved.

use std::collections::VecDeque;
use std::io::{ErrorKind, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Input, LONGEST_LINE};

/// No character takes more than four bytes, and there may be a byte order mark.
const MOST_BYTES: usize = 4 * (LONGEST_LINE + 1);
const LINE_FEED: u16 = 0x0a;
const RETURN: u16 = 0x0d;

/// Never waits for a byte beyond the end of a line: the writer may be waiting for the answer.
pub struct Piped<R> {
    /// `None` once it has ended.
    source: Option<R>,
    unread: VecDeque<u8>,
    encoding: Option<&'static Encoding>,
    after_return: bool,
    in_refused_line: bool,
}

impl<R: Read> Piped<R> {
    pub fn new(source: R) -> Self {
        Self {
            source: Some(source),
            unread: VecDeque::new(),
            encoding: None,
            after_return: false,
            in_refused_line: false,
        }
    }

    pub fn read(&mut self) -> Input {
        let encoding = self.encoding.unwrap_or_else(|| self.detect_encoding());
        self.encoding = Some(encoding);
        let mut line = Vec::new();
        while let Some(unit) = self.unit(encoding) {
            let after_return = std::mem::replace(&mut self.after_return, unit == RETURN);
            match unit {
                LINE_FEED if after_return => {}
                LINE_FEED | RETURN if self.in_refused_line => self.in_refused_line = false,
                LINE_FEED | RETURN => return Input::line(&decode(&line, encoding)),
                _ if self.in_refused_line => {}
                _ if line.len() == MOST_BYTES => {
                    self.in_refused_line = true;
                    return Input::TooLong;
                }
                _ => line.push(unit),
            }
        }
        let last = decode(&line, encoding);
        if last.is_empty() { Input::End } else { Input::line(&last) }
    }

    /// Without a mark, UTF-16 shows itself by a zero in most pairs of bytes.
    fn detect_encoding(&mut self) -> &'static Encoding {
        self.fill(1);
        if !matches!(self.unread.front(), Some(b'\n' | b'\r')) {
            self.fill(2);
        }
        let head = self.unread.make_contiguous();
        if let Some((encoding, _)) = Encoding::for_bom(head) {
            return encoding;
        }
        let (pairs, _) = head.as_chunks::<2>();
        let mostly =
            |shape: fn(&&[u8; 2]) -> bool| pairs.iter().filter(shape).count() * 2 > pairs.len();
        if mostly(|pair| matches!(pair, [1..=255, 0])) {
            UTF_16LE
        } else if mostly(|pair| matches!(pair, [0, 1..=255])) {
            UTF_16BE
        } else {
            UTF_8
        }
    }

    /// One byte, or two of UTF-16.
    fn unit(&mut self, encoding: &Encoding) -> Option<u16> {
        let first = self.byte()?;
        if encoding == UTF_8 {
            return Some(first.into());
        }
        let pair = [first, self.byte()?];
        Some(if encoding == UTF_16LE { u16::from_le_bytes(pair) } else { u16::from_be_bytes(pair) })
    }

    fn byte(&mut self) -> Option<u8> {
        self.fill(1);
        self.unread.pop_front()
    }

    fn fill(&mut self, wanted: usize) {
        while self.unread.len() < wanted
            && let Some(source) = &mut self.source
        {
            let mut chunk = [0; 4096];
            match source.read(&mut chunk) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => self.source = None,
                Ok(count) => self.unread.extend(chunk.iter().take(count)),
            }
        }
    }
}

fn decode(units: &[u16], encoding: &Encoding) -> String {
    let text = if encoding == UTF_8 {
        let bytes = units.iter().map(|unit| *unit as u8).collect();
        String::from_utf8(bytes).unwrap_or_else(|invalid| {
            WINDOWS_1252.decode_without_bom_handling(invalid.as_bytes()).0.into_owned()
        })
    } else {
        String::from_utf16_lossy(units)
    };
    // Files that were joined have a mark at the start of each part.
    text.trim_start_matches('\u{feff}').to_owned()
}
