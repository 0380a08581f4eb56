//! Which verbs and nouns a game has, and how they fit together. The words are in `locales/`.

use super::Line;

/// A class of nouns, such as rooms or toys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind(pub &'static str);

#[derive(Clone, Debug, PartialEq)]
pub struct Noun {
    pub id: String,
    pub kind: Kind,
    /// Where the vocabulary has its words, if not under its id.
    pub listed_as: Option<&'static str>,
    /// What it is called, if it must answer to that before any other noun of its kind does.
    pub name: Option<Line>,
}

impl Noun {
    pub fn new(id: &str, kind: Kind) -> Self {
        Self { id: id.to_owned(), kind, listed_as: None, name: None }
    }

    pub fn entry(&self) -> &str {
        self.listed_as.unwrap_or(&self.id)
    }
}

/// Yes-or-no questions that are moves in the game. A sentence that is one is no order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Inquiry {
    pub verb: Verb,
    /// The vocabulary file that has their words.
    pub topic: &'static str,
    /// What may be asked about by name.
    pub places: Kind,
    /// Places that may be named, though there is none such.
    pub lacks: Kind,
    /// The noun for the place where the player is.
    pub here: &'static str,
    /// The free verb for a question about places themselves: "is the kitchen upstairs?"
    pub about_places: Verb,
    /// A question that names a noun of these kinds is not one of these.
    pub others: &'static [Kind],
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verb {
    pub id: &'static str,
    pub object: Object,
    /// Nouns that may go with the verb, and support that reading, but add nothing to the command:
    /// the dog in "pet the dog".
    pub about: &'static [Kind],
    pub stakes: Stakes,
    pub takes_all: bool,
    pub manner: Manner,
}

/// How a verb behaves among the other commands of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Plain,
    /// It goes back on play, as "undo" does.
    TakesBack,
    /// Twice in one breath is only emphasis.
    SaidOnce,
    /// So it is with "help", and an act that is named right after it is only asked about.
    Explains,
    /// Yes. Like no, it is said once, and is only small talk unless something was asked.
    Agreement,
    Refusal,
}

