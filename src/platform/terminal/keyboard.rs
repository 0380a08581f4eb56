//! A player at a terminal.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::completion::Phrases;
use super::console::{Console, SavedMode};
use super::editor::Editor;
use super::input::Listener;
use super::presses::{Press, Presses};
use super::{Input, InputStyle, Keystroke, plain, screen, write};

/// How often a wait asks whether it is over.
const GLANCE: Duration = Duration::from_millis(10);

/// The terminal's mode is changed only inside [`Self::read`] and [`Self::wait`].
pub struct Keyboard {
    history: Option<PathBuf>,
    on_key: Listener,
    editor: Option<Editor>,
    presses: Presses<Console>,
}

impl Keyboard {
    /// `on_key` is called at every key, in every style.
    pub fn new(
        history: Option<PathBuf>,
        on_key: impl Fn(Keystroke) + Send + Sync + 'static,
    ) -> Self {
        let presses = Presses::new(Console::new());
        Self { history, on_key: Arc::new(on_key), editor: None, presses }
    }

    /// `phrases` are what Tab completes. Where the editor cannot work, plain input stands in.
    pub fn read(&mut self, prompt: &str, style: InputStyle, phrases: Phrases) -> Input {
        if style == InputStyle::Editor
            && let Some(editor) = self.editor()
        {
            let _mode = SavedMode::unchanged();
            return editor.read(prompt, phrases);
        }
        let _mode = SavedMode::raw();
        let input = write(prompt).and_then(|()| match style {
            InputStyle::DirectKeys => Ok(self.read_key()),
            _ => plain::read_line(&mut self.presses, &*self.on_key, write),
        });
        let line_is_open = style != InputStyle::DirectKeys || !prompt.is_empty();
        if line_is_open {
            // If the screen has gone, the next reply finds out.
            write("\n").ok();
        }
        input.unwrap_or(Input::End)
    }

    /// Returns when `done` holds, at the limit, or at any key, which is used up.
    pub fn wait(&mut self, limit: Duration, done: impl Fn() -> bool) {
        let _mode = SavedMode::raw();
        let start = Instant::now();
        while !done() && start.elapsed() < limit {
            if self.presses.arrives_within(GLANCE) {
                self.presses.read();
                return (self.on_key)(Keystroke::Other);
            }
        }
    }

    fn editor(&mut self) -> Option<&mut Editor> {
        if self.editor.is_none() && screen::takes_escape_codes() {
            self.editor = Editor::new(self.history.clone(), &self.on_key).ok();
        }
        self.editor.as_mut()
    }

    fn read_key(&mut self) -> Input {
        while let Some(press) = self.presses.read() {
            (self.on_key)(Keystroke::Other);
            match (press, press.key()) {
                (Press::Interrupt, _) => return Input::Interrupt,
                (Press::EndOfInput, _) => break,
                (_, Some(key)) => return Input::Key(key),
                (_, None) => {}
            }
        }
        Input::End
    }
}
