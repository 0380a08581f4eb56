//! The game as a web page has it: JSON in, and all that there is to show and say out.
//! The script in `web/` decides nothing but how it looks.

mod address;
mod browser;
mod buttons;
mod devices;
mod keys;
mod microphone;
mod pad;
mod picture;
mod speech;
mod storage;
mod submenu;
mod view;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

pub use browser::{Browser, Refused};

use super::completion::complete;
use super::sound::{self, Mix};
use super::turns::{Sounds, Turns};
use crate::engine::{Cue, Line, Sound};
use crate::language::Catalogue;
use crate::profile::{
    Capabilities, Cause, Change, Document, Fault, LARGEST_FILE, Naming, Save, SaveName, Setting,
    Storage, Value, Word, quote,
};
use crate::session::{Event, Host, Launch, Reply, Round, Session};
use browser::{Input, Opening};
use devices::BrowserDevices;
use microphone::News;
use storage::BrowserStorage;
use submenu::Submenu;
use view::{Download, View};

pub struct Page {
    session: Session,
    tab: Tab,
    /// Those of the last reply.
    cues: Vec<Cue>,
    submenu: Option<Submenu>,
    turns: Turns,
}

/// What outlasts a session that the player has left.
struct Tab {
    opening: Opening,
    catalogue: Catalogue,
    storage: BrowserStorage,
    devices: BrowserDevices,
}

impl Tab {
    fn start(&mut self, launch: Launch) -> (Session, Reply) {
        self.opening.entropy = self.opening.entropy.wrapping_add(1);
        let mut ours = self.opening.languages.iter().filter_map(|tag| self.catalogue.find(tag));
        let host = Host {
            capabilities: Capabilities { has_microphone: true, ..Capabilities::PERSON },
            storage: Box::new(self.storage.clone()),
            devices: Box::new(self.devices.clone()),
            catalogue: self.catalogue.clone(),
            system_language: ours.next().unwrap_or_else(Catalogue::source),
            entropy: self.opening.entropy.into(),
        };
        Session::start(launch, host)
    }
}

impl Page {
    pub const SAMPLE_RATE: u32 = sound::SAMPLE_RATE;
    /// In bytes.
    pub const LARGEST_FILE: u64 = LARGEST_FILE;

    /// With its first view.
    pub fn open(
        browser: Rc<dyn Browser>,
        opening: &str,
    ) -> Result<(Self, String), serde_json::Error> {
        let (opening, catalogue): (Opening, _) =
            (serde_json::from_str(opening)?, Catalogue::new(Vec::new()));
        let (mut launch, complaints) =
            address::read(&opening.address, &browser.today(), &catalogue);
        let mut storage = BrowserStorage::new(Rc::clone(&browser));
        if let Some(speaks) = opening.speaks {
            let change = Change::Set(
                Setting::Speech,
                Some(Value::Word(if speaks { Word::On } else { Word::Off })),
            );
            launch.flags.apply(change);
            // The session reads the settings next, and tells of any fault in them.
            let _ = storage.update(&Document::Settings, &mut |old| change.write(old));
        }
        let devices = BrowserDevices::new(browser, storage.clone());
        let mut tab = Tab { opening, catalogue, storage, devices };
        let (session, mut reply) = tab.start(launch);
        let mut page =
            Self { session, tab, cues: Vec::new(), submenu: None, turns: Turns::default() };
        reply.passages.splice(..0, page.remark(complaints).passages);
        let view = page.view(None, reply, None)?;
        Ok((page, view))
    }

    /// Gives the next view. `said` is what the transcript shows the player to have done.
    pub fn send(
        &mut self,
        input: &str,
        said: Option<&str>,
        elapsed: Duration,
    ) -> Result<String, serde_json::Error> {
        let input: Input = serde_json::from_str(input)?;
        let is_play = match &input {
            Input::Heard(heard) => self.session.is_woken_by(&heard.clone().hearing()),
            Input::Microphone(news) => *news == News::On,
            other => matches!(other, Input::Line(_) | Input::Command(_) | Input::File { .. }),
        };
        let welcome = (is_play && self.session.is_leaving()).then(|| self.come_back());
        let mut download = None;
        let reply = match (input, welcome) {
            (Input::File { name, text }, _) => self.open_save(&name, text),
            (_, Some(welcome)) => welcome,
            (Input::Line(line), _) => self.session.handle(Event::Line(&line), elapsed),
            (Input::Command(command), _) => self.session.handle(Event::Command(&command), elapsed),
            (Input::Heard(heard), _) => {
                self.session.handle(Event::Heard(&heard.hearing()), elapsed)
            }
            (Input::Microphone(news), _) => {
                if news == News::On {
                    self.session.wake();
                }
                self.remark([news.line()])
            }
            (Input::Key(name), _) => match keys::named(&name).filter(|_| self.session.wants_keys())
            {
                Some(key) => self.session.handle(Event::Key(key), elapsed),
                None => self.remark([Line::new("keys-unknown")]),
            },
            (Input::DownloadSave, _) => {
                download = self.save_file();
                self.remark([download.as_ref().map_or(Line::new("nothing-to-save"), |file| {
                    Line::new("page-downloaded").with("file", file.name.as_str())
                })])
            }
            (Input::Submenu(submenu), _) => {
                self.submenu = submenu;
                return self.view(None, Reply::default(), None);
            }
            (Input::ChooseFile, _) => Reply::default(),
            (Input::SecondTab, _) => {
                self.tab.storage.notice("page-second-tab");
                self.remark(self.tab.storage.take_notices())
            }
            (Input::Copied, _) => self.remark([Line::new("page-copied")]),
            (Input::NotCopied(address), _) => {
                self.remark([Line::new("page-not-copied").with("address", address)])
            }
            (Input::NoVoices, _) => self.remark([Line::new("page-no-voices")]),
            (Input::NoVoiceFor(tag), _) => {
                self.remark([Line::new("speech-no-voice").with("tag", tag)])
            }
        };
        self.view(said, reply, download)
    }

