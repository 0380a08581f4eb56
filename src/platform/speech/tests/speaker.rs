//! The speaker and its worker, with an engine that the test drives.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::super::board::Board;
use super::super::engine::{Broken, Engine, Event, UtteranceId};
use super::super::system::scale;
use super::super::{Delivery, Notice, Speaker, Utterance};
use super::{Voice, voice};

const PATIENCE: Duration = Duration::from_secs(20);

struct Fake {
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

    fn set_voice(&mut self, voice: &Voice) -> Result<(), Broken> {
        self.voice.clone_from(&voice.name);
        self.answer()
    }

    fn set_levels(&mut self, delivery: &Delivery) -> Result<(), Broken> {
        self.rate = delivery.rate;
        self.answer()
    }

    fn speak(&mut self, text: &str) -> Result<UtteranceId, Broken> {
        self.answer()?;
        self.spoken += 1;
        let _ = self.calls.send(format!("{} at {}: {text}", self.voice, self.rate));
        Ok(self.spoken)
    }

    fn stop(&mut self) -> Result<(), Broken> {
        let _ = self.calls.send("stop".into());
        self.answer()
    }
}

struct Bench {
    speaker: Speaker,
    board: Arc<Board>,
    calls: Receiver<String>,
    is_alive: Arc<AtomicBool>,
}

impl Bench {
    fn new(is_alive: bool) -> Self {
        let is_alive = Arc::new(AtomicBool::new(is_alive));
        let ((sender, calls), (opened, boards)) = (mpsc::channel(), mpsc::channel());
        let shared = Arc::clone(&is_alive);
        let speaker = Speaker::start_with(move |board| {
            let _ = opened.send(Arc::clone(board));
            let (calls, is_alive) = (sender.clone(), Arc::clone(&shared));
            Ok(Fake { calls, is_alive, voice: "Nobody".into(), rate: 0, spoken: 0 })
        });
        Self { speaker, board: boards.recv().unwrap(), calls, is_alive }
    }

    #[track_caller]
    fn expect(&self, call: &str) {
        assert_eq!(self.calls.recv_timeout(PATIENCE).unwrap(), call);
    }

    fn notices_once_quiet(&self) -> Vec<Notice> {
        let deadline = Instant::now() + PATIENCE;
        while !self.speaker.is_quiet() {
            assert!(Instant::now() < deadline, "never quiet");
            thread::sleep(Duration::from_millis(1));
        }
        self.speaker.notices()
    }
}

fn words(language: &str, text: &str) -> Utterance {
    Utterance { text: text.into(), language: language.parse().unwrap() }
}

#[test]
fn utterances_follow_in_order_each_in_its_language() {
    let bench = Bench::new(true);
    bench.speaker.say(vec![words("en", "one"), words("es", "dos"), words("en", "three")]);
    for (id, call) in (1..).zip(["Ann at 50: one", "Eva at 50: dos", "Ann at 50: three"]) {
        bench.expect(call);
        assert!(!bench.speaker.is_quiet());
        bench.board.report(Event::Ended(id));
    }
    assert_eq!(bench.notices_once_quiet(), []);
}

#[test]
fn saying_interrupts_and_outlasts_the_late_event() {
    let bench = Bench::new(true);
    bench.speaker.say(vec![words("en", "old"), words("en", "older")]);
    bench.expect("Ann at 50: old");
    bench.speaker.say(vec![words("en", "new"), words("en", "newer")]);
    bench.expect("stop");
    bench.expect("Ann at 50: new");
    bench.board.report(Event::Cancelled(1));
    bench.board.report(Event::Ended(2));
    bench.expect("Ann at 50: newer");
    bench.speaker.stop();
    assert!(bench.speaker.is_quiet());
    bench.expect("stop");
}

#[test]
fn silence_asked_of_the_service_by_another_program_drops_the_rest() {
    let bench = Bench::new(true);
    bench.speaker.say(vec![words("en", "one"), words("en", "two")]);
    bench.expect("Ann at 50: one");
    bench.board.report(Event::Cancelled(1));
    assert_eq!(bench.notices_once_quiet(), []);
    assert!(bench.calls.try_recv().is_err());
}

