//! Tells the round what the player has just shown, and lets it cut the reply down.

use super::dialogue::Draft;
use super::meta_verbs::MetaVerb;
use super::parts::Parts;
use crate::profile::{Settings, Verbosity};

pub fn apply(Parts { profile, table, dialogue, .. }: &mut Parts) {
    let is_teaching = table.lesson().is_some() || profile.settings().verbosity() == Verbosity::Full;
    let Some(round) = table.round_mut().filter(|round| !is_teaching && !round.is_over()) else {
        return;
    };
    let (notes, draft) = (&mut round.notes, &mut dialogue.draft);
    if draft.was_refused
        || draft.understood.iter().any(|command| command.verb == MetaVerb::Help.id())
    {
        notes.familiarity.note_stumble();
    } else if draft.ends_with_action {
        notes.familiarity.shorten(&mut draft.narration.lines, notes.is_first);
    }
}
