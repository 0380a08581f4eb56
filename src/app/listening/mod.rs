//! Play by voice: the microphone or a recording, wired to the session.

mod doctor;
mod download;
mod live;
mod recorded;
mod supply;
#[cfg(feature = "voice-bench")]
pub mod trial;

pub use doctor::examine;
pub use download::download;

use super::audio::Audio;
use super::listener::{Listener, Shelf};
use crate::engine::Line;
use crate::frontend::options::Listening;
use crate::session::Session;
use live::Live;
use recorded::Recorded;
use supply::Supply;

/// `ask` puts a question to the player, if there is one to ask. Whatever goes wrong with a
/// microphone is only news, as typing goes on.
pub fn open(
    wanted: &Listening,
    shelf: &Shelf,
    audio: &Audio,
    session: &Session,
    ask: impl FnOnce(Line) -> Option<bool>,
) -> Result<Box<dyn Listener>, Line> {
    Ok(match wanted {
        Listening::Microphone => Box::new(Live::start(Supply::find(shelf, ask), audio, session)),
        Listening::Recording(file) => {
            let sound = recorded::open(file)?;
            Box::new(Recorded::new(
                file,
                sound,
                Supply::find(shelf, ask)?.load_aloud(session.language())?,
                session,
            ))
        }
    })
}
