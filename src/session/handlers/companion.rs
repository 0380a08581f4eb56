//! Naming the animal that keeps the player company.

use crate::engine::{Companion, Line, Sex};
use crate::games::house::tidy_name;
use crate::session::dialogue::Flow;
use crate::session::parts::Parts;

/// What may stand around a name, and is no part of it.
const MARKS: &[char] = &['"', '“', '”', '„', '«', '»', '.', '!', ',', ':', ' ', '\u{a0}'];

/// Gives the table the name that the journal has.
pub fn recall(Parts { profile, table, .. }: &mut Parts) {
    if let Ok(journal) = profile.journal() {
        let name = journal.companion.name.as_deref().and_then(tidy_name);
        table.adopt(Companion { name, ..journal.companion });
    }
}

pub fn name(parts: &mut Parts, typed: Option<&str>, sex: Option<Sex>) -> Flow {
    let name = typed.map(|typed| tidy_name(typed.trim_matches(MARKS)));
    // Another copy of the game may have changed it.
    recall(parts);
    let known = parts.table.companion().clone();
    let new = Companion { name: name.clone().flatten().or(known.name), sex: sex.or(known.sex) };
    let word = new.sex.as_ref().map_or("unknown", Sex::as_ref);
    let line = match (name, sex) {
        (Some(None), _) => return parts.dialogue.refuse(Line::new("companion-bad-name")),
        (None, None) => return parts.dialogue.confirm(Line::new("companion-how")),
        (Some(Some(name)), _) => Line::new("companion-named").with("name", name),
        (None, Some(_)) => Line::new("companion-sex"),
    };
    parts.dialogue.say(line.with("sex", word));
    parts.dialogue.report(parts.profile.change_journal(|journal| journal.companion = new.clone()));
    parts.table.adopt(new);
    Flow::Next
}
