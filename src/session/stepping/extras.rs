//! What can be stepped to besides the numbered choices, so that nothing need be typed.

use strum::VariantArray;

use super::entry::Entry;
use crate::engine::{Choice, Command, Line};
use crate::games::house::{self, RoomKind};
use crate::profile::{Setting, Settings, Word};
use crate::session::building_words::ANSWER;
use crate::session::handlers::own_houses;
use crate::session::meta_verbs::MetaVerb;
use crate::session::parts::Parts;

/// Canonical commands, each with a [label](label_of).
pub const QUESTIONS: [&str; 13] = [
    "look",
    "status",
    "threats",
    "exits",
    "inventory",
    "goal",
    "map",
    "help",
    "tutorial",
    "story",
    "journal",
    "scores",
    "share",
];
pub const ROUND: [&str; 5] = ["save", "saves", "continue", "restart", "menu"];
pub const VOICE: [&str; 5] = ["faster", "slower", "higher", "lower", "voice"];
pub const SWITCHES: [Setting; 6] = [
    Setting::Speech,
    Setting::Sound,
    Setting::Ambience,
    Setting::Gentle,
    Setting::Pocket,
    Setting::OneSwitch,
];
/// In seconds.
const PACES: [u32; 5] = [1, 2, 3, 5, 8];

pub fn label_of(canonical: &str) -> Line {
    Line::new(format!("do-{}", canonical.replace(' ', "-")))
}

/// The canonical command that turns it the other way.
pub fn switch_for(setting: Setting, settings: &Settings) -> String {
    let wanted = if settings.is_on(setting) { Word::Off } else { Word::On };
    MetaVerb::Set.command().noun(setting).noun(wanted).to_string()
}

fn plain(canonical: &str) -> Entry {
    Entry::command(label_of(canonical), canonical.into())
}

/// What the builder would otherwise need typed: a name, and rooms.
pub fn answers(parts: &Parts) -> Option<Entry> {
    let building = parts.table.building().filter(|_| parts.dialogue.question.is_none())?;
    if building.house().is_some() {
        let add =
            |kind: &RoomKind| Entry::command(kind.name(), Command::new(house::ADD).noun(kind));
        return Entry::group(Line::new("step-rooms"), RoomKind::VARIANTS.iter().map(add));
    }
    let name = own_houses::spare_name(parts)?;
    let answer = Command::new(ANSWER.id).with_text(&parts.locale.language.phrase(&name));
    Some(Entry::command(name, answer))
}

/// A hint while there is a round to play, and one group for all the rest.
pub fn always(parts: &Parts) -> impl Iterator<Item = Entry> {
    let group =
        |id: &str, members: Vec<Entry>| Entry::group(Line::new(format!("group-{id}")), members);
    let quit = Choice::quit();
    let leaving = [plain("pause"), Entry::command(quit.label, quit.command)];
    let modes = parts
        .table
        .game()
        .into_iter()
        .flat_map(|game| game.modes)
        .map(|mode| Entry::command(mode.about(), MetaVerb::Play.command().noun(mode.id)));
    let catalogue = &parts.locale.catalogue;
    let languages = catalogue.tags().into_iter().map(|tag| {
        let name = Line::new("typed").with("words", catalogue.name(&tag));
        Entry::command(name, MetaVerb::Language.command().noun(tag.to_string()))
    });
    let groups = [
        group("questions", QUESTIONS.map(plain).into()),
        group("round", ROUND.map(plain).into_iter().chain(leaving).collect()),
        group("modes", modes.collect()),
        group("voice", settings(parts.profile.settings())),
        group("languages", languages.collect()),
    ];
    let more = ["undo", "repeat"].map(plain).into_iter().chain(groups.into_iter().flatten());
    let hint = parts.table.unfinished().map(|_| plain("hint"));
    hint.into_iter().chain(Entry::group(Line::new("step-more"), more))
}

fn settings(settings: &Settings) -> Vec<Entry> {
    let switches = SWITCHES.into_iter().filter(|setting| settings.has_use_for(*setting));
    let switches = switches.map(|setting| plain(&switch_for(setting, settings)));
    let pace = |seconds: u32| {
        let set = MetaVerb::Set.command().noun(Setting::Pace).number(seconds);
        Entry::command(Line::new("step-pace").with("count", seconds), set)
    };
    let paces = Entry::group(Setting::Pace.name(), PACES.map(pace));
    VOICE.map(plain).into_iter().chain(switches).chain(paces).collect()
}
