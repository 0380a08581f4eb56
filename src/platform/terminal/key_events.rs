//! The Windows console's key events, as the bytes that a Unix terminal would send.

const ALT: u16 = 0x12;

#[derive(Clone, Copy, Default)]
pub(super) struct KeyEvent {
    pub is_down: bool,
    /// Which key it is: its virtual-key code.
    pub key: u16,
    /// The UTF-16 unit that it types, or zero.
    pub unit: u16,
}

#[derive(Default)]
pub(super) struct Translator {
    /// A character such as an emoji comes as two events.
    first_half: Option<u16>,
}

impl Translator {
    pub fn text_of(&mut self, event: KeyEvent) -> String {
        match event {
            // A character given by its number comes when Alt is let go.
            KeyEvent { is_down: false, key, .. } if key != ALT => String::new(),
            KeyEvent { unit: 0, key, .. } => sequence(key).into(),
            KeyEvent { unit: unit @ 0xd800..0xdc00, .. } => {
                self.first_half = Some(unit);
                String::new()
            }
            KeyEvent { unit, .. } => {
                char::decode_utf16(self.first_half.take().into_iter().chain([unit]))
                    .flatten()
                    .collect()
            }
        }
    }
}

/// The arrows and the rest of the number pad, with Num Lock off.
fn sequence(key: u16) -> &'static str {
    match key {
        0x0c => "\x1b[E",
        0x21 => "\x1b[5~",
        0x22 => "\x1b[6~",
        0x23 => "\x1b[F",
        0x24 => "\x1b[H",
        0x25 => "\x1b[D",
        0x26 => "\x1b[A",
        0x27 => "\x1b[C",
        0x28 => "\x1b[B",
        0x70 => "\x1bOP",
        0x71 => "\x1bOQ",
        0x72 => "\x1bOR",
        0x73 => "\x1bOS",
        // Insert, Delete and the other function keys mean nothing, but stop speech as any key does.
        0x2d | 0x2e | 0x74..=0x87 => "\0",
        _ => "",
    }
}
