//! The commands that are always at hand, and those behind More.

use serde::Serialize;
use ts_rs::TS;

use super::browser::Input;
use super::button::{Button, Look, text};
use crate::engine::{Choice, Command, Line};
use crate::games::Mode;
use crate::language::Catalogue;
use crate::session::Session;
use crate::session::stepping::{QUESTIONS, ROUND, SWITCHES, VOICE, switch_for};

/// Canonical commands.
const QUICK: [&str; 3] = ["hint", "undo", "repeat"];
const FILES: [&str; 6] =
    ["download-save", "saves download-save", "delete-save", "backup", "restore", "transcript"];

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Group {
    title: String,
    /// Whether its buttons are pressed several times running.
    stays_open: bool,
    buttons: Vec<Button>,
}

pub fn quick(session: &Session) -> Vec<Button> {
    QUICK.map(|icon| Button { look: Look::Tool { icon }, ..Button::command(session, icon) }).into()
}

pub fn groups(session: &Session, catalogue: &Catalogue) -> Vec<Group> {
    let commands = |ids: &[&str]| Vec::from_iter(ids.iter().map(|id| Button::command(session, id)));
    let switch = |setting| Button::command(session, &switch_for(setting, session.settings()));
    let languages = catalogue.tags().into_iter().map(|tag| Button {
        label: catalogue.name(&tag),
        key: None,
        lang: Some(tag.to_string()),
        look: Look::Plain,
        input: Input::Command(Command::new("language").noun(tag.to_string())),
    });
    let mode = |mode: &Mode| {
        let play = Command::new("play").noun(mode.game).noun(mode.id);
        Button::new(session, &mode.label(), Input::Command(play))
    };
    let modes = session.round().into_iter().flat_map(|round| round.game.modes).map(mode);
    let quit = Button::option(session, &Choice::quit());
    let groups: [(_, Vec<Button>); 6] = [
        ("questions", commands(&QUESTIONS)),
        ("round", commands(&ROUND).into_iter().chain([Button { key: None, ..quit }]).collect()),
        ("voice", SWITCHES.map(switch).into_iter().chain(commands(&VOICE)).collect()),
        ("modes", modes.collect()),
        ("files", commands(&FILES)),
        ("languages", languages.collect()),
    ];
    let group = |(id, buttons)| Group {
        title: text(session, &Line::new(format!("group-{id}"))),
        stays_open: id == "voice",
        buttons,
    };
    groups.into_iter().filter(|(_, buttons)| !buttons.is_empty()).map(group).collect()
}
