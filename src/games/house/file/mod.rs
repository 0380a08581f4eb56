//! A house as a TOML file. Players write these by hand, so the form is frozen.

mod doors;
mod reader;
mod rooms;
mod writer;

pub use reader::Fault;
pub use writer::write;

use toml_edit::{Document, Table};

use super::plan::{Plan, Room};
use super::ways::House;
use crate::engine::Line;
use reader::{Reader, cause, offset, quoting};

const KEYS: [&str; 5] = ["name", "doors", "rooms", "start", "way-out"];
const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];

/// The house, or else its faults in the order of their lines.
pub fn read(text: &str) -> Result<House, Vec<Fault>> {
    let mut reader = Reader::new(text);
    let house = match (text.find(char::REPLACEMENT_CHARACTER).or(text.find('\0')), parse(text)) {
        (Some(at), _) => reader.refuse(at, cause("not-unicode")),
        (None, Ok(document)) => house(&mut reader, document.as_table()),
        (None, Err((at, problem))) => reader.refuse(at, problem),
    };
    reader.finish(house)
}

fn parse(text: &str) -> Result<Document<&str>, (usize, Line)> {
    Document::parse(text).map_err(|error| {
        let span = error.span().unwrap_or_default();
        let start = text.floor_char_boundary(span.start);
        let line = text[text[..start].rfind('\n').map_or(0, |at| at + 1)..].lines().next();
        let problem = match text.get(span) {
            Some(key) if error.message().contains("duplicate") => quoting("repeated", &[key]),
            _ if line.is_some_and(|line| line.contains(CURLY_QUOTES)) => cause("curly-quotes"),
            _ if line.is_some_and(|line| line.contains(['\u{a0}', '\r'])) => cause("odd-space"),
            _ => cause("syntax"),
        };
        // What is left open on one line is only noticed on the next.
        let before = text[..start].rsplit_once('\n').map_or("", |(before, _)| before).trim_end();
        let last = before.lines().next_back().unwrap_or_default();
        let count = |mark| last.matches(mark).count();
        let is_open = count('"') % 2 == 1 || count('{') > count('}');
        (if is_open && problem == cause("syntax") { before.len() } else { start }, problem)
    })
}

fn house(reader: &mut Reader, table: &Table) -> Option<House> {
    let top = reader.fields(table, &KEYS);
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