#[test]
fn delivery_sets_the_voice_and_the_levels() {
    let bench = Bench::new(true);
    assert_eq!(bench.speaker.voices(&"en".parse().unwrap()), ["Ann", "Bob"]);
    let voices = [("en".into(), "bob".into())].into();
    bench.speaker.set_delivery(Delivery { rate: 80, voices, ..Delivery::default() });
    bench.speaker.say(vec![words("en-GB", "hello")]);
    bench.expect("Bob at 80: hello");
}

#[test]
fn a_language_with_no_voice_is_noticed_once_and_still_read() {
    let bench = Bench::new(true);
    bench.speaker.say(vec![words("pl", "raz"), words("en", "two"), words("pl", "trzy")]);
    for (id, call) in (1..).zip(["Nobody at 50: raz", "Ann at 50: two", "Ann at 50: trzy"]) {
        bench.expect(call);
        bench.board.report(Event::Ended(id));
    }
    assert_eq!(bench.notices_once_quiet(), [Notice::NoVoice("pl".parse().unwrap())]);
}

#[test]
fn a_missing_service_is_noticed_once_and_again_at_each_retry() {
    let bench = Bench::new(false);
    let try_speaking = || {
        bench.speaker.say(vec![words("en", "hello")]);
        bench.notices_once_quiet()
    };
    assert_eq!(try_speaking(), [Notice::NoService]);
    assert_eq!(try_speaking(), []);
    bench.speaker.retry();
    assert_eq!(try_speaking(), [Notice::NoService]);
    bench.is_alive.store(true, SeqCst);
    bench.speaker.retry();
    bench.speaker.say(vec![words("en", "at last")]);
    bench.expect("Ann at 50: at last");
}

#[test]
fn a_service_that_dies_in_mid_sentence_is_noticed() {
    let bench = Bench::new(true);
    bench.speaker.say(vec![words("en", "hello")]);
    bench.expect("Ann at 50: hello");
    bench.is_alive.store(false, SeqCst);
    assert_eq!(bench.notices_once_quiet(), [Notice::Stopped]);
}

#[test]
fn an_engine_that_hangs_holds_up_no_caller_and_is_given_up_on() {
    let (_never, hang) = mpsc::channel::<Fake>();
    let (opened, boards) = mpsc::channel();
    let speaker = Speaker::start_with(move |board| {
        opened.send(Arc::clone(board)).unwrap();
        hang.recv().map_err(|_| Broken)
    });
    let board = boards.recv().unwrap();
    speaker.say(vec![words("en", "hello"); 2000]);
    assert_eq!(board.lock().waiting.len(), 500);
    assert!(!speaker.is_quiet());
    board.lock().watch(Instant::now() + Duration::from_secs(60));
    assert!(speaker.is_quiet());
    assert_eq!(speaker.notices(), [Notice::NoService]);
    speaker.shut_down();
}

#[test]
fn an_engine_that_was_only_slow_is_forgiven() {
    let bench = Bench::new(true);
    bench.speaker.say(vec![words("en", "slow")]);
    bench.expect("Ann at 50: slow");
    bench.board.lock().fail(Notice::NoAudio);
    bench.board.report(Event::Ended(1));
    drop(bench.board.wait_until(PATIENCE, |state| !state.has_failed));
    assert_eq!(bench.speaker.notices(), []);
    bench.speaker.say(vec![words("en", "but sure")]);
    bench.expect("Ann at 50: but sure");
}

#[test]
fn shutting_down_silences_for_good() {
    let bench = Bench::new(true);
    bench.speaker.say(vec![words("en", "hello")]);
    bench.expect("Ann at 50: hello");
    bench.speaker.shut_down();
    bench.expect("stop");
    bench.speaker.say(vec![words("en", "more")]);
    assert!(bench.speaker.is_quiet());
}

#[test]
fn levels_span_the_range_of_the_engine_and_never_leave_it() {
    let rates = [0, 25, 50, 75, 100, 255].map(|level| scale(level, [0.5, 1.0, 6.0]));
    assert_eq!(rates, [0.5, 0.75, 1.0, 3.5, 6.0, 6.0]);
}
