//! What the speaker and its worker share. The lock is never held during a call to the engine.

use std::collections::VecDeque;
use std::mem;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex, MutexGuard};

use super::engine::Event;
use super::voices::Voice;
use super::{Delivery, Levels, Notice, Utterance};

/// Longer than any call to an engine that works, a cold start included.
const LONGEST_CALL: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Activity {
    #[default]
    Idle,
    Speaking,
    /// Speaking, and the worker has yet to stop it.
    Stopping,
}

#[derive(Default)]
pub struct State {
    pub delivery: Delivery,
    pub waiting: VecDeque<Utterance>,
    pub activity: Activity,
    pub events: Vec<Event>,
    /// None until the engine has opened.
    pub voices: Option<Vec<Voice>>,
    pub usual_levels: Levels,
    /// Speech is still tried while this lasts, but nobody waits for it.
    pub failure: Option<Notice>,
    /// Each reply may reopen the engine once, so that text which kills it cannot do so for ever.
    pub may_reopen: bool,
    pub wants_retry: bool,
    pub is_closed: bool,
    /// When the worker last woke, unless it is asleep.
    pub busy_since: Option<Instant>,
    has_news: bool,
    noticed: Vec<Notice>,
    pub untold: Vec<Notice>,
}

impl State {
    pub fn interrupt(&mut self) {
        self.waiting.clear();
        if self.activity == Activity::Speaking {
            self.activity = Activity::Stopping;
        }
    }

    pub fn notice(&mut self, notice: Notice) {
        if !self.noticed.contains(&notice) {
            self.noticed.push(notice.clone());
            self.untold.push(notice);
        }
    }

    /// Only the first sign of a failure is told: the rest follow from it.
    pub fn fail(&mut self, notice: Notice) {
        self.waiting.clear();
        if self.failure.is_none() {
            self.failure = Some(notice.clone());
            self.notice(notice);
        }
    }

    /// Forgets a failure, so that it is not told late and the next one is told.
    pub fn recover(&mut self) {
        let Some(failure) = self.failure.take() else { return };
        for notices in [&mut self.noticed, &mut self.untold] {
            notices.retain(|notice| *notice != failure);
        }
    }

    pub fn retry(&mut self) {
        if self.failure.is_some() {
            self.recover();
            self.wants_retry = true;
            self.voices = None;
        }
    }

    /// The watchdog for a worker that is stuck in the engine, and so cannot report it.
    pub fn watch(&mut self, now: Instant) {
        if self.busy_since.is_some_and(|since| now > since + LONGEST_CALL) {
            self.fail(if self.voices.is_some() { Notice::Stopped } else { Notice::NoService });
        }
    }
}

#[derive(Default)]
pub struct Queue {
    state: Mutex<State>,
    changed: Condvar,
}

impl Queue {
    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    /// Makes a change, and wakes whoever waits for one.
    pub fn post(&self, change: impl FnOnce(&mut State)) {
        let mut state = self.lock();
        change(&mut state);
        state.has_news = true;
        drop(state);
        self.changed.notify_all();
    }

    pub fn report(&self, event: Event) {
        self.post(|state| state.events.push(event));
    }

    pub fn wait_until(
        &self,
        patience: Duration,
        is_ready: impl Fn(&State) -> bool,
    ) -> MutexGuard<'_, State> {
        let mut state = self.lock();
        self.changed.wait_while_for(&mut state, |state| !is_ready(state), patience);
        state
    }

    /// Shows the worker's changes to those who wait, and puts it to sleep.
    /// Returns whether news woke it.
    pub fn rest(&self, longest: Duration) -> bool {
        self.lock().busy_since = None;
        self.changed.notify_all();
        let mut state = self.wait_until(longest, |state| state.has_news);
        state.busy_since = Some(Instant::now());
        mem::take(&mut state.has_news)
    }
}
