//! Command words that a translation has given to two things which the parser cannot tell apart.

use std::collections::BTreeMap;

use super::Parser;
use super::lexicon::Phrase;
use super::sense::Sense;
use crate::engine::Object;
use crate::language::Place;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Collision {
    pub place: Place,
    pub words: String,
    /// Where the same words stand for something else.
    pub other: Place,
}

impl Parser {
    /// Collisions in the language's own layer. A game may take over a common word, so long as it
    /// is not the first of its list, which help and suggestions use.
    pub fn collisions(&self) -> Vec<Collision> {
        let mut alike: BTreeMap<_, Vec<&Phrase>> = BTreeMap::new();
        for phrase in self.lexicon.phrases().filter(|phrase| phrase.layer == 0) {
            alike.entry((&phrase.head, &phrase.tail)).or_default().push(phrase);
        }
        let mut collisions = Vec::new();
        for phrases in alike.values() {
            for (index, later) in phrases.iter().enumerate() {
                let collides = |earlier: &&&Phrase| match (&*earlier.sense, &*later.sense) {
                    (Sense::Noun(a), Sense::Noun(b)) => {
                        a.id != b.id && a.kind == b.kind && earlier.is_main && later.is_main
                    }
                    (a, b) => {
                        let is_vital = earlier.is_main && matches!(a, Sense::Verb(..));
                        clash(a, b) && (earlier.place.file == later.place.file || is_vital)
                    }
                };
                collisions.extend(phrases[..index].iter().find(collides).map(|other| Collision {
                    place: later.place.clone(),
                    words: later.written.clone(),
                    other: other.place.clone(),
                }));
            }
        }
        collisions
    }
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
