//! The thread that owns the engine.

use std::mem;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::engine::{Broken, Engine, Event};
use super::platform::Platform;
use super::progress::Progress;
use super::queue::{Activity, Queue, State};
use super::voices::{self, Voice};
use super::{Delivery, Levels, Notice, Utterance, text};
use crate::language::Tag;

/// How often an engine that owes an event is checked for life.
const HEARTBEAT: Duration = Duration::from_millis(500);

/// Opens the engine, and again whenever it has broken and there is something new to say.
pub fn run<E: Engine>(
    queue: &Arc<Queue>,
    platform: Platform,
    mut open: impl FnMut(&Arc<Queue>) -> Result<E, Broken>,
) {
    let mut cause = Notice::NoService;
    loop {
        queue.lock().busy_since = Some(Instant::now());
        let worker = open(queue).and_then(|engine| Worker::new(engine, queue, platform));
        let outcome = worker.map(|mut worker| {
            let served = worker.serve();
            cause = worker.progress.cause_of_break();
            served.err().and(worker.unfinished)
        });
        queue.post(|state| {
            let was_speaking = mem::take(&mut state.activity) == Activity::Speaking;
            state.busy_since = None;
            match outcome {
                _ if state.wants_retry => {}
                // A service that has restarted costs only a moment.
                Ok(unfinished) if cause == Notice::Stopped && mem::take(&mut state.may_reopen) => {
                    if let Some(utterance) = unfinished.filter(|_| was_speaking) {
                        state.waiting.push_front(utterance);
                    }
                }
                _ => state.fail(cause.clone()),
            }
        });
        let is_needed = |state: &State| state.wants_retry || !state.waiting.is_empty();
        let mut state = queue.wait_until(Duration::MAX, |s| s.is_closed || is_needed(s));
        if state.is_closed {
            return;
        }
        state.wants_retry = false;
        state.events.clear();
    }
}

struct Worker<'a, E> {
    engine: E,
    queue: &'a Queue,
    progress: Progress,
    home: Option<Tag>,
    /// What the engine was last set to.
    delivery: Option<Delivery>,
    language: Option<Tag>,
    /// What was last taken from the queue.
    unfinished: Option<Utterance>,
}

impl<'a, E: Engine> Worker<'a, E> {
    fn new(mut engine: E, queue: &'a Queue, platform: Platform) -> Result<Self, Broken> {
        let voices = engine.voices()?;
        let mut state = queue.lock();
        (state.voices, state.usual_levels) = (Some(voices), engine.usual_levels());
        // The watchdog may have given up on a slow start.
        state.busy_since = Some(Instant::now());
        if state.failure == Some(Notice::NoService) {
            state.recover();
        }
        let (progress, home) = (Progress::new(platform), voices::home());
        Ok(Self { engine, queue, progress, home, delivery: None, language: None, unfinished: None })
    }

    /// Works until the speaker closes or asks for a fresh engine.
    fn serve(&mut self) -> Result<(), Broken> {
        loop {
            self.follow_events();
            let state = self.queue.lock();
            let is_over = state.is_closed || state.wants_retry;
            let must_stop = state.activity == Activity::Stopping;
            drop(state);
            if must_stop {
                self.engine.stop()?;
                self.progress.stopped(Instant::now());
                self.queue.lock().activity = Activity::Idle;
            }
            if is_over {
                return Ok(());
            }
            if let Some((utterance, delivery)) = self.next() {
                self.unfinished = Some(utterance.clone());
                self.speak(utterance, delivery)?;
            }
            let longest = if self.progress.is_expecting() { HEARTBEAT } else { Duration::MAX };
            if !self.queue.rest(longest) {
                // An engine that has died sends nothing, so ask something harmless of it.
                let levels = self.delivery.as_ref().map_or(Levels::default(), |d| d.levels);
                self.engine.set_levels(levels)?;
            }
        }
    }

    fn follow_events(&mut self) {
        let now = Instant::now();
        let mut state = self.queue.lock();
        for event in mem::take(&mut state.events) {
            if self.progress.proves_audio(event) {
                state.recover();
            }
            // Another program has silenced the service, and that goes for the rest as well.
            if self.progress.follow(event, now)
                && matches!(event, Event::Cancelled(_))
                && state.activity == Activity::Speaking
            {
                state.waiting.clear();
            }
        }
        if let (Some(notice), None, false) =
            (self.progress.stall(now), &state.failure, state.wants_retry)
        {
            state.fail(notice);
        }
    }

    fn next(&self) -> Option<(Utterance, Delivery)> {
        let mut state = self.queue.lock();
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
            self.engine.set_levels(delivery.levels)?;
        }
        if (is_new_delivery || self.language.as_ref() != Some(&language))
            && let Some(voice) = self.voice_for(&language, &delivery)
        {
            self.engine.set_voice(&voice)?;
        }
        let id = self.engine.speak(&text)?;
        let rate = delivery.levels.rate.or(self.queue.lock().usual_levels.rate);
        let allowance = text::allowance(&text, rate.unwrap_or_default());
        self.progress.handed_over(id, allowance, Instant::now());
        (self.delivery, self.language) = (Some(delivery), Some(language));
        Ok(())
    }

    fn voice_for(&self, language: &Tag, delivery: &Delivery) -> Option<Voice> {
        let mut state = self.queue.lock();
        let all = state.voices.as_deref().unwrap_or_default();
        let name = delivery.voices.get(&language.to_string());
        let name = name.or(delivery.voices.get(language.language.as_str()));
        let chosen = name.and_then(|name| voices::named(all, language, name));
        let default = voices::shortlist(all, language, self.home.as_ref()).into_iter().next();
        match (name, &chosen, &default) {
            (_, None, None) => state.notice(Notice::NoVoice(language.clone())),
            (Some(name), None, _) => state.notice(Notice::UnknownVoice(name.into())),
            _ => {}
        }
        chosen.or(default)
    }
}
