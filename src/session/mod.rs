//! A line in, a reply out: the menu, and all that every game has in common. No I/O happens here:
//! files, voices and chance come through a [`Host`].

mod aliases;
mod chain;
mod choices;
mod direct_keys;
mod dispatch;
mod files;
mod grammar;
mod host;
mod keeping;
mod memory;
mod misreading;
mod objects;
mod question;
mod recall;
mod reply;
mod round;
mod rounds;
mod saves;
mod scoring;
mod settings;
mod tour;
mod tuning;
mod tutorial;
mod undo;

use std::time::Duration;

pub use files::{Cause, Document, Fault, LARGEST_FILE, SaveName};
pub use grammar::collisions;
pub use host::Host;
pub use memory::Memory;
pub use reply::{Passage, Reply};
pub use rounds::Wish;
pub use settings::{Choosing, Setting, Settings, Surroundings, Value};

use crate::engine::{Command, Direction, Key, Line, Narration, Nudge, Outcome, Sound, Tone};
use crate::games::Listing;
use crate::language::{Catalogue, Language, Tag};
use grammar::LazyParser;
use question::Question;
use recall::Recall;
use round::Round;
use tutorial::Practice;
use undo::UndoStack;

/// What the program was started with.
pub struct Launch {
    pub catalogue: Catalogue,
    pub game: Option<&'static Listing>,
    pub wish: Wish,
    /// The choices made by flags, which beat saved ones.
    pub flags: Settings,
    pub system_language: Tag,
    pub surroundings: Surroundings,
}

/// Something that the player did.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    Line(&'a str),
    /// A line past the limit of so many characters.
    TooLong(usize),
    Key(Key),
    Interrupt,
    End,
}

pub struct Session {
    host: Box<dyn Host>,
    catalogue: Catalogue,
    language: Language,
    settings: Settings,
    wish: Wish,
    parser: LazyParser,

    /// There is none in the menu.
    round: Option<Round>,
    practice: Option<Practice>,
    undo: UndoStack,
    question: Option<Question>,
    /// What "it" and "them" mean.
    mentioned: Vec<String>,
    next_nudge: Nudge,
    /// The steps aimed so far, while direct keys are on.
    aim: Option<Vec<Direction>>,
    recall: Recall,
    /// The games whose first round has begun.
    played: Vec<String>,
    /// The one of those that the scores file has yet to hear of.
    unrecorded: Option<&'static str>,
    is_autosave_due: bool,
    has_told_of_autosave_fault: bool,
    leaving: Option<Leaving>,

    /// The reply under way.
    out: Narration,
    understood: Vec<Command>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Leaving {
    Paused,
    Quit,
}

/// Whether the rest of a chain may follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Flow {
    Next,
    Stop,
}

impl Session {
    /// The opening words are the first [`Self::reply`].
    pub fn start(launch: Launch, host: Box<dyn Host>) -> Self {
        let mut out = Narration::default();
        let mut settings = Settings::read(&*host, &launch.catalogue, &mut out.lines);
        settings.override_with(launch.flags, launch.surroundings);
        let language = settings.language.as_ref().unwrap_or(&launch.system_language);
        let mut session = Self {
            host,
            parser: grammar::lazy_parser(None, language, &launch.catalogue),
            language: launch.catalogue.open(language),
            catalogue: launch.catalogue,
            settings,
            wish: launch.wish,
            round: None,
            practice: None,
            undo: UndoStack::default(),
            question: None,
            mentioned: Vec::new(),
            next_nudge: Nudge::Gentle,
            aim: None,
            recall: Recall::default(),
            played: Vec::new(),
            unrecorded: None,
            is_autosave_due: false,
            has_told_of_autosave_fault: false,
            leaving: None,
            out,
            understood: Vec::new(),
        };
        session.greet(launch.game);
        session
    }

    /// `elapsed` is the time since the last event.
    pub fn handle(&mut self, event: Event, elapsed: Duration) {
        if let Some(round) = self.round.as_mut().filter(|round| !round.is_over()) {
            round.play.pass_time(elapsed);
        }
        match event {
            Event::Line(line) => self.hear(line),
            Event::TooLong(most) => _ = self.refuse(Line::new("line-too-long").with("most", most)),
            Event::Key(key) => self.press(key),
            Event::Interrupt => self.interrupt(),
            Event::End => self.leave(),
        }
        self.record_game_played();
    }

    /// Puts news of a fault at the head of the next reply.
    pub fn warn(&mut self, line: Line) {
        self.out.lines.insert(0, line);
    }

    fn say(&mut self, line: Line) {
        self.out.say(line);
    }

    /// What to do next always comes last.
    fn say_before_prompts(&mut self, line: Line) {
        let prompts = self.out.lines.iter().rev().take_while(|line| line.tone == Tone::Prompt);
        self.out.lines.insert(self.out.lines.len() - prompts.count(), line);
    }

    /// Whether there were any.
    fn drop_prompts(&mut self) -> bool {
        self.out.lines.extract_if(.., |line| line.tone == Tone::Prompt).count() > 0
    }

    fn refuse(&mut self, line: Line) -> Flow {
        self.say(line);
        self.out.play(Sound::Refusal);
        Flow::Stop
    }

    fn confirm(&mut self, line: Line) -> Flow {
        self.say(line);
        Flow::Next
    }

    pub fn language(&self) -> &Language {
        &self.language
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn is_leaving(&self) -> bool {
        self.leaving.is_some()
    }

    /// What the player can know of the round.
    pub fn state(&self) -> serde_json::Value {
        self.round.as_ref().map(|round| round.play.view()).unwrap_or_default()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let own = self.round.as_ref().and_then(|round| round.play.outcome());
        own.or((self.leaving == Some(Leaving::Quit)).then_some(Outcome::Quit))
    }

    /// The round that is being played, unless it is over.
    fn unfinished(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| !round.is_over())
    }
}

#[cfg(test)]
pub mod tests;
