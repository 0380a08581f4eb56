//! Single keys, for games that can be played without typing commands.

use super::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// An arrow; Home, End or a Page key for a diagonal; or a digit, by its place on the number pad.
    Direction(Direction),
    /// The 5 in the middle of the number pad.
    Centre,
    /// Any other character, in lower case.
    Letter(char),
    /// F1 is 1.
    Function(u8),
    Enter,
    Backspace,
    Escape,
}
