//! One thing that can be stepped to: a choice, or a group of them.

use crate::engine::{Command, Cue, Direction, Line};

/// What taking a choice gives the session.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pick {
    /// An option's number also goes on with the rest of a line that asked "Which one?".
    Line(String),
    Command(Command),
}

/// Its label is a line at first, and then words.
pub struct Entry<Label = Line> {
    pub label: Label,
    pub leads: Leads<Label>,
    /// For the group of moves in one direction.
    pub way: Option<Direction>,
    pub cue: Option<Cue>,
}

pub enum Leads<Label> {
    Pick(Pick),
    /// It is never empty.
    Group(Vec<Entry<Label>>),
}

impl Entry {
    pub fn command(label: Line, command: Command) -> Self {
        Self { label, leads: Leads::Pick(Pick::Command(command)), way: None, cue: None }
    }

    pub fn line(label: Line, line: String) -> Self {
        Self { label, leads: Leads::Pick(Pick::Line(line)), way: None, cue: None }
    }

    /// Nothing, if it would be empty.
    pub fn group(name: Line, members: impl IntoIterator<Item = Self>) -> Option<Self> {
        let members = Vec::from_iter(members);
        let label = Line::new("step-group").with("name", name).with("count", members.len());
        (!members.is_empty()).then_some(Self {
            label,
            leads: Leads::Group(members),
            way: None,
            cue: None,
        })
    }
}

impl<Label> Entry<Label> {
    pub fn worded<T>(self, word: &impl Fn(Label, Option<Cue>) -> T) -> Entry<T> {
        let leads = match self.leads {
            Leads::Pick(pick) => Leads::Pick(pick),
            Leads::Group(own) => Leads::Group(own.into_iter().map(|it| it.worded(word)).collect()),
        };
        Entry { label: word(self.label, self.cue), leads, way: self.way, cue: self.cue }
    }

    pub fn members(&self) -> &[Self] {
        if let Leads::Group(members) = &self.leads { members } else { &[] }
    }
}
