//! An event in, a reply out: the menu, and all that every game has in common.
//!
//! [`chain`] reads a line and follows its commands, [`dispatch`] gives each to one of the
//! [`handlers`], and a handler changes the [`parts`].

mod building_words;
mod career;
mod chain;
mod choices;
mod devices;
mod dialogue;
mod dispatch;
mod handlers;
mod locale;
mod menu;
mod meta_verbs;
mod parts;
mod policy;
mod reading;
mod reply;
pub mod stepping;
mod table;
mod voice;
mod voice_tuning;
mod voice_words;

use std::time::Duration;

pub use chain::{LONGEST_LINE, is_too_long};
pub use devices::{BACKUP_NAME, Devices, Fetched};
pub use locale::{LazyParser, collisions};
pub use reply::{Passage, Reply};
pub use table::{Round, RoundOptions};
#[cfg(feature = "voice-bench")]
pub use voice::Case;
pub use voice::{Address, Expectation, Fit, Guess, Guesses, Hearing};
pub use voice_tuning::{Calibration, SpeechModel, Tuning};

use crate::engine::{Ambience, Choice, Command, Key, Line, Outcome};
use crate::games::Listing;
use crate::language::{Catalogue, Language, Tag};
use crate::profile::{Capabilities, Cause, Document, Profile, Settings, Storage};
use dialogue::{Dialogue, Draft, Next, Question, Wanted};
use handlers::doubts::Clarity;
use handlers::{backup, companion, keeping, kept, leaving, resuming, scene, scores};
use locale::Locale;
use meta_verbs::MetaVerb;
use parts::Parts;
use stepping::Pick;
use table::{Leaving, Table};
use voice::Voice;
use voice_words::Control;

/// What the player asked for at the start.
#[derive(Clone, Default)]
pub struct Launch {
    pub game: Option<&'static Listing>,
    pub rounds: RoundOptions,
    /// The choices made by flags, which beat saved ones.
    pub flags: Settings,
    /// What is done first, in place of the usual opening. Only the last one's reply is heard.
    pub commands: Vec<Command>,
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
    /// One that is only asked about. The reply tells its cost, and offers it.
    Ponder(&'a Command),
    /// The name and the text of a save or a backup that the front end has read for itself.
    Open(&'a str, &'a Result<String, Cause>),
    Key(Key),
    Interrupt,
    End,
}

pub struct Session {
    parts: Parts,
    voice: Voice,
}

impl Session {
    /// With its opening words.
    pub fn start(launch: Launch, host: Host) -> (Self, Reply) {
        let Host { capabilities, storage, devices, catalogue, system_language, entropy } = host;
        let mut complaints = Vec::new();
        let profile =
            Profile::open(storage, launch.flags, capabilities, &catalogue, &mut complaints);
        let tag = profile.settings().language.as_ref().unwrap_or(&system_language);
        let locale = Locale::new(catalogue, tag);
        complaints.extend(locale.language.complaints());
        let greeting =
            if profile.settings().speaks() { "first-run-speaking" } else { "first-run-silent" };
        // A touch screen has just asked who should talk.
        let is_greeted = profile.is_new() && !capabilities.has_touch;
        complaints.extend(is_greeted.then(|| Line::new(greeting)));
        complaints.extend(launch.game.and(launch.rounds.day).map(|_| Line::new("daily-only-seed")));
        let (table, dialogue) = (Table::new(launch.rounds, entropy), Dialogue::default());
        let mut parts = Parts { profile, locale, table, dialogue, devices };
        companion::recall(&mut parts);
        if launch.commands.is_empty() {
            resuming::offer_or_begin(&mut parts, Wanted { game: launch.game, mode: None });
        }
        for command in &launch.commands {
            parts.dialogue.draft = Draft::default();
            dispatch::perform(&mut parts, command);
        }
        parts.dialogue.draft.narration.lines.splice(..0, complaints);
        let mut session = Self { parts, voice: Voice::default() };
        let reply = session.end_turn();
        (session, reply)
    }

