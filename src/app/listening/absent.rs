//! In place of listening, in a build without it.

use std::path::PathBuf;
use std::process::ExitCode;

use super::devices::Machine;
use super::input::Listener;
use super::output::refuse;
use crate::engine::Line;
use crate::frontend::options::ListeningOptions;
use crate::language::Language;
use crate::platform::storage::Home;
use crate::session::Session;

fn not_built() -> Line {
    Line::new("voice-not-built")
}

pub fn open(
    options: &ListeningOptions,
    _: &Machine,
    _: &Session,
    _ask: impl FnMut(Line, Option<Box<dyn Listener>>) -> Option<bool>,
) -> Result<Option<Box<dyn Listener>>, Line> {
    if options.source.is_some() { Err(not_built()) } else { Ok(None) }
}

pub fn download(language: &Language, _: Option<PathBuf>, _: &Home) -> ExitCode {
    refuse(language, &[not_built()])
}

pub fn examine(options: &ListeningOptions, _: &Home, _: &Session, tell: impl Fn(&Line)) -> bool {
    if options.source.is_some() {
        tell(&not_built());
    }
    options.source.is_none()
}
