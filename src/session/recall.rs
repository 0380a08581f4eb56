//! Hearing again: the last reply, earlier ones, and how a word is spelled.

use std::collections::VecDeque;

use super::{Flow, Session};
use crate::engine::{Arg, Command, Line, fold};

const MOST_REPLIES: usize = 50;
const LONGEST_SPELLING: usize = 40;
/// How like a word of the last replies a guess must be, from 0 to 1.
const LIKENESS: f64 = 0.85;

/// Replies are kept as lines, so that they come back in whatever the language now is.
#[derive(Default)]
pub struct Recall {
    /// The newest first.
    replies: VecDeque<Vec<Line>>,
    /// How far back `review` has gone.
    reviewed: usize,
    /// Whether the reply under way only retells an earlier one.
    is_retelling: bool,
    /// What "again" means, where that is not the last action.
    pub repeatable: Option<Command>,
}

impl Recall {
    pub fn add(&mut self, lines: &[Line]) {
        if !std::mem::take(&mut self.is_retelling) && !lines.is_empty() {
            self.replies.truncate(MOST_REPLIES - 1);
            self.replies.push_front(lines.to_vec());
            self.reviewed = 0;
        }
    }
}

impl Session {
    /// Leaves the reply under way out of what `repeat` says, unless the game has spoken in it.
    pub(super) fn pass_over_reply(&mut self) {
        self.recall.is_retelling = self.understood.len() <= 1;
    }

    pub(super) fn repeat(&mut self) -> Flow {
        self.pass_over_reply();
        self.out.lines.extend(self.recall.replies.front().into_iter().flatten().cloned());
        Flow::Next
    }

    pub(super) fn review(&mut self) -> Flow {
        self.pass_over_reply();
        let back = self.recall.reviewed + 1;
        let Some(lines) = self.recall.replies.get(back).cloned() else {
            self.recall.reviewed = 0;
            return self.refuse(Line::new("review-end"));
        };
        self.recall.reviewed = back;
        self.say(Line::new("review").with("back", back));
        self.out.lines.extend(lines);
        Flow::Next
    }

    pub(super) fn spell(&mut self, heard: Option<&str>) -> Flow {
        self.pass_over_reply();
        let Some(heard) = heard else { return self.refuse(Line::new("spell-what")) };
        let heard: String = heard.chars().take(LONGEST_SPELLING).collect();
        let (likeness, said) = self.nearest_said(&heard).unwrap_or_default();
        let known = (likeness < 1.0).then(|| self.parser().written(&heard)).flatten();
        let Some(word) = known.or((likeness >= LIKENESS).then_some(said)) else {
            return self.refuse(Line::new("spell-unknown").with("word", heard));
        };
        let letters = word.chars().map(|letter| match letter {
            ' ' => Line::new("key-space").into(),
            _ => Arg::Text(letter.to_uppercase().collect()),
        });
        self.confirm(Line::new("spelled").with("letters", Arg::commas(letters)).with("word", word))
    }

    fn nearest_said(&self, heard: &str) -> Option<(f64, String)> {
        let (heard, register) = (fold(heard), self.settings.register());
        let lines = self.recall.replies.iter().flatten();
        let texts: Vec<String> = lines.map(|l| self.language.render(l, register).text).collect();
        let words = texts.iter().flat_map(|text| text.split(|c: char| !c.is_alphabetic()));
        let scored = words.map(|word| (strsim::jaro_winkler(&fold(word), &heard), word));
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(score, word)| (score, word.to_owned()))
    }
}
