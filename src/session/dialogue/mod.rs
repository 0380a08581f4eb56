//! The conversation: the reply under way, the open question, what "it" means, and what was said.

mod mentions;
mod question;

pub use mentions::{Mentions, Resolved};
pub use question::{Beginning, Chain, Next, OnYes, Question, Rival, Wanted};

use std::collections::VecDeque;

use crate::engine::{Command, Cue, Line, Narration, Sound, Tone};
use crate::profile::Fault;

const MOST_REPLIES: usize = 50;

#[derive(Default)]
pub struct Dialogue {
    pub draft: Draft,
    pub question: Option<Question>,
    pub mentions: Mentions,
    pub history: History,
}

/// A reply in no language yet.
#[derive(Default)]
pub struct Draft {
    pub narration: Narration,
    pub understood: Vec<Command>,
    /// Whether the last command was carried out in the game, and so was no question.
    pub ends_with_action: bool,
    pub was_refused: bool,
    /// What a front end may also copy, with the end of an address that plays its round.
    pub shared: Option<(Line, String)>,
    pub wipes_past: bool,
}

/// The last replies. They are kept as lines, so they come back in whatever the language now is.
#[derive(Default)]
pub struct History {
    /// The newest first.
    pub replies: VecDeque<Vec<Line>>,
    /// How many of them have come since the round was replaced.
    since_change: usize,
    /// How far back `review` has gone.
    reviewed: usize,
    passes_over_next: bool,
    /// What "again" means, where that is not the last action.
    pub repeatable: Option<Command>,
    /// What "keep going" means.
    pub last_walk: Option<Command>,
    /// The action that was refused, which the game's open offer leads up to.
    pub put_off: Option<Command>,
    /// What the game said of the last action.
    pub last_turn: Vec<Line>,
    /// The last line, if nothing came of it, for "oops" to mend.
    pub misread: Option<String>,
}

impl History {
    pub fn add(&mut self, lines: Vec<Line>) {
        if !std::mem::take(&mut self.passes_over_next) && !lines.is_empty() {
            self.replies.truncate(MOST_REPLIES - 1);
            self.replies.push_front(lines);
            (self.reviewed, self.since_change) = (0, self.since_change + 1);
        }
    }

    /// What has been said of the present round, or in the menu since the last one.
    pub fn on_the_subject(&self) -> impl Iterator<Item = &Line> {
        self.replies.iter().take(self.since_change).flatten()
    }

    /// One reply further back, with how far that is. After the oldest it starts afresh.
    pub fn review(&mut self) -> Option<(usize, Vec<Line>)> {
        let earlier = self.replies.get(self.reviewed + 1).cloned();
        self.reviewed = if earlier.is_some() { self.reviewed + 1 } else { 0 };
        Some((self.reviewed, earlier?))
    }
}

/// Whether the rest of a chain may follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    Next,
    Stop,
}

impl Dialogue {
    pub fn say(&mut self, line: Line) {
        self.draft.narration.say(line);
    }

    pub fn say_all(&mut self, lines: impl IntoIterator<Item = Line>) {
        self.draft.narration.lines.extend(lines);
    }

    /// What to do next always comes last.
    pub fn say_before_prompts(&mut self, line: Line) {
        let lines = &mut self.draft.narration.lines;
        let prompts = lines.iter().rev().take_while(|line| line.tone == Tone::Prompt).count();
        lines.insert(lines.len() - prompts, line);
    }

    pub fn play(&mut self, cue: impl Into<Cue>) {
        self.draft.narration.play(cue);
    }

    pub fn relay(&mut self, told: Narration) {
        let own = &mut self.draft.narration;
        for line in told.lines {
            let is_repeat = told.reminders.iter().any(|id| *id == line.id);
            own.lines.retain(|earlier| !is_repeat || earlier.id != line.id);
            own.lines.push(line);
        }
        own.cues.extend(told.cues);
        own.is_offer_on_the_way = told.is_offer_on_the_way;
        own.drawing = told.drawing.or(own.drawing.take());
    }

    pub fn confirm(&mut self, line: Line) -> Flow {
        self.say(line);
        Flow::Next
    }

    pub fn refuse(&mut self, line: Line) -> Flow {
        self.say(line);
        self.note_refusal()
    }

    pub fn note_refusal(&mut self) -> Flow {
        self.draft.was_refused = true;
        self.play(Sound::REFUSAL);
        Flow::Stop
    }

    /// Says so, if something could not be written.
    pub fn report<T>(&mut self, written: Result<T, Fault>) {
        self.say_all(written.err().map(|fault| fault.on_writing()));
    }

    /// Whether there were any.
    pub fn drop_prompts(&mut self) -> bool {
        self.draft.narration.lines.extract_if(.., |line| line.tone == Tone::Prompt).count() > 0
    }

    pub fn ask(&mut self, line: Line, question: Question) -> Flow {
        self.say(line.tone(Tone::Prompt));
        self.question = Some(question);
        Flow::Stop
    }

    pub fn ask_yes_or_no(&mut self, line: Line, on_yes: OnYes) -> Flow {
        // Each question words its own answers, so this only tells a front end that they are there.
        let answers = Line::new("choice-yes").offering([1, 2]);
        self.ask(line.with("answers", answers), Question::YesOrNo(on_yes))
    }

    /// Says the last prompts once more.
    pub fn ask_again(&mut self) {
        let prompts = |reply: &Vec<Line>| {
            Vec::from_iter(reply.iter().filter(|line| line.tone == Tone::Prompt).cloned())
        };
        let last = self.history.replies.iter().map(prompts).find(|it| !it.is_empty());
        self.say_all(last.unwrap_or_default());
    }

    /// For when the round has been replaced.
    pub fn change_subject(&mut self) {
        (self.question, self.mentions, self.history.last_turn, self.history.last_walk) =
            Default::default();
        self.history.since_change = 0;
    }

    pub fn last_reply(&self) -> &[Line] {
        self.history.replies.front().map_or(&[], Vec::as_slice)
    }

    /// Leaves this reply out of what `repeat` says, unless the game has spoken in it.
    pub fn pass_over_reply(&mut self) {
        self.history.passes_over_next = self.draft.understood.len() <= 1;
    }
}
