//! Reading from a keyboard or a pipe, and writing to the screen.

mod completion;
mod console;
mod editor;
mod history;
mod input;
#[cfg(any(windows, test))]
mod key_events;
mod keyboard;
mod layout;
mod piped;
mod plain;
mod presses;
mod recall;
mod stepper;
mod watcher;

pub use completion::Phrases;
pub use console::{is_closed, on_termination, supports_colour, width, write};
use input::LONGEST_LINE;
pub use input::{Input, InputStyle, Keystroke};
pub use keyboard::{Keyboard, OtherInput};
pub use layout::{Style, lay_out};
pub use piped::Piped;

#[cfg(test)]
mod tests;
