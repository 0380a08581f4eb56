//! The language in use: its messages, and its parser for the menu and for each game.

use std::sync::{Arc, LazyLock};

use super::meta_verbs::grammar;
use crate::games::{self, Listing};
use crate::language::{Catalogue, Language, Tag};
use crate::parser::{Collision, Parser};

/// The vocabulary file that names the games and their modes.
const MENU: &str = "menu";

/// Built when it is first needed, so that no prompt waits for it.
pub type LazyParser = Arc<LazyLock<Parser, Box<dyn FnOnce() -> Parser + Send>>>;

pub struct Locale {
    catalogue: Catalogue,
    language: Language,
    /// In the order of [`scenes`].
    parsers: Vec<LazyParser>,
}

impl Locale {
    pub fn new(catalogue: Catalogue, tag: &Tag) -> Self {
        let lazy = |game| -> LazyParser {
            let (tag, all) = (tag.clone(), catalogue.clone());
            Arc::new(LazyLock::new(Box::new(move || parser(game, &all.open(&tag), &all))))
        };
        Self { parsers: scenes().map(lazy).collect(), language: catalogue.open(tag), catalogue }
    }

    pub fn switch_to(&mut self, tag: &Tag) {
        *self = Self::new(self.catalogue.clone(), tag);
    }

    pub fn catalogue(&self) -> &Catalogue {
        &self.catalogue
    }

    pub fn language(&self) -> &Language {
        &self.language
    }

    /// With no game, the menu's.
    pub fn parser(&self, game: Option<&Listing>) -> LazyParser {
        let is_wanted = |scene: Option<&Listing>| scene.map(|it| it.id) == game.map(|it| it.id);
        Arc::clone(&self.parsers[scenes().position(is_wanted).unwrap_or_default()])
    }
}

fn scenes() -> impl Iterator<Item = Option<&'static Listing>> {
    [None].into_iter().chain(games::ALL.iter().map(Some))
}

fn parser(game: Option<&Listing>, language: &Language, all: &Catalogue) -> Parser {
    let topics = ["common", game.map_or(MENU, |game| game.id)];
    let mut layers = language.vocabulary(&topics);
    if let Some(game) = game {
        let is_mode =
            |id: &str| id.strip_prefix("noun-").is_some_and(|id| game.modes.contains(&id));
        for (layer, menu) in layers.iter_mut().zip(language.vocabulary(&[MENU])) {
            layer.entries.extend(menu.entries.into_iter().filter(|entry| is_mode(&entry.id)));
        }
    }
    if let Some(own) = layers.first_mut() {
        own.entries.extend(all.names(language.tag()).entries);
    }
    Parser::new(grammar(game, all), &layers)
}

/// The command words of a language that collide, in the menu or in any game.
pub fn collisions(language: &Language, catalogue: &Catalogue) -> Vec<Collision> {
    let parsers = scenes().map(|game| parser(game, language, catalogue));
    let mut collisions: Vec<Collision> = parsers.flat_map(|parser| parser.collisions()).collect();
    collisions.sort();
    collisions.dedup();
    collisions
}
