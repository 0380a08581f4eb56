//! The one way for anything to come to the table, or to leave it. So it is decided here, and only
//! here, that work with progress goes only when it ends, or after a yes to a question that names it.

use super::kept::{self, Kept};
use super::scene;
use crate::engine::{Line, Tone, Topic};
use crate::games::house::Builder;
use crate::profile::{Document, Fault, SaveName, Standing};
use crate::session::dialogue::{Beginning, Flow, Next, OnYes, Rival};
use crate::session::menu;
use crate::session::parts::Parts;
use crate::session::table::{Building, Leaving, Round, RoundOptions};

/// Goes on to what is `next`, after asking about anything that would be lost by it.
pub fn go(parts: &mut Parts, next: Next) -> Flow {
    // A script keeps nothing, and `undo` is its guard. That does not reach back from the menu.
    let is_guarded = parts.profile.remembers() || matches!(next, Next::Menu);
    let is_replaced = |round: &Round| next.new_round().is_some_and(|it| it.shares_place(round));
    // A house is built while the round waits.
    let is_house =
        matches!(next, Next::NewHouse | Next::EditHouse(_) | Next::Continue(Document::Draft(_)));
    let stays = parts.table.real_round().is_some_and(is_replaced) || is_house;
    match is_guarded.then(|| unkept(parts, !stays)).flatten() {
        Some(work) => {
            let question = Line::new("leave-unkept").with("work", work);
            parts.dialogue.ask_yes_or_no(question, OnYes::Leave(next))
        }
        None => make_room(parts, next),
    }
}

/// Writes down what is on the table, and describes whatever could not be.
fn unkept(parts: &mut Parts, with_round: bool) -> Option<Line> {
    if !is_house_kept(parts) {
        return Some(parts.table.building()?.house()?.description());
    }
    let round = parts.table.progress().filter(|_| with_round)?.description();
    kept::autosave(parts);
    (!parts.profile.finish_autosave()).then_some(round)
}

/// True if there is none.
fn is_house_kept(Parts { table, profile, .. }: &mut Parts) -> bool {
    let named = table.building_mut().filter(|it| it.house().is_some());
    named.is_none_or(|building| profile.remembers() && building.keep(profile).is_ok())
}

/// The player has said yes to leaving what could not be kept. Under a house there may be a round.
pub fn let_go(parts: &mut Parts, next: Next) -> Flow {
    if !is_house_kept(parts) {
        parts.table.return_to_play();
        return go(parts, next);
    }
    make_room(parts, next)
}

/// The second half of [`go`], once what is on the table is safe or has been let go.
fn make_room(parts: &mut Parts, next: Next) -> Flow {
    let Some(new) = next.new_round() else { return arrive(parts, next) };
    let Some(rival) = rival(parts, new) else { return arrive(parts, next) };
    if rival.round.is_same(new) {
        return replace(parts, &rival, next);
    }
    let question = Line::new("replace-round").with("round", rival.round.description());
    if forfeits(&rival.round, Some(new)) {
        parts.dialogue.say(Line::new("daily-forfeit"));
    }
    parts.dialogue.ask_yes_or_no(question, OnYes::Replace(Box::new(rival), next))
}

/// A copy that is playing in that place replaces only its own round. Otherwise, of several that
/// are kept there, it is the one that has waited longest.
fn rival(Parts { table, profile, .. }: &Parts, new: &Round) -> Option<Rival> {
    if let Some(own) = table.real_round().filter(|own| own.shares_place(new)) {
        let is_loss = own.has_progress() && profile.remembers();
        return is_loss.then(|| Rival { round: own.clone(), file: None });
    }
    let rivals = kept::all(profile).filter_map(|(file, kept)| {
        let round = kept.round().filter(|round| round.shares_place(new))?;
        let is_free = !profile.files().is_in_use(&file);
        is_free.then(|| Rival { round: round.clone(), file: Some(file) })
    });
    rivals.last()
}

/// Whether a day's first try goes with `old`, as it does unless `new` is a save of that same try.
fn forfeits(old: &Round, new: Option<&Round>) -> bool {
    let mark = |round: &Round| round.first_try().map(|own| own.mark);
    old.has_progress() && mark(old).is_some() && mark(old) != new.and_then(mark)
}

/// The player has said yes to losing the rival.
pub fn replace(parts: &mut Parts, rival: &Rival, next: Next) -> Flow {
    let now = rival.file.as_ref().map(|file| (file, Kept::read(&parts.profile, file)));
    match now {
        None => drop_own_file(parts),
        Some((file, Ok(Some(Kept::Round(now)))))
            if now.is_same(&rival.round) && !parts.profile.files().is_in_use(file) =>
        {
            parts.dialogue.report(parts.profile.discard(file))
        }
        // Another copy has gone on with it, so it is no longer what was asked about.
        Some(_) => return arrive(parts, next),
    }
    forfeit(parts, &rival.round, next.new_round());
    arrive(parts, next)
}

