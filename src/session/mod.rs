//! An event in, a reply out: the menu, and all that every game has in common.
//!
//! [`chain`] reads a line and follows its commands, [`dispatch`] gives each to one of the
//! [`handlers`], and a handler changes only the parts that it is lent.

mod brevity;
mod chain;
mod choices;
mod devices;
mod dialogue;
mod dispatch;
mod handlers;
mod hearing;
mod locale;
mod meta_verbs;
mod reply;
mod table;

use std::time::Duration;

pub use chain::{LONGEST_LINE, is_too_long};
pub use devices::Devices;
pub use locale::{LazyParser, collisions};
pub use reply::{Passage, Reply};
pub use table::{Round, RoundOptions, seed_of};

use crate::engine::{Choice, Command, Key, Line, Outcome};
use crate::games::Listing;
use crate::language::{Catalogue, Language, Tag};
use crate::profile::{Capabilities, Profile, SaveName, Settings, Storage};
use dialogue::Dialogue;
use dispatch::Parts;
use handlers::{building, daily, leaving, rounds, saves};
use locale::Locale;
use table::Table;

/// What the player asked for at the start.
#[derive(Clone, Default)]
pub struct Launch {
    pub game: Option<&'static Listing>,
    pub rounds: RoundOptions,
    /// The choices made by flags, which beat saved ones.
    pub flags: Settings,
    /// In place of the menu.
    pub builds_house: bool,
}

/// What a front end supplies.
pub struct Host {
    pub capabilities: Capabilities,
    pub storage: Box<dyn Storage>,
    pub devices: Box<dyn Devices>,
    pub catalogue: Catalogue,
    pub system_language: Tag,
    /// Any random number. The seeds that the player does not choose are drawn from it.
    pub entropy: u64,
}

/// Something that the player did.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    Line(&'a str),
    /// A line so far past [`LONGEST_LINE`] that it was not read.
    TooLong,
    /// A command that needs no reading, such as a button's.
    Command(&'a Command),
    /// A save that the front end has read for itself.
    Open(&'a SaveName, &'a Round),
    Key(Key),
    Interrupt,
    End,
}

pub struct Session {
    profile: Profile,
    locale: Locale,
    table: Table,
    dialogue: Dialogue,
    devices: Box<dyn Devices>,
}

impl Session {
    /// With its opening words.
    pub fn start(launch: Launch, host: Host) -> (Self, Reply) {
        let Host { capabilities, storage, devices, catalogue, system_language, entropy } = host;
        let mut complaints = Vec::new();
        let mut profile =
            Profile::open(storage, launch.flags, capabilities, &catalogue, &mut complaints);
        let locale = Locale::new(
            catalogue,
            profile.settings().language.as_ref().unwrap_or(&system_language),
        );
        // A program that names a day and no game is given the menu, as it always was.
        let mut options = launch.rounds;
        let day =
            options.day.take_if(|_| capabilities.has_listener).filter(|_| launch.game.is_none());
        options.seed = options.seed.filter(|_| day.is_none());
        let (mut table, mut dialogue) = (Table::new(options, entropy), Dialogue::default());
        dialogue.say_all(complaints.into_iter().chain(locale.language().complaints()));
        if !launch.builds_house {
            rounds::greet(&profile, &mut dialogue);
        }
        match day {
            _ if launch.builds_house => _ = building::start(&mut dialogue),
            Some(day) => {
                _ = daily::start(&mut table, &mut profile, &mut dialogue, day, devices.today())
            }
            None => rounds::resume_or_begin(&mut table, &mut profile, &mut dialogue, launch.game),
        }
        let mut session = Self { profile, locale, table, dialogue, devices };
        let reply = session.end_turn();
        (session, reply)
    }

    /// `elapsed` is the time since the last event. Once the player has left, the reply is empty.
    pub fn handle(&mut self, event: Event, elapsed: Duration) -> Reply {
        if self.is_leaving() {
            return Reply::default();
        }
        let Self { profile, locale, table, dialogue, devices } = self;
        table.pass_time(elapsed);
        profile.note_usual_levels(|setting| devices.usual_level(setting));
        let parts = &mut Parts { profile, locale, table, dialogue, devices: &mut **devices };
        match event {
            Event::Line(line) if !is_too_long(line) => chain::hear(parts, line),
            Event::Line(_) | Event::TooLong => {
                dialogue.refuse(Line::new("line-too-long").with("most", LONGEST_LINE));
            }
            Event::Command(command) => _ = chain::accept(parts, command),
            Event::Open(name, round) => {
                _ = saves::take_up(table, profile, dialogue, name, round.clone())
            }
            Event::Key(key) => chain::press(parts, key),
            Event::Interrupt => leaving::interrupt(table, profile, dialogue),
            Event::End => leaving::leave(table, profile, dialogue),
        }
        if let Some(fault) = profile.settle() {
            dialogue.say_all([fault.on_writing(), Line::new("autosave-failing")]);
        }
        self.end_turn()
    }

    fn end_turn(&mut self) -> Reply {
        brevity::apply(&mut self.table, self.dialogue.draft_mut(), self.profile.settings());
        let draft = self.dialogue.end_turn(self.devices.notices());
        #[cfg(test)]
        tests::overhear(&draft.narration.lines);
        Reply::new(draft, self.language(), self.settings())
    }

    pub fn language(&self) -> &Language {
        self.locale.language()
    }

    pub fn settings(&self) -> &Settings {
        self.profile.settings()
    }

    /// The one that will read the next line. A front end may build it while the prompt waits.
    pub fn parser(&self) -> LazyParser {
        self.locale.parser(self.table.round())
    }

    /// The session's own questions are answered by typing.
    pub fn wants_keys(&self) -> bool {
        self.table.has_aim() && self.dialogue.question().is_none()
    }

    /// Every canonical command that is on offer.
    pub fn commands_on_offer(&self) -> Vec<Command> {
        choices::commands(&self.table, &self.dialogue)
    }

    /// The numbered options, less quitting.
    pub fn choices(&self) -> Vec<Choice> {
        choices::all(&self.table, &self.dialogue)
    }

    pub fn awaits_yes_or_no(&self) -> bool {
        choices::awaits_yes_or_no(&self.table, &self.dialogue)
    }

    pub fn round(&self) -> Option<&Round> {
        self.table.round()
    }

    /// In the tutorial, the command that is awaited.
    pub fn lesson(&self) -> Option<Command> {
        Some((*self.table.round()?.tutorial().lessons.get(self.table.lesson()?)?).into())
    }

    /// What the player can know of the round.
    pub fn state(&self) -> serde_json::Value {
        self.table.round().map(|round| round.play.view()).unwrap_or_default()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.table.outcome()
    }

    pub fn is_leaving(&self) -> bool {
        self.table.is_left()
    }
}

#[cfg(test)]
pub mod tests;
