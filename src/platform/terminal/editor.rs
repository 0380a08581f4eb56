//! The line editor: rustyline, set up to write as little as it can.

use std::rc::Rc;

use rustyline::config::Configurer;
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{ColorMode, Config, Event, EventHandler};

use super::completion::{Completion, Phrases};
use super::history::{HistoryFile, LINES_KEPT};
use super::input::OnKey;
use super::presses::SEQUENCE_MILLISECONDS;
use super::stepper::Stepper;
use super::watcher::Watcher;
use super::{Input, write};

const LINE_ABOVE: &str = "\x1b[A";

pub(super) struct Editor {
    rustyline: rustyline::Editor<Completion, MemHistory>,
    watcher: Watcher,
    history: Option<HistoryFile>,
}

/// The editor cannot read this terminal. It holds what had been typed.
pub(super) struct Unfinished(pub String);

/// What an error from rustyline means for the line.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum EditorError {
    Over(Input),
    /// One key failed, such as Ctrl-V with no text to paste.
    Key,
    /// The terminal does not send UTF-8, and rustyline has swallowed a letter or two.
    Encoding,
    Terminal,
}

impl From<ReadlineError> for EditorError {
    fn from(error: ReadlineError) -> Self {
        match error {
            ReadlineError::Interrupted => Self::Over(Input::Interrupt),
            ReadlineError::Eof => Self::Over(Input::End),
            ReadlineError::Io(error) if error.kind() == std::io::ErrorKind::InvalidData => {
                Self::Encoding
            }
            ReadlineError::Io(_) => Self::Terminal,
            #[cfg(unix)]
            ReadlineError::Errno(_) => Self::Terminal,
            _ => Self::Key,
        }
    }
}

impl Editor {
    pub fn new(
        history: Option<HistoryFile>,
        on_key: &OnKey,
        stepper: Stepper,
    ) -> rustyline::Result<Self> {
        let config = Config::builder()
            .max_history_size(LINES_KEPT)?
            .color_mode(ColorMode::Disabled)
            .bracketed_paste(false)
            .keyseq_timeout(Some(SEQUENCE_MILLISECONDS))
            .build();
        let lines = MemHistory::with_config(&config);
        let mut rustyline = rustyline::Editor::with_history(config, lines)?;
        rustyline.enable_synchronized_output(false);
        let watcher = Watcher::new(on_key.clone(), stepper);
        rustyline
            .set_helper(Some(Completion { phrases: Rc::new(Vec::new), watcher: watcher.clone() }));
        rustyline.bind_sequence(Event::Any, EventHandler::Conditional(Box::new(watcher.clone())));

        for line in history.iter().flat_map(HistoryFile::load) {
            rustyline.add_history_entry(line)?;
        }
        Ok(Self { rustyline, watcher, history })
    }

    /// `kept` is what was on the line when a function key broke in, and goes back there.
    pub fn read(
        &mut self,
        prompt: &str,
        kept: &mut String,
        phrases: Phrases,
    ) -> Result<Input, Unfinished> {
        if let Some(completion) = self.rustyline.helper_mut() {
            completion.phrases = phrases;
        }
        let mut typed = std::mem::take(kept);
        loop {
            let read = self.rustyline.readline_with_initial(prompt, (&typed, ""));
            let picked;
            (typed, picked) = self.watcher.take_line();
            match read.map_err(EditorError::from) {
                Ok(text) if let Some(input) = picked => {
                    *kept = text;
                    // rustyline has wiped the hint. If the screen has gone, the reply finds out.
                    if let Input::Picked(_, Some(label)) = &input {
                        write(&format!("{LINE_ABOVE}{prompt}{label}\n")).ok();
                    }
                    return Ok(input);
                }
                Ok(text) => return Ok(self.accept(&text)),
                Err(EditorError::Over(input)) => return Ok(input),
                Err(EditorError::Key) => {}
                Err(EditorError::Encoding) => return Err(Unfinished(typed + "\u{fffd}")),
                Err(EditorError::Terminal) => return Err(Unfinished(typed)),
            }
        }
    }

    fn accept(&mut self, text: &str) -> Input {
        let input = Input::line(text);
        if let Input::Line(line) = &input
            && self.rustyline.add_history_entry(line.trim()).unwrap_or(false)
            && let Some(history) = &self.history
        {
            history.add(line);
        }
        input
    }
}
