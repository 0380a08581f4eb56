//! The doors of a house file.

use super::super::plan::{Door, Plan, Room};
use super::fault::{Expected, Problem};
use super::reader::{Field, Reader};
use super::rooms::RoomList;
use crate::engine::Direction;

const EXAMPLE: &str = r#"doors = [["hall", "kitchen"], ["hall", "den", "east"]]"#;

/// Adds them to the plan. Returns whether none was at fault.
pub fn read(reader: &mut Reader, field: Option<&Field>, rooms: &RoomList, plan: &mut Plan) -> bool {
    let before = reader.fault_count();
    for written in field.map(Field::each).unwrap_or_default() {
        if reader.has_had_enough() {
            return false;
        }
        if let Some(problem) = door(reader, &written, rooms).and_then(|door| hang(door, plan).err())
        {
            reader.complain(written.at, problem);
        }
    }
    reader.fault_count() == before
}

fn door(reader: &mut Reader, written: &Field, rooms: &RoomList) -> Option<Door> {
    let parts = written.each();
    let ([from, to], rest @ ([] | [_])) = parts.split_at(parts.len().min(2)) else {
        return reader.refuse(written.at, Problem::Shape(written.key, EXAMPLE));
    };
    let (from, to) = (rooms.find(reader, from), rooms.find(reader, to));
    let direction: Option<Direction> =
        rest.first().and_then(|way| reader.variant(way, Expected::Value, EXAMPLE));
    Some(Door { from: from?, to: to?, direction })
}

/// A door may be written from both of its sides.
fn hang(door: Door, plan: &mut Plan) -> Result<(), Problem> {
    let Door { from, to, direction } = door;
    let id = |room: Room| plan.rooms[room.0].id.clone();
    if from == to {
        return Err(Problem::OwnDoor(id(from)));
    }
    let twin = plan.doors.iter().position(|it| it.seen_from(from).is_some_and(|it| it.0 == to));
    let known = twin.and_then(|twin| plan.doors[twin].seen_from(from)?.1);
    match (twin, direction) {
        (Some(_), _) if direction.is_none() || direction == known => {}
        (_, Some(way)) if known.is_some() || !plan.has_wall(from, to, way) => {
            return Err(Problem::WallTaken(id(from), way.as_ref().into()));
        }
        (Some(twin), _) => plan.doors[twin] = door,
        (None, _) => plan.doors.push(door),
    }
    Ok(())
}
