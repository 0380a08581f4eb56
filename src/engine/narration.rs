//! Everything that a game has to tell after one command.

use super::{Command, Cue, Drawing, Line, Tone};

/// Something that happened and is worth counting. Saves hold its name, so that never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fact(pub &'static str);

#[derive(Clone, Debug, Default)]
pub struct Narration {
    pub lines: Vec<Line>,
    pub cues: Vec<Cue>,
    pub facts: Vec<Fact>,
    pub drawing: Option<Drawing>,
    /// What "yes" would do, if the last line was a question.
    pub offer: Option<Command>,
    /// Whether that only leads to where the refused action can be done, so that "yes" does both.
    pub is_offer_on_the_way: bool,
    /// The ids of lines that are worth hearing only once in a reply, however long its chain.
    pub reminders: Vec<String>,
}

impl Narration {
    pub fn say(&mut self, line: Line) {
        self.lines.push(line);
    }

    pub fn remind(&mut self, line: Line) {
        self.reminders.push(line.id.to_string());
        self.say(line);
    }

    pub fn play(&mut self, cue: impl Into<Cue>) {
        self.cues.push(cue.into());
    }

    pub fn draw(&mut self, drawing: Drawing) {
        self.drawing = Some(drawing);
    }

    /// Asks a question that takes yes, no or any other command.
    pub fn ask(&mut self, question: Line, on_yes: Command) {
        self.say(question.tone(Tone::Prompt));
        self.offer = Some(on_yes);
    }

    /// Offers what must come before the action that is being refused.
    pub fn ask_first(&mut self, question: Line, first: Command) {
        self.ask(question, first);
        self.is_offer_on_the_way = true;
    }
}
