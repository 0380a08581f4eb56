//! The game as a web page has it: JSON in, and all that there is to show and say out.
//! The script in `web/` decides nothing but how it looks.

mod address;
mod browser;
mod button;
mod devices;
mod microphone;
mod motion;
mod offer;
mod picture;
mod pocket;
mod pointing;
mod spans;
mod speakers;
mod speech;
mod stepping;
mod storage;
mod submenu;
mod tools;
mod view;
mod visit;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

pub use super::sound::SAMPLE_RATE;
pub use crate::profile::LARGEST_BACKUP;
pub use browser::{Browser, Refused};
pub use motion::{Motion, Moved};
pub use view::View;

use super::completion::complete;
use super::keys;
use super::turns::{Sounds, Turns};
use crate::engine::{Command, Line};
use crate::language::Catalogue;
use crate::profile::{Capabilities, Cause, Change, Document, Setting, Storage, Value, Word};
use crate::session::{Address, Event, Host, Reply, Session};
use browser::{Input, Opening};
use devices::BrowserDevices;
use microphone::News;
use offer::Focus;
use pocket::Lesson;
use pointing::Cell;
use speakers::Speakers;
use stepping::Stepping;
use storage::BrowserStorage;
use visit::Visit;

/// A second tap that comes sooner than this was made before the cost could be taken in.
const TO_READ_COST: Duration = Duration::from_millis(400);

pub struct Page {
    session: Session,
    browser: Rc<dyn Browser>,
    catalogue: Catalogue,
    storage: BrowserStorage,
    devices: BrowserDevices,
    visit: Visit,
    speakers: Speakers,
    focus: Focus,
    turns: Turns,
    stepping: Stepping,
}

impl Page {
    /// With its first view.
    pub fn open(browser: Rc<dyn Browser>, opening: &str) -> serde_json::Result<(Self, String)> {
        let opening: Opening = serde_json::from_str(opening)?;
        let catalogue = Catalogue::new(Vec::new());
        let (launch, complaints) = address::read(&opening.address, &browser.today(), &catalogue);
        let mut visit = Visit::at(opening.address, &*browser);
        let mut launch = visit.narrow(launch);
        let mut storage = BrowserStorage::new(Rc::clone(&browser));
        if let Some(speaks) = opening.speaks {
            let word = if speaks { Word::On } else { Word::Off };
            let change = Change::Set(Setting::Speech, Some(Value::Word(word)));
            launch.flags.apply(change);
            // The session reads the settings next, and tells of any fault in them.
            let _ = storage.update(&Document::Settings, &mut |old| change.write(old));
        }
        let devices = BrowserDevices::new(Rc::clone(&browser), storage.clone());
        let language = opening.languages.iter().find_map(|tag| catalogue.find(tag));
        let host = Host {
            capabilities: Capabilities {
                has_microphone: true,
                has_touch: true,
                ..Capabilities::PERSON
            },
            storage: Box::new(storage.clone()),
            devices: Box::new(devices.clone()),
            catalogue: catalogue.clone(),
            system_language: language.unwrap_or_else(Catalogue::source),
            entropy: opening.entropy.into(),
        };
        let (session, mut reply) = Session::start(launch, host);
        let (speakers, focus, turns, stepping) = Default::default();
        let mut page = Self {
            session,
            browser,
            catalogue,
            storage,
            devices,
            visit,
            speakers,
            focus,
            turns,
            stepping,
        };
        let reminder = page.session.settings().is_in_pocket().then(|| Line::new("pocket-reminder"));
        let is_apart = opening.has_own_storage && page.session.is_new_player();
        let apart = is_apart.then(|| Line::new("page-own-storage"));
        let news = complaints.into_iter().chain(reminder).chain(apart).collect();
        reply.passages.splice(..0, page.session.announce(news).passages);
        let view = page.view(None, reply)?;
        Ok((page, view))
    }

