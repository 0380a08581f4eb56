//! A speaker and its worker, with an engine that the test drives.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::super::engine::{Broken, Engine, UtteranceId};
use super::super::platform::Platform;
use super::super::queue::Queue;
use super::super::{Levels, Notice, Speaker, Utterance};
use super::{Voice, voice};

pub const PATIENCE: Duration = Duration::from_secs(20);
const USUAL_RATE: u8 = 65;
/// The engine dies of this text.
pub const POISON: &str = "poison";

pub struct Fake {
    calls: Sender<String>,
    is_alive: Arc<AtomicBool>,
    voice: String,
    rate: u8,
    spoken: UtteranceId,
}

impl Fake {
    fn answer(&self) -> Result<(), Broken> {
        self.is_alive.load(SeqCst).then_some(()).ok_or(Broken)
    }
}

impl Engine for Fake {
    fn voices(&mut self) -> Result<Vec<Voice>, Broken> {
        self.answer().map(|()| vec![voice("Ann", "en"), voice("Bob", "en"), voice("Eva", "es")])
    }

    fn usual_levels(&self) -> Levels {
        Levels { rate: Some(USUAL_RATE), ..Levels::default() }
    }

    fn set_voice(&mut self, voice: &Voice) -> Result<(), Broken> {
        self.voice.clone_from(&voice.name);
        self.answer()
    }

    fn set_levels(&mut self, levels: Levels) -> Result<(), Broken> {
        self.rate = levels.rate.unwrap_or(USUAL_RATE);
        self.answer()
    }

    fn speak(&mut self, text: &str) -> Result<UtteranceId, Broken> {
        self.answer()?;
        self.spoken += 1;
        let _ = self.calls.send(format!("{} at {}: {text}", self.voice, self.rate));
        if text == POISON { Err(Broken) } else { Ok(self.spoken) }
    }

    fn stop(&mut self) -> Result<(), Broken> {
        let _ = self.calls.send("stop".into());
        self.answer()
    }
}

pub struct Bench {
    pub speaker: Speaker,
    pub queue: Arc<Queue>,
    pub calls: Receiver<String>,
    pub is_alive: Arc<AtomicBool>,
}

impl Bench {
    pub fn new(is_alive: bool) -> Self {
        Self::on(Platform::Linux, is_alive)
    }

    pub fn on(platform: Platform, is_alive: bool) -> Self {
        let is_alive = Arc::new(AtomicBool::new(is_alive));
        let ((sender, calls), (opened, queues)) = (mpsc::channel(), mpsc::channel());
        let shared = Arc::clone(&is_alive);
        let speaker = Speaker::start_with(platform, move |queue| {
            let _ = opened.send(Arc::clone(queue));
            let (calls, is_alive) = (sender.clone(), Arc::clone(&shared));
            Ok(Fake { calls, is_alive, voice: "Nobody".into(), rate: 0, spoken: 0 })
        });
        Self { speaker, queue: queues.recv().unwrap(), calls, is_alive }
    }

    #[track_caller]
    pub fn expect(&self, call: &str) {
        assert_eq!(self.calls.recv_timeout(PATIENCE).unwrap(), call);
    }

    pub fn notices_once_quiet(&self) -> Vec<Notice> {
        let deadline = Instant::now() + PATIENCE;
        while !self.speaker.is_quiet() {
            assert!(Instant::now() < deadline, "never quiet");
            thread::sleep(Duration::from_millis(1));
        }
        self.speaker.notices()
    }
}

pub fn words(language: &str, text: &str) -> Utterance {
    Utterance { text: text.into(), language: language.parse().unwrap() }
}
