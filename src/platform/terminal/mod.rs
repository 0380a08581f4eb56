//! Reading from a keyboard or a pipe, and writing to the screen.

mod completion;
mod console;
mod editor;
mod history;
mod input;
mod keyboard;
mod page;
mod piped;
mod plain;
mod presses;
mod screen;

pub use console::{is_closed, on_termination, write};
pub use input::{Input, InputStyle, Keystroke, LONGEST_LINE, is_too_long};
pub use keyboard::Keyboard;
pub use page::{Page, Span, Style};
pub use piped::Piped;
pub use screen::{supports_colour, width};

#[cfg(test)]
mod tests;
