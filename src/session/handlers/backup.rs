//! `backup` and `restore`, and any other file that the player brings.

use super::kept::Kept;
use super::{companion, own_houses, saves};
use crate::engine::Line;
use crate::games::house;
use crate::profile::{
    Backup, Cause, Collection, Dailies, Fault, Journal, LARGEST_FILE, Named, Naming, Record,
    SaveName, Scores, quote,
};
use crate::session::devices::{BACKUP_NAME, Fetched};
use crate::session::dialogue::{Flow, OnYes};
use crate::session::parts::Parts;
use crate::session::table::{Building, Round};

/// More faults than these are only counted.
const MOST_COMPLAINTS: usize = 3;

pub fn write(parts: &mut Parts, place: Option<&str>) -> Flow {
    parts.profile.finish_autosave();
    let (mut backup, faults) = parts.profile.back_up();
    parts.dialogue.say_all(faults.iter().map(Fault::on_reading));
    // Where storage has failed, the table has the only copy.
    if let Some(round) = parts.table.progress().filter(|_| !parts.profile.finish_autosave()) {
        backup.rounds.insert(0, round.save().write());
    }
    let name = format!("{BACKUP_NAME}-{}.json", parts.devices.today());
    let text = backup.write().map_err(|cause| Fault { file: name.clone(), cause });
    match text.and_then(|text| parts.devices.hand_over(&name, place, text)) {
        Ok(whereabouts) => {
            parts.dialogue.say(Line::new("backup-made"));
            parts.dialogue.confirm(whereabouts)
        }
        Err(fault) => parts.dialogue.refuse(fault.on_writing()),
    }
}

pub fn restore(parts: &mut Parts, typed: Option<&str>) -> Flow {
    // It is what other games call loading.
    if typed.is_some_and(|name| saves::find(&parts.profile, name).is_some()) {
        return saves::load(parts, typed);
    }
    match parts.devices.fetch(typed) {
        Ok(Fetched::Text(text)) => open(parts, typed.unwrap_or_default(), Ok(&text)),
        Ok(Fetched::Unnamed { newest: Some(file) }) if parts.profile.remembers() => {
            let question = Line::new("restore-newest").with("file", file.as_str());
            parts.dialogue.ask_yes_or_no(question, OnYes::Restore(file))
        }
        Ok(Fetched::Unnamed { .. }) => parts.dialogue.refuse(Line::new("restore-how")),
        Ok(Fetched::Later) => parts.dialogue.confirm(Line::new("restore-choose")),
        Err(fault) => parts.dialogue.refuse(fault.on_reading()),
    }
}

/// A backup is merged in, a save is loaded, and a house is kept.
pub fn open(parts: &mut Parts, path: &str, text: Result<&str, Cause>) -> Flow {
    let file = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let cause = match text.map(|text| (Backup::read(text), text)) {
        Ok((Ok(backup), _)) => return merge(parts, backup),
        Ok((_, text)) if is_house(file, text) => match within_limit(text) {
            Ok(text) => return own_houses::bring_in(parts, file, text),
            Err(cause) => cause,
        },
        Ok((Err(Cause::Foreign), text)) => match within_limit(text).and_then(Round::read) {
            Ok(round) => {
                let name = Naming::SAVE.name_of(Naming::SAVE.stem(file).unwrap_or(file));
                return saves::open(parts, name, round);
            }
            Err(Cause::TooLarge(_)) => Cause::Foreign,
            Err(cause) => cause,
        },
        Ok((Err(cause), _)) | Err(cause) => cause,
    };
    let file = quote(file).replace(char::is_control, " ");
    parts.dialogue.refuse(Fault { file, cause }.on_reading())
}

/// A file that is at fault must still be known for a house, so that its faults can be told.
fn is_house(file: &str, text: &str) -> bool {
    let has_rooms = text.lines().any(|line| line.trim_start().starts_with("[rooms"));
    has_rooms || Naming::HOUSE.stem(file).is_some()
}

/// What is written here must be readable afterwards.
fn within_limit(text: &str) -> Result<&str, Cause> {
    if text.len() as u64 > LARGEST_FILE { Err(Cause::TooLarge(LARGEST_FILE)) } else { Ok(text) }
}

#[derive(Default)]
struct Report {
    /// How many saves, houses and rounds were new.
    added: usize,
    /// Of what is damaged in the backup, and of what could not be written.
    complaints: Vec<Line>,
}