    /// Gives the next view. `said` is what the transcript shows the player to have done.
    pub fn send(
        &mut self,
        input: &str,
        said: Option<&str>,
        elapsed: Duration,
    ) -> serde_json::Result<String> {
        let input: Input = serde_json::from_str(input)?;
        let is_play = match &input {
            Input::Heard(heard) => self.session.is_woken_by(&heard.hearing(Address::Overheard)),
            Input::Microphone(news) => *news == News::On,
            Input::Aim(..) | Input::Tap(..) => true,
            other => matches!(other, Input::Line(_) | Input::Command(_) | Input::File { .. }),
        };
        // A page cannot close itself, so after "pause" or "quit" any play goes on from there.
        let welcome = (is_play && self.session.is_leaving()).then(|| self.session.come_back());
        if is_play && !matches!(input, Input::Aim(..) | Input::Tap(..)) {
            self.focus.pointed = None;
        }
        let (wants_keys, was_in_pocket) =
            (self.session.wants_keys(), self.session.settings().is_in_pocket());
        let mut play = |event: Event| self.session.handle(event, elapsed);
        let mut reply = match input {
            Input::Line(line) => match welcome {
                Some(welcome) if line.trim().is_empty() => welcome,
                _ => play(Event::Line(&line)),
            },
            Input::Command(command) => play(Event::Command(&command)),
            Input::Heard(heard) => play(Event::Heard(&heard.hearing(self.turns.take_address()))),
            Input::File { name, text } => play(Event::Open(&name, &text.ok_or(Cause::Forbidden))),
            Input::Key(name) => match keys::named(&name) {
                Some(key) if wants_keys => play(Event::Key(key)),
                _ => self.remark(Line::new("keys-unknown")),
            },
            Input::Microphone(news) => {
                if news == News::On {
                    self.session.wake();
                }
                self.remark(Line::new(format!("page-microphone-{news}")))
            }
            Input::Submenu(submenu) => {
                self.focus.submenu = submenu;
                return self.view(None, Reply::default());
            }
            Input::Aim(column, row) => self.point((column, row), false, elapsed),
            Input::Tap(column, row) => self.point((column, row), elapsed >= TO_READ_COST, elapsed),
            Input::SecondTab => {
                self.storage.notice("page-second-tab");
                self.session.announce(self.storage.take_notices())
            }
            Input::Copied => self.remark(Line::new("page-copied")),
            Input::NotCopied(url) => self.remark(Line::new("page-not-copied").with("address", url)),
            Input::NoVoices => self.remark(Line::new("page-no-voices")),
            Input::NoVoiceFor(tag) => self.remark(Line::new("speech-no-voice").with("tag", tag)),
        };
        if self.session.settings().is_in_pocket() != was_in_pocket {
            self.stepping.lesson = (!was_in_pocket).then(Lesson::default);
            let lesson = Vec::from_iter(self.stepping.lesson.map(Lesson::line));
            reply.passages.extend(self.session.announce(lesson).passages);
        }
        if is_play || !reply.understood.is_empty() {
            self.stepping.start_afresh();
        }
        self.view(said, reply)
    }

    /// Gives what came of it, or null for a key that is to do what it always does.
    pub fn step(&mut self, motion: &str) -> serde_json::Result<String> {
        let answer = self.stepping.answer(serde_json::from_str(motion)?, &self.session);
        serde_json::to_string(&answer.map(|(moved, cues)| {
            self.speakers.cues = cues;
            moved
        }))
    }

    /// The last reply's cues, as samples for the left ear and the right in turn.
    pub fn sound(&mut self) -> Vec<f32> {
        self.speakers.cues()
    }

    /// The cue that says "your turn", in the same form.
    pub fn listening_cue(&self) -> Vec<f32> {
        Speakers::listening_cue(&self.session)
    }

    /// The next so many frames of the place, in the same form. There are none while it rests.
    pub fn ambience(&mut self, frames: usize) -> Vec<f32> {
        self.speakers.place(frames)
    }

    /// For any key or tap.
    pub fn stir(&mut self) {
        self.speakers.stir();
    }

    /// What hands-free play is to do now, as the name of an `Advice`.
    pub fn take_turns(
        &mut self,
        elapsed: Duration,
        is_narrating: bool,
        is_mid_utterance: bool,
    ) -> &'static str {
        let sounds = Sounds { is_narrating, is_mid_utterance, ..Sounds::default() };
        self.turns.pass(elapsed, sounds).into()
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
    pub fn labels() -> serde_json::Result<String> {
        let catalogue = Catalogue::new(Vec::new());
        let labels = |tag| (ToString::to_string(&tag), view::labels(&catalogue.open(&tag)));
        serde_json::to_string(&BTreeMap::from_iter(catalogue.tags().into_iter().map(labels)))
    }

    fn view(&mut self, said: Option<&str>, reply: Reply) -> serde_json::Result<String> {
        // Until the player has said who should talk, nobody has heard anything.
        if !view::asks_who_talks(&self.session) || said.is_some() {
            self.devices.transcribe(
                said.or(reply.heard.as_deref().filter(|words| !words.is_empty())),
                &reply,
            );
        }
        self.visit.follow(&self.session, &*self.browser);
        self.focus.follow(&reply, &self.session);
        let file = self.devices.take_request();
        let pause = self.stepping.pause(&self.session);
        let view = View::of(&reply, &self.session, &self.catalogue, &self.focus, file, pause);
        if !reply.passages.is_empty() {
            self.turns = microphone::turns_after(&reply, &self.session);
        }
        self.speakers.cues = reply.cues;
        self.speakers.follow(&self.session);
        serde_json::to_string(&view)
    }

    fn point(&mut self, cell: Cell, may_go: bool, elapsed: Duration) -> Reply {
        let is_again = self.focus.pointed.replace(cell) == Some(cell);
        if is_again && may_go && self.session.awaits_yes_or_no() {
            return self.session.handle(Event::Command(&Command::new("yes")), elapsed);
        }
        let walk = self.session.round().and_then(|round| pointing::walk_to(round, cell));
        walk.map(|walk| self.session.handle(Event::Ponder(&walk), elapsed)).unwrap_or_default()
    }

    fn remark(&self, line: Line) -> Reply {
        self.session.announce(vec![line])
    }
}

#[cfg(test)]
pub mod tests;