/// What a verb takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Object {
    None,
    /// A noun of these kinds, or nothing.
    Optional(&'static [Kind]),
    /// A destination or the like. If it is missing, the player is asked.
    Needed(&'static [Kind]),
    /// A thing. If it is missing, the one at hand is meant; with none at hand the verb goes alone.
    AtHand(&'static [Kind]),
    /// Every number, and every noun of these kinds, in the order typed. There must be one.
    Terms(&'static [Kind]),
    /// Any noun at all, or else a word that the game does not know.
    Anything,
    /// The player's own words, if there are any, up to the next command.
    Text,
    /// The rest of the line as typed, commands and all.
    Rest,
}

/// How much harm it does to read this verb where it was not meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stakes {
    /// Also small talk ("help me find it", "okay, go"), so it gives way to any other verb.
    Passing,
    Free,
    /// It takes no turn, but outlasts the reply: a setting, a save, leaving.
    Lasting,
    /// A doubtful reading is asked about first.
    Costly,
}

impl Verb {
    pub const fn new(id: &'static str, stakes: Stakes, object: Object) -> Self {
        Self { id, object, about: &[], stakes, takes_all: false, manner: Manner::Plain }
    }

    pub const fn costly(id: &'static str, object: Object) -> Self {
        Self::new(id, Stakes::Costly, object)
    }

    pub const fn free(id: &'static str, object: Object) -> Self {
        Self::new(id, Stakes::Free, object)
    }

    pub const fn about(self, about: &'static [Kind]) -> Self {
        Self { about, ..self }
    }

    /// "All" stays in the command. After other verbs it becomes one command for each thing at hand.
    pub const fn or_all(self) -> Self {
        Self { takes_all: true, ..self }
    }

    pub fn kinds(&self) -> &'static [Kind] {
        match self.object {
            Object::Optional(kinds)
            | Object::Needed(kinds)
            | Object::AtHand(kinds)
            | Object::Terms(kinds) => kinds,
            Object::None | Object::Anything | Object::Text | Object::Rest => &[],
        }
    }

    pub fn stands_alone(&self) -> bool {
        matches!(self.object, Object::None | Object::Optional(_)) || self.takes_text()
    }

    pub fn takes(&self, kind: Kind) -> bool {
        self.object == Object::Anything || self.kinds().contains(&kind)
    }

    pub fn goes_with(&self, kind: Kind) -> bool {
        self.takes(kind) || self.about.contains(&kind)
    }

    /// Whether it means nothing until it is told where or what, as with "go".
    pub fn is_aimed(&self) -> bool {
        matches!(self.object, Object::Needed(_) | Object::Terms(_))
    }

    pub fn takes_no_turn(&self) -> bool {
        matches!(self.stakes, Stakes::Free | Stakes::Lasting)
    }

    /// Whether it changes anything, and so is done only on an order.
    pub fn acts(&self) -> bool {
        self.stakes >= Stakes::Lasting || self.manner == Manner::Agreement
    }

    /// Whether it reaches beyond one move, and so needs every word around it accounted for.
    pub fn is_weighty(&self) -> bool {
        self.stakes == Stakes::Lasting
            || matches!(self.manner, Manner::TakesBack | Manner::Agreement)
    }

    pub fn is_answer(&self) -> bool {
        matches!(self.manner, Manner::Agreement | Manner::Refusal)
    }

    pub fn is_motion(&self) -> bool {
        self.is_aimed() && self.stakes == Stakes::Costly && !self.kinds().is_empty()
    }

    pub fn takes_text(&self) -> bool {
        matches!(self.object, Object::Text | Object::Rest)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grammar {
    /// Where a word could be several verbs that fit equally well, the first listed wins.
    pub verbs: Vec<Verb>,
    pub nouns: Vec<Noun>,
    /// The verb that a noun of each kind means when it is typed alone.
    pub bare: Vec<(Kind, &'static str)>,
    /// Those who may be spoken to by name.
    pub listeners: Vec<Kind>,
    /// Vocabulary files that it needs besides the game's own.
    pub topics: Vec<&'static str>,
    /// Vocabulary files of which it needs only the words for its own nouns.
    pub borrows: Vec<&'static str>,
    pub inquiry: Option<Inquiry>,
}

impl Grammar {
    pub fn new(verbs: &[Verb]) -> Self {
        Self { verbs: verbs.to_vec(), ..Self::default() }
    }

    pub fn nouns(mut self, kind: Kind, ids: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.nouns.extend(ids.into_iter().map(|id| Noun::new(id.as_ref(), kind)));
        self
    }

    pub fn bare(mut self, kind: Kind, verb: &'static str) -> Self {
        self.bare.push((kind, verb));
        self
    }

    pub fn listener(mut self, kind: Kind) -> Self {
        self.listeners.push(kind);
        self
    }

    /// Adds a more general grammar. A verb or noun that both have stays this one's.
    pub fn over(mut self, general: Self) -> Self {
        for verb in general.verbs {
            if self.verb(verb.id).is_none() {
                self.verbs.push(verb);
            }
        }
        for noun in general.nouns {
            if self.nouns_named(&noun.id).all(|own| own.kind != noun.kind) {
                self.nouns.push(noun);
            }
        }
        self.bare.extend(general.bare);
        self
    }

    pub fn verb(&self, id: &str) -> Option<&Verb> {
        self.verbs.iter().find(|verb| verb.id == id)
    }

    pub fn has_noun(&self, id: &str) -> bool {
        self.nouns_named(id).next().is_some()
    }

    pub fn fits(&self, verb: &Verb, noun: &str) -> bool {
        self.nouns_named(noun).any(|noun| verb.takes(noun.kind))
    }

    /// One id may be of several kinds: "normal" is a mode and a verbosity.
    pub fn nouns_named(&self, id: &str) -> impl Iterator<Item = &Noun> {
        self.nouns.iter().filter(move |noun| noun.id == id)
    }
}
