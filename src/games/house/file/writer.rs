//! A house as a file that a player could go on editing.

use toml_edit::{Array, DocumentMut, InlineTable, Table, Value, value};

use super::super::plan::RoomPlan;
use super::super::ways::House;
use super::syntax::unquoted;

pub fn write(house: &House) -> String {
    let (plan, mut file) = (&house.plan, DocumentMut::new());
    if let Some(name) = &plan.name {
        file["name"] = value(name);
    }
    for (key, room) in [("start", plan.start), ("way-out", plan.way_out)] {
        if let Some(room) = room {
            file[key] = value(house.id(room));
        }
    }
    let mut doors = Array::new();
    for door in &plan.doors {
        let ends = [house.id(door.from), house.id(door.to)];
        let parts = ends.into_iter().chain(door.direction.as_ref().map(AsRef::as_ref));
        doors.push_formatted(Value::from_iter(parts).decorated("\n    ", ""));
    }
    doors.set_trailing_comma(true);
    doors.set_trailing("\n");
    file["doors"] = value(doors);
    let rooms = plan.rooms.iter().map(|own| (own.id.as_str(), value(room(own))));
    file["rooms"] = Table::from_iter(rooms).into();
    file.to_string()
}

/// In place of an `old` file, whose comments go at the top, since their lines may be gone.
pub fn rewrite(house: &House, old: &str) -> String {
    let comments = old.lines().filter_map(|line| unquoted(line).1);
    comments.map(|comment| comment.to_owned() + "\n").chain([write(house)]).collect()
}

fn room(room: &RoomPlan) -> InlineTable {
    let items = room.items.iter().map(AsRef::<str>::as_ref);
    let fields: [(&str, Option<Value>); 6] = [
        ("kind", Some(room.kind.as_ref().into())),
        ("name", room.name.as_deref().map(Value::from)),
        ("storey", (room.storey != 0).then(|| i64::from(room.storey).into())),
        ("bin", room.has_bin.then(|| true.into())),
        ("toy", room.toy.map(|toy| toy.as_ref().into())),
        ("items", (!room.items.is_empty()).then(|| items.collect())),
    ];
    fields.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}
