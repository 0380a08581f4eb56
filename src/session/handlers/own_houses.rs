//! The player's finished houses: writing, editing, renaming and deleting them, and bringing one in.

use super::{keeping, kept, saves};
use crate::engine::{Choice, Command, HouseChoice, Line};
use crate::games::house::{self, Builder, House, Original, Unbuilt};
use crate::profile::{Collection, Document, Fault, Naming, SaveName, quote};
use crate::session::dialogue::{Flow, Next, OnYes, Question};
use crate::session::meta_verbs::MetaVerb;
use crate::session::parts::Parts;
use crate::session::table::Building;
use crate::session::{building_words, choices};

/// More faults than these would not be remembered.
const MOST_FAULTS: usize = 3;

fn names(parts: &Parts) -> Vec<SaveName> {
    parts.profile.files().names(Collection::Houses).unwrap_or_default()
}

/// What a line comes to if it names one of them, as in "play in my flat".
pub fn by_name(parts: &Parts, line: &str) -> Option<Command> {
    let takes_bare_name = parts.table.unfinished().is_none();
    building_words::about_house(&parts.locale, &names(parts), line, takes_bare_name)
}

/// A name for a player who types none.
pub fn spare_name(parts: &Parts) -> Option<Line> {
    let taken = names(parts);
    let is_free = |name: &Line| {
        SaveName::new(&parts.locale.language.phrase(name)).is_none_or(|it| !taken.contains(&it))
    };
    (1..=taken.len() + 1)
        .map(|number| Line::new("house-spare-name").with("number", number))
        .find(is_free)
}

pub fn edit(parts: &mut Parts, typed: Option<&str>) -> Flow {
    let Some(name) = find(parts, typed) else { return list(parts, MetaVerb::EditHouse, typed) };
    let begun = kept::all(&parts.profile).find(|(_, kept)| {
        let original = kept.house().and_then(|house| house.original.as_ref());
        original.is_some_and(|original| original.name == name.as_str())
    });
    match (begun, open(parts, &name)) {
        (Some((draft, _)), _) => keeping::go(parts, Next::Continue(draft)),
        (None, Ok(house)) => keeping::go(parts, Next::EditHouse(Box::new(Building::of(house)))),
        (None, Err(complaint)) => parts.dialogue.refuse(complaint),
    }
}

pub fn rename(parts: &mut Parts, typed: Option<&str>) -> Flow {
    let named = typed.and_then(|it| building_words::new_name(&parts.locale, &names(parts), it));
    let Some((old, Some(new))) = named else {
        if named.is_none() {
            parts.dialogue.say_all(typed.map(unknown));
        }
        return parts.dialogue.refuse(Line::new("house-rename-how"));
    };
    let renamed = open(parts, &old).and_then(|before| {
        let house = retitled(parts, &before, &new)?;
        let (built, name) = house
            .finish()
            .zip(SaveName::new(house.title()))
            .ok_or_else(|| Unbuilt::BadName.line())?;
        write(parts, &built, name, house.original.as_ref()).map_err(|fault| fault.on_writing())?;
        Ok(Line::new("house-build-renamed").with("old", before.title()).with("name", house.title()))
    });
    match renamed {
        Ok(line) => parts.dialogue.confirm(line),
        Err(complaint) => parts.dialogue.refuse(complaint),
    }
}

/// One whose file is at fault can be deleted too.
pub fn delete(parts: &mut Parts, typed: Option<&str>) -> Flow {
    let Some(name) = find(parts, typed) else { return list(parts, MetaVerb::DeleteHouse, typed) };
    let house = open(parts, &name).ok();
    let question = Line::new("house-delete")
        .with("name", house.as_ref().map_or(name.as_str(), Builder::title));
    parts.dialogue.ask_yes_or_no(question, OnYes::Delete(Document::House(name)))
}

