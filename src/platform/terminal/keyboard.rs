//! A player at a terminal.

use std::cell::LazyCell;
use std::io::{self, Stdin};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{iter, thread};

use super::completion::Phrases;
use super::console::{self, Console, SavedMode};
use super::editor::{Editor, Unfinished};
use super::history::HistoryFile;
use super::input::OnKey;
use super::presses::{Press, Presses};
use super::recall::Recall;
use super::stepper::{Effect, Stepper};
use super::{Input, InputStyle, Keystroke, Piped, plain, write};
use crate::engine::Key;
use crate::session::stepping::Steps;

/// How often a wait asks whether it is over.
const GLANCE: Duration = Duration::from_millis(10);

/// The terminal's mode is changed only inside [`Self::read`] and [`Self::wait`].
pub struct Keyboard {
    on_key: OnKey,
    stepper: Stepper,
    history: Option<HistoryFile>,
    /// One switch waits for the voice before it steps on.
    pub is_speaking: Box<dyn Fn() -> bool>,
    /// Opened when it is first wanted. Nothing, where it cannot work.
    editor: LazyCell<Option<Editor>, Box<dyn FnOnce() -> Option<Editor>>>,
    presses: Presses<Console>,
    /// For a terminal that keeps the keys to itself and sends whole lines, as mintty may.
    lines: Option<Piped<Stdin>>,
    /// A line that is not finished, and whether it is still where the cursor is.
    typed: String,
    is_prompting: bool,
}

/// Something else that may want the program's attention while it waits for keys.
pub trait OtherInput {
    fn has_news(&mut self) -> bool;

    fn on_tab(&mut self);
}

impl Keyboard {
    /// `on_key` is called at every key, in every style.
    pub fn new(
        history: Option<PathBuf>,
        on_key: impl Fn(Keystroke) + Send + Sync + 'static,
    ) -> Self {
        let on_key: OnKey = Arc::new(on_key);
        let stepper = Stepper::new(Arc::clone(&on_key));
        let history = history.map(HistoryFile);
        let (shared, its_stepper, its_history) =
            (Arc::clone(&on_key), stepper.clone(), history.clone());
        let open = move || {
            console::takes_escape_codes()
                .then(|| Editor::new(its_history, &shared, its_stepper).ok())?
        };
        Self {
            on_key,
            stepper,
            history,
            is_speaking: Box::new(|| false),
            editor: LazyCell::new(Box::new(open)),
            presses: Presses::new(Console::new()),
            lines: (!console::gives_keys()).then(|| Piped::new(io::stdin())),
            typed: String::new(),
            is_prompting: false,
        }
    }

    /// What the arrows step through, from now on.
    pub fn offer(&mut self, steps: Steps) {
        *self.stepper.steps() = steps;
    }

    /// `phrases` are what Tab completes. Where the editor cannot work, plain input stands in.
    pub fn read(&mut self, prompt: &str, style: InputStyle, phrases: Phrases) -> Input {
        if let Some(lines) = &mut self.lines {
            let input = write(prompt).map_or(Input::End, |()| lines.read());
            (self.on_key)(Keystroke::Other);
            return input;
        }
        if style == InputStyle::Editor
            && let Some(editor) = &mut *self.editor
        {
            let _mode = SavedMode::unchanged();
            match editor.read(prompt, &mut self.typed, Rc::clone(&phrases)) {
                Ok(input) => return input,
                Err(Unfinished(line)) => (self.typed, *self.editor) = (line, None),
            }
        }
        self.read_plainly(prompt, style, &phrases, None).unwrap_or(Input::End)
    }

    /// Call it before writing. If a prompt is waiting, gives what has been typed after it, and the
    /// next read shows both again.
    pub fn leave_prompt(&mut self) -> Option<&str> {
        std::mem::take(&mut self.is_prompting).then_some(&self.typed)
    }

    pub fn gives_keys(&self) -> bool {
        self.lines.is_none()
    }

    /// Gives nothing as soon as the other input has news, and the next call goes on with the same line.
    /// The editor cannot be interrupted, so plain input stands in for it.
    pub fn read_plainly(
        &mut self,
        prompt: &str,
        style: InputStyle,
        phrases: &Phrases,
        mut other: Option<&mut dyn OtherInput>,
    ) -> Option<Input> {
        let mut screen = Prompted { prompt, mode: SavedMode::raw() };
        let mut has_news = false;
        let mut next_press = |line: &str| {
            let (pause, mut quiet_since) = (self.stepper.steps().pause(), Instant::now());
            while (other.is_some() || pause.is_some()) && !self.presses.arrives_within(GLANCE) {
                has_news = other.as_mut().is_some_and(|other| other.has_news());
                if has_news {
                    return None;
                } else if (self.is_speaking)() {
                    quiet_since = Instant::now();
                } else if pause.is_some_and(|pause| quiet_since.elapsed() >= pause) {
                    return Some(Press::Tick);
                }
            }
            let press = self.presses.read();
            // After a letter, Tab only completes the word.
            if let (Some(Press::Tab), Some(other), "") = (press, &mut other, line) {
                other.on_tab();
            }
            press
        };
        let shown =
            if self.is_prompting { String::new() } else { format!("{prompt}{}", self.typed) };
        let input = write(&shown).and_then(|()| match style {
            InputStyle::DirectKeys => {
                let presses = iter::from_fn(|| next_press(""));
                Ok(read_key(presses, &*self.on_key, &self.stepper, &mut screen.mode))
            }
            _ => plain::read_line(
                &mut self.typed,
                next_press,
                &*self.on_key,
                &self.stepper,
                Recall::new(self.history.as_ref(), &**phrases),
                &mut screen,
            ),
        });
        let is_line_open = style != InputStyle::DirectKeys || !prompt.is_empty();
        self.is_prompting = has_news && is_line_open;
        if has_news {
            return None;
        }
        // A function key leaves the line as it was.
        if !matches!(input, Ok(Some(Input::Picked(..)))) {
            self.typed.clear();
        }
        if is_line_open {
            // If the screen has gone, the next reply finds out.
            write("\n").ok();
        }
        Some(input.ok().flatten().unwrap_or(Input::End))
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
}

fn read_key(
    presses: impl Iterator<Item = Press>,
    on_key: &dyn Fn(Keystroke),
    stepper: &Stepper,
    mode: &mut SavedMode,
) -> Option<Input> {
    for press in presses {
        on_key(Keystroke::Other);
        match (press, press.key()) {
            (Press::Interrupt, _) => return Some(Input::Interrupt),
            (Press::EndOfInput, _) => return Some(Input::End),
            (Press::Suspend, _) => _ = mode.suspend(),
            (_, Some(key @ Key::Function(_)))
                if let Some(Effect::Ended(input)) = stepper.press(key, true) =>
            {
                return Some(input);
            }
            (_, Some(key)) => return Some(Input::Key(key)),
            (_, None) => {}
        }
    }
    None
}

struct Prompted<'a> {
    prompt: &'a str,
    mode: SavedMode,
}

impl plain::Screen for Prompted<'_> {
    fn echo(&mut self, text: &str) -> io::Result<()> {
        write(text)
    }

    fn renew(&mut self) -> io::Result<()> {
        write(&format!("\n{}", self.prompt))
    }

    fn suspend(&mut self, typed: &str) -> io::Result<()> {
        if self.mode.suspend() { write(&format!("\n{}{typed}", self.prompt)) } else { Ok(()) }
    }
}