    /// `elapsed` is the time since the last event. The reply is empty for talk that is not meant
    /// for the game, and once the player has left.
    pub fn handle(&mut self, event: Event, elapsed: Duration) -> Reply {
        if self.is_leaving() {
            return Reply::default();
        }
        let Self { parts, voice } = self;
        if let Some(round) = parts.table.round_mut().filter(|round| !round.is_over()) {
            round.play.pass_time(elapsed);
        }
        parts.profile.note_usual_levels(|setting| parts.devices.usual_level(setting));
        parts.profile.take_replaced();
        let mut heard = None;
        match event {
            Event::Heard(hearing) => match voice.hear(parts, hearing) {
                None => return Reply::default(),
                words => heard = words,
            },
            Event::Line(line) if !is_too_long(line) => {
                if !voice.take_typed(parts, line) {
                    chain::hear(parts, line, Clarity::Clear);
                }
            }
            Event::Line(_) | Event::TooLong => {
                parts.dialogue.refuse(Line::new("line-too-long").with("most", LONGEST_LINE));
            }
            Event::NotUnicode => _ = parts.dialogue.refuse(Line::new("line-not-unicode")),
            Event::Command(command) => _ = chain::accept(parts, command),
            Event::Ponder(command) => _ = chain::ask_about(parts, command),
            Event::Open(name, text) => {
                scene::take_questions(parts);
                backup::open(parts, name, text.as_deref().map_err(Cause::clone));
            }
            Event::Key(key) => chain::press(parts, key),
            Event::Interrupt => _ = leaving::interrupt(parts),
            Event::End => _ = keeping::exit(parts),
        }
        if heard.is_none() {
            voice.forget();
        }
        if let Some(fault) = parts.profile.settle() {
            parts.dialogue.say_all([fault.on_writing(), Line::new("autosave-failing")]);
        }
        Reply { heard, ..self.end_turn() }
    }

    /// For a front end that cannot close. Takes a player back in who has left, to the round that
    /// they paused or else to the menu, and gives what they would hear there.
    pub fn come_back(&mut self) -> Reply {
        let parts = &mut self.parts;
        if parts.table.leaving.take() == Some(Leaving::Quit) {
            keeping::clear(parts);
            keeping::go(parts, Next::Menu);
        } else {
            scene::set(parts);
        }
        self.end_turn()
    }

    /// The [`Launch::commands`] that would lead back to what is on the table. A round with progress
    /// needs none, as it is offered anyway.
    pub fn way_back(&self) -> Vec<Command> {
        let start =
            |verb: MetaVerb, round: &Round| verb.command().noun(round.game.id).noun(round.mode.id);
        let table = &self.parts.table;
        match (table.building(), table.unfinished(), table.lesson()) {
            _ if table.outcome().is_some() => Vec::new(),
            (Some(building), ..) => vec![match building.file_name() {
                Some(name) => kept::command_for(&Document::Draft(name.clone())),
                None => MetaVerb::NewHouse.command(),
            }],
            (_, Some(practice), Some(lesson)) => {
                let done = practice.mode.lessons()[..lesson].iter().map(|it| Command::from(*it));
                [start(MetaVerb::Tutorial, practice)].into_iter().chain(done).collect()
            }
            (_, Some(round), _) if !round.has_progress() => {
                vec![match (round.notes.daily, round.level()) {
                    (Some(own), _) => MetaVerb::Daily.command().noun(own.day.to_string()),
                    (_, Some((_, level))) => start(MetaVerb::Level, round).number(level),
                    _ => start(MetaVerb::Play, round),
                }]
            }
            _ => Vec::new(),
        }
    }

    /// Whether `continue` would list more than the round that the menu offers.
    pub fn has_more_kept(&self) -> bool {
        let Parts { table, dialogue, .. } = &self.parts;
        table.is_in_menu() && dialogue.question.is_none() && menu::has_more_kept(&self.parts)
    }

    /// News from the front end, as a reply that is no part of the conversation.
    pub fn announce(&self, lines: Vec<Line>) -> Reply {
        let mut draft = Draft::default();
        #[cfg(test)]
        tests::overhear(&lines);
        draft.narration.lines = lines;
        Reply::new(&draft, self.language(), self.settings())
    }

