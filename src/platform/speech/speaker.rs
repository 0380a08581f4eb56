//! The handle that the rest of the program speaks through.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{mem, thread};

use parking_lot::MutexGuard;

use super::engine::{Broken, Engine};
use super::platform::Platform;
use super::queue::{Activity, Queue, State};
use super::system::System;
use super::{Delivery, Levels, Notice, Utterance, text, voices, worker};
use crate::language::Tag;

/// Past this many, the oldest utterances go unsaid.
const MOST_WAITING: usize = 500;
const WAIT_FOR_SILENCE: Duration = Duration::from_millis(300);

/// No call blocks unless it says so. Dropping it stops the speech.
pub struct Speaker {
    queue: Arc<Queue>,
    platform: Platform,
}

impl Drop for Speaker {
    fn drop(&mut self) {
        self.close();
    }
}

impl Speaker {
    /// Opens the system's engine in the background. What is said meanwhile waits for it.
    pub fn start() -> Self {
        Self::start_with(Platform::HERE, System::open)
    }

    pub(super) fn start_with<E: Engine>(
        platform: Platform,
        open: impl FnMut(&Arc<Queue>) -> Result<E, Broken> + Send + 'static,
    ) -> Self {
        let queue = Arc::<Queue>::default();
        let shared = Arc::clone(&queue);
        let thread = thread::Builder::new().name("speech".into());
        if thread.spawn(move || worker::run(&shared, platform, open)).is_err() {
            queue.lock().fail(Notice::NoService);
        }
        Self { queue, platform }
    }

    /// Takes effect from the next utterance.
    pub fn set_delivery(&self, delivery: Delivery) {
        self.state().delivery = delivery;
    }

    /// Stops what is being said, then says these in order, each in a voice of its language.
    /// If speech has failed, it is tried again.
    pub fn say(&self, utterances: Vec<Utterance>) {
        let platform = self.platform;
        let cut = |Utterance { text, language }| {
            let pieces = text::pieces(&text, platform).into_iter();
            pieces.map(move |text| Utterance { text, language: language.clone() })
        };
        let mut pieces: VecDeque<_> =
            platform.batch(utterances).into_iter().flat_map(cut).collect();
        pieces.drain(..pieces.len().saturating_sub(MOST_WAITING));
        self.queue.post(|state| {
            state.interrupt();
            if !state.is_closed {
                (state.waiting, state.may_reopen) = (pieces, true);
            }
        });
    }

    pub fn stop(&self) {
        self.queue.post(State::interrupt);
    }

    /// Whether there is nothing left to hear, which is also so once speech has failed.
    pub fn is_quiet(&self) -> bool {
        let state = self.state();
        state.failure.is_some()
            || (state.waiting.is_empty() && state.activity != Activity::Speaking)
    }

    /// The faults found since the last call. Each is given once.
    pub fn notices(&self) -> Vec<Notice> {
        mem::take(&mut self.state().untold)
    }

    /// The names of a few voices for the language, the default first. None until the engine opens.
    pub fn voices(&self, language: &Tag) -> Vec<String> {
        let state = self.state();
        let all = state.voices.as_deref().unwrap_or_default();
        let few = voices::shortlist(all, language, voices::home().as_ref());
        few.into_iter().map(|voice| voice.name).collect()
    }

    /// The engine's spelling of any voice of the language, listed or not.
    pub fn voice_named(&self, language: &Tag, name: &str) -> Option<String> {
        Some(voices::named(self.state().voices.as_deref()?, language, name)?.name)
    }

    /// What the player has set for their system, once the engine has opened.
    pub fn usual_levels(&self) -> Levels {
        self.state().usual_levels
    }

    /// Opens the engine again if speech has failed. A fault that remains is noticed anew.
    pub fn retry(&self) {
        self.queue.post(State::retry);
    }

    /// Silences this speaker for good, and blocks for a moment at most until that is done.
    /// On Linux speech would otherwise outlive the program.
    pub fn shut_down(&self) {
        self.close();
        drop(self.queue.wait_until(WAIT_FOR_SILENCE, |state| state.activity == Activity::Idle));
    }

    fn close(&self) {
        self.queue.post(|state| {
            state.interrupt();
            state.is_closed = true;
        });
    }

    fn state(&self) -> MutexGuard<'_, State> {
        let mut state = self.queue.lock();
        state.watch(Instant::now());
        state
    }
}