    /// The last reply's cues, as samples for the left ear and the right in turn.
    pub fn sound(&self) -> Vec<f32> {
        sound::perform(self.cues.clone(), Mix::of(self.session.settings())).flatten().collect()
    }

    /// The cue that says "your turn", in the same form.
    pub fn listening_cue(&self) -> Vec<f32> {
        let settings = self.session.settings();
        let cues = Vec::from_iter(settings.plays_sound().then_some(Sound::Listening.into()));
        sound::perform(cues, Mix::of(settings)).flatten().collect()
    }

    /// What hands-free play is to do now, as the name of an `Advice`.
    pub fn take_turns(
        &mut self,
        elapsed: Duration,
        is_narrating: bool,
        is_mid_utterance: bool,
    ) -> &'static str {
        self.turns
            .pass(elapsed, Sounds { is_narrating, is_mid_utterance, ..Sounds::default() })
            .into()
    }

    /// The lines that Tab can make of what has been typed.
    pub fn complete(&self, typed: &str) -> Vec<String> {
        let (start, phrases) = complete(typed, &self.session.parser().completions());
        phrases.into_iter().map(|phrase| typed[..start].to_owned() + &phrase).collect()
    }

    /// Does ahead of time what the next line would otherwise wait for.
    pub fn prepare(&self) {
        self.session.parser().warm_up();
    }

    /// Each language's fixed words, for the page to have before the game has started, or if it cannot.
    pub fn labels() -> Result<String, serde_json::Error> {
        let catalogue = Catalogue::new(Vec::new());
        let labels = |tag| (ToString::to_string(&tag), view::labels(&catalogue.open(&tag)));
        serde_json::to_string(&BTreeMap::from_iter(catalogue.tags().into_iter().map(labels)))
    }

    fn view(
        &mut self,
        said: Option<&str>,
        reply: Reply,
        save: Option<Download>,
    ) -> Result<String, serde_json::Error> {
        self.tab.devices.transcribe(said.or(reply.heard.as_deref()), &reply);
        let download = save.or_else(|| self.tab.devices.wanted_transcript());
        self.submenu =
            (reply.understood.iter()).fold(self.submenu, Submenu::after).filter(|open| {
                !self.session.is_leaving() && !open.choices(&self.session.choices()).is_empty()
            });
        let view = View::of(&reply, &self.session, &self.tab.catalogue, self.submenu, download);
        if !reply.passages.is_empty() {
            self.turns = microphone::turns_after(&reply, &self.session);
        }
        self.cues = reply.cues;
        serde_json::to_string(&view)
    }

    fn remark(&self, lines: impl IntoIterator<Item = Line>) -> Reply {
        self.session.announce(Vec::from_iter(lines))
    }

    /// A page cannot close itself, so after "pause" or "quit" anything starts it again.
    fn come_back(&mut self) -> Reply {
        let flags = self.session.settings().clone();
        let welcome;
        (self.session, welcome) = self.tab.start(Launch { flags, ..Launch::default() });
        welcome
    }

    fn save_file(&self) -> Option<Download> {
        let round =
            self.session.round().filter(|it| !it.is_over() && self.session.lesson().is_none())?;
        let name = SaveName::new(&self.session.language().phrase(&round.game.line("title")))?;
        Some(Download { name: Naming::SAVE.file_name(&name), text: round.save().write() })
    }

    fn open_save(&mut self, file: &str, text: Option<String>) -> Reply {
        let name = Naming::SAVE.name_of(Naming::SAVE.stem(file).unwrap_or(file));
        let round = match text {
            Some(text) if text.len() as u64 > LARGEST_FILE => Err(Cause::TooLarge),
            Some(text) => Save::read(&text).and_then(Round::restore),
            None => Err(Cause::Forbidden),
        };
        match round {
            Ok(round) => self.session.handle(Event::Open(&name, &round), Duration::ZERO),
            Err(cause) => self.remark([Fault { file: quote(file), cause }.on_reading()]),
        }
    }
}

#[cfg(test)]
mod tests;
