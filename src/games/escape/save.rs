//! What a save holds. Players have these files: never change a name or a spelling.

use std::collections::BTreeMap;

use super::rules::{Ending, Escape, Hunter, Item, Position, Room};
use crate::engine::{Flaw, Frozen, Saved, Setup, frozen_enum, frozen_struct};
use crate::games::house::{Context, SARAH};

frozen_struct!(pub Save for Escape {
    position: PositionV1,
    moves: u32,
    came_from: Option<RoomV1>,
    seen: Vec<RoomV1>,
    described: Vec<RoomV1>,
});
frozen_struct!(PositionV1 for Position {
    room: RoomV1,
    hidden: bool,
    lying: BTreeMap<ItemV1, RoomV1>,
    hunter: Option<HunterV1>,
    ending: Option<EndingV1>,
});
frozen_struct!(HunterV1 for Hunter {
    room: RoomV1,
    next: RoomV1,
    delay: u8,
    lure: Option<RoomV1>,
    expects_knife: bool,
    seed: u64,
    choices_made: u16,
});
frozen_enum!(RoomV1 for Room {
    FamilyRoom = "family-room", MasterBedroom = "master-bedroom", Closet = "closet",
    Foyer = "foyer", Kitchen = "kitchen", DiningRoom = "dining-room", Study = "study",
    Basement = "basement",
});
frozen_enum!(#[derive(PartialEq, Eq, PartialOrd, Ord)] pub ItemV1 for Item {
    Charger = "charger", Phone = "phone", Coat = "coat", Shoes = "shoes", Knife = "knife",
    Umbrella = "umbrella", Lantern = "lantern", Matches = "matches", Rope = "rope", Radio = "radio",
    Batteries = "batteries", Gloves = "gloves", Blanket = "blanket", Cocoa = "cocoa", Teddy = "teddy",
    Scarf = "scarf", Milo = "milo", Sledge = "sledge", Flare = "flare", Whistle = "whistle",
});
frozen_enum!(EndingV1 for Ending {
    Escaped = "escaped", BoltedHimIn = "bolted-him-in", Caught = "caught",
});

impl Saved for Escape {
    type Save = Save;

    fn save(&self) -> Save {
        Save::freeze(self.clone(), &SARAH)
    }

    fn restore(setup: &Setup, save: Save) -> Result<Self, Flaw> {
        let game = save.thaw(&SARAH)?;
        Flaw::Mode.unless(setup.mode.parse() == Ok(game.position.mode()))?;
        Flaw::Seed.unless(game.position.hunter.is_none_or(|hunter| hunter.seed == setup.seed))?;
        Flaw::Impossible.unless(game.is_valid())?;
        Ok(game)
    }
}
