//! Line input that only appends and backspaces, for those whom any redraw disturbs.

use std::io;

use textwrap::core::display_width;

use super::input::is_too_long;
use super::presses::Press;
use super::recall::Recall;
use super::stepper::{Effect, Stepper};
use super::{Input, Keystroke};
use crate::engine::{Direction, Key};

pub(super) trait Screen {
    fn echo(&mut self, text: &str) -> io::Result<()>;

    /// Starts a new line, with the prompt.
    fn renew(&mut self) -> io::Result<()>;

    /// Gives way to the shell until it brings the program back, then prompts again.
    fn suspend(&mut self, typed: &str) -> io::Result<()>;
}

/// Reads on from `line`, which is on the screen already. Each press is asked for with the line so
/// far. If the presses run out, it is left as it is.
pub(super) fn read_line(
    line: &mut String,
    mut next_press: impl FnMut(&str) -> Option<Press>,
    on_key: &dyn Fn(Keystroke),
    stepper: &Stepper,
    mut recall: Recall,
    screen: &mut impl Screen,
) -> io::Result<Option<Input>> {
    while let Some(press) = next_press(line) {
        let was_showing = stepper.shown().is_some();
        let effect = match press {
            Press::Tick => Some(stepper.scan()),
            Press::Character(letter) => stepper.press(Key::Letter(letter), line.is_empty()),
            Press::Named(key) => stepper.press(key, line.is_empty()),
            Press::Tab | Press::Unknown if stepper.steps().has_one_switch() => {
                stepper.press(Key::Enter, true)
            }
            _ => None,
        };
        // A long label could not be backspaced over, so each step has a line of its own.
        match (effect, stepper.shown()) {
            (Some(Effect::Ended(input)), _) => return Ok(Some(input)),
            (Some(Effect::Moved), shown) => {
                if was_showing {
                    screen.renew()?;
                }
                screen.echo(&shown.unwrap_or_default())?;
                continue;
            }
            (None, None) if was_showing => screen.renew()?,
            (None, _) => {}
        }
        let filled = match press {
            Press::Named(Key::Direction(Direction::North)) => recall.earlier(line),
            Press::Named(Key::Direction(Direction::South)) => recall.later(line),
            // It is also the talk key, which must write nothing on an empty line.
            Press::Tab if !line.is_empty() => recall.completed(line),
            _ => None,
        };
        if let Some(filled) = filled {
            let added = filled.strip_prefix(&**line);
            if added.is_none() {
                screen.renew()?;
            }
            screen.echo(added.unwrap_or(&filled))?;
            on_key(Keystroke::Filled(filled.clone()));
            *line = filled;
            continue;
        }
        on_key(match press {
            Press::Character(character) => Keystroke::typed(line, character),
            Press::Named(Key::Backspace) => Keystroke::Erased(line.chars().next_back()),
            _ => Keystroke::Other,
        });
        let kept = match press {
            Press::Named(Key::Enter) => {
                recall.remember(line);
                return Ok(Some(Input::line(line)));
            }
            Press::Interrupt => return Ok(Some(Input::Interrupt)),
            Press::EndOfInput if line.is_empty() => return Ok(Some(Input::End)),
            Press::Character(character) if !is_too_long(line) => {
                line.push(character);
                screen.echo(character.encode_utf8(&mut [0; 4]))?;
                continue;
            }
            Press::Named(Key::Backspace) => line.char_indices().next_back().map_or(0, |(at, _)| at),
            Press::EraseWord => line.trim_end().trim_end_matches(|c| c != ' ').len(),
            Press::EraseLine => 0,
            Press::Suspend => {
                screen.suspend(line)?;
                continue;
            }
            _ => continue,
        };
        let erased = line.split_off(kept);
        screen.echo(&"\x08 \x08".repeat(display_width(&erased)))?;
    }
    Ok(None)
}
