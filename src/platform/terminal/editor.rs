//! The line editor: rustyline, set up to write as little as it can.

use std::io::ErrorKind;
use std::path::PathBuf;

use rustyline::config::Configurer;
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{
    Cmd, ColorMode, ConditionalEventHandler, Config, Event, EventContext, EventHandler, KeyCode,
    KeyEvent, Modifiers, RepeatCount,
};

use super::completion::{Completion, Phrases};
use super::history::{HistoryFile, LINES_KEPT};
use super::input::{Listener, is_too_long};
use super::presses::SEQUENCE_MILLISECONDS;
use super::{Input, Keystroke};

pub(super) struct Editor {
    rustyline: rustyline::Editor<Completion, MemHistory>,
    history: Option<HistoryFile>,
}

impl Editor {
    pub fn new(history: Option<PathBuf>, on_key: &Listener) -> rustyline::Result<Self> {
        let config = Config::builder()
            .max_history_size(LINES_KEPT)?
            .color_mode(ColorMode::Disabled)
            .bracketed_paste(false)
            .keyseq_timeout(Some(SEQUENCE_MILLISECONDS))
            .build();
        let lines = MemHistory::with_config(&config);
        let mut rustyline = rustyline::Editor::with_history(config, lines)?;
        rustyline.enable_synchronized_output(false);
        rustyline.set_helper(Some(Completion::new(on_key.clone())));
        let watcher = EventHandler::Conditional(Box::new(Watcher(on_key.clone())));
        rustyline.bind_sequence(Event::Any, watcher);

        let history = history.map(HistoryFile::new);
        for line in history.iter().flat_map(HistoryFile::load) {
            rustyline.add_history_entry(line)?;
        }
        Ok(Self { rustyline, history })
    }

    pub fn read(&mut self, prompt: &str, phrases: Phrases) -> Input {
        if let Some(completion) = self.rustyline.helper_mut() {
            completion.phrases = phrases;
        }
        match self.rustyline.readline(prompt) {
            Ok(text) => {
                let input = Input::line(&text);
                if let Input::Line(line) = &input {
                    self.remember(line.trim());
                }
                input
            }
            Err(ReadlineError::Interrupted) => Input::Interrupt,
            // Invalid UTF-8 loses the line. The player must still get an answer to it.
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                Input::Line(char::REPLACEMENT_CHARACTER.into())
            }
            Err(_) => Input::End,
        }
    }

    fn remember(&mut self, line: &str) {
        let is_new = self.rustyline.add_history_entry(line).unwrap_or(false);
        if is_new && let Some(history) = &self.history {
            // History is a convenience: a full disk must not interrupt play.
            history.append(line).ok();
        }
    }
}

/// Reports each key, and leaves it to do what it always does.
struct Watcher(Listener);

impl ConditionalEventHandler for Watcher {
    fn handle(&self, event: &Event, _: RepeatCount, _: bool, line: &EventContext) -> Option<Cmd> {
        let before = line.line().get(..line.pos()).unwrap_or_default();
        let keystroke = match event.get(0) {
            Some(&KeyEvent(KeyCode::Char(c), Modifiers::NONE)) => Keystroke::typed(before, c),
            Some(KeyEvent(KeyCode::Backspace, Modifiers::NONE)) => {
                Keystroke::Erased(before.chars().next_back())
            }
            _ => Keystroke::Other,
        };
        let overflows = matches!(keystroke, Keystroke::Typed { .. }) && is_too_long(line.line());
        (self.0)(keystroke);
        overflows.then_some(Cmd::Noop)
    }
}
