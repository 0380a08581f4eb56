//! The options as buttons, and the commands that are always at hand.

use serde::Serialize;
use ts_rs::TS;

use super::browser::Input;
use super::submenu::Submenu;
use crate::engine::{Choice, Command, Line};
use crate::games;
use crate::language::{Catalogue, Register};
use crate::session::Session;
use crate::session::stepping::{QUESTIONS, ROUND, SWITCHES, VOICE, label_of, switch_for};

/// Canonical commands.
const QUICK: [&str; 3] = ["hint", "undo", "repeat"];
const FILES: [&str; 6] =
    ["download-save", "saves download-save", "delete-save", "backup", "restore", "transcript"];

#[derive(Serialize, TS)]
pub struct Button {
    label: String,
    /// The option's number, which can be typed for it.
    number: Option<u32>,
    /// For a label in another language than the page's.
    lang: Option<String>,
    input: Input,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Group {
    title: String,
    /// Whether its buttons are pressed several times running.
    stays_open: bool,
    buttons: Vec<Button>,
}

pub fn text(session: &Session, line: &Line) -> String {
    session.language().render(line, Register::default()).text
}

pub fn button(session: &Session, label: &Line, input: Input) -> Button {
    Button { label: text(session, label), number: None, lang: None, input }
}

/// Sent as its number, which also goes on with the rest of a line that asked "Which one?".
pub fn option(session: &Session, choice: &Choice) -> Button {
    let input = Input::Line(choice.number.to_string());
    Button { number: Some(choice.number), ..button(session, &choice.label, input) }
}

fn command(session: &Session, canonical: &str) -> Button {
    button(session, &label_of(canonical), Input::Command(canonical.into()))
}

pub fn back(session: &Session) -> Button {
    button(session, &Line::new("page-back"), Input::Submenu(None))
}

/// The numbered options, or a submenu's. A pad stands in for them all.
fn shown<'a>(session: &Session, choices: &'a [Choice], open: Option<Submenu>) -> Vec<&'a Choice> {
    let mut shown = match open {
        None => choices.iter().filter(|choice| choice.listed).collect(),
        Some(Submenu::Moves(_)) => Vec::new(),
        Some(submenu) => submenu.choices(choices),
    };
    let first = session.suggestion();
    shown.sort_by_key(|choice| Some(&choice.command) != first.as_ref());
    shown
}

/// What the tutorial awaits, the answers to a question, and the ways out of a submenu. They come
/// and go, so they have a row of their own, where they push no option from under a finger.
pub fn passing(session: &Session, choices: &[Choice], open: Option<Submenu>) -> Vec<Button> {
    if session.is_leaving() {
        return Vec::new();
    }
    let shown = shown(session, choices, open);
    let is_missing = |command: &Command| shown.iter().all(|choice| choice.command != *command);
    let lesson = session.lesson().filter(is_missing).map(|command| {
        let label = Line::new("typed").with("words", session.parser().spell(&command));
        button(session, &label, Input::Command(command))
    });
    let answers = ["yes", "no"].map(Command::new).into_iter().filter(is_missing);
    let answers = answers.filter(|_| session.awaits_yes_or_no()).map(|answer| {
        button(session, &Line::new(format!("choice-{answer}")), Input::Command(answer))
    });
    let back = matches!(open, Some(Submenu::Under(_))).then(|| back(session));
    let onward = open.into_iter().flat_map(|submenu| submenu.onward(choices));
    let onward = onward.map(|choice| option(session, choice));
    let is_menu = choices.iter().any(|choice| choice.command.verb == "daily");
    let kept = (is_menu && session.has_kept_work()).then(|| command(session, "continue"));
    lesson.into_iter().chain(kept).chain(answers).chain(back).chain(onward).collect()
}

pub fn options(session: &Session, choices: &[Choice], open: Option<Submenu>) -> Vec<Button> {
    if session.is_leaving() {
        return vec![button(session, &Line::new("come-back"), Input::Line(String::new()))];
    }
    let pad = Submenu::Moves(1);
    let to_pad = (open.is_none() && !pad.choices(choices).is_empty())
        .then(|| button(session, &Line::new("page-move"), Input::Submenu(Some(pad))));
    let numbered = shown(session, choices, open).into_iter().map(|choice| option(session, choice));
    let mut buttons: Vec<_> = numbered.collect();
    // In the tutorial, the next step stays first.
    let place = if session.lesson().is_some() { buttons.len() } else { 0 };
    buttons.splice(place..place, to_pad);
    buttons
}

pub fn quick(session: &Session) -> Vec<Button> {
    QUICK.iter().map(|id| command(session, id)).collect()
}

pub fn groups(session: &Session, choices: &[Choice], catalogue: &Catalogue) -> Vec<Group> {
    let commands = |ids: &[&str]| Vec::from_iter(ids.iter().map(|id| command(session, id)));
    let switch = |setting| command(session, &switch_for(setting, session.settings()));
    // Only on a grid is every option that is not read out also one that can be taken.
    let is_grid = session.round().is_some_and(|round| round.mode.has_direct_keys);
    let moves = choices.iter().filter(|choice| is_grid && !choice.listed);
    let languages = catalogue.tags().into_iter().map(|tag| Button {
        label: catalogue.name(&tag),
        number: None,
        lang: Some(tag.to_string()),
        input: Input::Command(Command::new("language").noun(tag.to_string())),
    });
    let modes = games::modes(session.round().map(|round| round.game)).map(|mode| {
        let play = Command::new("play").noun(mode.game).noun(mode.id);
        button(session, &mode.in_line("choice-game-mode"), Input::Command(play))
    });
    let switches = SWITCHES.map(switch);
    let groups: [(_, Vec<Button>); 7] = [
        ("questions", commands(&QUESTIONS)),
        ("round", commands(&ROUND).into_iter().chain([option(session, &Choice::quit())]).collect()),
        ("voice", switches.into_iter().chain(commands(&VOICE)).collect()),
        ("modes", modes.collect()),
        ("files", commands(&FILES)),
        ("languages", languages.collect()),
        ("moves", moves.map(|choice| option(session, choice)).collect()),
    ];
    let group = |(id, buttons)| Group {
        title: text(session, &Line::new(format!("group-{id}"))),
        stays_open: id == "voice",
        buttons,
    };
    groups.into_iter().filter(|(_, buttons)| !buttons.is_empty()).map(group).collect()
}