    fn end_turn(&mut self) -> Reply {
        reply::shorten(&mut self.parts);
        let mut draft = std::mem::take(&mut self.parts.dialogue.draft);
        draft.narration.lines.splice(..0, self.parts.devices.notices());
        #[cfg(test)]
        tests::overhear(&draft.narration.lines);
        let reply = Reply::new(&draft, self.language(), self.settings());
        self.parts.dialogue.history.add(draft.narration.lines);
        reply
    }

    pub fn language(&self) -> &Language {
        &self.parts.locale.language
    }

    pub fn settings(&self) -> &Settings {
        self.parts.profile.settings()
    }

    /// The one that will read the next line. A front end may build it while the prompt waits.
    pub fn parser(&self) -> LazyParser {
        self.parts.locale.parser(self.parts.table.round())
    }

    pub fn expectation(&self) -> Expectation {
        voice::expect(&self.parts, self.is_asleep())
    }

    #[cfg(feature = "voice-bench")]
    pub fn case(&self, guesses: &[Guess], phrase: &str) -> Case {
        Case::of(&self.parts, guesses, phrase)
    }

    /// Whether the player has said to stop listening.
    pub fn is_asleep(&self) -> bool {
        self.voice.is_asleep
    }

    pub fn wake(&mut self) {
        self.voice = Voice::default();
    }

    /// Whether it is the wake phrase, or else surely meant for the game.
    pub fn is_woken_by(&self, hearing: &Hearing) -> bool {
        let words = hearing.guesses.likeliest().unwrap_or_default();
        hearing.address == Address::Invited
            || matches!(self.parts.locale.voice_words().control(words), Some((Control::Wake, _)))
    }

    /// The session's own questions are answered by typing.
    pub fn wants_keys(&self) -> bool {
        self.parts.table.aim.is_some() && self.parts.dialogue.question.is_none()
    }

    /// Every canonical command that is on offer.
    pub fn commands_on_offer(&self) -> Vec<Command> {
        choices::commands(&self.parts)
    }

    /// The numbered options, less quitting.
    pub fn choices(&self) -> Vec<Choice> {
        choices::all(&self.parts)
    }

    pub fn awaits_yes_or_no(&self) -> bool {
        choices::awaits_yes_or_no(&self.parts)
    }

    /// Whether the numbers are those of a list that has just been read out.
    pub fn awaits_number(&self) -> bool {
        matches!(self.parts.dialogue.question, Some(Question::Which { .. } | Question::List(_)))
    }

    pub fn is_new_player(&self) -> bool {
        self.parts.profile.is_new()
    }

    pub fn round(&self) -> Option<&Round> {
        self.parts.table.round()
    }

    /// In the tutorial, the command that is awaited.
    pub fn lesson(&self) -> Option<Command> {
        self.parts.table.awaited()
    }

    /// That, or else what the menu or an ending leads to.
    pub fn suggestion(&self) -> Option<Command> {
        self.lesson().or_else(|| match self.round() {
            Some(round) if round.is_over() => scores::next_command(round, &self.parts.profile),
            _ => self.parts.table.is_in_menu().then(|| menu::suggestion(&self.parts).command),
        })
    }

    /// What the place sounds like. Outside a round that is under way, there is none.
    pub fn ambience(&self) -> Ambience {
        let round = self.parts.table.unfinished().filter(|_| !self.is_leaving());
        round.map(|round| round.play.ambience()).unwrap_or_default()
    }

    /// What the player can know of the round.
    pub fn state(&self) -> serde_json::Value {
        self.parts.table.round().map(|round| round.play.view()).unwrap_or_default()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.parts.table.outcome()
    }

    pub fn is_leaving(&self) -> bool {
        self.parts.table.is_left()
    }
}

impl<'a> From<&'a Pick> for Event<'a> {
    fn from(pick: &'a Pick) -> Self {
        match pick {
            Pick::Line(line) => Self::Line(line),
            Pick::Command(command) => Self::Command(command),
        }
    }
}

#[cfg(test)]
pub mod tests;
