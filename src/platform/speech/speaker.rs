//! The handle that the rest of the program speaks through.

use std::sync::{Arc, MutexGuard};
use std::thread;
use std::time::{Duration, Instant};

use super::board::{Activity, Board, State};
use super::engine::{Broken, Engine};
use super::system::System;
use super::{Delivery, Notice, Utterance, text, voices, worker};
use crate::language::Tag;

/// Past this many, the oldest utterances go unsaid, so that a flood takes flat memory.
const MOST_WAITING: usize = 500;
const WAIT_FOR_VOICES: Duration = Duration::from_secs(3);
const WAIT_FOR_SILENCE: Duration = Duration::from_millis(300);

/// No call blocks unless it says so. Dropping the last clone stops the speech.
#[derive(Clone)]
pub struct Speaker(Arc<Owner>);

struct Owner {
    board: Arc<Board>,
}

impl Owner {
    fn close(&self) {
        self.board.post(|state| {
            state.interrupt();
            state.is_closed = true;
        });
    }
}

impl Drop for Owner {
    fn drop(&mut self) {
        self.close();
    }
}

impl Speaker {
    /// Opens the system's engine in the background. What is said meanwhile waits for it.
    pub fn start() -> Self {
        Self::start_with(System::open)
    }

    pub(super) fn start_with<E: Engine>(
        open: impl FnMut(&Arc<Board>) -> Result<E, Broken> + Send + 'static,
    ) -> Self {
        let board = Arc::<Board>::default();
        let shared = Arc::clone(&board);
        let thread = thread::Builder::new().name("speech".into());
        if thread.spawn(move || worker::run(&shared, open)).is_err() {
            board.lock().fail(Notice::NoService);
        }
        Self(Arc::new(Owner { board }))
    }

    /// Takes effect from the next utterance.
    pub fn set_delivery(&self, delivery: Delivery) {
        self.state().delivery = delivery;
    }

    /// Stops what is being said, then says these in order, each in a voice of its language.
    pub fn say(&self, utterances: Vec<Utterance>) {
        self.0.board.post(|state| {
            state.interrupt();
            append(state, &utterances);
        });
    }

    pub fn stop(&self) {
        self.0.board.post(State::interrupt);
    }

    /// Whether there is nothing left to hear, which is also so once speech has failed.
    pub fn is_quiet(&self) -> bool {
        let state = self.state();
        state.has_failed || (state.waiting.is_empty() && state.activity != Activity::Speaking)
    }

    /// The faults found since the last call. Each is given once.
    pub fn notices(&self) -> Vec<Notice> {
        self.state().take_notices()
    }

    /// The names of a few voices for the language, the default first.
    /// Blocks for a few seconds at most while the engine is opening.
    pub fn voices(&self, language: &Tag) -> Vec<String> {
        let is_known = |state: &State| state.voices.is_some() || state.has_failed;
        let state = self.0.board.wait_until(WAIT_FOR_VOICES, is_known);
        let all = state.voices.as_deref().unwrap_or_default();
        let few = voices::shortlist(all, language, voices::home().as_ref());
        few.into_iter().map(|voice| voice.name.clone()).collect()
    }

    /// Opens the engine again if speech has failed. A fault that remains is noticed anew.
    pub fn retry(&self) {
        self.0.board.post(State::retry);
    }

    /// Silences this speaker for good, and blocks for a moment at most until that is done.
    /// On Linux speech would otherwise outlive the program.
    pub fn shut_down(&self) {
        self.0.close();
        drop(self.0.board.wait_until(WAIT_FOR_SILENCE, |state| state.activity == Activity::Idle));
    }

    fn state(&self) -> MutexGuard<'_, State> {
        let mut state = self.0.board.lock();
        state.watch(Instant::now());
        state
    }
}

fn append(state: &mut State, utterances: &[Utterance]) {
    if state.has_failed || state.is_closed {
        return;
    }
    for Utterance { text, language } in utterances {
        for text in text::pieces(text) {
            if state.waiting.len() == MOST_WAITING {
                state.waiting.pop_front();
            }
            state.waiting.push_back(Utterance { text, language: language.clone() });
        }
    }
}
