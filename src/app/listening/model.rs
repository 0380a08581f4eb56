//! Finding the speech model, asking for it if it is not there, and loading it.

use std::fs;
use std::path::{Path, PathBuf};

use strum::VariantArray;

use super::download::{fetch, sized};
use crate::engine::Line;
use crate::frontend::options::ListeningOptions;
use crate::platform::listening::Whisper;
use crate::platform::listening::model::{self, Release};
use crate::platform::storage::Home;
use crate::profile::{Cause, quote};
use crate::session::{Expectation, Guesses, Session, SpeechModel, Tuning};

/// An empty file in a model's folder, so that a player who has another model is asked only once.
const DECLINED: &str = "declined";

pub enum ModelSource {
    Named(PathBuf),
    Found(SpeechModel, PathBuf),
    /// The player has agreed to a download into this folder.
    Agreed(SpeechModel, PathBuf),
}

impl ModelSource {
    /// The language's own model is offered first. Without it, another will do.
    pub fn find(
        options: &ListeningOptions,
        home: &Home,
        session: &Session,
        mut ask: impl FnMut(Line) -> Option<bool>,
    ) -> Result<Self, Line> {
        if let Some(folder) = &options.model {
            let Some(file) = model::lacking(folder) else { return Ok(Self::Named(folder.clone())) };
            let line = Line::new("model-lacks").with("folder", folder.display().to_string());
            return Err(line.with("file", file));
        }
        let found = |size| Some(Self::Found(size, Release::of(size).find(&home.model(size))?));
        let wanted = Tuning::of(session.language()).model();
        if let Some(own) = found(wanted) {
            return Ok(own);
        }
        let (folder, spare) =
            (home.model(wanted), SpeechModel::VARIANTS.iter().copied().find_map(found));
        let agreed = |size| Ok(Self::Agreed(size, home.model(size)));
        let Some(spare) = spare else {
            return match ask(sized("model-question", wanted)) {
                None => Err(sized("model-missing", wanted)),
                Some(true) => agreed(wanted),
                Some(false)
                    if wanted != SpeechModel::Base
                        && ask(sized("model-smaller", SpeechModel::Base)) == Some(true) =>
                {
                    note_declined(&folder);
                    agreed(SpeechModel::Base)
                }
                Some(false) => Err(Line::new("model-declined")),
            };
        };
        if folder.join(DECLINED).exists() {
            return Ok(spare);
        }
        match ask(sized("model-better", wanted)) {
            Some(true) => return agreed(wanted),
            Some(false) => note_declined(&folder),
            None => {}
        }
        Ok(spare)
    }

    pub fn load(self, tell: impl Fn(Line)) -> Result<Model, Line> {
        let (Self::Named(folder) | Self::Found(_, folder) | Self::Agreed(_, folder)) = &self;
        match self {
            Self::Named(_) => {}
            Self::Found(size, _) => {
                let mut files = Release::of(size).files.iter();
                if let Some(file) = files.find(|file| !file.is_intact(&folder.join(file.name))) {
                    return Err(broken(folder, Line::new("model-altered").with("file", file.name)));
                }
            }
            Self::Agreed(size, _) => fetch(size, folder, tell)?,
        }
        let whisper = Whisper::load(folder).map_err(|error| failed(folder, &error))?;
        Ok(Model { whisper, folder: folder.clone() })
    }
}

fn note_declined(folder: &Path) {
    // Failing costs only the same question again.
    fs::create_dir_all(folder).and_then(|()| fs::write(folder.join(DECLINED), "")).ok();
}

pub struct Model {
    whisper: Whisper,
    folder: PathBuf,
}

impl Model {
    pub fn size(&self) -> SpeechModel {
        self.whisper.size
    }

    pub fn hear(&self, sound: &[f32], expected: &Expectation) -> Result<Guesses, Line> {
        self.whisper.hear(sound, expected).map_err(|error| failed(&self.folder, &error))
    }
}

fn failed(folder: &Path, error: &dyn std::error::Error) -> Line {
    // A backtrace may follow.
    let words = quote(error.to_string().lines().next().unwrap_or_default());
    broken(folder, Cause::System(words).line())
}

fn broken(folder: &Path, cause: Line) -> Line {
    Line::new("model-broken").with("folder", folder.display().to_string()).with("cause", cause)
}
