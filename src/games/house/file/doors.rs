//! The doors of a house file.

use std::cmp::Ordering;

use super::super::plan::{Door, Plan};
use super::reader::{Field, Reader, quoting};
use crate::engine::{Line, as_heard};

const EXAMPLE: &str = r#"doors = [["hall", "kitchen"], ["hall", "den", "east"]]"#;

/// Adds them to the plan. Returns whether none was at fault.
pub fn read(reader: &mut Reader, field: Option<&Field>, plan: &mut Plan) -> bool {
    let before = reader.fault_count();
    for written in field.map(Field::each).unwrap_or_default() {
        if reader.has_had_enough() {
            return false;
        }
        if let Some(Err(cause)) = door(reader, &written, plan).map(|door| hang(door, plan)) {
            reader.complain(written.at, cause);
        }
    }
    reader.fault_count() == before
}

fn door(reader: &mut Reader, written: &Field, plan: &Plan) -> Option<Door> {
    let parts = written.each();
    let ([from, to] | [from, to, _]) = &parts[..] else {
        return reader.misshapen(written, EXAMPLE);
    };
    let (from, to) = (reader.room(from, plan), reader.room(to, plan));
    let way = parts.get(2);
    let stairs =
        way.and_then(|way| way.item.as_str()).and_then(|word| Some((word, flights(word)?)));
    let direction = way.filter(|_| stairs.is_none()).and_then(|way| reader.variant(way, EXAMPLE));
    let (from, to) = (from?, to?);
    let (foot, top) = (&plan.rooms[from.0], &plan.rooms[to.0]);
    match stairs {
        Some((word, ways)) if !ways.contains(&top.storey.cmp(&foot.storey)) => {
            reader.refuse(written.at, quoting("stairs", &[word, &top.id]))
        }
        _ => Some(Door { from, to, direction }),
    }
}

/// How the storeys of a door's ends may compare, if this word makes it stairs.
fn flights(word: &str) -> Option<&'static [Ordering]> {
    match as_heard(word).as_str() {
        "up" | "upstairs" => Some(&[Ordering::Greater]),
        "down" | "downstairs" => Some(&[Ordering::Less]),
        "stairs" => Some(&[Ordering::Greater, Ordering::Less]),
        _ => None,
    }
}

/// A door may be written from both of its sides.
fn hang(door: Door, plan: &mut Plan) -> Result<(), Line> {
    let Door { from, to, direction } = door;
    let id = &plan.rooms[from.0].id;
    if from == to {
        return Err(quoting("own-door", &[id]));
    }
    let twin = plan.doors.iter().position(|it| it.seen_from(from).is_some_and(|it| it.0 == to));
    let known = twin.and_then(|twin| plan.doors[twin].seen_from(from)?.1);
    match (twin, direction) {
        (Some(_), _) if direction.is_none() || direction == known => {}
        (_, Some(way)) if known.is_some() || !plan.has_wall(from, to, way) => {
            return Err(quoting("wall-taken", &[id, way.as_ref()]));
        }
        (Some(twin), _) => plan.doors[twin] = door,
        (None, _) => plan.doors.push(door),
    }
    Ok(())
}
