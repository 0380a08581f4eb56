//! What outlives a round: settings, scores and saves. The files are behind [`Storage`].

mod autosave;
mod backup;
mod capabilities;
mod dailies;
mod fault;
mod formats;
mod memory;
mod naming;
mod save;
mod save_name;
mod scores;
mod settings;
mod storage;

pub use backup::{Backup, Named};
pub use capabilities::Capabilities;
pub use dailies::{Attempt, Dailies};
pub use fault::{Cause, Fault, LARGEST_BACKUP, LARGEST_FILE, quote};
pub use formats::DRAFT;
pub use memory::Memory;
pub use naming::Naming;
pub use save::{Notes, Save, Standing, Try};
pub use save_name::SaveName;
pub use scores::Scores;
pub use settings::{Allowed, Change, Setting, Settings, Value, Verbosity, Word};
pub use storage::{Collection, Document, Rewrite, Storage};

use crate::engine::Line;
use crate::language::Catalogue;
use autosave::Autosave;

/// Unless the front end [remembers](Capabilities::remembers), only what the player asks for
/// by name is ever written: a save, a house or a backup.
pub struct Profile {
    storage: Box<dyn Storage>,
    settings: Settings,
    autosave: Autosave,
    /// The games whose first round has begun.
    played: Vec<String>,
    /// The one of those that the scores file has yet to hear of.
    unrecorded: Option<&'static str>,
    /// Stands in for the file, where nothing is remembered.
    dailies: Dailies,
    /// What the last event threw away, in case it was misheard.
    discarded: Vec<(Document, String)>,
}

impl Profile {
    /// What cannot be read is told in `complaints`.
    pub fn open(
        storage: Box<dyn Storage>,
        flags: Settings,
        capabilities: Capabilities,
        catalogue: &Catalogue,
        complaints: &mut Vec<Line>,
    ) -> Self {
        let mut settings = Settings::read(&*storage, catalogue, complaints);
        settings.override_with(flags, capabilities);
        let autosave = Autosave::default();
        let mut profile = Self {
            storage,
            settings,
            autosave,
            played: vec![],
            unrecorded: None,
            dailies: Dailies::default(),
            discarded: Vec::new(),
        };
        match profile.remembers().then(|| profile.scores()) {
            Some(Ok(scores)) => profile.played = scores.games.into_keys().collect(),
            Some(Err(fault)) => complaints.push(fault.on_reading()),
            None => {}
        }
        profile
    }

