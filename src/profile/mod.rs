//! What outlives a round: settings, scores and saves. The files are behind [`Storage`].

mod autosave;
mod backup;
mod capabilities;
mod dailies;
mod fault;
mod formats;
mod journal;
mod memory;
mod save;
mod save_name;
mod scores;
mod settings;
mod storage;

pub use backup::{Backup, Named};
pub use capabilities::Capabilities;
pub use dailies::{Attempt, Dailies};
pub use fault::{Cause, Fault, LARGEST_BACKUP, LARGEST_FILE, quote};
pub use formats::{DRAFT, Record};
pub use journal::Journal;
pub use memory::Memory;
pub use save::{Notes, Save, Standing, Try};
pub use save_name::{Naming, SaveName};
pub use scores::Scores;
pub use settings::{Allowed, Change, Setting, Settings, Value, Verbosity, Word};
pub use storage::{Collection, Document, Edit, Rewrite, Storage};

use crate::engine::Line;
use crate::language::Catalogue;

/// A file, with the text that it had, if it was there.
pub type Replaced = (Document, Option<String>);

/// Unless the front end [remembers](Capabilities::remembers), only what the player asks for
/// by name is ever written: a save, a house or a backup.
pub struct Profile {
    storage: Box<dyn Storage>,
    settings: Settings,
    /// A game, and what its autosave is to be.
    due: Option<(&'static str, Option<Save>)>,
    has_told_of_fault: bool,
    /// The games whose first round has begun.
    played: Vec<String>,
    /// The one of those that the scores file has yet to hear of.
    unrecorded: Option<&'static str>,
    /// These stand in for their files, where nothing is remembered.
    dailies: Dailies,
    journal: Journal,
    /// The files that the last event changed, as they were before, in case it was misheard.
    replaced: Vec<Replaced>,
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
        let mut profile = Self {
            storage,
            settings,
            due: None,
            has_told_of_fault: false,
            played: vec![],
            unrecorded: None,
            dailies: Dailies::default(),
            journal: Journal::default(),
            replaced: Vec::new(),
        };
        match profile.remembers().then(|| profile.record::<Scores>()) {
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
        // Another copy, or a backup, may have added it since the start.
        let is_recorded = || self.record().is_ok_and(|it: Scores| it.games.contains_key(game));
        if self.played.iter().any(|it| it == game) || self.remembers() && is_recorded() {
            return false;
        }
        self.played.push(game.to_owned());
        self.unrecorded = self.remembers().then_some(game);
        true
    }

    /// This waits until the player has done something, so that no first prompt waits for the disk.
    fn record_first_round(&mut self) {
        let Some(game) = self.unrecorded.take() else { return };
        // Failing costs only a second introduction, and the autosave will report the cause.
        let note =
            move |text| Scores::rewrite(text, |it| _ = it.games.entry(game.into()).or_default());
        self.storage.update_in_background(Document::Scores, Box::new(note));
    }

    pub fn record<R: Record>(&self) -> Result<R, Fault> {
        self.load(&R::FILE, R::read).map(Option::unwrap_or_default)
    }

    pub fn change_record<R: Record>(
        &mut self,
        mut change: impl FnMut(&mut R),
    ) -> Result<(), Fault> {
        self.storage.update(&R::FILE, &mut |text| R::rewrite(text, &mut change))
    }

    pub fn dailies(&self) -> Result<Dailies, Fault> {
        if self.remembers() { self.record() } else { Ok(self.dailies.clone()) }
    }

    pub fn journal(&self) -> Result<Journal, Fault> {
        if self.remembers() { self.record() } else { Ok(self.journal.clone()) }
    }

    pub fn change_journal(&mut self, mut change: impl FnMut(&mut Journal)) -> Result<(), Fault> {
        if self.remembers() {
            return self.change_record(change);
        }
        change(&mut self.journal);
        Ok(())
    }

    /// Whether it counts.
    pub fn note_attempt(&mut self, own: Try, attempt: Attempt) -> Result<bool, Fault> {
        if !self.remembers() {
            return Ok(self.dailies.note(own, attempt));
        }
        let mut counts = false;
        self.change_record(|dailies: &mut Dailies| counts = dailies.note(own, attempt))?;
        Ok(counts)
    }

    /// No try can finish the day after this.
    pub fn forfeit(&mut self, own: Try) -> Result<(), Fault> {
        self.note_replacing(&Document::Dailies);
        self.note_attempt(own, Attempt::Unfinished { mark: None }).map(drop)
    }

    pub fn files(&self) -> &dyn Storage {
        &*self.storage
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
        let (mut is_taken, mut before) = (false, None);
        let written = self.storage.update(document, &mut |old| {
            is_taken = old.is_some() && old.as_deref() != expected;
            before = old;
            if is_taken { Err(Cause::Forbidden) } else { Ok(text.to_owned()) }
        });
        // A half-built house goes back by its own steps.
        if written.is_ok() && !matches!(document, Document::Draft(_)) {
            self.replaced.push((document.clone(), before));
        }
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
        self.note_replacing(document);
        self.storage.remove(document)
    }

    fn note_replacing(&mut self, document: &Document) {
        self.replaced.extend(self.storage.read(document).map(|text| (document.clone(), text)));
    }

    /// What has been written over or thrown away since the last call, the earliest first.
    pub fn take_replaced(&mut self) -> Vec<Replaced> {
        std::mem::take(&mut self.replaced)
    }

    pub fn put_back(&mut self, (document, text): &Replaced) -> Result<(), Fault> {
        match text {
            Some(text) => self.storage.update(document, &mut |_| Ok(text.clone())),
            None => self.storage.remove(document),
        }
    }

    /// Replaces nothing but another save.
    pub fn save(&mut self, name: &SaveName, save: &Save) -> Result<(), Fault> {
        let mut replace =
            |old: Option<String>| old.as_deref().map(Save::read).transpose().map(|_| save.write());
        let file = Document::Save(name.clone());
        self.note_replacing(&file);
        self.storage.update(&file, &mut replace)
    }
}
