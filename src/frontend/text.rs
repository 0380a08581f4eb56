//! Lines as they are printed, in plain text.

use crate::engine::Line;
use crate::language::{Language, Register};

/// Each line on its own.
pub fn plain(language: &Language, lines: &[Line]) -> String {
    let text =
        |line| language.render(line, Register::default()).text.replace(char::is_control, " ");
    lines.iter().map(|line| text(line) + "\n").collect()
}
