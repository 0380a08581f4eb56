//! The choices as buttons: what the reply asks for, and then the options or a submenu.

use itertools::Itertools;
use serde::Serialize;
use ts_rs::TS;

use super::browser::Input;
use super::button::{Button, Look, text};
use super::pointing::{self, Cell};
use super::submenu::Submenu;
use crate::engine::{Choice, Command, Group, Line, Picture, Tone};
use crate::games;
use crate::session::{Reply, Session};

#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    /// What is asked for just now. It has a row of its own, which nothing hides.
    asked: Vec<Button>,
    options: Vec<Button>,
    /// Whether the options are a list, to be chosen from by number.
    is_list: bool,
    /// Of the choices that have a button.
    #[serde(skip)]
    #[ts(skip)]
    pub numbers: Vec<u32>,
}

/// What the page has open, besides what the session knows.
#[derive(Default)]
pub struct Focus {
    pub submenu: Option<Submenu>,
    pub pointed: Option<Cell>,
    /// The numbers of the choices that the last prompt singled out.
    pub asked: Vec<u32>,
}

impl Focus {
    pub fn follow(&mut self, reply: &Reply, session: &Session) {
        let choices = session.choices();
        let is_open = |submenu: &Submenu| match submenu {
            Submenu::Pad | Submenu::Rooms => session.round().is_some_and(|it| !it.is_over()),
            _ => !submenu.choices(&choices).is_empty(),
        };
        let after = |open, command| Submenu::after(open, command, &choices);
        let submenu = reply.understood.iter().fold(self.submenu.take(), after);
        self.submenu = submenu.filter(|it| !session.is_leaving() && is_open(it));
        if !reply.understood.is_empty() {
            let prompt = reply.passages.last().filter(|it| it.tone == Tone::Prompt);
            let asked = prompt.filter(|it| it.offers.is_all).map(|it| it.offers.numbers.clone());
            (self.pointed, self.asked) = (None, asked.unwrap_or_default());
        }
    }
}

impl Offer {
    pub fn of(session: &Session, picture: Option<&Picture>, focus: &Focus) -> Self {
        if session.is_leaving() {
            let back = Button::new(session, &Line::new("come-back"), Input::Line(String::new()));
            return Self { options: vec![back], ..Self::default() };
        }
        let (all, is_list) = (session.choices(), session.awaits_number());
        let first = session.suggestion().filter(|_| !is_list);
        let is_asked = |it: &&Choice| match focus.submenu {
            _ if matches!(it.command.verb.as_str(), "yes" | "no") => session.awaits_yes_or_no(),
            None => focus.asked.contains(&it.number) || Some(&it.command) == first.as_ref(),
            Some(_) => session.lesson().is_some_and(|lesson| lesson == it.command),
        };
        let shown = match &focus.submenu {
            None if is_list => all.iter().collect(),
            None => usual(&all),
            Some(submenu) => submenu.choices(&all),
        };
        let (asked, shown): (Vec<_>, Vec<_>) = shown
            .into_iter()
            .partition(|it| is_asked(it) && !(is_game(it) && it.command.terms.len() == 1));
        let onward = Vec::from_iter(focus.submenu.iter().flat_map(|submenu| submenu.onward(&all)));
        let button = |choice: &&Choice| button(session, choice, &all);
        let on_buttons = Vec::from_iter(asked.iter().chain(&shown).chain(&onward).copied());
        let back = focus.submenu.is_some().then(|| Button::back(session));
        let ways = picture.map(|picture| match focus.submenu {
            Some(Submenu::Pad) => pointing::arrows(session, picture, focus.pointed),
            Some(Submenu::Rooms) => pointing::far_rooms(session, picture),
            None if !is_list => openers(session, picture, &all),
            _ => Vec::new(),
        });
        let asked = unnumbered(session, &on_buttons).into_iter().chain(asked.iter().map(button));
        let asked = asked.chain(kept_rounds(session));
        Self {
            asked: asked.chain(back).chain(onward.iter().map(button)).collect(),
            options: shown.iter().map(button).chain(ways.into_iter().flatten()).collect(),
            is_list,
            numbers: on_buttons.iter().map(|choice| choice.number).collect(),
        }
    }
}

