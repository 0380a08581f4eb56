//! The rooms of a house file.

use strum::VariantArray;
use toml_edit::{Item, TableLike};

use super::super::kind::RoomKind;
use super::super::plan::{FEWEST_ROOMS, LONGEST_NAME, MOST_ROOMS, MOST_STOREYS, RoomPlan};
use super::reader::{Field, Reader, cause, offset, quoting};
use super::syntax::DASHES;
use crate::engine::{Direction, Line, as_heard};

const KEYS: [&str; 6] = ["kind", "name", "storey", "bin", "toy", "items"];
const EXAMPLE: &str = r#"hall = { kind = "foyer" }"#;
/// What a command could not tell from a room.
const RESERVED: [&str; 12] =
    ["up", "down", "stairs", "back", "out", "all", "bin", "here", "near", "not", "in", "level"];

/// Keys of the whole house that were written among them are left out.
pub fn read(reader: &mut Reader, table: &dyn TableLike, at: usize) -> Option<Vec<RoomPlan>> {
    if table.len() > MOST_ROOMS {
        return reader.refuse(at, wrong_size(table.len()));
    }
    let mut rooms = Vec::new();
    for (id, item) in table.iter() {
        let at = offset(table, id);
        if matches!(id, "doors" | "name" | "start" | "way-out" | "version") && !item.is_table_like()
        {
            reader.complain(at, quoting("below-rooms", &[id]));
            continue;
        }
        let room = room(reader, id, item, at);
        if let Some(clash) = rooms.iter().find_map(|earlier| clash(earlier, &room)) {
            reader.complain(at, clash);
        }
        rooms.push(room);
    }
    if rooms.len() < FEWEST_ROOMS {
        reader.refuse(at, wrong_size(rooms.len()))
    } else {
        Some(rooms)
    }
}

pub fn wrong_size(count: usize) -> Line {
    cause("size").with("count", count).with("least", FEWEST_ROOMS).with("most", MOST_ROOMS)
}

pub fn is_key(id: &str) -> bool {
    let is_word = id.starts_with(char::is_alphabetic)
        && id.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'))
        && id.chars().count() <= LONGEST_NAME;
    is_word && !RESERVED.contains(&id) && id.parse::<Direction>().is_err()
}

/// A faulty room still has its key, so that its doors are not faults too.
fn room(reader: &mut Reader, id: &str, item: &Item, at: usize) -> RoomPlan {
    if !is_key(id) {
        reader.complain(at, quoting("bad-key", &[id]).with("most", LONGEST_NAME));
    }
    let fields = match item.as_table_like() {
        Some(table) => reader.fields(table, &KEYS),
        None => [("kind", Field { key: "kind", item: item.clone(), at })].into(),
    };
    let of_its_key = RoomKind::VARIANTS.iter().find(|kind| as_heard(kind.as_ref()) == as_heard(id));
    let kind = match fields.get("kind") {
        Some(kind) => reader.variant(kind, EXAMPLE),
        None => of_its_key.copied().or_else(|| reader.refuse(at, quoting("no-kind", &[id]))),
    };
    let storey = fields.get("storey").and_then(|field| storey(reader, field));
    let flag = |bin: &Field| bin.item.as_bool().or_else(|| reader.misshapen(bin, "bin = true"));
    let has_bin = fields.get("bin").and_then(flag);
    let items = fields.get("items").map(Field::each).unwrap_or_default();
    let items = items.iter().filter_map(|it| reader.variant(it, r#"items = ["coat"]"#));
    RoomPlan {
        items: items.collect(),
        name: fields.get("name").and_then(|name| reader.name(name)),
        has_bin: has_bin.unwrap_or_default(),
        toy: fields.get("toy").and_then(|it| reader.variant(it, r#"toy = "ball""#)),
        ..RoomPlan::new(id, kind.unwrap_or(RoomKind::Hallway), storey.unwrap_or_default())
    }
}

fn storey(reader: &mut Reader, Field { item, at, .. }: &Field) -> Option<i32> {
    let written =
        item.as_integer().or(item.as_str().and_then(|it| it.replace(DASHES, "-").parse().ok()));
    let number = written.and_then(|number| i32::try_from(number).ok());
    let number = number.filter(|number| (-MOST_STOREYS..=MOST_STOREYS).contains(number));
    number.or_else(|| reader.refuse(*at, cause("bad-storey").with("most", MOST_STOREYS)))
}

fn clash(earlier: &RoomPlan, room: &RoomPlan) -> Option<Line> {
    let called = |room: &RoomPlan| room.name.clone().unwrap_or(room.kind.as_ref().to_owned());
    let is_named = earlier.name.is_some() || room.name.is_some();
    let word = if as_heard(&earlier.id) == as_heard(&room.id) {
        room.id.clone()
    } else if is_named && as_heard(&called(earlier)) == as_heard(&called(room)) {
        called(room)
    } else {
        room.items.iter().find(|item| earlier.items.contains(item))?.as_ref().to_owned()
    };
    Some(quoting("clash", &[&word, &earlier.id]))
}