/// Keeps a house's file as it was written, and offers a round in it.
pub fn bring_in(parts: &mut Parts, file: &str, text: &str) -> Flow {
    let house = match house::read(text) {
        Ok(house) => house,
        Err(faults) => {
            let file = quote(file).replace(char::is_control, " ");
            parts.dialogue.say_all(faults.iter().take(MOST_FAULTS).map(|it| it.in_file(&file)));
            return parts.dialogue.note_refusal();
        }
    };
    let of_file = || Naming::HOUSE.name_of(Naming::HOUSE.stem(file).unwrap_or(file));
    let name = house.title().and_then(SaveName::new).unwrap_or_else(of_file);
    let question = match parts.profile.add(Collection::Houses, &name, text) {
        Ok(name) => {
            Line::new("house-brought").with("name", name.as_str()).with("rooms", house.size())
        }
        Err(fault) => {
            parts.dialogue.say(fault.on_writing());
            Line::new("house-build-unkept")
        }
    };
    parts.dialogue.ask_yes_or_no(question, OnYes::Visit(HouseChoice::File(house::write(&house))))
}

/// The house under a name that no other has, or else the complaint.
pub fn retitled(parts: &Parts, house: &Builder, name: &str) -> Result<Builder, Line> {
    let house = house.retitled(name).ok_or_else(|| Unbuilt::BadName.line())?;
    let is_own =
        |name: &SaveName| house.original.as_ref().is_some_and(|it| it.name == name.as_str());
    match SaveName::new(house.title()) {
        Some(name) if names(parts).contains(&name) && !is_own(&name) => {
            Err(Line::new("house-build-name-taken").with("name", house.title()))
        }
        _ => Ok(house),
    }
}

/// The `original` goes only once the new file is there.
pub fn write(
    parts: &mut Parts,
    house: &House,
    name: SaveName,
    original: Option<&Original>,
) -> Result<(), Fault> {
    let profile = &mut parts.profile;
    let Some((own, old)) = original.and_then(|it| Some((SaveName::new(&it.name)?, &it.text)))
    else {
        return profile.add(Collection::Houses, &name, &house::write(house)).map(drop);
    };
    let (file, text) = (Document::House(own.clone()), house::rewrite(house, old));
    let stays = name == own || house::read(old).is_ok_and(|it| it.title() == house.title());
    if stays && profile.write_over(&file, Some(old), &text)? {
        return Ok(());
    }
    profile.add(Collection::Houses, &name, &text)?;
    keeping::drop_original(parts, &file, old)
}

fn open(Parts { profile, .. }: &Parts, name: &SaveName) -> Result<Builder, Line> {
    let file = Document::House(name.clone());
    let text = profile.files().read(&file).map_err(|fault| fault.on_reading())?;
    let text = text.ok_or_else(|| unknown(name.as_str()))?;
    let house =
        house::read(&text).map_err(|faults| faults[0].in_file(&profile.files().path(&file)))?;
    Ok(Builder::editing(&house, Original { name: name.as_str().to_owned(), text }))
}

fn find(parts: &Parts, typed: Option<&str>) -> Option<SaveName> {
    saves::named(&names(parts), typed?).cloned()
}

fn unknown(name: &str) -> Line {
    Line::new("house-unknown").with("name", quote(name))
}

/// All of them, for `verb` to choose from. `typed` is a name that was asked for in vain.
fn list(parts: &mut Parts, verb: MetaVerb, typed: Option<&str>) -> Flow {
    if let Some(name) = typed {
        parts.dialogue.refuse(unknown(name));
    }
    let options = choices::numbered(names(parts).iter().map(|name| {
        (verb.command().with_text(name.as_str()), Line::new("typed").with("words", name.as_str()))
    }));
    if options.is_empty() {
        return parts.dialogue.refuse(Line::new("house-none-own"));
    }
    let question = Line::new("house-which-own").with("houses", Choice::numbered(&options));
    parts.dialogue.ask(question, Question::List(options))
}
