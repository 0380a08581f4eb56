//! Listens to what the rig plays.

use std::io::Read;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

/// Of 32,767.
const AUDIBLE: u16 = 300;
/// Longer than a pause between sentences.
const SILENCE: Duration = Duration::from_millis(500);
const PATIENCE: Duration = Duration::from_secs(10);

pub struct Ear {
    recorder: Child,
    /// When each audible millisecond arrived.
    sounds: Receiver<Instant>,
}

impl Ear {
    pub fn open() -> Self {
        let mut parec = Command::new("parec");
        parec.args(["--device=rig.monitor", "--format=s16le", "--rate=22050", "--latency-msec=2"]);
        let mut recorder = parec.arg("--channels=2").stdout(Stdio::piped()).spawn().unwrap();
        let (mut stream, (sender, sounds)) = (recorder.stdout.take().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut millisecond = [0; 22 * 4];
            while stream.read_exact(&mut millisecond).is_ok() {
                let is_audible = |sample| i16::from_le_bytes(sample).unsigned_abs() > AUDIBLE;
                if millisecond.as_chunks().0.iter().copied().any(is_audible) {
                    let _ = sender.send(Instant::now());
                }
            }
        });
        Self { recorder, sounds }
    }

    /// Waits for the first sound after a moment.
    pub fn sound_after(&self, moment: Instant) -> Duration {
        let next = || self.sounds.recv_timeout(PATIENCE).expect("nothing was heard");
        std::iter::repeat_with(next).find(|heard| *heard > moment).unwrap() - moment
    }

    /// Waits for silence, and tells how long after a moment it began.
    pub fn silence_after(&self, moment: Instant) -> Duration {
        let last = std::iter::from_fn(|| self.sounds.recv_timeout(SILENCE).ok()).last();
        last.unwrap_or(moment).saturating_duration_since(moment)
    }
}

impl Drop for Ear {
    fn drop(&mut self) {
        let _ = self.recorder.kill();
        let _ = self.recorder.wait();
    }
}
