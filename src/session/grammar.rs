//! The commands that work everywhere, and the parser for the present moment.

use std::cell::LazyCell;
use std::rc::Rc;

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Session;
use super::settings::{Setting, Word};
use crate::engine::{Direction, Grammar, Kind, Manner, Object, Stakes, Verb};
use crate::games::{self, Listing};
use crate::language::{Catalogue, Language, Tag};
use crate::parser::{Collision, Parser};

/// The vocabulary file that names the games and their modes.
const MENU: &str = "menu";

const GAME: Kind = Kind("game");
const MODE: Kind = Kind("mode");
const LANGUAGE: Kind = Kind("language");
const SETTING: Kind = Kind("setting");
const VALUE: Kind = Kind("value");
const SUBJECT: Kind = Kind("subject");

/// Where a word could be several of these, the first listed wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Common {
    Look,
    Examine,
    Exits,
    Options,
    Inventory,
    Status,
    Goal,
    Hint,
    Help,
    Map,
    Wait,
    Again,
    Undo,
    Yes,
    No,
    Next,
    Hush,
    Repeat,
    Review,
    Spell,
    Play,
    Restart,
    Replay,
    Tutorial,
    Menu,
    Pause,
    Quit,
    Save,
    Load,
    Saves,
    Scores,
    Settings,
    Set,
    Language,
    Faster,
    Slower,
    Louder,
    Quieter,
    Higher,
    Lower,
    Voice,
    Sounds,
    Keys,
    Alias,
    Unalias,
    Transcript,
}

/// What `help` can be asked about. The answer is the message `help-SUBJECT`.
pub const SUBJECTS: [&str; 3] = ["commands", "accessibility", "saving"];

impl Common {
    pub fn id(self) -> &'static str {
        self.into()
    }

    fn verb(self) -> Verb {
        let (stakes, object) = match self {
            Self::Yes | Self::No | Self::Next | Self::Hush => (Stakes::Passing, Object::None),
            Self::Help => (Stakes::Passing, Object::Optional(&[SUBJECT])),
            Self::Examine => (Stakes::Free, Object::Anything),
            Self::Wait | Self::Again | Self::Undo | Self::Restart | Self::Replay => {
                (Stakes::Costly, Object::None)
            }
            Self::Play => (Stakes::Costly, Object::Terms(&[GAME, MODE])),
            Self::Tutorial => (Stakes::Free, Object::Optional(&[GAME])),
            Self::Save | Self::Spell | Self::Unalias => (Stakes::Free, Object::Text),
            Self::Load => (Stakes::Costly, Object::Text),
            Self::Alias => (Stakes::Free, Object::Rest),
            Self::Set => (Stakes::Free, Object::Terms(&[SETTING, VALUE])),
            Self::Language => (Stakes::Free, Object::Optional(&[LANGUAGE])),
            Self::Keys | Self::Transcript => (Stakes::Free, Object::Optional(&[VALUE])),
            _ => (Stakes::Free, Object::None),
        };
        Verb { manner: self.manner(), ..Verb::new(self.id(), stakes, object) }
    }

    fn manner(self) -> Manner {
        use Common::*;
        match self {
            Undo | Restart | Replay | Load => Manner::TakesBack,
            Yes | No => Manner::Answer,
            Look | Exits | Options | Inventory | Status | Goal | Hint | Help | Repeat | Hush
            | Pause | Quit => Manner::SaidOnce,
            _ => Manner::Plain,
        }
    }

    /// Whether it is about the talking and not the game, and so leaves a question open.
    pub fn is_aside(self) -> bool {
        use Common::*;
        matches!(self, Help | Options | Hush | Repeat | Review | Spell | Save | Saves | Settings)
            || matches!(self, Set | Language | Faster | Slower | Louder | Quieter | Higher | Lower)
            || matches!(self, Voice | Transcript)
    }
}

/// With no game, the menu's.
fn grammar(game: Option<&Listing>, catalogue: &Catalogue) -> Grammar {
    let verbs: Vec<Verb> = Common::VARIANTS.iter().map(|common| common.verb()).collect();
    let mut modes: Vec<&str> = game.map_or_else(
        || games::ALL.iter().flat_map(|game| game.modes).copied().collect(),
        |game| game.modes.to_vec(),
    );
    modes.sort_unstable();
    modes.dedup();
    let common = Grammar::new(&verbs)
        .nouns(MODE, modes)
        .nouns(GAME, games::ALL.iter().filter(|_| game.is_none()).map(|game| game.id))
        .nouns(Direction::KIND, Direction::VARIANTS)
        .nouns(LANGUAGE, catalogue.tags().iter().map(ToString::to_string))
        .nouns(SETTING, Setting::VARIANTS)
        .nouns(VALUE, Word::VARIANTS)
        .nouns(SUBJECT, SUBJECTS)
        .bare(GAME, Common::Play.id())
        .bare(MODE, Common::Play.id())
        .bare(LANGUAGE, Common::Language.id())
        .bare(SETTING, Common::Set.id())
        .bare(VALUE, Common::Set.id())
        .bare(SUBJECT, Common::Help.id());
    match game {
        Some(game) => (game.grammar)().over(common),
        None => common,
    }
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
    let scenes = games::ALL.iter().map(Some).chain([None]);
    let parsers = scenes.map(|game| parser(game, language, catalogue));
    let mut collisions: Vec<Collision> = parsers.flat_map(|parser| parser.collisions()).collect();
    collisions.sort();
    collisions.dedup();
    collisions
}

/// Built when a line or Tab first needs it, so that no prompt waits for it.
pub type LazyParser = Rc<LazyCell<Parser, Box<dyn FnOnce() -> Parser>>>;

pub fn lazy_parser(game: Option<&'static Listing>, tag: &Tag, catalogue: &Catalogue) -> LazyParser {
    let (tag, catalogue) = (tag.clone(), catalogue.clone());
    Rc::new(LazyCell::new(Box::new(move || parser(game, &catalogue.open(&tag), &catalogue))))
}

impl Session {
    pub(super) fn parser(&self) -> LazyParser {
        Rc::clone(&self.parser)
    }

    /// For when the language or the game has changed.
    pub(super) fn renew_parser(&mut self) {
        let game = self.round.as_ref().map(|round| round.game);
        self.parser = lazy_parser(game, self.language.tag(), &self.catalogue);
    }

    /// What Tab completes.
    pub fn completions(&self) -> impl Fn() -> Vec<String> + use<> {
        let parser = self.parser();
        move || parser.completions()
    }
}
