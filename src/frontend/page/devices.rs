//! The browser's voices, and a transcript that can be downloaded.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use jiff::civil::Date;

use super::browser::Browser;
use super::storage::BrowserStorage;
use super::view::Download;
use crate::engine::Line;
use crate::language::Tag;
use crate::profile::Fault;
use crate::session::{Devices, Reply};

const TRANSCRIPT: &str = "by-ear.txt";
const MOST_TURNS: usize = 5000;

/// Clones share their transcript.
#[derive(Clone)]
pub struct BrowserDevices {
    browser: Rc<dyn Browser>,
    storage: BrowserStorage,
    turns: Rc<RefCell<VecDeque<String>>>,
    is_transcript_wanted: Rc<Cell<bool>>,
}

impl BrowserDevices {
    pub fn new(browser: Rc<dyn Browser>, storage: BrowserStorage) -> Self {
        Self { browser, storage, turns: Rc::default(), is_transcript_wanted: Rc::default() }
    }

    pub fn transcribe(&self, typed: Option<&str>, reply: &Reply) {
        // Talk that was not meant for the game is no turn.
        if typed.is_none() && reply.passages.is_empty() {
            return;
        }
        let typed = typed.map(|line| format!("> {}\n", line.replace(char::is_control, " ")));
        let mut turns = self.turns.borrow_mut();
        turns.truncate(MOST_TURNS - 1);
        turns.push_front(typed.unwrap_or_default() + &reply.text() + "\n\n");
    }

    /// The transcript, once after it has been asked for.
    pub fn wanted_transcript(&self) -> Option<Download> {
        let text = || self.turns.borrow().iter().rev().map(String::as_str).collect();
        self.is_transcript_wanted.take().then(|| Download { name: TRANSCRIPT.into(), text: text() })
    }
}

impl Devices for BrowserDevices {
    fn today(&self) -> Date {
        self.browser.today().parse().unwrap_or_default()
    }

    fn voices(&self, language: &Tag) -> Vec<String> {
        self.browser.voices(&language.to_string())
    }

    fn start_transcript(&mut self) -> Result<String, Fault> {
        self.is_transcript_wanted.set(true);
        Ok(TRANSCRIPT.into())
    }

    fn notices(&mut self) -> Vec<Line> {
        self.storage.take_notices()
    }
}
