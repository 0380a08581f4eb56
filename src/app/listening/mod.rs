//! Play by voice: the microphone or a recording, wired to the session.

mod doctor;
mod download;
mod ear;
mod live;
mod model;
mod recorded;
#[cfg(feature = "voice-bench")]
pub mod trial;

pub use doctor::examine;
pub use download::download;

use super::audio::Audio;
use super::listener::{Listener, ModelFolders};
use super::output::complain;
use crate::engine::Line;
use crate::frontend::options::Listening;
use crate::session::Session;
use live::Live;
use model::ModelSource;
use recorded::Recorded;

/// `ask` puts a question to the player, if there is one to ask. Whatever goes wrong with a
/// microphone is only news, as typing goes on.
pub fn open(
    wanted: &Listening,
    folders: &ModelFolders,
    audio: &Audio,
    session: &Session,
    ask: impl FnOnce(Line) -> Option<bool>,
) -> Result<Box<dyn Listener>, Line> {
    Ok(match wanted {
        Listening::Microphone => {
            Box::new(Live::start(ModelSource::find(folders, ask), audio, session))
        }
        Listening::Recording(file) => {
            let sound = recorded::open(file)?;
            let model = ModelSource::find(folders, ask)?
                .load(|line| complain(session.language(), &[line]))?;
            Box::new(Recorded::new(file, sound, model, session))
        }
    })
}
