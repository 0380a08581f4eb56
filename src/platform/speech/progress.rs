//! Follows the engine's events, to know when an utterance is over and when that is overdue.
//!
//! With no audio device an engine accepts text and begins it, but never ends or cancels it.

use std::time::{Duration, Instant};

use super::Notice;
use super::engine::{Event, UtteranceId};
use super::platform::Platform;

/// A screen reader that shares the service may have much to say first.
const TO_BEGIN: Duration = Duration::from_secs(30);
const TO_CANCEL: Duration = Duration::from_secs(3);

struct Current {
    id: UtteranceId,
    allowance: Duration,
    due: Instant,
    has_begun: bool,
}

#[derive(Default)]
pub struct Progress {
    stops_prove_audio: bool,
    current: Option<Current>,
    /// When the engine should have confirmed a stop.
    cancel_due: Option<Instant>,
    last_begun: Option<UtteranceId>,
    has_stopped_any: bool,
    has_finished_any: bool,
}

impl Progress {
    pub fn new(platform: Platform) -> Self {
        Self { stops_prove_audio: platform.stops_prove_audio(), ..Self::default() }
    }

    /// Whether the event shows that sound reaches a device.
    pub fn proves_audio(&self, event: Event) -> bool {
        match event {
            Event::Began(_) => false,
            Event::Ended(_) => true,
            // Text that was still in the queue is cancelled even with no audio device.
            Event::Cancelled(id) => self.stops_prove_audio && self.last_begun == Some(id),
        }
    }

    pub fn is_speaking(&self) -> bool {
        self.current.is_some()
    }

    pub fn is_expecting(&self) -> bool {
        self.current.is_some() || self.cancel_due.is_some()
    }

    pub fn handed_over(&mut self, id: UtteranceId, allowance: Duration, now: Instant) {
        self.current = Some(Current { id, allowance, due: now + TO_BEGIN, has_begun: false });
    }

    pub fn stopped(&mut self, now: Instant) {
        self.has_stopped_any = true;
        if self.current.take().is_some_and(|current| current.has_begun) {
            self.cancel_due.get_or_insert(now + TO_CANCEL);
        }
    }

    /// Returns whether the event is about the current utterance.
    pub fn follow(&mut self, event: Event, now: Instant) -> bool {
        match event {
            Event::Began(id) => {
                self.last_begun = Some(id);
                let Some(current) = self.current.as_mut().filter(|current| current.id == id) else {
                    return false;
                };
                current.has_begun = true;
                current.due = now + current.allowance;
                self.cancel_due = None;
                true
            }
            Event::Ended(id) | Event::Cancelled(id) => {
                self.has_finished_any |= self.proves_audio(event);
                self.cancel_due = None;
                self.current.take_if(|current| current.id == id).is_some()
            }
        }
    }

    pub fn stall(&self, now: Instant) -> Option<Notice> {
        let due = self.cancel_due.or(self.current.as_ref().map(|current| current.due))?;
        (now > due).then_some(if self.has_finished_any { Notice::Stopped } else { Notice::NoAudio })
    }

    /// Why the engine broke. With no audio device, it hangs soon after a stop.
    pub fn cause_of_break(&self) -> Notice {
        if self.has_stopped_any && !self.has_finished_any {
            Notice::NoAudio
        } else {
            Notice::Stopped
        }
    }
}