fn drop_own_file(Parts { table, profile, .. }: &mut Parts) {
    if let Some(round) = table.real_round() {
        profile.autosave(round.game.id, || None);
        profile.finish_autosave();
    }
    table.replace_round(None);
}

fn forfeit(parts: &mut Parts, old: &Round, new: Option<&Round>) {
    if let Some(own) = old.first_try().filter(|_| forfeits(old, new)) {
        parts.dialogue.report(parts.profile.forfeit(own));
    }
}

pub fn ask_to_give_up(Parts { table, dialogue, .. }: &mut Parts) -> Flow {
    let question = match (table.building().and_then(Building::house), table.progress()) {
        (Some(house), _) if house.original.is_some() => {
            Line::new("house-edit-abandon").with("name", house.title())
        }
        (Some(house), _) => Line::new("house-build-abandon").with("name", house.title()),
        (None, Some(round)) => {
            dialogue.say_all(forfeits(round, None).then(|| Line::new("daily-forfeit")));
            Line::new("quit-progress").with("round", round.description())
        }
        (None, None) => Line::new("quit-question"),
    };
    dialogue.ask_yes_or_no(question, OnYes::Quit)
}

/// The player has said yes to that.
pub fn give_up(parts: &mut Parts) -> Flow {
    if let Some(building) = parts.table.building() {
        let is_edit = building.house().is_some_and(|house| house.original.is_some());
        end_building(parts);
        parts.dialogue.say(Line::new(if is_edit {
            "house-edit-abandoned"
        } else {
            "house-build-abandoned"
        }));
        scene::set(parts);
    } else if let Some(round) = parts.table.round().cloned() {
        parts.table.game().into_iter().for_each(|game| parts.dialogue.play(game.motifs.loss));
        scene::tell(parts, Topic::Farewell);
        parts.dialogue.say(round.seed_line());
        parts.profile.autosave(round.game.id, || None);
        parts.profile.finish_autosave();
        forfeit(parts, &round, None);
        parts.table.leaving = Some(Leaving::Quit);
    }
    Flow::Stop
}

/// For a house that is finished, or given up.
pub fn end_building(Parts { table, profile, dialogue, .. }: &mut Parts) {
    let fault = table.building_mut().and_then(|building| building.discard(profile).err());
    dialogue.say_all(fault.map(|fault| fault.on_writing()));
    table.return_to_play();
}

/// The player has said yes to deleting a save, a house or a damaged file.
pub fn delete(parts: &mut Parts, file: &Document) -> Flow {
    match parts.profile.discard(file) {
        Ok(()) => parts.dialogue.confirm(Line::new("deleted")),
        Err(fault) => parts.dialogue.refuse(fault.on_writing()),
    }
}

/// For a house that has been written under a new name. It stays if somebody else has changed it.
pub fn drop_original(parts: &mut Parts, file: &Document, text: &str) -> Result<(), Fault> {
    let is_unchanged = parts.profile.files().read(file)?.is_some_and(|now| now == text);
    if is_unchanged { parts.profile.discard(file) } else { Ok(()) }
}

/// Clears away a round that has been given up, or one that was only offered and is still as kept.
pub fn clear(parts: &mut Parts) {
    put_on_table(parts, None, None);
}

/// Leaves at once, keeping what can be kept.
pub fn exit(parts: &mut Parts) -> Flow {
    let has_house = parts.table.building().is_some_and(|it| it.house().is_some());
    let farewell = match unkept(parts, true) {
        Some(_) => "paused-unkept",
        None if has_house => "paused-house",
        None if parts.table.progress().is_some() => "paused",
        None => "goodbye",
    };
    parts.dialogue.say(Line::new(farewell));
    parts.table.leaving = Some(Leaving::Paused);
    Flow::Stop
}

