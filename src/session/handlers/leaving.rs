//! Leaving a round: for the menu, for later, or for good.

use super::{rounds, scene, tutorial};
use crate::engine::{Line, Topic};
use crate::profile::Profile;
use crate::session::dialogue::{Dialogue, Flow, OnYes, Question};
use crate::session::table::{Leaving, Table};

/// Whether the round is safely stored.
fn is_kept(table: &Table, profile: &mut Profile) -> bool {
    scene::autosave(table, profile);
    profile.finish_autosave()
}

pub fn go_to_menu(table: &mut Table, profile: &mut Profile, dialogue: &mut Dialogue) -> Flow {
    scene::end_tutorial(table, dialogue);
    if !rounds::put_away(table, profile, dialogue) {
        return dialogue.ask(Line::new("leave-unkept"), Question::YesOrNo(OnYes::Menu));
    }
    rounds::open_menu(table, profile, dialogue);
    Flow::Next
}

pub fn pause(table: &mut Table, profile: &mut Profile, dialogue: &mut Dialogue) -> Flow {
    scene::end_tutorial(table, dialogue);
    if table.has_progress() && profile.remembers() && !is_kept(table, profile) {
        return dialogue.ask(Line::new("leave-unkept"), Question::YesOrNo(OnYes::Leave));
    }
    leave(table, profile, dialogue);
    Flow::Stop
}

/// Leaves without giving anything away.
pub fn leave(table: &mut Table, profile: &mut Profile, dialogue: &mut Dialogue) {
    scene::end_tutorial(table, dialogue);
    dialogue.say(Line::new(match table.has_progress() {
        true if is_kept(table, profile) => "paused",
        true => "paused-unkept",
        false => "goodbye",
    }));
    table.leave(Leaving::Paused);
}

pub fn quit(table: &mut Table, profile: &mut Profile, dialogue: &mut Dialogue) -> Flow {
    if table.lesson().is_some() {
        return tutorial::stop(table, profile, dialogue);
    }
    if table.unfinished().is_some() {
        return dialogue.ask(Line::new("quit-question"), Question::YesOrNo(OnYes::Quit));
    }
    dialogue.say(Line::new("goodbye"));
    table.leave(Leaving::Quit);
    Flow::Stop
}

pub fn give_up(table: &mut Table, profile: &mut Profile, dialogue: &mut Dialogue) {
    scene::tell(table, dialogue, Topic::Farewell);
    if let Some(round) = table.round() {
        dialogue.say(round.seed_line());
        profile.autosave(round.game.id, || None);
        profile.finish_autosave();
    }
    table.leave(Leaving::Quit);
}

/// Ctrl-C asks as quitting does. A second one leaves, and keeps the round.
pub fn interrupt(table: &mut Table, profile: &mut Profile, dialogue: &mut Dialogue) {
    let is_second =
        matches!(dialogue.question(), Some(Question::YesOrNo(OnYes::Quit | OnYes::Leave)));
    if is_second {
        leave(table, profile, dialogue);
    } else if table.lesson().is_some() {
        pause(table, profile, dialogue);
    } else {
        scene::take_questions(table, dialogue);
        quit(table, profile, dialogue);
    }
}
