//! The commands that work everywhere, and the grammar that they make with a game's own.

use itertools::Itertools;
use strum::{AsRefStr, EnumString, IntoStaticStr, VariantArray};

use crate::engine::{Command, Direction, Grammar, Kind, Manner, Object, Stakes, Verb};
use crate::games::{self, Listing};
use crate::language::Catalogue;
use crate::profile::{Setting, Word};

const GAME: Kind = Kind("game");
const MODE: Kind = Kind("mode");
const LANGUAGE: Kind = Kind("language");
const SETTING: Kind = Kind("setting");
const VALUE: Kind = Kind("value");
const SUBJECT: Kind = Kind("subject");
/// What can be continued, besides the games and their modes.
const KEPT: Kind = Kind("kept");
pub const DAILY: &str = "daily";
pub const HOUSE: &str = "house";

/// Where a word could be several of these, the first listed wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum MetaVerb {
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
    Continue,
    Hush,
    Repeat,
    Recap,
    Review,
    Spell,
    Play,
    Modes,
    Restart,
    Replay,
    Tutorial,
    Menu,
    Pause,
    Quit,
    Save,
    Load,
    Saves,
    DeleteSave,
    DownloadSave,
    Backup,
    Restore,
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
    PreviousVoice,
    Voices,
    UseVoice,
    Sounds,
    Keys,
    Alias,
    Unalias,
    Transcript,
    Houses,
    House,
    NewHouse,
    Daily,
    Share,
    EditHouse,
    RenameHouse,
    DeleteHouse,
    Threats,
    Level,
    NextLevel,
    Story,
    Journal,
    Feats,
    Tallies,
    Challenge,
    PassOn,
    Name,
    NameHe,
    NameShe,
}

/// What `help` can be asked about. Unless the answer depends on the round, it is `help-SUBJECT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Subject {
    Commands,
    Accessibility,
    Saving,
    Microphone,
    Building,
    Dailies,
    Scoring,
    Hints,
    Easiest,
    Hardest,
    Length,
    Credits,
    Differences,
    TooHard,
    TooEasy,
    SoFar,
}