    pub fn remembers(&self) -> bool {
        self.settings.capabilities.remembers
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// `level` tells what the player has set for their system.
    pub fn note_usual_levels(&mut self, level: impl Fn(Setting) -> Option<u32>) {
        let usual = |setting| Some((setting, Value::Number(level(setting)?)));
        self.settings.usual = Setting::OF_THE_VOICE.into_iter().filter_map(usual).collect();
    }

    /// Takes effect even if it cannot be kept.
    pub fn change(&mut self, change: Change) -> Result<(), Fault> {
        self.settings.apply(change);
        if !self.remembers() {
            return Ok(());
        }
        self.storage.update(&Document::Settings, &mut |old| change.write(old))
    }

    pub fn is_new(&self) -> bool {
        self.remembers() && self.played.is_empty()
    }

    /// Whether this is the player's first round of the game.
    pub fn note_played(&mut self, game: &'static str) -> bool {
        let is_first = !self.played.iter().any(|played| played == game);
        if is_first {
            self.played.push(game.to_owned());
            self.unrecorded = self.remembers().then_some(game);
        }
        is_first
    }

    pub fn scores(&self) -> Result<Scores, Fault> {
        let scores = Scores::read(self.storage.read(&Document::Scores)?);
        scores.map_err(|cause| self.storage.fault(&Document::Scores, cause))
    }

    pub fn change_scores(&mut self, mut change: impl FnMut(&mut Scores)) -> Result<Scores, Fault> {
        let mut scores = Scores::default();
        self.storage.update(&Document::Scores, &mut |text| {
            scores = Scores::read(text)?;
            change(&mut scores);
            Ok(scores.write())
        })?;
        Ok(scores)
    }

    pub fn dailies(&self) -> Result<Dailies, Fault> {
        if !self.remembers() {
            return Ok(self.dailies.clone());
        }
        let dailies = Dailies::read(self.storage.read(&Document::Dailies)?);
        dailies.map_err(|cause| self.storage.fault(&Document::Dailies, cause))
    }

    pub fn change_dailies(
        &mut self,
        mut change: impl FnMut(&mut Dailies),
    ) -> Result<&Dailies, Fault> {
        if !self.remembers() {
            change(&mut self.dailies);
            return Ok(&self.dailies);
        }
        self.storage.update(&Document::Dailies, &mut |text| {
            self.dailies = Dailies::read(text)?;
            change(&mut self.dailies);
            Ok(self.dailies.write())
        })?;
        Ok(&self.dailies)
    }

    /// No try can finish the day after this.
    pub fn forfeit(&mut self, own: Try) -> Result<(), Fault> {
        self.note_discarding(&Document::Dailies);
        self.change_dailies(|dailies| _ = dailies.note(own, Attempt::Unfinished { mark: None }))?;
        Ok(())
    }

    /// The newest first.
    pub fn names(&self, collection: Collection) -> Result<Vec<SaveName>, Fault> {
        self.storage.names(collection)
    }

    pub fn read(&self, document: &Document) -> Result<Option<String>, Fault> {
        self.storage.read(document)
    }

    pub fn path(&self, document: &Document) -> String {
        self.storage.path(document)
    }

    /// What `read` makes of a file, if there is one.
    pub fn load<T>(
        &self,
        document: &Document,
        read: impl FnOnce(&str) -> Result<T, Cause>,
    ) -> Result<Option<T>, Fault> {
        let loaded = self.storage.read(document)?.as_deref().map(read);
        loaded.transpose().map_err(|cause| self.storage.fault(document, cause))
    }

    /// Writes a file if there is none, or if it is as `expected`, and says whether it did. The
    /// look and the write are one step, as another copy of the program may be writing too.
    pub fn write_over(
        &mut self,
        document: &Document,
        expected: Option<&str>,
        text: &str,
    ) -> Result<bool, Fault> {
        let mut is_taken = false;
        let written = self.storage.update(document, &mut |old| {
            is_taken = old.is_some() && old.as_deref() != expected;
            if is_taken { Err(Cause::Forbidden) } else { Ok(text.to_owned()) }
        });
        if is_taken { Ok(false) } else { written.map(|()| true) }
    }

    /// Gives the name that it has: this one or, if something else has that, this one with a number.
    pub fn add(
        &mut self,
        collection: Collection,
        wanted: &SaveName,
        text: &str,
    ) -> Result<SaveName, Fault> {
        for name in wanted.and_numbered() {
            if self.write_over(&collection.document(&name), Some(text), text)? {
                return Ok(name);
            }
        }
        unreachable!("the numbers never run out")
    }

    pub fn discard(&mut self, document: &Document) -> Result<(), Fault> {
        self.note_discarding(document);
        self.storage.remove(document)
    }

    fn note_discarding(&mut self, document: &Document) {
        let text = self.storage.read(document).ok().flatten();
        self.discarded.extend(text.map(|text| (document.clone(), text)));
    }

    /// What has been thrown away since the last call.
    pub fn take_discarded(&mut self) -> Vec<(Document, String)> {
        std::mem::take(&mut self.discarded)
    }

    pub fn put_back(&mut self, document: &Document, text: &str) -> Result<(), Fault> {
        self.storage.update(document, &mut |_| Ok(text.to_owned()))
    }

    /// Replaces nothing but another save.
    pub fn save(&mut self, name: &SaveName, save: &Save) -> Result<(), Fault> {
        let mut replace =
            |old: Option<String>| old.as_deref().map(Save::read).transpose().map(|_| save.write());
        self.storage.update(&Document::Save(name.clone()), &mut replace)
    }

    /// See [`Storage::autosaves`]. The half-built houses come last.
    pub fn kept(&self) -> Vec<Document> {
        if !self.remembers() {
            return Vec::new();
        }
        let drafts = self.storage.names(Collection::Drafts).unwrap_or_default();
        self.storage
            .autosaves()
            .into_iter()
            .chain(drafts.into_iter().map(Document::Draft))
            .collect()
    }

    pub fn is_in_use(&self, autosave: &Document) -> bool {
        self.storage.is_in_use(autosave)
    }

    pub fn claimed(&self) -> Option<Document> {
        self.storage.claimed()
    }

    /// See [`Storage::claim`].
    pub fn claim(&mut self, autosave: Option<&Document>) -> bool {
        self.autosave.flush(&mut *self.storage);
        self.storage.claim(autosave)
    }

    /// With no save, the game's autosave is removed.
    pub fn autosave(&mut self, game: &'static str, save: impl FnOnce() -> Option<Save>) {
        if self.remembers() {
            self.autosave.replace(&mut *self.storage, game, save());
        }
    }

    /// Waits for the autosave, and gives whether it is safely stored.
    pub fn finish_autosave(&mut self) -> bool {
        self.autosave.flush(&mut *self.storage);
        self.remembers() && self.storage.finish_autosave().is_none()
    }

    /// Writes what has been put off, once the player has done something, so that no first prompt
    /// waits for the disk. A failing autosave is given once, and not at every turn.
    pub fn settle(&mut self) -> Option<Fault> {
        if let Some(game) = self.unrecorded.take() {
            // Failing costs only a second introduction, and the autosave will report the cause.
            let note = move |text| {
                let mut scores = Scores::read(text)?;
                scores.games.entry(game.into()).or_default();
                Ok(scores.write())
            };
            self.storage.update_in_background(Document::Scores, Box::new(note));
        }
        self.autosave.flush(&mut *self.storage);
        self.autosave.untold_fault(&mut *self.storage)
    }
}
