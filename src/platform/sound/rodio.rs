//! Playback through rodio, on Windows and macOS.

use std::io::{self, ErrorKind};
use std::num::NonZero;
use std::sync::mpsc::{self, Receiver, TrySendError};
use std::thread;
use std::time::{Duration, Instant};

use rodio::{ChannelCount, DeviceSinkBuilder, SampleRate, Source};

use super::{Frame, Output, SAMPLE_RATE, downmix, frames_in};

/// Wireless headphones can take a second or two to wake.
const PATIENCE: Duration = Duration::from_secs(3);
const POLL: Duration = Duration::from_millis(2);
/// What is buffered still plays after a stop, so little is.
const BUFFER: usize = frames_in(70);

pub fn open() -> io::Result<Output> {
    // By default rodio prints errors, and a line on closing. A dead device shows as a time-out.
    let mut sink = DeviceSinkBuilder::from_default_device()
        .and_then(|builder| builder.with_error_callback(|_| {}).open_sink_or_fallback())
        .map_err(|error| io::Error::other(error.to_string()))?;
    sink.log_on_drop(false);
    let (sender, waiting) = mpsc::sync_channel(BUFFER);
    sink.mixer().add(Feed { waiting, right: None });
    Ok(Box::new(move |frames: &[Frame]| {
        let deadline = Instant::now() + PATIENCE;
        let channels = sink.config().channel_count().get();
        for frame in frames.iter().map(|frame| downmix(*frame, channels)) {
            while let Err(error) = sender.try_send(frame) {
                if matches!(error, TrySendError::Disconnected(_)) || Instant::now() > deadline {
                    return Err(ErrorKind::BrokenPipe.into());
                }
                thread::sleep(POLL);
            }
        }
        Ok(())
    }))
}

/// Gives the audio thread what is waiting, or else silence: that thread must never block.
struct Feed {
    waiting: Receiver<Frame>,
    right: Option<f32>,
}

impl Iterator for Feed {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.right.take().or_else(|| {
            let [left, right] = self.waiting.try_recv().unwrap_or_default();
            self.right = Some(right);
            Some(left)
        })
    }
}

impl Source for Feed {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { NonZero::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
