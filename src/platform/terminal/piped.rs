//! Lines from a file or another program: UTF-8, unless a byte order mark says otherwise.

use std::collections::VecDeque;
use std::io::{ErrorKind, Read};

use encoding_rs::{Decoder, UTF_8};

use super::{Input, LONGEST_LINE};

/// Never waits for a byte beyond the end of a line: the writer may be waiting for the answer.
pub struct Piped<R> {
    /// `None` once it has ended.
    source: Option<R>,
    decoder: Decoder,
    unread: VecDeque<char>,
    after_return: bool,
    in_refused_line: bool,
}

impl<R: Read> Piped<R> {
    pub fn new(source: R) -> Self {
        Self {
            source: Some(source),
            decoder: UTF_8.new_decoder(),
            unread: VecDeque::new(),
            after_return: false,
            in_refused_line: false,
        }
    }

    pub fn read(&mut self) -> Input {
        let mut line = Vec::with_capacity(64);
        while let Some(character) = self.character() {
            let after_return = std::mem::replace(&mut self.after_return, character == '\r');
            match character {
                '\n' if after_return => {}
                '\n' | '\r' if self.in_refused_line => self.in_refused_line = false,
                '\n' | '\r' => return Input::line(&String::from_iter(line)),
                _ if self.in_refused_line => {}
                // Files that were joined have a mark at the start of each part.
                '\u{feff}' if line.is_empty() => {}
                _ if line.len() == LONGEST_LINE => {
                    self.in_refused_line = true;
                    return Input::TooLong;
                }
                _ => line.push(character),
            }
        }
        if line.is_empty() { Input::End } else { Input::line(&String::from_iter(line)) }
    }

    fn character(&mut self) -> Option<char> {
        while self.unread.is_empty() {
            let mut chunk = [0; 4096];
            let count = match self.source.as_mut()?.read(&mut chunk) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                read => read.unwrap_or(0),
            };
            // With this much room, the whole chunk is decoded at once.
            let mut text = String::with_capacity(self.decoder.max_utf8_buffer_length(count)?);
            let _ = self.decoder.decode_to_string(&chunk[..count], &mut text, count == 0);
            self.unread.extend(text.chars());
            self.source.take_if(|_| count == 0);
        }
        self.unread.pop_front()
    }
}
