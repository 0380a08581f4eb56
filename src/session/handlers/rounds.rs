//! How rounds begin: from the menu, from the autosave, or in place of another.

use super::scene;
use crate::engine::{Command, Line, Tone};
use crate::games::{self, Listing};
use crate::profile::{Document, Profile, Standing};
use crate::session::dialogue::{Dialogue, Flow, OnYes, Question};
use crate::session::meta_verbs::MetaVerb;
use crate::session::table::{Round, Table};

type Game = &'static Listing;

pub fn greet(profile: &Profile, dialogue: &mut Dialogue) {
    if profile.is_new() {
        let speaks = profile.settings().speaks();
        dialogue.say(Line::new(if speaks { "first-run-speaking" } else { "first-run-silent" }));
    }
}

/// Takes up the newest unfinished round of this game, or of any, and asks whether to go on. With
/// none, begins the game or opens the menu.
pub fn resume_or_begin(
    table: &mut Table,
    profile: &mut Profile,
    dialogue: &mut Dialogue,
    game: Option<Game>,
) {
    let is_wanted = |document: &Document| match (document, game) {
        (Document::Autosave { game: kept, .. }, Some(game)) => kept == game.id,
        _ => true,
    };
    for document in profile.autosaves().into_iter().filter(is_wanted) {
        if !profile.claim(Some(&document)) {
            continue;
        }
        match profile.load(&document, Round::restore) {
            Ok(Some(round)) => {
                let question = Line::new("resume").with("round", round.title());
                scene::enter(table, dialogue, round);
                dialogue.ask(question, Question::YesOrNo(OnYes::Resume(game)));
                return;
            }
            Ok(None) => {}
            Err(fault) => dialogue.say(fault.on_reading()),
        }
        profile.claim(None);
    }
    match game {
        Some(game) => begin(table, profile, dialogue, game, table.mode()),
        None => open_menu(table, profile, dialogue),
    }
}

pub fn decline_autosave(
    table: &mut Table,
    profile: &mut Profile,
    dialogue: &mut Dialogue,
    game: Option<Game>,
) {
    let Some(game) = game else { return open_menu(table, profile, dialogue) };
    set_aside(table, dialogue, &MetaVerb::Restart.command());
    begin(table, profile, dialogue, game, None);
}

pub fn open_menu(table: &mut Table, profile: &mut Profile, dialogue: &mut Dialogue) {
    profile.claim(None);
    table.open_menu();
    dialogue.change_subject();
    dialogue.say(Line::new("menu-title").tone(Tone::Heading));
    scene::set(table, dialogue);
}

/// `play`, with a game, a mode, both or neither.
pub fn play(
    table: &mut Table,
    profile: &mut Profile,
    dialogue: &mut Dialogue,
    command: &Command,
) -> Flow {
    scene::end_tutorial(table, dialogue);
    table.keep_house();
    let has = |game: &Listing, noun: &str| game.modes.contains(&noun);
    let mode = command.nouns().find(|noun| games::ALL.iter().any(|game| has(game, noun)));
    let with_mode = games::ALL.iter().find(|game| mode.is_none_or(|mode| has(game, mode)));
    let Some(game) = command.nouns().find_map(games::find).or(table.game()).or(with_mode) else {
        return dialogue.refuse(Line::new("not-understood"));
    };
    if mode.is_some_and(|mode| !has(game, mode)) {
        return dialogue.refuse(game.modes_in_words());
    }
    let is_same_game = table.game().is_some_and(|current| current.id == game.id);
    if !is_same_game && put_away(table, profile, dialogue) && mode.is_none() {
        resume_or_begin(table, profile, dialogue, Some(game));
    } else {
        set_aside(table, dialogue, command);
        begin(table, profile, dialogue, game, mode.or(table.mode().filter(|_| is_same_game)));
    }
    Flow::Next
}

/// Clears the table, if whatever is on it can be had back from the autosave.
pub fn put_away(table: &mut Table, profile: &mut Profile, dialogue: &mut Dialogue) -> bool {
    if table.has_progress() {
        scene::autosave(table, profile);
        if !profile.finish_autosave() {
            return false;
        }
        dialogue.say(Line::new("kept"));
    }
    profile.claim(None);
    table.open_menu();
    true
}

/// The same seed again if the player chose it, and otherwise a fresh one.
pub fn restart(table: &mut Table, profile: &mut Profile, dialogue: &mut Dialogue) -> Flow {
    match table.round().map(|round| (round.notes.standing, round.challenge())) {
        Some((Standing::ChosenSeed, _) | (_, Some(_))) => replay(table, dialogue),
        _ => play(table, profile, dialogue, &MetaVerb::Restart.command()),
    }
}

pub fn replay(table: &mut Table, dialogue: &mut Dialogue) -> Flow {
    let Some(old) = table.round() else { return dialogue.refuse(Line::new("no-round")) };
    let mut round = Round::new(old.game, old.notes.setup.clone(), old.notes.standing, false);
    // The daily's first try is spent by its first action.
    let is_untouched = old.notes.standing == Standing::Ranked && old.notes.last_action.is_none();
    match old.challenge() {
        Some(_) if is_untouched => {}
        Some(_) => round.notes.standing = Standing::ChosenSeed,
        None => round.mark_assisted(),
    }
    set_aside(table, dialogue, &MetaVerb::Restart.command());
    open(table, dialogue, round);
    Flow::Next
}

/// Before a command that replaces the round. Being undoable, it need not ask first.
pub fn set_aside(table: &mut Table, dialogue: &mut Dialogue, command: &Command) {
    match table.unfinished() {
        Some(round) if round.has_progress() => {
            table.remember(round.clone(), command);
            dialogue.say(Line::new("undo-brings-back"));
        }
        Some(_) => {}
        None => table.forget_undo_steps(),
    }
}

pub fn begin(
    table: &mut Table,
    profile: &mut Profile,
    dialogue: &mut Dialogue,
    game: Game,
    mode: Option<&str>,
) {
    let (setup, standing) = table.next_setup(game, mode);
    let is_first = profile.note_played(game.id);
    open(table, dialogue, Round::new(game, setup, standing, is_first));
    if is_first {
        dialogue.say_before_prompts(Line::new("first-round").tone(Tone::Prompt));
    }
}

/// The autosave of the round before stays until something happens in this one.
pub fn open(table: &mut Table, dialogue: &mut Dialogue, round: Round) {
    scene::enter(table, dialogue, round);
    scene::narrate(table, dialogue, |play, out| play.open(out));
}
