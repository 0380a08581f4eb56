//! The thread that owns the engine.

use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::board::{Activity, Board};
use super::engine::{Broken, Engine, Event};
use super::progress::Progress;
use super::voices::{self, Voice};
use super::{Delivery, Notice, Utterance, text};
use crate::language::Tag;

/// How often an engine that owes an event is checked for life.
const HEARTBEAT: Duration = Duration::from_millis(500);

pub fn run<E: Engine>(board: &Arc<Board>, mut open: impl FnMut(&Arc<Board>) -> Result<E, Broken>) {
    loop {
        board.lock().busy_since = Some(Instant::now());
        let outcome = match open(board).and_then(|engine| Worker::new(engine, board)) {
            Ok(mut worker) => worker.serve().map_err(|Broken| worker.progress.cause_of_break()),
            Err(Broken) => Err(Notice::NoService),
        };
        board.post(|state| {
            state.activity = Activity::Idle;
            state.busy_since = None;
            if let (Err(notice), false) = (outcome, state.wants_retry) {
                state.fail(notice);
            }
        });
        let mut state = board.wait_until(Duration::MAX, |s| s.is_closed || s.wants_retry);
        if state.is_closed {
            return;
        }
        state.wants_retry = false;
        state.events.clear();
    }
}

struct Worker<'a, E> {
    engine: E,
    board: &'a Board,
    progress: Progress,
    home: Option<Tag>,
    /// What the engine was last set to.
    delivery: Option<Delivery>,
    language: Option<Tag>,
}

impl<'a, E: Engine> Worker<'a, E> {
    fn new(mut engine: E, board: &'a Board) -> Result<Self, Broken> {
        let voices = engine.voices()?;
        let mut state = board.lock();
        state.voices = Some(voices);
        // The watchdog may have given up on a slow start.
        state.busy_since = Some(Instant::now());
        state.recover();
        let (progress, home) = (Progress::default(), voices::home());
        Ok(Self { engine, board, progress, home, delivery: None, language: None })
    }

    /// Works until the speaker closes or asks for a fresh engine.
    fn serve(&mut self) -> Result<(), Broken> {
        loop {
            self.follow_events();
            let state = self.board.lock();
            let is_over = state.is_closed || state.wants_retry;
            let must_stop = state.activity == Activity::Stopping;
            drop(state);
            if must_stop {
                self.stop()?;
            }
            if is_over {
                return Ok(());
            }
            if let Some((utterance, delivery)) = self.next() {
                self.speak(utterance, delivery)?;
            }
            let longest = if self.progress.is_expecting() { HEARTBEAT } else { Duration::MAX };
            if !self.board.rest(longest) {
                // An engine that has died sends nothing, so ask something harmless of it.
                self.engine.set_levels(&self.delivery.clone().unwrap_or_default())?;
            }
        }
    }

    fn follow_events(&mut self) {
        let now = Instant::now();
        let mut state = self.board.lock();
        for event in mem::take(&mut state.events) {
            let is_current = self.progress.follow(event, now);
            if !matches!(event, Event::Began(_)) {
                // An engine that was given up on has turned out to be only slow.
                state.recover();
            }
            // Another program has silenced the service, and that goes for the rest as well.
            if is_current
                && matches!(event, Event::Cancelled(_))
                && state.activity == Activity::Speaking
            {
                state.waiting.clear();
            }
        }
        if let (Some(notice), false) = (self.progress.stall(now), state.wants_retry) {
            state.fail(notice);
        }
    }

    fn stop(&mut self) -> Result<(), Broken> {
        self.engine.stop()?;
        self.progress.stopped(Instant::now());
        self.board.lock().activity = Activity::Idle;
        Ok(())
    }

    fn next(&self) -> Option<(Utterance, Delivery)> {
        let mut state = self.board.lock();
        if self.progress.is_speaking() || state.activity == Activity::Stopping || state.wants_retry
        {
            return None;
        }
        let next = state.waiting.pop_front();
        state.activity = if next.is_some() { Activity::Speaking } else { Activity::Idle };
        Some((next?, state.delivery.clone()))
    }

    fn speak(&mut self, utterance: Utterance, delivery: Delivery) -> Result<(), Broken> {
        let Utterance { text, language } = utterance;
        let is_new_delivery = self.delivery.as_ref() != Some(&delivery);
        if is_new_delivery {
            self.engine.set_levels(&delivery)?;
        }
        if (is_new_delivery || self.language.as_ref() != Some(&language))
            && let Some(voice) = self.voice_for(&language, &delivery)
        {
            self.engine.set_voice(&voice)?;
        }
        let id = self.engine.speak(&text)?;
        self.progress.handed_over(id, text::allowance(&text, delivery.rate), Instant::now());
        (self.delivery, self.language) = (Some(delivery), Some(language));
        Ok(())
    }

    fn voice_for(&self, language: &Tag, delivery: &Delivery) -> Option<Voice> {
        let mut state = self.board.lock();
        let all = state.voices.as_deref().unwrap_or_default();
        let voice = voices::chosen(all, language, &delivery.voices)
            .or_else(|| voices::shortlist(all, language, self.home.as_ref()).first().copied())
            .cloned();
        if voice.is_none() {
            state.notice(Notice::NoVoice(language.clone()));
        }
        voice
    }
}
