//! Finding the speech model, asking for it if it is not there, and loading it.

use std::path::{Path, PathBuf};

use super::download::{fetch, sized};
use crate::engine::Line;
use crate::frontend::options::ListeningOptions;
use crate::platform::listening::Whisper;
use crate::platform::listening::model::{self, FILES};
use crate::platform::storage::Home;
use crate::profile::{Cause, quote};
use crate::session::{Expectation, Hearing};

pub enum ModelSource {
    Named(PathBuf),
    Found(PathBuf),
    /// The player has agreed to a download into this folder.
    Agreed(PathBuf),
}

impl ModelSource {
    pub fn find(
        options: &ListeningOptions,
        home: &Home,
        ask: impl FnOnce(Line) -> Option<bool>,
    ) -> Result<Self, Line> {
        if let Some(folder) = &options.model {
            let Some(file) = model::lacking(folder) else { return Ok(Self::Named(folder.clone())) };
            let line = Line::new("model-lacks").with("folder", folder.display().to_string());
            return Err(line.with("file", file));
        }
        if let Some(folder) = model::find(&home.model()) {
            return Ok(Self::Found(folder));
        }
        match ask(sized("model-question")) {
            Some(true) => Ok(Self::Agreed(home.model())),
            Some(false) => Err(Line::new("model-declined")),
            None => Err(sized("model-missing")),
        }
    }

    pub fn load(self, tell: impl Fn(Line)) -> Result<Model, Line> {
        let (Self::Named(folder) | Self::Found(folder) | Self::Agreed(folder)) = &self;
        match self {
            Self::Named(_) => {}
            Self::Found(_) => {
                let altered = FILES.iter().find(|file| !file.is_intact(&folder.join(file.name)));
                if let Some(file) = altered {
                    return Err(broken(folder, Line::new("model-altered").with("file", file.name)));
                }
            }
            Self::Agreed(_) => fetch(folder, tell)?,
        }
        let whisper = Whisper::load(folder).map_err(|error| failed(folder, &error))?;
        Ok(Model { whisper, folder: folder.clone() })
    }
}

pub struct Model {
    whisper: Whisper,
    folder: PathBuf,
}

impl Model {
    pub fn hear(&self, sound: &[f32], expected: &Expectation) -> Result<Hearing, Line> {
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
