//! The commands on offer, each with a number that never changes.

use super::{Arg, Command, Direction, Line, Routine, Tone};

#[derive(Clone, Debug)]
pub struct Choice {
    pub number: u32,
    pub command: Command,
    /// What the option is called. Typing these words must give `command`, in every language.
    pub label: Line,
    /// Whether it is read out among the options. Its number works either way.
    pub listed: bool,
    pub group: Option<Group>,
}

/// Choices that are too many to show always. A front end with buttons shows them when asked to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// The choice with this number leads to it.
    Under(u32),
    /// A straight move of so many squares on a grid.
    Compass(Direction, u32),
    /// They are stepped through under the message `step-NAME`.
    Named(&'static str),
}

impl Choice {
    pub fn new(number: u32, command: Command, label: Line) -> Self {
        Self { number, command, label, listed: true, group: None }
    }

    pub fn listed_if(self, listed: bool) -> Self {
        Self { listed, ..self }
    }

    pub fn unlisted(self) -> Self {
        self.listed_if(false)
    }

    pub fn within(self, group: Group) -> Self {
        Self { group: Some(group), ..self }
    }

    /// Quitting is 0 everywhere, so games leave it out of their choices.
    pub fn quit() -> Self {
        Self::new(0, Command::new("quit"), Line::new("choice-quit").routine(Routine::Dropped))
    }

    /// The sentence that reads the options out, with quitting last.
    pub fn announce(choices: &[Self]) -> Line {
        let quit = Self::quit();
        let options = Self::numbered(choices.iter().chain([&quit]));
        Line::new("options").with("options", options).tone(Tone::Prompt)
    }

    /// The listed ones as "1 this, 2 that".
    pub fn numbered<'a>(choices: impl IntoIterator<Item = &'a Self>) -> Arg {
        let listed = choices.into_iter().filter(|choice| choice.listed);
        Arg::commas(listed.map(|choice| choice.in_line("option")))
    }

    /// A line that reads it out, and is given its `$number` and its `$label`.
    pub fn in_line(&self, id: &'static str) -> Line {
        let line = Line::new(id).with("number", self.number).with("label", self.label.clone());
        line.offering([self.number])
    }
}