fn arrive(parts: &mut Parts, next: Next) -> Flow {
    match next {
        Next::Exit => return exit(parts),
        Next::Menu => {
            make_way(parts, None, None);
            parts.dialogue.say(menu::title(parts));
            scene::set(parts);
        }
        Next::NewHouse => {
            build(parts, Building::default());
            scene::set(parts);
        }
        Next::EditHouse(mut building) => {
            parts.dialogue.report(building.keep(&mut parts.profile));
            parts.dialogue.say_all(building.house().into_iter().flat_map(Builder::so_far));
            parts.dialogue.say(Line::new("house-build-how-to-mend"));
            build(parts, *building);
            scene::set(parts);
        }
        Next::Begin(beginning) => begin(parts, *beginning),
        Next::Load(name, round) => load(parts, &name, *round),
        Next::Continue(file) => {
            let Some(work) = take_up(parts, &file) else { return Flow::Stop };
            parts.dialogue.say(Line::new("continued").with("work", work));
            scene::set(parts);
        }
        Next::Offer(file, wanted) => {
            if let Some(round) = take_up(parts, &file) {
                parts.dialogue.say(Line::new("welcome-back"));
                let question = Line::new("resume").with("round", round);
                parts.dialogue.ask_yes_or_no(question, OnYes::Resume(wanted));
            }
            return Flow::Stop;
        }
    }
    Flow::Next
}

/// Goes on with the round that is on the table already.
pub fn stay(parts: &mut Parts) -> Flow {
    parts.table.return_to_play();
    let work = parts.table.round().map(Round::description);
    parts.dialogue.say_all(work.map(|work| Line::new("continued").with("work", work)));
    scene::set(parts)
}

fn build(parts: &mut Parts, building: Building) {
    parts.table.start_building(building);
    parts.dialogue.change_subject();
}

fn begin(parts: &mut Parts, Beginning { mut round, preface, options }: Beginning) {
    round.notes.is_first = parts.profile.note_played(round.game.id);
    let is_welcomed =
        round.notes.is_first && round.notes.daily.is_none() && round.level().is_none();
    let opening = round.game.motifs.opening;
    make_way(parts, Some(round), None);
    parts.dialogue.play(opening);
    // A house that was chosen in play goes with its round, and so does not outlast the menu.
    parts.table.options = RoundOptions { house: parts.table.options.house.take(), ..options };
    parts.dialogue.say_all(preface);
    scene::narrate(parts, |play, out| play.open(out));
    if is_welcomed {
        parts.dialogue.say_before_prompts(Line::new("first-round").tone(Tone::Prompt));
    }
}

fn load(parts: &mut Parts, name: &SaveName, mut round: Round) {
    round.demote(Standing::Loaded);
    let loaded = Line::new("loaded").with("name", name.as_str()).with("round", round.description());
    make_way(parts, Some(round.clone()), None);
    parts.dialogue.say(loaded);
    scene::set(parts);
    // Telling the scene must not move the round on to other wordings.
    parts.table.rewind(round);
    kept::autosave(parts);
}

/// Puts kept work on the table, and describes it. If it cannot be had, says why.
fn take_up(parts: &mut Parts, file: &Document) -> Option<Line> {
    let own = parts.profile.files().claimed();
    let is_claimed = matches!(file, Document::Draft(_)) || parts.profile.claim(Some(file));
    // It is read only now that no other copy can change it.
    let complaint = match Kept::read(&parts.profile, file) {
        Ok(Some(kept)) if is_claimed => {
            let description = kept.description();
            match kept {
                Kept::Round(round) => make_way(parts, Some(*round), Some(file)),
                Kept::House(building) => build(parts, building),
            }
            return description;
        }
        Ok(Some(_)) => Line::new("kept-in-use"),
        Ok(None) => Line::new("kept-gone"),
        Err(fault) => fault.on_reading(),
    };
    parts.profile.claim(own.as_ref());
    parts.dialogue.refuse(complaint);
    None
}

/// Says what becomes of the round that `round` follows. A script can `undo` the change.
fn make_way(parts: &mut Parts, round: Option<Round>, file: Option<&Document>) {
    let Parts { table, profile, dialogue, .. } = parts;
    table.return_to_play();
    let command = dialogue.draft.understood.last().cloned().filter(|_| round.is_some());
    match (table.progress().cloned(), command) {
        (Some(old), Some(command)) if !profile.remembers() => {
            table.remember(old, &command);
            dialogue.say(Line::new("undo-brings-back"));
        }
        (Some(_), _) => {
            table.forget_undo_steps();
            dialogue.say_all(profile.finish_autosave().then(|| Line::new("kept")));
        }
        (None, _) if profile.remembers() || table.unfinished().is_none() => {
            table.forget_undo_steps()
        }
        (None, _) => {}
    }
    put_on_table(parts, round, file);
}

/// The round is written to `file` from now on, or else to a new one.
fn put_on_table(parts: &mut Parts, round: Option<Round>, file: Option<&Document>) {
    if file.is_none() {
        parts.profile.claim(None);
    }
    parts.table.replace_round(round);
    parts.dialogue.change_subject();
}