impl Report {
    fn read<T>(
        &mut self,
        name: Line,
        text: &str,
        read: impl Fn(&str) -> Result<T, Cause>,
    ) -> Option<T> {
        let skipped = |cause: Cause| {
            Line::new("restore-skipped").with("name", name).with("cause", cause.line())
        };
        within_limit(text).and_then(read).map_err(|cause| self.complaints.push(skipped(cause))).ok()
    }

    fn check<T>(&mut self, written: Result<T, Fault>) -> Option<T> {
        written.map_err(|fault| self.complaints.push(fault.on_writing())).ok()
    }
}

/// Nothing that is here is changed or removed, so doing it twice does no harm.
fn merge(parts: &mut Parts, backup: Backup) -> Flow {
    let mut report = Report::default();
    parts.profile.finish_autosave();
    merge_record::<Scores>(parts, backup.scores, &mut report);
    merge_record::<Dailies>(parts, backup.dailies, &mut report);
    merge_record::<Journal>(parts, backup.journal, &mut report);
    companion::recall(parts);
    merge_settings(parts, backup.settings, &mut report);
    merge_named(parts, Collection::Saves, backup.saves, &mut report);
    merge_named(parts, Collection::Houses, backup.houses, &mut report);
    merge_named(parts, Collection::Drafts, backup.drafts, &mut report);
    merge_rounds(parts, &backup.rounds, &mut report);
    // A merge loses nothing, and could only be half taken back.
    parts.profile.take_replaced();
    let Report { added, mut complaints } = report;
    let summary = Line::new("restored").with("count", added).with("whole", complaints.is_empty());
    let more = complaints.split_off(complaints.len().min(MOST_COMPLAINTS)).len();
    complaints.extend((more > 0).then(|| Line::new("settings-more-faults").with("count", more)));
    parts.dialogue.say_all([summary].into_iter().chain(complaints));
    let kept = parts.profile.kept().len();
    parts.dialogue.say_all((kept > 0).then(|| Line::new("kept-count").with("count", kept)));
    Flow::Next
}

fn merge_record<R: Record>(parts: &mut Parts, text: Option<String>, report: &mut Report) {
    let name = Line::new("restore-part-scores");
    if let Some(theirs) = text.and_then(|text| report.read(name, &text, R::read)) {
        report.check(parts.profile.change_record(|own: &mut R| own.merge(&theirs)));
    }
}

fn merge_settings(parts: &mut Parts, text: Option<String>, report: &mut Report) {
    let Parts { profile, locale, .. } = parts;
    if let Some(text) = &text
        && report.read(Line::new("restore-part-settings"), text, |_| Ok(())).is_some()
    {
        let merged = profile.merge_settings(text, &locale.catalogue, &mut report.complaints);
        report.check(merged);
    }
    let language = profile.settings().language.as_ref();
    if let Some(tag) = language.filter(|tag| *tag != locale.language.tag()) {
        locale.switch_to(tag);
    }
}

/// Where a name is taken by something else, the one from the backup gets a number.
fn merge_named(parts: &mut Parts, collection: Collection, files: Vec<Named>, report: &mut Report) {
    let mut known = parts.profile.files().names(collection).unwrap_or_default();
    // The oldest goes first, so that the newest stays so.
    for Named { name, text } in files.into_iter().rev() {
        let read = |text: &str| {
            let name = SaveName::new(&name).ok_or(Cause::Impossible)?;
            match collection {
                Collection::Saves => Round::read(text).map(drop),
                Collection::Houses => house::read(text).map(drop).or(Err(Cause::Impossible)),
                Collection::Drafts => Building::read(&name, text).map(drop),
            }
            .map(|()| name)
        };
        let quoted = Line::new("quoted").with("words", quote(&name).replace(char::is_control, " "));
        let name = report.read(quoted, &text, read);
        let name = name.and_then(|name| report.check(parts.profile.add(collection, &name, &text)));
        if let Some(name) = name.filter(|name| !known.contains(name)) {
            report.added += 1;
            known.push(name);
        }
    }
}

fn merge_rounds(Parts { profile, .. }: &mut Parts, texts: &[String], report: &mut Report) {
    let files = profile.files().autosaves();
    let mut known = Vec::from_iter(files.iter().filter_map(|it| Kept::read(profile, it).ok()?));
    for text in texts.iter().rev() {
        if let Some(round) = report.read(Line::new("restore-part-round"), text, Round::read)
            && !known.iter().filter_map(Kept::round).any(|it| it.is_same(&round))
            && report.check(profile.add_autosave(round.game.id, text)).is_some()
        {
            report.added += 1;
            known.push(Kept::Round(Box::new(round)));
        }
    }
}
