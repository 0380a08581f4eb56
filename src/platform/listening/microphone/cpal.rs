//! Recording through cpal, on Windows and macOS.

use std::io::{self, ErrorKind};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use crate::platform::listening::stream::{Source, to_one_channel};

/// A wireless headset can take a second or two to wake.
const PATIENCE: Duration = Duration::from_secs(3);

pub struct Microphone {
    rate: usize,
    samples: Receiver<Vec<f32>>,
    _stream: cpal::Stream,
}

impl Microphone {
    pub fn open() -> io::Result<Self> {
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
        Ok(Self { rate, samples, _stream: stream })
    }
}

impl Source for Microphone {
    fn rate(&self) -> usize {
        self.rate
    }

    fn read(&mut self) -> io::Result<Vec<f32>> {
        self.samples.recv_timeout(PATIENCE).map_err(io::Error::other)
    }
}
