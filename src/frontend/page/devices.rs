//! The browser's voices, its downloads, and a transcript that outlasts a reload.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

use jiff::civil::Date;

use super::browser::Browser;
use super::storage::BrowserStorage;
use super::view::FileRequest;
use crate::engine::Line;
use crate::language::Tag;
use crate::profile::Fault;
use crate::session::{Devices, Fetched, Reply};

const TRANSCRIPT: &str = "by-ear.txt";
const MOST_TURNS: usize = 5000;
/// In the tab's own storage: how many turns there have been.
const TURNS: &str = "turns";

/// Clones share their state.
#[derive(Clone)]
pub struct BrowserDevices {
    browser: Rc<dyn Browser>,
    storage: BrowserStorage,
    state: Rc<RefCell<State>>,
}

struct State {
    /// The last of them, the oldest first. The tab's storage has them too, unless it has failed.
    turns: VecDeque<String>,
    count: usize,
    request: Option<FileRequest>,
}

fn turn_key(turn: usize) -> String {
    format!("turn:{}", turn % MOST_TURNS)
}

impl BrowserDevices {
    pub fn new(browser: Rc<dyn Browser>, storage: BrowserStorage) -> Self {
        let count: usize = browser.recall(TURNS).and_then(|it| it.parse().ok()).unwrap_or(0);
        let earlier = count.saturating_sub(MOST_TURNS)..count;
        let turns = earlier.filter_map(|turn| browser.recall(&turn_key(turn))).collect();
        Self { browser, storage, state: Rc::new(State { turns, count, request: None }.into()) }
    }

    pub fn transcribe(&self, typed: Option<&str>, reply: &Reply) {
        // Talk that was not meant for the game is no turn.
        if typed.is_none() && reply.passages.is_empty() {
            return;
        }
        let typed = typed.map(|line| format!("> {}\n", line.replace(char::is_control, " ")));
        let turn = typed.unwrap_or_default() + &reply.text() + "\n\n";
        let State { turns, count, .. } = &mut *self.state.borrow_mut();
        self.browser.note(&turn_key(*count), Some(&turn));
        *count = count.saturating_add(1);
        self.browser.note(TURNS, Some(&count.to_string()));
        turns.push_back(turn);
        turns.drain(..turns.len().saturating_sub(MOST_TURNS));
    }

    pub fn take_request(&self) -> Option<FileRequest> {
        self.state.borrow_mut().request.take()
    }
}

impl Devices for BrowserDevices {
    fn today(&self) -> Date {
        self.browser.today().parse().unwrap_or_default()
    }

    fn voices(&self, language: &Tag) -> Vec<String> {
        self.browser.voices(&language.to_string())
    }

    fn hand_over(&mut self, name: &str, _: Option<&str>, text: String) -> Result<Line, Fault> {
        self.state.borrow_mut().request =
            Some(FileRequest::Download { name: name.to_owned(), text });
        Ok(Line::new("page-downloaded").with("file", name))
    }

    fn fetch(&mut self, _: Option<&str>) -> Result<Fetched, Fault> {
        self.state.borrow_mut().request = Some(FileRequest::Choose);
        Ok(Fetched::Later)
    }

    fn start_transcript(&mut self) -> Result<String, Fault> {
        let text = self.state.borrow().turns.iter().map(String::as_str).collect();
        self.hand_over(TRANSCRIPT, None, text).map(|_| TRANSCRIPT.into())
    }

    fn notices(&mut self) -> Vec<Line> {
        self.storage.take_notices()
    }
}
