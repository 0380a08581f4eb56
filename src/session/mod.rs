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
mod locale;
mod meta_verbs;
mod reading;
mod reply;
mod table;
mod voice;
mod voice_words;

use std::time::Duration;

pub use chain::{LONGEST_LINE, is_too_long};
pub use devices::Devices;
pub use locale::{LazyParser, collisions};
pub use reply::{Passage, Reply};
pub use table::{Round, RoundOptions, seed_of};
pub use voice::{Calibration, Expectation, Fit, Guess, Hearing};

use crate::engine::{Choice, Command, Key, Line, Outcome};
use crate::games::Listing;
use crate::language::{Catalogue, Language, Tag};
use crate::profile::{Capabilities, Profile, SaveName, Settings, Storage};
use dialogue::{Dialogue, Draft};
use dispatch::Parts;
use handlers::doubts::Doubt;
use handlers::{building, daily, leaving, rounds, saves};
use locale::Locale;
use table::Table;
use voice::Voice;
use voice_words::Control;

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
    /// A line in some other encoding, which was not read either.
    NotUnicode,
    Heard(&'a Hearing),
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
    voice: Voice,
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
        let mut session =
            Self { profile, locale, table, dialogue, voice: Voice::default(), devices };
        let reply = session.end_turn();
        (session, reply)
    }

    /// `elapsed` is the time since the last event. The reply is empty for talk that is not meant
    /// for the game, and once the player has left.
    pub fn handle(&mut self, event: Event, elapsed: Duration) -> Reply {
        if self.is_leaving() {
            return Reply::default();
        }
        let Self { profile, locale, table, dialogue, voice, devices } = self;
        table.pass_time(elapsed);
        profile.note_usual_levels(|setting| devices.usual_level(setting));
        let parts = &mut Parts { profile, locale, table, dialogue, devices: &mut **devices };
        let mut heard = None;
        match event {
            Event::Heard(hearing) => match voice.hear(parts, hearing) {
                None => return Reply::default(),
                words => heard = words,
            },
            Event::Line(line) if !is_too_long(line) => {
                if !voice.take_typed(parts, line) {
                    chain::hear(parts, line, Doubt::None);
                }
            }
            Event::Line(_) | Event::TooLong => {
                dialogue.refuse(Line::new("line-too-long").with("most", LONGEST_LINE));
            }
            Event::NotUnicode => _ = dialogue.refuse(Line::new("line-not-unicode")),
            Event::Command(command) => _ = chain::accept(parts, command),
            Event::Open(name, round) => {
                _ = saves::take_up(table, profile, dialogue, name, round.clone())
            }
            Event::Key(key) => chain::press(parts, key),
            Event::Interrupt => leaving::interrupt(table, profile, dialogue),
            Event::End => leaving::leave(table, profile, dialogue),
        }
        if heard.is_none() {
            voice.forget();
        }
        if let Some(fault) = profile.settle() {
            dialogue.say_all([fault.on_writing(), Line::new("autosave-failing")]);
        }
        Reply { heard, ..self.end_turn() }
    }

    /// News from the front end, as a reply that is no part of the conversation.
    pub fn announce(&self, lines: Vec<Line>) -> Reply {
        let mut draft = Draft::default();
        draft.narration.lines = lines;
        Reply::new(draft, self.language(), self.settings())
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

    pub fn expectation(&self) -> Expectation {
        voice::expect(&self.table, &self.locale, &self.dialogue, self.is_asleep())
    }

    /// Whether the player has said to stop listening.
    pub fn is_asleep(&self) -> bool {
        self.voice.is_asleep()
    }

    pub fn wake(&mut self) {
        self.voice = Voice::default();
    }

    /// Whether it is the wake phrase, or else surely meant for the game.
    pub fn is_woken_by(&self, hearing: &Hearing) -> bool {
        let control = |guess: &Guess| Some(self.locale.voice_words().control(&guess.words)?.0);
        hearing.is_addressed || hearing.guesses.first().and_then(control) == Some(Control::Wake)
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
