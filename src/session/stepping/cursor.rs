//! A place among the choices, or among the last reply's sentences. It borrows nothing.

use std::time::Duration;

use super::entry::{Entry, Leads, Pick};
use crate::engine::{Cue, Direction, Key};
use crate::language::Rendered;
use crate::profile::{Setting, Word};
use crate::session::meta_verbs::MetaVerb;

/// How often one switch's steps go round before they wait for a press.
const MOST_LAPS: u32 = 3;
/// On F1, F2 and so on.
const CHECKS: [Check; 4] = [Check::Hint, Check::Status, Check::Threats, Check::Exits];

#[derive(Clone, Debug, PartialEq)]
pub struct Words {
    pub rendered: Rendered,
    /// As the game's voice is to be given them, if it is on.
    pub spoken: Option<String>,
    /// What they name, from where it is.
    pub cue: Option<Box<Cue>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Next,
    /// From the first choice it comes to rest, and from there to the last.
    Previous,
    Into,
    Out,
    /// A group is entered. At rest, it is the same as `Next`.
    Take,
    /// One switch's `Next`, which also leaves a group at its end.
    Scan,
    Earlier,
    Later,
    /// Each in the same direction aims one square further.
    Aim(Direction),
    Check(Check),
    Rest,
}

/// What one key or gesture asks, wherever the cursor is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    Hint,
    Status,
    Threats,
    Exits,
    Repeat,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Stepped {
    Shown(Words),
    /// With its label, if it was a choice that had been shown.
    Taken(Pick, Option<String>),
    Rest,
}

#[derive(Default)]
pub struct Steps {
    entries: Vec<Entry<Words>>,
    sentences: Vec<Words>,
    /// For a direction in which there is no move.
    no_way: Option<Words>,
    place: Place,
    /// Nothing, unless they go by themselves.
    pace: Option<Duration>,
    reading_time: Duration,
    laps: u32,
}

#[derive(Default)]
enum Place {
    #[default]
    Rest,
    /// The groups that have been entered, and the choice in the last of them.
    Choice(Vec<usize>, usize),
    Sentence(usize),
    NoWay,
}

impl Steps {
    pub(super) fn new(entries: Vec<Entry<Words>>, sentences: Vec<Words>, no_way: Words) -> Self {
        Self { entries, sentences, no_way: Some(no_way), ..Self::default() }
    }

    pub(super) fn paced(self, pace: Option<Duration>, reading_time: Duration) -> Self {
        Self { pace, reading_time, ..self }
    }

    pub fn shown(&self) -> Option<&Words> {
        match &self.place {
            Place::Rest => None,
            Place::Choice(path, at) => Some(&self.level(path).get(*at)?.label),
            Place::Sentence(at) => self.sentences.get(*at),
            Place::NoWay => self.no_way.as_ref(),
        }
    }

    pub fn has_one_switch(&self) -> bool {
        self.pace.is_some()
    }

    /// How long a silence comes before the next [`Step::Scan`], if one is to come.
    pub fn pause(&self) -> Option<Duration> {
        let pace = self.pace.filter(|_| self.laps < MOST_LAPS)?;
        Some(if self.shown().is_some() { pace } else { pace.max(self.reading_time) })
    }

    /// Nothing, if the key is to do what it always does. No typing is kept from a line.
    pub fn press(&mut self, key: Key, is_line_empty: bool) -> Option<Stepped> {
        let is_on_choice = matches!(self.place, Place::Choice(..));
        let step = match key {
            Key::Escape if self.has_one_switch() => {
                let off = MetaVerb::Set.command().noun(Setting::OneSwitch).noun(Word::Off);
                return Some(Stepped::Taken(Pick::Command(off), None));
            }
            _ if self.has_one_switch() => Step::Take,
            Key::Function(number) => Step::Check(*CHECKS.get(usize::from(number).checked_sub(1)?)?),
            _ if !is_line_empty => return None,
            Key::Direction(Direction::South) => Step::Next,
            Key::Direction(Direction::North) if is_on_choice => Step::Previous,
            Key::Direction(Direction::East) if is_on_choice => Step::Into,
            Key::Direction(Direction::West) if is_on_choice => Step::Out,
            Key::Direction(Direction::East) => Step::Later,
            Key::Direction(Direction::West) => Step::Earlier,
            Key::Enter if is_on_choice => Step::Take,
            Key::Letter(_) => {
                self.place = Place::Rest;
                return None;
            }
            _ if self.shown().is_some() => Step::Rest,
            _ => return None,
        };
        Some(self.step(step))
    }

