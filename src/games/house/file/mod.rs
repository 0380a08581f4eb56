//! A house as a TOML file. Players write these by hand, so the form is frozen.

mod doors;
mod reader;
mod rooms;
mod syntax;
mod writer;

pub use reader::Fault;
pub use rooms::is_key;
pub use writer::{rewrite, write};

use toml_edit::{Document, Table};

use super::plan::{Plan, Room};
use super::ways::House;
use reader::{Reader, cause, offset, quoting};

const KEYS: [&str; 6] = ["name", "doors", "rooms", "start", "way-out", "version"];

/// The house, or else its faults in the order of their lines.
pub fn read(text: &str) -> Result<House, Vec<Fault>> {
    let mut reader = Reader::new(text);
    let house =
        match (text.find(char::REPLACEMENT_CHARACTER).or(text.find('\0')), Document::parse(text)) {
            (Some(at), _) => reader.refuse(at, cause("not-unicode")),
            (None, Ok(document)) => house(&mut reader, document.as_table()),
            (None, Err(error)) => {
                let (at, problem) = syntax::explain(text, &error);
                reader.refuse(at, problem)
            }
        };
    reader.finish(house)
}

fn house(reader: &mut Reader, table: &Table) -> Option<House> {
    let top = reader.fields(table, &KEYS);
    if let Some(version) = top.get("version")
        && version.item.as_integer() != Some(1)
        && version.item.as_str() != Some("1")
    {
        return reader.refuse(version.at, cause("version"));
    }
    let Some(field) = top.get("rooms") else { return reader.refuse(0, rooms::wrong_size(0)) };
    let listed = field.item.as_table_like().or_else(|| reader.misshapen(field, "[rooms]"))?;
    let mut plan = Plan { rooms: rooms::read(reader, listed, field.at)?, ..Plan::default() };
    let has_strays = plan.rooms.len() < listed.len();
    plan.name = top.get("name").and_then(|name| reader.name(name));
    plan.start = top.get("start").and_then(|room| reader.room(room, &plan));
    plan.way_out = top.get("way-out").and_then(|room| reader.room(room, &plan));
    let are_doors_sound = doors::read(reader, top.get("doors"), &mut plan);
    let house = House::new(plan);
    // A misspelled door cuts a room off too, and that would be the same fault twice.
    if are_doors_sound && !has_strays {
        let reach = |room: &Room| house.rooms().filter(|to| house.reaches(*room, *to)).count();
        let main = house.rooms().rev().max_by_key(reach)?;
        for room in house.rooms().filter(|room| !house.reaches(main, *room)) {
            let (id, main) = (house.id(room), house.id(main));
            reader.complain(offset(listed, id), quoting("cut-off", &[id, main]));
        }
    }
    Some(house)
}
