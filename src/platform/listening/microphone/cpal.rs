//! Recording through cpal, on Windows and macOS.

use std::io::{self, ErrorKind};
use std::sync::mpsc;
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::platform::listening::stream::{Stream, to_one_channel};

/// A wireless headset can take a second or two to wake.
const PATIENCE: Duration = Duration::from_secs(3);

pub fn open() -> io::Result<Stream> {
    let device = cpal::default_host().default_input_device().ok_or(ErrorKind::NotFound)?;
    // Both systems mix in floating point, so their default format is always that.
    let config = device.default_input_config().map_err(io::Error::other)?.config();
    let (rate, channels) = (config.sample_rate as usize, config.channels.into());
    let (sender, samples) = mpsc::channel();
    let pass_on = move |sound: &[f32], _: &_| {
        if !sound.is_empty() {
            sender.send(to_one_channel(sound, channels)).ok();
        }
    };
    // A dead device shows as a time-out.
    let stream = device.build_input_stream(config, pass_on, |_| {}, None);
    let stream = stream.map_err(io::Error::other)?;
    stream.play().map_err(io::Error::other)?;
    Stream::new(rate, move || {
        // Recording goes on for as long as this is held.
        let _held = &stream;
        samples.recv_timeout(PATIENCE).map_err(io::Error::other)
    })
}
