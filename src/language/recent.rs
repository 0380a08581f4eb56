//! What was last put into words, as the same rooms and options keep coming.

use std::cell::RefCell;
use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

const MOST_KEPT: usize = 128;

/// Filed by a hash of what decides the words, so that looking them up copies nothing.
pub(super) struct Recent<Source, Words>(RefCell<FxHashMap<u64, (Source, Words)>>);

impl<Source, Words: Clone> Recent<Source, Words> {
    pub fn new() -> Self {
        Self(RefCell::default())
    }

    pub fn get(&self, key: impl Hash, is_it: impl Fn(&Source) -> bool) -> Option<Words> {
        let kept = self.0.borrow();
        let (source, words) = kept.get(&FxBuildHasher.hash_one(key))?;
        is_it(source).then(|| words.clone())
    }

    pub fn keep(&self, key: impl Hash, source: Source, words: Words) {
        let mut kept = self.0.borrow_mut();
        if kept.len() == MOST_KEPT {
            kept.clear();
        }
        kept.insert(FxBuildHasher.hash_one(key), (source, words));
    }
}
