//! What was last put into words, as the same rooms and options keep coming.

use std::cell::RefCell;
use std::hash::Hash;

use rustc_hash::FxHashMap;

const MOST_KEPT: usize = 256;

/// Each key's words, in the one `Style` that they were last wanted in.
pub(super) struct Recent<Key, Style, Words>(RefCell<FxHashMap<Key, (Style, Words)>>);

impl<Key: Clone + Eq + Hash, Style: PartialEq, Words: Clone> Recent<Key, Style, Words> {
    pub fn new() -> Self {
        Self(RefCell::default())
    }

    pub fn get(&self, key: &Key, style: Style) -> Option<Words> {
        self.0.borrow().get(key).filter(|(own, _)| *own == style).map(|(_, words)| words.clone())
    }

    pub fn keep(&self, key: &Key, style: Style, words: &Words) {
        let mut kept = self.0.borrow_mut();
        if kept.len() == MOST_KEPT {
            kept.clear();
        }
        kept.insert(key.clone(), (style, words.clone()));
    }
}
