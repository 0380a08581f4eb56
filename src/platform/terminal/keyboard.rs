//! A player at a terminal.

use std::io::{self, Stdin};
use std::path::PathBuf;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use super::completion::Phrases;
use super::console::{self, Console, SavedMode};
use super::editor::{Editor, Unfinished};
use super::input::Listener;
use super::presses::{Press, Presses};
use super::{Input, InputStyle, Keystroke, Piped, plain, screen, write};

/// How often a wait asks whether it is over.
const GLANCE: Duration = Duration::from_millis(10);

/// The terminal's mode is changed only inside [`Self::read`] and [`Self::wait`].
pub struct Keyboard {
    on_key: Listener,
    editing: Editing,
    presses: Presses<Console>,
    /// For a terminal that keeps the keys to itself and sends whole lines, as mintty may.
    lines: Option<Piped<Stdin>>,
}

enum Editing {
    NotYet { history: Option<PathBuf> },
    Open(Box<Editor>),
    Impossible,
}

impl Keyboard {
    /// `on_key` is called at every key, in every style.
    pub fn new(
        history: Option<PathBuf>,
        on_key: impl Fn(Keystroke) + Send + Sync + 'static,
    ) -> Self {
        Self {
            on_key: Arc::new(on_key),
            editing: Editing::NotYet { history },
            presses: Presses::new(Console::new()),
            lines: (!console::gives_keys()).then(|| Piped::new(io::stdin())),
        }
    }

    /// `phrases` are what Tab completes. Where the editor cannot work, plain input stands in.
    pub fn read(&mut self, prompt: &str, style: InputStyle, phrases: Phrases) -> Input {
        if let Some(lines) = &mut self.lines {
            let input = write(prompt).map_or(Input::End, |()| lines.read());
            (self.on_key)(Keystroke::Other);
            return input;
        }
        let mut typed = String::new();
        if style == InputStyle::Editor
            && let Some(editor) = self.editor()
        {
            let _mode = SavedMode::unchanged();
            match editor.read(prompt, phrases) {
                Ok(input) => return input,
                Err(Unfinished(line)) => (typed, self.editing) = (line, Editing::Impossible),
            }
        }
        let mut screen = Prompted { prompt, mode: SavedMode::raw() };
        let input = write(&format!("{prompt}{typed}")).and_then(|()| match style {
            InputStyle::DirectKeys => Ok(self.read_key(&mut screen.mode)),
            _ => plain::read_line(typed, &mut self.presses, &*self.on_key, &mut screen),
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
            if self.lines.is_some() {
                thread::sleep(GLANCE);
            } else if self.presses.arrives_within(GLANCE) {
                self.presses.read();
                return (self.on_key)(Keystroke::Other);
            }
        }
    }

    fn editor(&mut self) -> Option<&mut Editor> {
        if let Editing::NotYet { history } = &mut self.editing {
            let open = || Editor::new(history.take(), &self.on_key).ok().map(Box::new);
            let editor = screen::takes_escape_codes().then(open).flatten();
            self.editing = editor.map_or(Editing::Impossible, Editing::Open);
        }
        match &mut self.editing {
            Editing::Open(editor) => Some(editor),
            _ => None,
        }
    }

    fn read_key(&mut self, mode: &mut SavedMode) -> Input {
        while let Some(press) = self.presses.read() {
            (self.on_key)(Keystroke::Other);
            match (press, press.key()) {
                (Press::Interrupt, _) => return Input::Interrupt,
                (Press::EndOfInput, _) => break,
                (Press::Suspend, _) => _ = mode.suspend(),
                (_, Some(key)) => return Input::Key(key),
                (_, None) => {}
            }
        }
        Input::End
    }
}

struct Prompted<'a> {
    prompt: &'a str,
    mode: SavedMode,
}

impl plain::Screen for Prompted<'_> {
    fn echo(&mut self, text: &str) -> io::Result<()> {
        write(text)
    }

    fn suspend(&mut self, typed: &str) -> io::Result<()> {
        if self.mode.suspend() { write(&format!("\n{}{typed}", self.prompt)) } else { Ok(()) }
    }
}