    pub fn step(&mut self, step: Step) -> Stepped {
        if step != Step::Scan {
            self.laps = 0;
        }
        let before = std::mem::take(&mut self.place);
        self.place = match (step, before) {
            (Step::Check(check), _) => return Stepped::Taken(check.pick(), None),
            (Step::Rest, _) => Place::Rest,
            (Step::Aim(way), before) => self.aim(way, &before).unwrap_or(Place::NoWay),
            (Step::Earlier, Place::Sentence(at)) => Place::Sentence(at.saturating_sub(1)),
            (Step::Earlier, _) => Place::Sentence(self.sentences.len().saturating_sub(1)),
            (Step::Later, Place::Sentence(at)) if at + 1 < self.sentences.len() => {
                Place::Sentence(at + 1)
            }
            (Step::Later, Place::Sentence(at)) => Place::Sentence(at),
            (Step::Later, _) => Place::Sentence(0),
            (_, Place::Choice(path, at)) => match self.level(&path).get(at) {
                Some(Entry { leads: Leads::Pick(pick), label, .. }) if step == Step::Take => {
                    return Stepped::Taken(pick.clone(), Some(label.rendered.text.clone()));
                }
                _ => self.onward(step, path, at),
            },
            (Step::Previous, _) => Place::Choice(Vec::new(), self.entries.len().saturating_sub(1)),
            (Step::Out, _) => Place::Rest,
            (_, _) => Place::Choice(Vec::new(), 0),
        };
        self.shown().cloned().map_or(Stepped::Rest, Stepped::Shown)
    }

    fn onward(&mut self, step: Step, mut path: Vec<usize>, at: usize) -> Place {
        let level = self.level(&path);
        let last = level.len().saturating_sub(1);
        let is_group = level.get(at).is_some_and(|entry| !entry.members().is_empty());
        match step {
            Step::Into | Step::Take if is_group => Place::Choice([path, vec![at]].concat(), 0),
            Step::Next | Step::Scan if at < last => Place::Choice(path, at + 1),
            Step::Scan | Step::Out if let Some(group) = path.pop() => Place::Choice(path, group),
            Step::Scan => {
                self.laps += 1;
                if self.laps < MOST_LAPS { Place::Choice(path, 0) } else { Place::Rest }
            }
            Step::Next => Place::Choice(path, 0),
            Step::Previous if at > 0 => Place::Choice(path, at - 1),
            Step::Previous if !path.is_empty() => Place::Choice(path, last),
            Step::Previous | Step::Out => Place::Rest,
            _ => Place::Choice(path, at),
        }
    }

    fn aim(&self, way: Direction, before: &Place) -> Option<Place> {
        let path = self.entries.iter().enumerate().find_map(|(group, entry)| {
            Some(vec![group, entry.members().iter().position(|it| it.way == Some(way))?])
        })?;
        let at = match before {
            Place::Choice(own, at) if *own == path => (at + 1) % self.level(&path).len(),
            _ => 0,
        };
        Some(Place::Choice(path, at))
    }

    fn level(&self, path: &[usize]) -> &[Entry<Words>] {
        path.iter().fold(&self.entries, |level, at| level.get(*at).map_or(&[], Entry::members))
    }
}

impl Check {
    fn pick(self) -> Pick {
        let verb = match self {
            Self::Hint => MetaVerb::Hint,
            Self::Status => MetaVerb::Status,
            Self::Threats => MetaVerb::Threats,
            Self::Exits => MetaVerb::Exits,
            Self::Repeat => MetaVerb::Repeat,
        };
        Pick::Command(verb.command())
    }
}
