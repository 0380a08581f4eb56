//! Speech that fails, and comes back.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use super::super::engine::{Broken, Event};
use super::super::platform::Platform;
use super::super::{Notice, Speaker};
use super::bench::{Bench, Fake, PATIENCE, POISON, words};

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
    bench.expect("Ann at 65: at last");
}

#[test]
fn a_service_that_dies_in_mid_sentence_is_noticed() {
    let bench = Bench::new(true);
    bench.speaker.say(vec![words("en", "hello")]);
    bench.expect("Ann at 65: hello");
    bench.is_alive.store(false, SeqCst);
    assert_eq!(bench.notices_once_quiet(), [Notice::Stopped]);
}

#[test]
fn an_engine_that_hangs_holds_up_no_caller_and_is_given_up_on() {
    let (_never, hang) = mpsc::channel::<Fake>();
    let (opened, queues) = mpsc::channel();
    let speaker = Speaker::start_with(Platform::Linux, move |queue| {
        opened.send(Arc::clone(queue)).unwrap();
        hang.recv().map_err(|_| Broken)
    });
    let queue = queues.recv().unwrap();
    speaker.say(vec![words("en", "hello"); 2000]);
    assert_eq!(queue.lock().waiting.len(), 500);
    assert!(!speaker.is_quiet());
    queue.lock().watch(Instant::now() + Duration::from_secs(60));
    assert!(speaker.is_quiet());
    assert_eq!(speaker.notices(), [Notice::NoService]);
    speaker.shut_down();
}

#[test]
fn an_engine_that_was_only_slow_is_forgiven() {
    let bench = Bench::new(true);
    bench.speaker.say(vec![words("en", "slow")]);
    bench.expect("Ann at 65: slow");
    bench.queue.lock().fail(Notice::NoAudio);
    bench.queue.report(Event::Ended(1));
    drop(bench.queue.wait_until(PATIENCE, |state| state.failure.is_none()));
    assert_eq!(bench.speaker.notices(), []);
    bench.speaker.say(vec![words("en", "but sure")]);
    bench.expect("Ann at 65: but sure");
}

#[test]
fn speech_comes_back_by_itself_and_the_next_failure_is_told_too() {
    let bench = Bench::new(true);
    for _ in 0..2 {
        bench.speaker.say(vec![words("en", "back")]);
        bench.expect("Ann at 65: back");
        bench.queue.report(Event::Ended(1));
        drop(bench.queue.wait_until(PATIENCE, |state| state.failure.is_none()));
        assert_eq!(bench.notices_once_quiet(), []);
        bench.is_alive.store(false, SeqCst);
        bench.speaker.say(vec![words("en", "unheard")]);
        assert_eq!(bench.notices_once_quiet(), [Notice::Stopped]);
        bench.is_alive.store(true, SeqCst);
    }
}

#[test]
fn what_a_break_cuts_off_is_said_again_but_only_once() {
    let bench = Bench::new(true);
    bench.speaker.say(vec![words("en", POISON)]);
    assert_eq!(bench.notices_once_quiet(), [Notice::Stopped]);
    assert_eq!(bench.calls.try_iter().collect::<Vec<_>>(), ["Ann at 65: poison"; 2]);
}

#[test]
fn on_windows_a_key_does_not_erase_the_notice_that_there_is_no_audio() {
    for (platform, notices) in
        [(Platform::Windows, vec![Notice::NoAudio]), (Platform::Linux, vec![])]
    {
        let bench = Bench::on(platform, true);
        bench.speaker.say(vec![words("en", "hello")]);
        bench.expect("Ann at 65: hello");
        bench.queue.report(Event::Began(1));
        bench.queue.lock().fail(Notice::NoAudio);
        bench.speaker.stop();
        bench.expect("stop");
        bench.queue.report(Event::Cancelled(1));
        drop(bench.queue.wait_until(PATIENCE, |state| state.events.is_empty()));
        assert_eq!(bench.speaker.notices(), notices);
    }
}
