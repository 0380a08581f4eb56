use std::time::{Duration, Instant};

use super::super::Notice;
use super::super::engine::Event;
use super::super::platform::Platform;
use super::super::progress::Progress;

fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

fn begun(id: u64, progress: &mut Progress, now: Instant) {
    progress.handed_over(id, seconds(8), now);
    assert!(progress.follow(Event::Began(id), now));
}

#[test]
fn speech_that_never_ends_means_no_audio_unless_some_has_ended() {
    let (mut progress, now) = (Progress::new(Platform::Linux), Instant::now());
    begun(1, &mut progress, now);
    assert_eq!(progress.stall(now + seconds(7)), None);
    assert_eq!(progress.stall(now + seconds(9)), Some(Notice::NoAudio));
    progress.follow(Event::Ended(1), now);
    assert_eq!(progress.stall(now + seconds(999)), None);
    begun(2, &mut progress, now);
    assert_eq!(progress.stall(now + seconds(9)), Some(Notice::Stopped));
}

#[test]
fn a_stop_that_is_never_confirmed_means_no_audio() {
    let (mut progress, now) = (Progress::new(Platform::Linux), Instant::now());
    begun(1, &mut progress, now);
    assert_eq!(progress.cause_of_break(), Notice::Stopped);
    progress.stopped(now);
    assert_eq!(progress.cause_of_break(), Notice::NoAudio);
    assert_eq!(progress.stall(now + seconds(4)), Some(Notice::NoAudio));
    progress.follow(Event::Cancelled(1), now);
    assert!(!progress.is_expecting());
}

#[test]
fn waiting_behind_a_screen_reader_is_no_fault() {
    let (mut progress, now) = (Progress::new(Platform::Linux), Instant::now());
    progress.handed_over(1, seconds(8), now);
    assert_eq!(progress.stall(now + seconds(20)), None);
    progress.stopped(now + seconds(20));
    assert_eq!(progress.stall(now + seconds(999)), None);
}

#[test]
fn cancelling_text_that_never_began_is_no_sign_of_an_audio_device() {
    let (mut progress, now) = (Progress::new(Platform::Linux), Instant::now());
    progress.handed_over(1, Duration::from_secs(5), now);
    progress.stopped(now);
    progress.follow(Event::Cancelled(1), now);
    assert_eq!(progress.cause_of_break(), Notice::NoAudio);
}
