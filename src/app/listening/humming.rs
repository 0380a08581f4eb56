//! Listening for a yes to the download, before there is a model to understand one.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use crate::app::input::{Listener, News};
use crate::platform::listening::{Hum, microphone};
use crate::session::Session;

/// The microphone is closed when this is dropped.
pub struct Humming(Arc<AtomicBool>);

impl Humming {
    pub fn start() -> Self {
        let has_hummed = Arc::new(AtomicBool::new(false));
        let shared = Arc::downgrade(&has_hummed);
        // Without a microphone, the answer can still be typed.
        thread::spawn(move || -> io::Result<()> {
            let (mut stream, mut hum) = (microphone::open()?, Hum::default());
            while let (Some(frame), Some(has_hummed)) = (stream.next_frame()?, shared.upgrade()) {
                has_hummed.fetch_or(hum.hears(&frame), Ordering::Relaxed);
            }
            Ok(())
        });
        Self(has_hummed)
    }
}

impl Listener for Humming {
    fn follow(&mut self, _: &Session) {}

    fn news(&mut self) -> Option<News> {
        self.0.swap(false, Ordering::Relaxed).then_some(News::Hum)
    }
}
