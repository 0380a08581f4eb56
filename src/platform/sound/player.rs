//! The handle that plays cues, and the thread behind it.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::{io, iter, thread};

use parking_lot::Mutex;

use super::{Output, device};
use crate::engine::Cue;
use crate::frontend::sound::{Frame, Mix, frames_in, perform};

/// How much is played between looks for a new request. A sound that is cut fades over as much.
const CHUNK: usize = frames_in(10);
/// Silence that pushes the end of a sound through the device before it is closed.
const TAIL: usize = frames_in(150);

type Track = Box<dyn Iterator<Item = Frame> + Send>;

#[derive(Default)]
struct State {
    next: Option<Track>,
    is_sounding: bool,
    has_failed: bool,
}

type Shared = Arc<Mutex<State>>;

/// No call blocks. The device is held only while something plays, so one that has failed is
/// tried afresh for the next cue.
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

    /// Plays the cues one after another, in place of whatever is playing.
    pub fn play(&self, cues: &[Cue], mix: Mix) {
        if cues.is_empty() || mix.volume == 0 {
            return self.stop();
        }
        let mut state = self.shared.lock();
        state.next = Some(Box::new(perform(cues.to_vec(), mix)));
        state.is_sounding = true;
        // If this fails, the thread has been woken already.
        let _ = self.wake.try_send(());
    }

    pub fn stop(&self) {
        let mut state = self.shared.lock();
        if state.is_sounding {
            state.next = Some(Box::new(iter::empty()));
        }
    }

    /// Whether there is nothing left to hear, which is also so while the device has failed.
    pub fn is_quiet(&self) -> bool {
        let state = self.shared.lock();
        state.has_failed || !state.is_sounding
    }

    /// Whether the last cues could not be played.
    pub fn has_failed(&self) -> bool {
        self.shared.lock().has_failed
    }
}

/// Runs until the last player is dropped.
fn serve(shared: &Shared, woken: &Receiver<()>, open: impl Fn() -> io::Result<Output>) {
    for () in woken {
        if shared.lock().is_sounding && open().and_then(|output| stream(shared, output)).is_err() {
            *shared.lock() = State { next: None, is_sounding: false, has_failed: true };
        }
    }
}

fn stream(shared: &Shared, mut output: Output) -> io::Result<()> {
    let Some(mut track) = shared.lock().next.take() else { return Ok(()) };
    let mut silence = 0;
    loop {
        let mut state = shared.lock();
        state.has_failed = false;
        let next = state.next.take();
        if next.is_none() && silence >= TAIL {
            state.is_sounding = false;
            return Ok(());
        }
        drop(state);
        let mut chunk: Vec<Frame> = track.by_ref().take(CHUNK).collect();
        silence += CHUNK - chunk.len();
        chunk.resize(CHUNK, [0.0; 2]);
        if let Some(next) = next {
            fade_out(&mut chunk);
            (track, silence) = (next, 0);
        }
        output(&chunk)?;
    }
}

fn fade_out(frames: &mut [Frame]) {
    let length = frames.len() as f32;
    for (left, frame) in frames.iter_mut().rev().enumerate() {
        *frame = frame.map(|sample| sample * left as f32 / length);
    }
}
