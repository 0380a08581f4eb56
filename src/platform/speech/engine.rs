//! What the worker needs from a speech engine.

use super::Levels;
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
    /// What the player has set for their system.
    fn usual_levels(&self) -> Levels;
    fn set_voice(&mut self, voice: &Voice) -> Result<(), Broken>;
    /// A level that is not given goes back to the system's.
    fn set_levels(&mut self, levels: Levels) -> Result<(), Broken>;
    fn speak(&mut self, text: &str) -> Result<UtteranceId, Broken>;
    fn stop(&mut self) -> Result<(), Broken>;
}
