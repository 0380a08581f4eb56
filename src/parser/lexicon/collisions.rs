//! Command words that a translation has given to two things which the parser cannot tell apart.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Lexicon, Phrase, Sense};
use crate::engine::Object;
use crate::language::Place;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Collision {
    pub place: Place,
    pub words: String,
    /// Where the same words stand for something else.
    pub other: Place,
}

/// Collisions in the language's own layer. A game may take over a common word, so long as it is not
/// the first of its list, which help and suggestions use.
pub fn collisions(lexicon: &Lexicon) -> Vec<Collision> {
    let mut alike: BTreeMap<_, Vec<(bool, Phrase)>> = BTreeMap::new();
    for list in lexicon.lists.iter().filter(|list| list.layer == 0) {
        for (index, phrase) in lexicon.phrases(list).enumerate() {
            let words = (phrase.head.clone(), phrase.tail.clone());
            let group = alike.entry(words).or_default();
            if group.last().is_none_or(|(_, last)| !Arc::ptr_eq(&last.list, list)) {
                group.push((index == 0, phrase));
            }
        }
    }
    let place = |phrase: &Phrase| phrase.list.entry.place.clone();
    let mut collisions = Vec::new();
    for phrases in alike.values() {
        for (index, (is_later_main, later)) in phrases.iter().enumerate() {
            let collides =
                |(is_main, earlier): &&(bool, Phrase)| match (earlier.sense(), later.sense()) {
                    (Sense::Noun(a), Sense::Noun(b)) => {
                        a.id != b.id && a.kind == b.kind && *is_main && *is_later_main
                    }
                    (a, b) => {
                        let is_vital = *is_main && matches!(a, Sense::Verb(..));
                        clash(a, b) && (place(earlier).file == place(later).file || is_vital)
                    }
                };
            collisions.extend(phrases[..index].iter().find(collides).map(|(_, other)| Collision {
                place: place(later),
                words: later.written.clone(),
                other: place(other),
            }));
        }
    }
    collisions
}

/// Two verbs may share a word if the object tells them apart.
fn clash(a: &Sense, b: &Sense) -> bool {
    let is_whole = |sense: &Sense| match sense {
        Sense::Verb(verb, implied) => verb.object == Object::None || implied.is_some(),
        other => matches!(other, Sense::Quip(_)),
    };
    match (a, b) {
        (Sense::Verb(a, x), Sense::Verb(b, y)) if a.id == b.id && x == y => false,
        (Sense::Quip(a), Sense::Quip(b)) => a != b,
        (Sense::Number(a), Sense::Number(b)) => a != b,
        _ => is_whole(a) && is_whole(b),
    }
}
