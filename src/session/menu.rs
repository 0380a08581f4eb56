//! The menu: what this player most likely wants, and then the games, their modes and the houses.

use super::career::Career;
use super::handlers::kept;
use super::meta_verbs::MetaVerb;
use super::parts::Parts;
use crate::engine::{Arg, Choice, Command, Group, Line, Tone};
use crate::games::{self, Listing, Mode};

/// The games are 1 to 3. Their own modes are in the tens, the twenties and the thirties.
const DAILY: u32 = 4;
const FIRST_MODES: u32 = 5;
const HOUSES: u32 = 8;
const CONTINUE: u32 = 9;
const TUTORIAL: u32 = 10;

pub fn choices(parts: &Parts) -> Vec<Choice> {
    let latest = latest(parts);
    let climbing = latest.is_none().then(|| ladder(parts)).flatten().map(|(it, _)| it.number);
    let modes = all_modes().map(|it| Choice { listed: Some(it.number) == climbing, ..it });
    let others = [houses()].into_iter().chain(latest);
    let others = others.chain([tutorial().listed_if(!is_returning(parts))]);
    titles().chain([daily()]).chain(mode_lists()).chain(others).chain(modes).collect()
}

fn titles() -> impl Iterator<Item = Choice> {
    (1..).zip(games::ALL).map(|(number, game)| Choice::new(number, play(game), game.line("title")))
}

fn play(game: &Listing) -> Command {
    MetaVerb::Play.command().noun(game.id)
}

fn daily() -> Choice {
    Choice::new(DAILY, MetaVerb::Daily.command(), Line::new("daily-choice"))
}

fn mode_lists() -> impl Iterator<Item = Choice> {
    (FIRST_MODES..).zip(games::ALL).map(|(number, game)| {
        let label = Line::new("menu-choice-modes").with("game", game.line("title"));
        Choice::new(number, MetaVerb::Modes.command().noun(game.id), label)
    })
}

fn all_modes() -> impl Iterator<Item = Choice> {
    (0..).zip(games::ALL).flat_map(|(index, game)| modes_of(index, game))
}

/// The story to go on with, and the line that offers it.
fn ladder(parts: &Parts) -> Option<(Choice, Line)> {
    let career = is_returning(parts).then(|| Career::of(&parts.profile));
    let (mode, ladder, level) = career?.ladder_to_climb()?;
    let choice = all_modes().find(|it| it.command.nouns().eq([mode.game, mode.id]))?;
    let line = choice.in_line("menu-ladder").with("title", ladder.line("title"));
    Some((choice, line.with("level", ladder.name(level))))
}

fn modes_of(index: u32, game: &'static Listing) -> impl Iterator<Item = Choice> {
    (10 * index + 11..).zip(game.modes).map(move |(number, mode)| {
        let choice =
            Choice::new(number, play(game).noun(mode.id), mode.in_line("choice-game-mode"));
        choice.unlisted().within(Group::Under(FIRST_MODES + index))
    })
}

fn houses() -> Choice {
    Choice::new(HOUSES, MetaVerb::Houses.command(), Line::new("menu-choice-houses"))
}

fn tutorial() -> Choice {
    Choice::new(TUTORIAL, MetaVerb::Tutorial.command(), Line::new("menu-choice-tutorial"))
}

fn latest(Parts { profile, .. }: &Parts) -> Option<Choice> {
    let (file, kept) = kept::all(profile).find(|(file, _)| !profile.files().is_in_use(file))?;
    let label = Line::new("menu-choice-continue").with("work", kept.description()?);
    Some(Choice::new(CONTINUE, kept::command_for(&file), label))
}

pub fn has_more_kept(parts: &Parts) -> bool {
    parts.profile.kept().len() > 1
}

fn is_returning(Parts { profile, .. }: &Parts) -> bool {
    profile.remembers() && !profile.is_new()
}

/// What the menu starts with.
pub fn suggestion(parts: &Parts) -> Choice {
    opening(parts).0
}

/// That, with the line that offers it before the rest, if one does.
fn opening(parts: &Parts) -> (Choice, Option<Line>) {
    let offered = |choice: Choice, id| (choice.clone(), Some(choice.in_line(id)));
    match latest(parts) {
        Some(kept) => offered(kept, "menu-item"),
        None if !is_returning(parts) => offered(tutorial(), "menu-tutorial"),
        None if let Some((choice, line)) = ladder(parts) => (choice, Some(line)),
        None if parts.is_daily_waiting() => offered(daily(), "menu-daily-waiting"),
        None => (titles().next().unwrap_or_else(daily), None),
    }
}

/// What Enter alone does. A newcomer gets the first game, which teaches as it goes.
pub fn usual(parts: &Parts) -> Command {
    match suggestion(parts) {
        Choice { number: TUTORIAL, .. } => MetaVerb::Play.command(),
        choice => choice.command,
    }
}

pub fn title(parts: &Parts) -> Line {
    Line::new(if is_returning(parts) { "menu-name" } else { "menu-title" }).tone(Tone::Heading)
}

pub fn lines(parts: &Parts) -> Vec<Line> {
    let ((first, opening), is_returning) = (opening(parts), is_returning(parts));
    let item = |it: Choice| it.in_line("menu-item");
    let others = has_more_kept(parts).then(|| Line::new("menu-others"));
    let games = titles().zip(games::ALL).map(|(choice, game)| match is_returning {
        true => item(choice),
        false => choice.in_line("menu-game").with("blurb", game.line("blurb")),
    });
    let daily = match is_returning {
        true => (first.number != DAILY).then(|| item(daily())),
        false => Some(daily().in_line("daily-menu")),
    };
    let numbers = || mode_lists().map(|it| it.number);
    let modes = Line::new("menu-modes").with("numbers", Arg::or(numbers())).offering(numbers());
    let prompt = match first.number {
        TUTORIAL => Line::new("menu-prompt-new").with("game", games::ALL[0].line("title")),
        _ => Line::new("menu-prompt"),
    };
    let closing = [modes, item(houses()), prompt.offering([first.number])];
    opening.into_iter().chain(others).chain(games).chain(daily).chain(closing).collect()
}

/// A sentence on each mode of one game. In the menu they have numbers.
pub fn modes(parts: &Parts, named: Option<&str>) -> Vec<Line> {
    let Some(game) = named.and_then(games::find).or(parts.table.game()) else {
        let own = |(choice, game): (Choice, &Listing)| {
            Choice { label: game.line("title"), ..choice }.in_line("menu-item").tone(Tone::Prompt)
        };
        let which = Line::new("menu-whose-modes").tone(Tone::Prompt);
        return mode_lists().zip(games::ALL).map(own).chain([which]).collect();
    };
    let on_offer = if parts.table.is_in_menu() { choices(parts) } else { Vec::new() };
    let about = |mode: &Mode| {
        let own = on_offer.iter().find(|choice| choice.command == play(game).noun(mode.id));
        own.map_or(mode.about(), |choice| {
            choice.in_line("menu-mode").with("about", mode.about()).tone(Tone::Prompt)
        })
    };
    game.modes.iter().map(about).collect()
}
