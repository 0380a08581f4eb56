//! What the session asks of the voice and the transcript. No call may keep it waiting.

use crate::engine::Line;
use crate::language::Tag;
use crate::profile::{Cause, Fault};

pub trait Devices {
    /// The default comes first.
    fn voices(&self, _language: &Tag) -> Vec<String> {
        Vec::new()
    }

    /// Starts a transcript, and gives its path.
    fn start_transcript(&mut self) -> Result<String, Fault> {
        Err(Fault { file: String::new(), cause: Cause::NoFolder })
    }

    /// Whether one was being written.
    fn stop_transcript(&mut self) -> bool {
        false
    }

    /// What has gone wrong since the last call. It heads the next reply.
    fn notices(&mut self) -> Vec<Line> {
        Vec::new()
    }
}

pub struct NoDevices;

impl Devices for NoDevices {}