/// Like stays with like: the ways out of a room, or a game and its modes.
fn usual(all: &[Choice]) -> Vec<&Choice> {
    let is_shown = |it: &&Choice| it.listed && !matches!(it.group, Some(Group::Named(_)));
    let like = |it: &Choice| match it.command.object().and_then(games::find) {
        Some(game) => game.id.to_owned(),
        None => it.command.verb.clone(),
    };
    let place = |it: &&Choice| all.iter().position(|other| like(other) == like(it));
    all.iter().filter(is_shown).sorted_by_cached_key(place).collect()
}

fn is_game(choice: &Choice) -> bool {
    choice.command.verb == "play" && choice.command.object().and_then(games::find).is_some()
}

fn button(session: &Session, choice: &Choice, all: &[Choice]) -> Button {
    let (plain, mut nouns) = (Button::option(session, choice), choice.command.nouns());
    let leads_on = Submenu::behind(choice, all).is_some();
    let game = nouns.next().and_then(games::find);
    let card = |emblem, note| Look::Card { emblem, note: text(session, &note) };
    match (game, nouns.next().and_then(|id| game?.mode(id))) {
        (Some(game), Some(mode)) if is_game(choice) => {
            let note = mode.described("page-mode-note");
            Button { label: text(session, &mode.label()), look: card(game.id, note), ..plain }
        }
        (Some(game), _) if is_game(choice) => {
            Button { look: card(game.id, game.line("blurb")), ..plain }
        }
        (Some(_), _) if leads_on => {
            let words = text(session, &Line::new("group-modes"));
            Button { key: None, look: Look::Beside { words }, ..plain }
        }
        _ if leads_on => Button { look: Look::Opener, ..plain },
        _ => plain,
    }
}

/// What the tutorial awaits and the answers to a question, unless they are `shown`.
fn unnumbered(session: &Session, shown: &[&Choice]) -> Vec<Button> {
    let is_missing = |command: &Command| shown.iter().all(|choice| choice.command != *command);
    let lesson = session.lesson().filter(is_missing).map(|command| {
        let label = Line::new("typed").with("words", session.parser().spell(&command));
        Button::new(session, &label, Input::Command(command))
    });
    let answers = ["yes", "no"].map(Command::new).into_iter().filter(is_missing);
    let answers = answers.filter(|_| session.awaits_yes_or_no()).map(|answer| {
        Button::new(session, &Line::new(format!("choice-{answer}")), Input::Command(answer))
    });
    lesson.into_iter().chain(answers).collect()
}

fn kept_rounds(session: &Session) -> Option<Button> {
    let list = Input::Command(Command::new("continue"));
    session.has_more_kept().then(|| Button::new(session, &Line::new("page-kept"), list))
}

/// For each named group, and for the moves that could also be made by the picture.
fn openers(session: &Session, picture: &Picture, all: &[Choice]) -> Vec<Button> {
    let has = |is_wanted: fn(Group) -> bool| all.iter().filter_map(|it| it.group).any(is_wanted);
    let opener = |id: &str, submenu| Button::opener(session, &Line::new(id.to_owned()), submenu);
    let name =
        |it: &Choice| if let Some(Group::Named(name)) = it.group { Some(name) } else { None };
    let named = all.iter().filter_map(name).unique();
    let named = named.map(|name| opener(&format!("step-{name}"), Submenu::Named(name.into())));
    let pad =
        has(|group| matches!(group, Group::Compass(..))).then(|| opener("page-move", Submenu::Pad));
    let can_walk = all.iter().any(|it| it.command.verb == "go");
    let rooms = (can_walk && !pointing::far_rooms(session, picture).is_empty())
        .then(|| opener("page-rooms", Submenu::Rooms));
    pad.into_iter().chain(named).chain(rooms).collect()
}
