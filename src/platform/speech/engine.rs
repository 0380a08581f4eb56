//! What the worker needs from a speech engine.

use super::Delivery;
use super::voices::Voice;

pub type UtteranceId = u64;

#[derive(Clone, Copy, Debug)]
pub enum Event {
    Began(UtteranceId),
    Ended(UtteranceId),
    Cancelled(UtteranceId),
}

/// The engine is no longer usable.
#[derive(Debug)]
pub struct Broken;

/// Any of these calls may block for a long time.
pub trait Engine {
    fn voices(&mut self) -> Result<Vec<Voice>, Broken>;
    fn set_voice(&mut self, voice: &Voice) -> Result<(), Broken>;
    fn set_levels(&mut self, delivery: &Delivery) -> Result<(), Broken>;
    fn speak(&mut self, text: &str) -> Result<UtteranceId, Broken>;
    fn stop(&mut self) -> Result<(), Broken>;
}
