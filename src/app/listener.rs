//! What the event loop needs of play by voice, which a build may leave out.

use std::path::Path;

use crate::engine::Line;
use crate::session::{Hearing, Session};

#[cfg_attr(not(feature = "listen"), expect(dead_code))]
pub enum News {
    Heard(Hearing),
    Notice(Vec<Line>),
    /// The recording is over, or else cannot be used, for this reason.
    Ended(Option<Line>),
}

pub trait Listener {
    /// Call it once each reply has begun to be spoken.
    fn follow(&mut self, session: &Session);

    /// Never waits for a microphone. A recording is read up to its next utterance.
    fn news(&mut self) -> Option<News>;

    fn press_talk_key(&self) {}

    /// Whether there is no keyboard beside it.
    fn is_only_input(&self) -> bool {
        false
    }
}

/// Where the speech model is.
#[cfg_attr(not(feature = "listen"), expect(dead_code))]
pub struct ModelFolders<'a> {
    /// The folder that the player named.
    pub named: Option<&'a Path>,
    /// Where the game keeps its download.
    pub own: &'a Path,
}
