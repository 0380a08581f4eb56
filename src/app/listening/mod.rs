//! Play by voice: the microphone or a recording, wired to the session.

mod doctor;
mod download;
mod ear;
mod humming;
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
use humming::Humming;
use live::Live;
use model::ModelSource;
use recorded::Recorded;

/// `ask` puts a question to the player, if there is one to ask, and lets a listener answer it too.
/// Whatever goes wrong with a microphone is only news, as typing goes on.
pub fn open(
    options: &ListeningOptions,
    machine: &Machine,
    session: &Session,
    mut ask: impl FnMut(Line, Option<Box<dyn Listener>>) -> Option<bool>,
) -> Result<Option<Box<dyn Listener>>, Line> {
    let is_live = matches!(options.source, Some(Listening::Microphone));
    let ask = |question| ask(question, is_live.then(|| Box::new(Humming::start()) as _));
    let find = || ModelSource::find(options, &machine.home, session, ask);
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
