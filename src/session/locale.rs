//! The language in use: its messages, and its parser for the menu and for each mode.

use std::cell::{OnceCell, RefCell};
use std::sync::{Arc, LazyLock};

use itertools::Itertools;

use super::meta_verbs::{MetaVerb, grammar};
use super::table::Round;
use super::voice_words::VoiceWords;
use crate::engine::Grammar;
use crate::games::{self, Listing, Mode};
use crate::language::{Catalogue, Entry, Language, Tag};
use crate::parser::{Collision, Parser};

/// The vocabulary file that names the games and their modes.
const MENU: &str = "menu";

/// Built when it is first needed, so that no prompt waits for it.
pub type LazyParser = Arc<LazyLock<Parser, Box<dyn FnOnce() -> Parser + Send>>>;

pub struct Locale {
    pub catalogue: Catalogue,
    pub language: Language,
    /// Those that have been asked for. The one with no mode is the menu's.
    parsers: RefCell<Vec<(Option<&'static Mode>, LazyParser)>>,
    /// The last that was built for a grammar of a round's own.
    latest: RefCell<Option<(Grammar, LazyParser)>>,
    voice_words: OnceCell<VoiceWords>,
}

impl Locale {
    pub fn new(catalogue: Catalogue, tag: &Tag) -> Self {
        Self {
            parsers: RefCell::default(),
            latest: RefCell::default(),
            voice_words: OnceCell::new(),
            language: catalogue.open(tag),
            catalogue,
        }
    }

    pub fn switch_to(&mut self, tag: &Tag) {
        *self = Self::new(self.catalogue.clone(), tag);
    }

    pub fn voice_words(&self) -> &VoiceWords {
        self.voice_words.get_or_init(|| VoiceWords::of(&self.language))
    }

    /// For a grammar besides the modes' usual ones.
    pub fn parser_for(&self, game: Option<&'static Listing>, own: Grammar) -> LazyParser {
        let mut latest = self.latest.borrow_mut();
        latest.take_if(|(known, _)| *known != own);
        let build = || (own.clone(), self.lazy(game, own));
        Arc::clone(&latest.get_or_insert_with(build).1)
    }

    /// The one that has the words for a verb's nouns. Only the menu's has the games' names.
    pub fn parser_of(&self, verb: &str, round: Option<&Round>) -> LazyParser {
        self.parser(
            round.filter(|_| !matches!(verb.parse(), Ok(MetaVerb::Play | MetaVerb::Continue))),
        )
    }

    /// With no round, the menu's.
    pub fn parser(&self, round: Option<&Round>) -> LazyParser {
        let game = round.map(|round| round.game);
        if let Some(own) = round.and_then(|round| round.play.own_grammar()) {
            return self.parser_for(game, own);
        }
        let (mode, mut parsers) = (round.map(|round| round.mode), self.parsers.borrow_mut());
        let known = parsers.iter().position(|(own, _)| *own == mode).unwrap_or_else(|| {
            parsers.push((mode, self.lazy(game, round.map(Round::grammar).unwrap_or_default())));
            parsers.len() - 1
        });
        Arc::clone(&parsers[known].1)
    }

    fn lazy(&self, game: Option<&'static Listing>, own: Grammar) -> LazyParser {
        let (tag, all) = (self.language.tag().clone(), self.catalogue.clone());
        Arc::new(LazyLock::new(Box::new(move || parser(game, own, &all.open(&tag), &all))))
    }
}

fn parser(game: Option<&Listing>, own: Grammar, language: &Language, all: &Catalogue) -> Parser {
    let topics = ["common", "journal", game.map_or(MENU, |game| game.id)].into_iter();
    let topics = topics.chain(own.topics.clone()).chain(own.inquiry.map(|it| it.topic));
    let mut layers = language.vocabulary(&Vec::from_iter(topics));
    let is_own = |entry: &Entry| {
        entry.id.strip_prefix("noun-").is_some_and(|id| own.nouns.iter().any(|it| it.entry() == id))
    };
    for (layer, borrowed) in layers.iter_mut().zip(language.vocabulary(&own.borrows)) {
        layer.entries.extend(borrowed.entries.into_iter().filter(is_own));
    }
    if let Some(game) = game {
        let is_mode = |id: &str| id.strip_prefix("noun-").is_some_and(|id| game.mode(id).is_some());
        for (layer, menu) in layers.iter_mut().zip(language.vocabulary(&[MENU])) {
            layer.entries.extend(menu.entries.into_iter().filter(|entry| is_mode(&entry.id)));
        }
    }
    if let Some(first) = layers.first_mut() {
        let names = own.nouns.iter().filter_map(|noun| {
            Some(Entry::name(&noun.id, noun.kind.0, &language.phrase(noun.name.as_ref()?)))
        });
        first.entries.splice(..0, names);
        first.entries.extend(all.names(language.tag()).entries);
    }
    Parser::new(own.over(grammar(game, all)), &layers)
}

/// The command words of a language that collide, in the menu or in any game.
pub fn collisions(language: &Language, catalogue: &Catalogue) -> Vec<Collision> {
    let modes = games::modes(None).map(|mode| (mode.game, (mode.grammar)())).dedup();
    let scenes = modes.map(|(game, own)| (games::find(game), own)).chain([Default::default()]);
    let parsers = scenes.map(|(game, own)| parser(game, own, language, catalogue));
    parsers.flat_map(|parser| parser.collisions()).sorted().dedup().collect()
}
