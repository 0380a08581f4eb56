//! A terminal's bytes into key presses.

use std::time::Duration;

use crate::engine::{Direction, Key};
use crate::frontend::keys::direct_key;

/// How long the rest of a key's bytes may take. After that, an Escape was the key itself.
pub(super) const SEQUENCE_MILLISECONDS: u16 = 50;
const LONGEST_SEQUENCE: usize = 16;
const ESCAPE: u8 = 0x1b;

pub(super) trait Bytes {
    /// Whether [`Self::read`] would return at once, after waiting at most this long.
    fn arrives_within(&mut self, limit: Duration) -> bool;

    /// Waits for a byte. `None` means that no more will come.
    fn read(&mut self) -> Option<u8>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Press {
    Character(char),
    Named(Key),
    Tab,
    EraseWord,
    EraseLine,
    Interrupt,
    EndOfInput,
    Suspend,
    Unknown,
    /// No key, but the time for one switch's next step.
    Tick,
}

impl Press {
    /// What it means as a direct key.
    pub fn key(self) -> Option<Key> {
        match self {
            Self::Character(character) => Some(direct_key(character)),
            Self::Named(key) => Some(key),
            _ => None,
        }
    }
}

pub(super) struct Presses<B> {
    bytes: B,
    /// A byte that turned out to begin the next key.
    held: Option<u8>,
}

impl<B: Bytes> Presses<B> {
    pub fn new(bytes: B) -> Self {
        Self { bytes, held: None }
    }

    pub fn arrives_within(&mut self, limit: Duration) -> bool {
        self.held.is_some() || self.bytes.arrives_within(limit)
    }

    pub fn read(&mut self) -> Option<Press> {
        Some(match self.held.take().or_else(|| self.bytes.read())? {
            b'\r' | b'\n' => Press::Named(Key::Enter),
            0x08 | 0x7f => Press::Named(Key::Backspace),
            b'\t' => Press::Tab,
            0x03 => Press::Interrupt,
            0x04 => Press::EndOfInput,
            0x15 => Press::EraseLine,
            0x17 => Press::EraseWord,
            0x1a => Press::Suspend,
            ESCAPE => self.escape_sequence(),
            first => self.character(first).map_or(Press::Unknown, Press::Character),
        })
    }

    /// The next byte, if it comes promptly and `belongs` to the key being read.
    fn following(&mut self, belongs: impl Fn(u8) -> bool) -> Option<u8> {
        if self.bytes.arrives_within(Duration::from_millis(SEQUENCE_MILLISECONDS.into())) {
            self.held = self.bytes.read();
        }
        self.held.take_if(|byte| belongs(*byte))
    }

    /// What is not UTF-8 becomes the replacement character, for which its line is refused.
    fn character(&mut self, first: u8) -> Option<char> {
        let is_continuation = |byte: u8| byte.leading_ones() == 1;
        let mut encoded = vec![first];
        encoded.extend(
            (1..first.leading_ones().min(4)).map_while(|_| self.following(is_continuation)),
        );
        String::from_utf8_lossy(&encoded).chars().next().filter(|c| !c.is_control())
    }

    fn escape_sequence(&mut self) -> Press {
        let Some(opener) = self.following(|byte| matches!(byte, b'[' | b'O')) else {
            return Press::Named(Key::Escape);
        };
        let mut body = Vec::new();
        while body.len() < LONGEST_SEQUENCE
            && let Some(byte) = self.following(|byte| byte.is_ascii_graphic())
        {
            body.push(byte);
            // The Linux console's function keys have a second bracket, which ends nothing.
            if byte >= b'@' && body != b"[" {
                break;
            }
        }
        sequence(opener, &body)
    }
}

/// What xterm, rxvt and the Linux console send. Modifiers, after a semicolon, are ignored.
fn sequence(opener: u8, body: &[u8]) -> Press {
    use Direction::*;
    let function = |number| Press::Named(Key::Function(number));
    let direction = match (opener, body) {
        (b'O', [letter @ b'P'..=b'S']) => return function(letter - b'O'),
        (b'[', [b'1', digit @ b'1'..=b'4', b'~']) => return function(digit - b'0'),
        (_, [b'[', letter @ b'A'..=b'D']) => return function(letter - b'@'),
        (_, [b'[', ..]) => return Press::Unknown,
        (b'O', [b'M']) => return Press::Named(Key::Enter),
        (b'O', [digit @ b'p'..=b'y']) => return Press::Character(char::from(digit - b'p' + b'0')),
        (_, [.., b'E' | b'G']) => return Press::Named(Key::Centre),
        (_, [.., b'A']) => North,
        (_, [.., b'B']) => South,
        (_, [.., b'C']) => East,
        (_, [.., b'D']) => West,
        (_, [.., b'H'] | [b'1' | b'7', b'~']) => Northwest,
        (_, [.., b'F'] | [b'4' | b'8', b'~']) => Southwest,
        (_, [b'5', b'~' | b';', ..]) => Northeast,
        (_, [b'6', b'~' | b';', ..]) => Southeast,
        _ => return Press::Unknown,
    };
    Press::Named(Key::Direction(direction))
}
