//! Version 1 of the save format. Players have these files: never change a name or a spelling.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::rules::{Ending, Escape, Him, Hunter, Item, Position, Room};
use crate::engine::{Flaw, Setup, convert, frozen_enum};

#[derive(Serialize, Deserialize)]
pub struct SaveV1 {
    position: PositionV1,
    moves: u32,
    came_from: Option<RoomV1>,
    seen: Vec<RoomV1>,
    described: Vec<RoomV1>,
}

#[derive(Serialize, Deserialize)]
struct PositionV1 {
    room: RoomV1,
    hidden: bool,
    lying: BTreeMap<ItemV1, RoomV1>,
    /// `None` in `classic`.
    hunter: Option<HunterV1>,
    ending: Option<EndingV1>,
}

#[derive(Serialize, Deserialize)]
struct HunterV1 {
    room: RoomV1,
    next: RoomV1,
    delay: u8,
    lure: Option<RoomV1>,
    expects_knife: bool,
    seed: u64,
    choices_made: u16,
}

frozen_enum!(RoomV1 for Room {
    FamilyRoom = "family-room", MasterBedroom = "master-bedroom", Closet = "closet",
    Foyer = "foyer", Kitchen = "kitchen", DiningRoom = "dining-room", Study = "study",
    Basement = "basement",
});
frozen_enum!(pub ItemV1 for Item {
    Charger = "charger", Phone = "phone", Coat = "coat", Shoes = "shoes", Knife = "knife",
    Umbrella = "umbrella",
});
frozen_enum!(EndingV1 for Ending {
    Escaped = "escaped", BoltedHimIn = "bolted-him-in", Caught = "caught",
});

pub fn write(game: &Escape) -> SaveV1 {
    let Escape { position, moves, came_from, seen, described } = game.clone();
    let hunter = position.hunter().map(|hunter| HunterV1 {
        room: hunter.room.into(),
        next: hunter.next.into(),
        delay: hunter.delay,
        lure: hunter.lure.map(Into::into),
        expects_knife: hunter.expects_knife,
        seed: hunter.seed,
        choices_made: hunter.choices_made,
    });
    let position = PositionV1 {
        room: position.room.into(),
        hidden: position.hidden,
        lying: position.lying.into_iter().map(|(item, room)| (item.into(), room.into())).collect(),
        hunter,
        ending: position.ending.map(Into::into),
    };
    let came_from = came_from.map(Into::into);
    SaveV1 { position, moves, came_from, seen: convert(seen), described: convert(described) }
}

pub fn read(setup: &Setup, save: SaveV1) -> Result<Escape, Flaw> {
    let SaveV1 { position, moves, came_from, seen, described } = save;
    let hunter = position.hunter.map(|hunter| Hunter {
        room: hunter.room.into(),
        next: hunter.next.into(),
        delay: hunter.delay,
        lure: hunter.lure.map(Into::into),
        expects_knife: hunter.expects_knife,
        seed: hunter.seed,
        choices_made: hunter.choices_made,
    });
    let position = Position {
        room: position.room.into(),
        hidden: position.hidden,
        lying: position.lying.into_iter().map(|(item, room)| (item.into(), room.into())).collect(),
        him: hunter.map_or(Him::StaysBelow, Him::Hunts),
        ending: position.ending.map(Into::into),
    };
    Flaw::Mode.unless(setup.mode.parse() == Ok(position.mode()))?;
    Flaw::Seed.unless(position.hunter().is_none_or(|hunter| hunter.seed == setup.seed))?;
    let came_from = came_from.map(Into::into);
    let game =
        Escape { position, moves, came_from, seen: convert(seen), described: convert(described) };
    Flaw::Impossible.unless(game.is_valid())?;
    Ok(game)
}
