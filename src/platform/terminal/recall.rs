//! The history and Tab, for input that only appends and backspaces.

use std::iter::Cycle;
use std::vec::IntoIter;

use super::history::HistoryFile;
use crate::frontend::completion::complete;

/// It lasts for one line.
pub(super) struct Recall<'a> {
    history: Option<&'a HistoryFile>,
    phrases: &'a dyn Fn() -> Vec<String>,
    /// Read when it is first wanted, the oldest first.
    past: Option<Vec<String>>,
    /// The lines that have been stepped back from, the nearest last.
    later: Vec<String>,
    /// What the last Tab wrote, and what each further one will.
    completions: Option<(String, Cycle<IntoIter<String>>)>,
}

impl<'a> Recall<'a> {
    pub fn new(history: Option<&'a HistoryFile>, phrases: &'a dyn Fn() -> Vec<String>) -> Self {
        Self { history, phrases, past: None, later: Vec::new(), completions: None }
    }

    pub fn earlier(&mut self, line: &str) -> Option<String> {
        let load = || self.history.map(HistoryFile::load).unwrap_or_default();
        let past = self.past.get_or_insert_with(load);
        let earlier = std::iter::from_fn(|| past.pop()).find(|earlier| earlier != line)?;
        self.later.push(line.to_owned());
        Some(earlier)
    }

    pub fn later(&mut self, line: &str) -> Option<String> {
        let later = self.later.pop()?;
        self.past.get_or_insert_default().push(line.to_owned());
        Some(later)
    }

    /// Like the editor, it offers each phrase in turn, and then what was typed.
    pub fn completed(&mut self, line: &str) -> Option<String> {
        let mut offers = match self.completions.take() {
            Some((written, offers)) if written == line => offers,
            _ => {
                let (start, phrases) = complete(line, &(self.phrases)());
                let lines = phrases.iter().map(|phrase| line[..start].to_owned() + phrase);
                Vec::from_iter(lines.chain([line.to_owned()])).into_iter().cycle()
            }
        };
        let next = offers.next()?;
        self.completions = Some((next.clone(), offers));
        Some(next)
    }

    pub fn remember(&self, line: &str) {
        self.history.inspect(|history| history.add(line));
    }
}
