//! The profile, in a browser's storage, which may be refused, full, or shared with another tab.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

use itertools::Itertools;

use super::browser::{Browser, Refused};
use crate::engine::Line;
use crate::profile::{Cause, Collection, Document, Edit, Fault, SaveName, Storage};

const AUTOSAVE: &str = "autosave:";
/// Lists the saves' keys, the newest first.
const RECENT: &str = "recent";
/// In the tab's own storage: the key of the round that it last played.
const OWN: &str = "own";

/// Clones share their state.
#[derive(Clone)]
pub struct BrowserStorage {
    browser: Rc<dyn Browser>,
    state: Rc<RefCell<State>>,
}

#[derive(Default)]
struct State {
    /// Settings that could not be stored. They last as long as the tab.
    unstored: BTreeMap<String, String>,
    /// This tab's autosave, with the text that it last knew to be there.
    own: Option<(Document, Option<String>)>,
    has_autosave_failed: bool,
    /// Each notice is given once. Those from `told` on have yet to be.
    notices: Vec<&'static str>,
    told: usize,
}

impl BrowserStorage {
    pub fn new(browser: Rc<dyn Browser>) -> Self {
        Self { browser, state: Rc::default() }
    }

    pub fn notice(&self, id: &'static str) {
        let notices = &mut self.state.borrow_mut().notices;
        notices.extend((!notices.contains(&id)).then_some(id));
    }

    pub fn take_notices(&self) -> Vec<Line> {
        let State { notices, told, .. } = &mut *self.state.borrow_mut();
        notices[std::mem::replace(told, notices.len())..].iter().map(|id| Line::new(*id)).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        let unstored = self.state.borrow().unstored.get(key).cloned();
        let stored = || self.browser.read(key).inspect_err(|_| self.notice("page-storage-failed"));
        unstored.or_else(|| stored().ok()?)
    }

    fn put(&self, key: &str, text: Option<&str>) -> Result<(), Refused> {
        self.browser.write(key, text).inspect_err(|_| self.notice("page-storage-failed"))?;
        self.state.borrow_mut().unstored.remove(key);
        let keys = self.newest_first().into_iter().sorted_by_key(|other| other != key).join("\n");
        // Failing costs only the order.
        let _ = self.browser.write(RECENT, Some(&keys));
        Ok(())
    }

    fn newest_first(&self) -> Vec<String> {
        let recent = self.get(RECENT).unwrap_or_default();
        let place = |key: &String| recent.lines().position(|it| it == key).unwrap_or(usize::MAX);
        let keys = self.browser.keys().unwrap_or_default().into_iter();
        keys.filter(|key| key.contains(':')).sorted_by_cached_key(place).collect()
    }

    /// This tab's autosave of the game, unless another tab has since written over it.
    fn own_slot(&self, wanted: &str) -> Option<Document> {
        let (slot, known) = self.state.borrow().own.clone().filter(|it| it.0.is_slot_of(wanted))?;
        let is_unchanged = self.get(&key(&slot)) == known;
        if !is_unchanged {
            self.notice("page-second-tab");
        }
        is_unchanged.then_some(slot)
    }

    fn set_own(&self, own: Option<(Document, Option<String>)>) {
        let own_key = own.as_ref().map(|(slot, _)| key(slot));
        self.browser.hold(own_key.as_deref());
        self.browser.note(OWN, own_key.as_deref());
        self.state.borrow_mut().own = own;
    }
}

/// Players' browsers hold these keys: never change one.
fn key(document: &Document) -> String {
    match document {
        Document::Settings => "settings".to_owned(),
        Document::Dailies => "dailies".to_owned(),
        Document::Journal => "journal".to_owned(),
        Document::Scores => "scores".to_owned(),
        Document::Save(name) => format!("save:{}", name.as_str()),
        Document::House(name) => format!("house:{}", name.as_str()),
        Document::Draft(name) => format!("half-built:{}", name.as_str()),
        Document::Autosave { game, slot } => format!("{AUTOSAVE}{game}:{slot}"),
    }
}

impl Storage for BrowserStorage {
    fn read(&self, document: &Document) -> Result<Option<String>, Fault> {
        Ok(self.get(&key(document)))
    }

    fn update(&mut self, document: &Document, change: Edit) -> Result<(), Fault> {
        let text = change(self.read(document)?).map_err(|cause| self.fault(document, cause))?;
        let is_first_save = self.names(Collection::Saves)?.is_empty();
        match (self.put(&key(document), Some(&text)), document) {
            (Err(Refused), Document::Settings) => {
                self.state.borrow_mut().unstored.insert(key(document), text);
            }
            (Err(Refused), _) => return Err(self.fault(document, Cause::Browser)),
            (Ok(()), Document::Save(_)) if is_first_save => self.notice("page-storage-fades"),
            (Ok(()), _) => {}
        }
        Ok(())
    }

    fn remove(&mut self, document: &Document) -> Result<(), Fault> {
        self.put(&key(document), None).map_err(|Refused| self.fault(document, Cause::Browser))
    }

    fn path(&self, document: &Document) -> String {
        document.name().map_or_else(|| key(document), |name| name.as_str().to_owned())
    }

    fn names(&self, collection: Collection) -> Result<Vec<SaveName>, Fault> {
        let name = |own: &String| {
            SaveName::new(own.split_once(':')?.1).filter(|it| key(&collection.document(it)) == *own)
        };
        Ok(self.newest_first().iter().filter_map(name).collect())
    }

    fn autosaves(&self) -> Vec<Document> {
        let document = |key: &String| {
            let (game, slot) = key.strip_prefix(AUTOSAVE)?.split_once(':')?;
            Some(Document::Autosave { game: game.to_owned(), slot: slot.parse().ok()? })
        };
        let (mut keys, own) = (self.newest_first(), self.browser.recall(OWN));
        keys.sort_by_key(|key| Some(key) != own.as_ref());
        keys.iter().filter_map(document).collect()
    }

    /// Just after a reload, the tab may still seem to hold its own round.
    fn is_in_use(&self, autosave: &Document) -> bool {
        self.browser.is_held(&key(autosave)) && self.browser.recall(OWN) != Some(key(autosave))
    }

    fn claimed(&self) -> Option<Document> {
        self.state.borrow().own.as_ref().map(|(slot, _)| slot.clone())
    }

    /// A tab that lies forgotten must not lock a round away. So two may go on from one autosave,
    /// and the second to move takes a new slot.
    fn claim(&mut self, autosave: Option<&Document>) -> bool {
        self.set_own(autosave.map(|slot| (slot.clone(), self.get(&key(slot)))));
        true
    }

    fn keep(&mut self, game: &str, text: Option<String>) {
        let free = || Document::slots(game).find(|slot| self.get(&key(slot)).is_none());
        let slot = self.own_slot(game).or_else(|| text.as_ref().and_then(|_| free()));
        let Some(slot) = slot else { return };
        let is_kept = self.put(&key(&slot), text.as_deref()).is_ok();
        self.state.borrow_mut().has_autosave_failed = !is_kept;
        if is_kept {
            self.set_own(text.map(|text| (slot, Some(text))));
        }
    }

    /// The failure has a notice of its own, so only a player who is leaving need hear of it again.
    fn finish_autosave(&mut self) -> Option<Fault> {
        let has_failed = self.state.borrow().has_autosave_failed;
        has_failed.then(|| Fault { file: String::new(), cause: Cause::Browser })
    }
}