impl MetaVerb {
    pub fn id(self) -> &'static str {
        self.into()
    }

    pub fn command(self) -> Command {
        Command::new(self.id())
    }

    fn verb(self, is_in_menu: bool) -> Verb {
        let (stakes, object) = match self {
            Self::Continue if is_in_menu => (Stakes::Lasting, Object::Terms(&[GAME, MODE, KEPT])),
            Self::Yes | Self::No | Self::Next | Self::Continue | Self::Hush => {
                (Stakes::Passing, Object::None)
            }
            Self::Help => (Stakes::Passing, Object::Optional(&[SUBJECT])),
            Self::Examine => (Stakes::Free, Object::Anything),
            Self::Wait | Self::Again | Self::Undo | Self::Replay | Self::Daily => {
                (Stakes::Costly, Object::None)
            }
            Self::NextLevel | Self::PassOn => (Stakes::Costly, Object::None),
            Self::Level => (Stakes::Lasting, Object::Terms(&[GAME, MODE])),
            Self::Challenge | Self::Name | Self::NameHe | Self::NameShe => {
                (Stakes::Lasting, Object::Rest)
            }
            Self::Restart => (Stakes::Costly, Object::Optional(&[MODE])),
            Self::Play => (Stakes::Costly, Object::Terms(&[GAME, MODE])),
            Self::Tutorial => (Stakes::Lasting, Object::Optional(&[MODE, GAME, VALUE])),
            Self::Modes => (Stakes::Free, Object::Optional(&[GAME])),
            Self::Spell => (Stakes::Free, Object::Text),
            Self::Save | Self::DeleteSave | Self::DownloadSave | Self::Unalias => {
                (Stakes::Lasting, Object::Text)
            }
            Self::Load => (Stakes::Costly, Object::Text),
            Self::Alias | Self::House | Self::UseVoice | Self::Backup | Self::Restore => {
                (Stakes::Lasting, Object::Rest)
            }
            Self::EditHouse | Self::RenameHouse | Self::DeleteHouse => {
                (Stakes::Lasting, Object::Rest)
            }
            Self::Set => (Stakes::Lasting, Object::Terms(&[SETTING, VALUE])),
            Self::Language => (Stakes::Lasting, Object::Optional(&[LANGUAGE])),
            Self::Keys | Self::Transcript => (Stakes::Lasting, Object::Optional(&[VALUE])),
            Self::Menu | Self::Pause | Self::Quit => (Stakes::Lasting, Object::None),
            _ if self.adjusts_speech() => (Stakes::Lasting, Object::None),
            _ => (Stakes::Free, Object::None),
        };
        let about: &[Kind] = if self.adjusts_speech() { &[SETTING] } else { &[] };
        Verb { manner: self.manner(), about, ..Verb::new(self.id(), stakes, object) }
    }

    fn manner(self) -> Manner {
        use MetaVerb::*;
        match self {
            Undo | Restart | Replay | Load | Play | Daily | NextLevel | PassOn => Manner::TakesBack,
            Yes => Manner::Agreement,
            No => Manner::Refusal,
            Help => Manner::Explains,
            Look | Exits | Options | Inventory | Status | Goal | Hint | Repeat | Hush | Pause
            | Quit => Manner::SaidOnce,
            _ => Manner::Plain,
        }
    }

    fn adjusts_speech(self) -> bool {
        use MetaVerb::*;
        matches!(self, Faster | Slower | Louder | Quieter | Higher | Lower | Voice | PreviousVoice)
    }

    /// Whether "again" then means this, and not the last thing done in the game.
    pub fn is_repeatable(self) -> bool {
        self.adjusts_speech() || matches!(self, Self::Undo | Self::Hint | Self::Review)
    }

    /// Whether it ends the round, or puts another in its place.
    pub fn leaves_round(self) -> bool {
        use MetaVerb::*;
        matches!(self, Play | Restart | Replay | Load | Daily | Menu | Pause | Quit)
            || matches!(self, Level | NextLevel | Challenge)
    }

    /// Whether it is about the talking and not the game, and so leaves a question open.
    pub fn is_aside(self) -> bool {
        use MetaVerb::*;
        matches!(
            self,
            Help | Options | Hush | Repeat | Recap | Review | Spell | Save | Saves | Settings
        ) || matches!(self, Set | Language | Voices | UseVoice | Transcript | Backup)
            || self.adjusts_speech()
    }
}

/// What a game's own grammar is laid over. With no game, the menu's.
pub fn grammar(game: Option<&Listing>, catalogue: &Catalogue) -> Grammar {
    let verbs: Vec<Verb> =
        MetaVerb::VARIANTS.iter().map(|verb| verb.verb(game.is_none())).collect();
    Grammar::new(&verbs)
        .nouns(MODE, games::mode_ids(game).into_iter().sorted())
        .nouns(GAME, games::ALL.iter().filter(|_| game.is_none()).map(|game| game.id))
        .nouns(KEPT, [DAILY, HOUSE].iter().filter(|_| game.is_none()))
        .nouns(Direction::KIND, Direction::VARIANTS)
        .nouns(LANGUAGE, catalogue.tags().iter().map(ToString::to_string))
        .nouns(SETTING, Setting::VARIANTS)
        .nouns(VALUE, Word::VARIANTS)
        .nouns(SUBJECT, Subject::VARIANTS)
        .bare(GAME, MetaVerb::Play.id())
        .bare(MODE, MetaVerb::Play.id())
        .bare(LANGUAGE, MetaVerb::Language.id())
        .bare(SETTING, MetaVerb::Set.id())
        .bare(VALUE, MetaVerb::Set.id())
        .bare(SUBJECT, MetaVerb::Help.id())
}
