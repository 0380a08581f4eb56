//! The handle that plays cues and the place, and the thread behind it.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::{io, iter, mem, thread};

use parking_lot::Mutex;

use super::{Output, device};
use crate::engine::Cue;
use crate::frontend::sound::{Frame, Mix, Scene, Soundscape, frames_in, perform, sum};

/// How much is played between looks for a new request. A sound that is cut fades over as much.
const CHUNK: usize = frames_in(10);
/// Silence that pushes the end of a sound through the device before it is closed.
const TAIL: usize = frames_in(150);
/// Wireless headphones that have slept swallow about so much.
const LEAD_IN: usize = frames_in(250);

type Track = Box<dyn Iterator<Item = Frame> + Send>;

#[derive(Default)]
struct State {
    next: Option<Track>,
    /// Nothing, while nobody is there to hear the place.
    scene: Option<Scene>,
    /// Whether there has been a reply or a key since the thread last looked.
    is_stirred: bool,
    takes: u64,
    /// Of the cues.
    is_sounding: bool,
    has_failed: bool,
}

type Shared = Arc<Mutex<State>>;

/// No call blocks. The device is held only while something plays, so one that has failed is
/// tried afresh for the next cue or key.
pub struct Player {
    shared: Shared,
    wake: SyncSender<()>,
}

impl Player {
    pub fn start() -> Self {
        Self::start_with(device::open)
    }

    pub(super) fn start_with(open: impl Fn() -> io::Result<Output> + Send + 'static) -> Self {
        let (wake, woken) = mpsc::sync_channel(1);
        let shared = Shared::default();
        let theirs = shared.clone();
        let thread = thread::Builder::new().name("sound".into());
        let serve = move || {
            // A driver may panic, as Windows' does with no audio service. Nobody must wait for it.
            let served = panic::catch_unwind(AssertUnwindSafe(|| serve(&theirs, &woken, open)));
            theirs.lock().has_failed |= served.is_err();
        };
        if thread.spawn(serve).is_err() {
            shared.lock().has_failed = true;
        }
        Self { shared, wake }
    }

    /// Plays the cues one after another, in place of any that are playing.
    pub fn play(&self, cues: &[Cue], mix: Mix) {
        if cues.is_empty() || mix.volume == 0.0 {
            return self.stop();
        }
        self.change(|state| {
            state.takes += 1;
            state.next = Some(Box::new(perform(cues.to_vec(), mix, state.takes)));
            state.is_sounding = true;
        });
    }

    /// For after each reply.
    pub fn follow(&self, scene: Option<Scene>) {
        self.change(|state| (state.scene, state.is_stirred) = (scene, true));
    }

    /// For any key. It brings back a place that has died away.
    pub fn stir(&self) {
        self.change(|state| state.is_stirred = true);
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.shared.lock());
        // If this fails, the thread has been woken already.
        let _ = self.wake.try_send(());
    }

    /// Stops the cues. The place goes on.
    pub fn stop(&self) {
        let mut state = self.shared.lock();
        if state.is_sounding {
            state.next = Some(Box::new(iter::empty()));
        }
    }

    /// Whether there is no cue left to hear, which is also so while the device has failed.
    pub fn is_quiet(&self) -> bool {
        let state = self.shared.lock();
        state.has_failed || !state.is_sounding
    }

    /// Whether the last sound could not be played.
    pub fn has_failed(&self) -> bool {
        self.shared.lock().has_failed
    }
}

/// Runs until the last player is dropped.
fn serve(shared: &Shared, woken: &Receiver<()>, open: impl Fn() -> io::Result<Output>) {
    let is_wanted = |state: &State| state.is_sounding || state.is_stirred && state.scene.is_some();
    for () in woken {
        if is_wanted(&shared.lock()) && open().and_then(|output| stream(shared, output)).is_err() {
            let mut state = shared.lock();
            *state = State { scene: state.scene.take(), has_failed: true, ..State::default() };
        }
    }
}

fn stream(shared: &Shared, mut output: Output) -> io::Result<()> {
    let (mut place, mut track) = (Soundscape::default(), None::<Track>);
    let (mut lead_in, mut silence) = (if shared.lock().scene.is_some() { LEAD_IN } else { 0 }, 0);
    loop {
        let mut state = shared.lock();
        state.has_failed = false;
        if mem::take(&mut state.is_stirred) {
            place.follow(state.scene.clone());
        }
        let mut next = state.next.take();
        if next.is_none() && silence >= TAIL {
            state.is_sounding = false;
            if place.is_resting() {
                return Ok(());
            }
        }
        drop(state);
        if next.is_some() && track.is_none() {
            (track, silence) = (next.take(), 0);
        }
        let cues = track.iter_mut().flatten().take(if lead_in > 0 { 0 } else { CHUNK });
        let mut chunk = Vec::from_iter(cues);
        if lead_in == 0 && chunk.len() < CHUNK {
            (track, silence) = (None, silence + CHUNK - chunk.len());
        }
        lead_in = lead_in.saturating_sub(CHUNK);
        chunk.resize(CHUNK, [0.0; 2]);
        if next.is_some() {
            fade_out(&mut chunk);
            (track, silence) = (next, 0);
        }
        chunk.iter_mut().zip(&mut place).for_each(|(frame, bed)| *frame = sum(*frame, bed));
        output(&chunk)?;
    }
}

fn fade_out(frames: &mut [Frame]) {
    let length = frames.len() as f32;
    for (left, frame) in frames.iter_mut().rev().enumerate() {
        *frame = frame.map(|sample| sample * left as f32 / length);
    }
}
