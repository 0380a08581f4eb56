//! The folders that hold the player's files.

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::Duration;

use etcetera::BaseStrategy;

use super::{saves, text};
use crate::profile::{Collection, Document, Edit, Fault, Naming};
use crate::session::SpeechModel;

const NAME: &str = "by-ear";
const LOCK_TRIES: u32 = 100;
const LOCK_PAUSE: Duration = Duration::from_millis(10);

#[derive(Clone, Debug)]
pub struct Home {
    config: PathBuf,
    data: PathBuf,
}

impl Home {
    /// Everything in one folder.
    pub fn at(folder: PathBuf) -> Self {
        Self { config: folder.clone(), data: folder }
    }

    pub fn find() -> Self {
        match (std::env::var_os("BY_EAR_HOME"), etcetera::choose_base_strategy()) {
            (Some(folder), _) if !folder.is_empty() => Self::at(folder.into()),
            (_, Ok(base)) => {
                Self { config: base.config_dir().join(NAME), data: base.data_dir().join(NAME) }
            }
            (_, Err(_)) => Self::at(format!(".{NAME}").into()),
        }
    }

    pub fn history(&self) -> PathBuf {
        self.data.join("history")
    }

    pub fn locales(&self) -> PathBuf {
        self.data.join("locales")
    }

    pub fn model(&self, size: SpeechModel) -> PathBuf {
        self.data.join(format!("whisper-{size}"))
    }

    pub fn transcript(&self) -> PathBuf {
        self.data.join("transcripts").join(format!("{}.txt", jiff::ZonedDateTime::now().date()))
    }

    pub fn backups(&self) -> PathBuf {
        self.data.join("backups")
    }

    pub fn autosaves(&self) -> PathBuf {
        self.data.join("autosaves")
    }

    pub fn folder(&self, collection: Collection) -> (PathBuf, Naming) {
        match collection {
            Collection::Saves => (self.data.join("saves"), Naming::SAVE),
            Collection::Houses => (self.data.join("houses"), Naming::HOUSE),
            Collection::Drafts => (self.data.join("half-built"), Naming::DRAFT),
        }
    }

    pub fn path(&self, document: &Document) -> PathBuf {
        let named = |collection, name| {
            let (folder, naming) = self.folder(collection);
            saves::path(&folder, naming, name)
        };
        match document {
            Document::Settings => self.config.join("settings.toml"),
            Document::Dailies => self.data.join("dailies.json"),
            Document::Journal => self.data.join("journal.json"),
            Document::Scores => self.data.join("scores.json"),
            Document::Save(name) => named(Collection::Saves, name),
            Document::House(name) => named(Collection::Houses, name),
            Document::Draft(name) => named(Collection::Drafts, name),
            Document::Autosave { game, slot } => {
                self.autosaves().join(format!("{game}-{slot}.json"))
            }
        }
    }

    pub fn update(&self, document: &Document, change: Edit) -> Result<(), Fault> {
        let path = self.path(document);
        let _lock = self.wait_for_lock();
        let new = change(text::read(&path)?).map_err(|cause| text::fault(&path, cause))?;
        text::write(&path, &new)
    }

    /// Gives up after a second: a copy that is frozen must not freeze this one.
    fn wait_for_lock(&self) -> Option<File> {
        let file = text::open_to_append(&self.data.join(".lock")).ok()?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Err(fs::TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                _ => break,
            }
        }
        Some(file)
    }
}
