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

use super::devices::Machine;
use super::input::Listener;
use super::output::complain;
use crate::engine::Line;
use crate::frontend::options::{Listening, ListeningOptions};
use crate::session::Session;
use live::Live;
use model::ModelSource;
use recorded::Recorded;

/// `ask` puts a question to the player, if there is one to ask. Whatever goes wrong with a
/// microphone is only news, as typing goes on.
pub fn open(
    options: &ListeningOptions,
    machine: &Machine,
    session: &Session,
    ask: impl FnOnce(Line) -> Option<bool>,
) -> Result<Option<Box<dyn Listener>>, Line> {
    let find = || ModelSource::find(options, &machine.home, ask);
    Ok(match &options.source {
        None => None,
        Some(Listening::Microphone) => Some(Box::new(Live::start(find(), &machine.audio, session))),
        Some(Listening::Recording(file)) => {
            let sound = recorded::open(file)?;
            let model = find()?.load(|line| complain(session.language(), &[line]))?;
            Some(Box::new(Recorded::new(file, sound, model, session)))
        }
    })
}
