//! The conversation: the reply under way, the open question, what "it" means, and what was said.

mod history;
mod mentions;
mod question;

pub use history::History;
pub use mentions::{Mentions, Resolved};
pub use question::{Beginning, Chain, Next, OnYes, Question, Rival, Wanted};

use jiff::civil::Date;

use crate::engine::{Command, Cue, Line, Narration, Sound, Tone};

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
    pub shared: Option<(Line, Date)>,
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

    /// Says the result of that day's challenge, which a front end may also copy.
    pub fn share(&mut self, line: Line, day: Date) {
        self.say(line.clone());
        self.draft.shared = Some((line, day));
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

    /// Whether there were any.
    pub fn drop_prompts(&mut self) -> bool {
        self.draft.narration.lines.extract_if(.., |line| line.tone == Tone::Prompt).count() > 0
    }

    pub fn understand(&mut self, command: Command) {
        self.draft.ends_with_action = false;
        self.draft.understood.push(command);
    }

    pub fn ask(&mut self, line: Line, question: Question) -> Flow {
        self.say(line.tone(Tone::Prompt));
        self.question = Some(question);
        Flow::Stop
    }

    pub fn ask_yes_or_no(&mut self, line: Line, on_yes: OnYes) -> Flow {
        self.ask(line, Question::YesOrNo(on_yes))
    }

    /// For when the round has been replaced.
    pub fn change_subject(&mut self) {
        (self.question, self.mentions, self.history.last_turn) = Default::default();
    }

    pub fn last_reply(&self) -> &[Line] {
        self.history.replies.front().map_or(&[], Vec::as_slice)
    }

    /// Leaves this reply out of what `repeat` says, unless the game has spoken in it.
    pub fn pass_over_reply(&mut self) {
        self.history.passes_over_next = self.draft.understood.len() <= 1;
    }

    /// `notices` go at the head of the reply.
    pub fn end_turn(&mut self, notices: Vec<Line>) -> Draft {
        let mut draft = std::mem::take(&mut self.draft);
        draft.narration.lines.splice(..0, notices);
        self.history.add(&draft.narration.lines);
        draft
    }
}
