//! The rooms of a house file.

use strum::VariantArray;
use toml_edit::Item;

use super::super::kind::RoomKind;
use super::super::plan::{FEWEST_ROOMS, LONGEST_NAME, MOST_ROOMS, MOST_STOREYS, Room, RoomPlan};
use super::fault::{Expected, Problem};
use super::reader::{Field, Reader, offset};
use crate::engine::{Direction, as_heard};

const KEYS: [&str; 6] = ["kind", "name", "storey", "bin", "toy", "items"];
const EXAMPLE: &str = r#"hall = { kind = "foyer" }"#;
/// What a command could not tell from a room.
const RESERVED: [&str; 12] =
    ["up", "down", "stairs", "back", "out", "all", "bin", "here", "near", "not", "in", "level"];

#[derive(Default)]
pub struct RoomList {
    pub rooms: Vec<RoomPlan>,
    pub offsets: Vec<usize>,
    /// Whether keys of the whole house were written among the rooms.
    pub has_strays: bool,
}

impl RoomList {
    pub fn find(&self, reader: &mut Reader, field: &Field) -> Option<Room> {
        let ids: Vec<&str> = self.rooms.iter().map(|room| room.id.as_str()).collect();
        let id = reader.text(field, r#""hall""#)?;
        reader.one_of(id, &ids, field.at, Expected::Room).map(Room)
    }
}

pub fn read(reader: &mut Reader, field: Option<&Field>) -> Option<RoomList> {
    let Some(field) = field else { return reader.refuse(0, Problem::Size(0)) };
    let Some(table) = field.item.as_table_like() else {
        return reader.refuse(field.at, Problem::Shape(field.key, "[rooms]"));
    };
    if table.len() > MOST_ROOMS {
        return reader.refuse(field.at, Problem::Size(table.len()));
    }
    let mut listed = RoomList::default();
    for (id, item) in table.iter() {
        let at = offset(table, id);
        if matches!(id, "doors" | "name" | "start" | "way-out") && !item.is_table_like() {
            reader.complain(at, Problem::BelowRooms(id.into()));
            listed.has_strays = true;
            continue;
        }
        let room = room(reader, id, item, at);
        if let Some(problem) = listed.rooms.iter().find_map(|earlier| clash(earlier, &room)) {
            reader.complain(at, problem);
        }
        listed.rooms.push(room);
        listed.offsets.push(at);
    }
    match listed.rooms.len() {
        count @ ..FEWEST_ROOMS => reader.refuse(field.at, Problem::Size(count)),
        _ => Some(listed),
    }
}

/// A faulty room still has its key, so that its doors are not faults too.
fn room(reader: &mut Reader, id: &str, item: &Item, at: usize) -> RoomPlan {
    let is_word = id.starts_with(char::is_alphabetic)
        && id.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '-' | '_'))
        && id.chars().count() <= LONGEST_NAME;
    if !is_word || RESERVED.contains(&id) || id.parse::<Direction>().is_ok() {
        reader.complain(at, Problem::BadKey(id.into()));
    }
    let fields = match item.as_table_like() {
        Some(table) => reader.fields(table, &KEYS),
        None => [("kind", Field { key: "kind", item: item.clone(), at })].into(),
    };
    let of_its_key = RoomKind::VARIANTS.iter().find(|kind| as_heard(kind.as_ref()) == as_heard(id));
    let kind = match fields.get("kind") {
        Some(kind) => reader.variant(kind, Expected::Kind, EXAMPLE),
        None => of_its_key.copied().or_else(|| reader.refuse(at, Problem::NoKind(id.into()))),
    };
    let storey = fields.get("storey").and_then(|storey| {
        let written =
            storey.item.as_integer().or(storey.item.as_str().and_then(|it| it.parse().ok()));
        let number = written.and_then(|number| i32::try_from(number).ok());
        let number = number.filter(|number| (-MOST_STOREYS..=MOST_STOREYS).contains(number));
        number.or_else(|| reader.refuse(storey.at, Problem::BadStorey))
    });
    let has_bin = fields.get("bin").and_then(|bin| {
        bin.item.as_bool().or_else(|| reader.refuse(bin.at, Problem::Shape(bin.key, "bin = true")))
    });
    let items = fields.get("items").map(Field::each).unwrap_or_default();
    let items =
        items.iter().filter_map(|it| reader.variant(it, Expected::Value, r#"items = ["coat"]"#));
    RoomPlan {
        items: items.collect(),
        name: fields.get("name").and_then(|name| reader.name(name)),
        has_bin: has_bin.unwrap_or_default(),
        toy: fields
            .get("toy")
            .and_then(|it| reader.variant(it, Expected::Value, r#"toy = "ball""#)),
        ..RoomPlan::new(id, kind.unwrap_or(RoomKind::Hallway), storey.unwrap_or_default())
    }
}

fn clash(earlier: &RoomPlan, room: &RoomPlan) -> Option<Problem> {
    let called = |room: &RoomPlan| room.name.clone().unwrap_or(room.kind.as_ref().to_owned());
    let is_named = earlier.name.is_some() || room.name.is_some();
    let word = if as_heard(&earlier.id) == as_heard(&room.id) {
        room.id.clone()
    } else if is_named && as_heard(&called(earlier)) == as_heard(&called(room)) {
        called(room)
    } else {
        room.items.iter().find(|item| earlier.items.contains(item))?.as_ref().to_owned()
    };
    Some(Problem::Clash(word, earlier.id.clone()))
}
