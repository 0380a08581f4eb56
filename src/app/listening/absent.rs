//! In place of listening, in a build without it.

use std::process::ExitCode;

use super::audio::Audio;
use super::listener::{Listener, ModelFolders};
use super::output::refuse;
use crate::engine::Line;
use crate::frontend::options::Listening;
use crate::language::Language;
use crate::session::Session;

fn not_built() -> Line {
    Line::new("voice-not-built")
}

pub fn open(
    _: &Listening,
    _: &ModelFolders,
    _: &Audio,
    _: &Session,
    _ask: impl FnOnce(Line) -> Option<bool>,
) -> Result<Box<dyn Listener>, Line> {
    Err(not_built())
}

pub fn download(language: &Language, _: &ModelFolders) -> ExitCode {
    refuse(language, &[not_built()])
}

pub fn examine(
    wanted: Option<&Listening>,
    _: &ModelFolders,
    _: &Session,
    tell: impl Fn(&Line),
) -> bool {
    if wanted.is_some() {
        tell(&not_built());
    }
    wanted.is_none()
}
