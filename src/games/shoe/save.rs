//! Version 1 of the save format. Players have these files: never change a name or a spelling.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::rules::{Clock, Clue, Dog, Feature, Mode, Room, Shoe, Spot, Toy, Visit};
use crate::engine::{Dice, Flaw, Setup, convert, frozen_enum, frozen_struct};

#[derive(Serialize, Deserialize)]
pub struct SaveV1 {
    dice: Dice,
    mode: ModeV1,
    clock: ClockV1,
    dog: DogV1,
    /// A spot is saved as its id, which a test holds still.
    hiding_place: String,
    room: RoomV1,
    came_from: Option<RoomV1>,
    visit: VisitV1,
    lying: BTreeMap<RoomV1, ToyV1>,
    carrying: Vec<ToyV1>,
    searched: Vec<String>,
    visited: Vec<RoomV1>,
    glimpsed: Vec<RoomV1>,
    clues: Vec<ClueV1>,
    seconds: u32,
    hearts: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum ClockV1 {
    Actions,
    Real { millis: u32 },
}

frozen_struct!(ClueV1 for Clue { feature: FeatureV1, is_present: bool });
frozen_enum!(ModeV1 for Mode { Clues = "clues", Classic = "classic" });
frozen_enum!(DogV1 for Dog { Bailey = "bailey", Kahlua = "kahlua" });
frozen_enum!(VisitV1 for Visit { Away = "away", Hopeful = "hopeful", Petted = "petted" });
frozen_enum!(ToyV1 for Toy { ChewToy = "chew-toy", Rope = "rope", Ball = "ball" });
frozen_enum!(FeatureV1 for Feature {
    Upstairs = "upstairs", Water = "water", Daylight = "daylight", Carpet = "carpet", Tile = "tile",
    Wood = "wood", Stone = "stone", Soap = "soap", Food = "food", Flowers = "flowers",
    Cedar = "cedar",
});
frozen_enum!(RoomV1 for Room {
    Garage = "garage", CoveredEntry = "covered-entry", Foyer = "foyer", PowderRoom = "powder-room",
    LivingRoom = "living-room", DiningRoom = "dining-room", Kitchen = "kitchen",
    CoveredTerrace = "covered-terrace", Garden = "garden", Hallway = "hallway",
    MasterBedroom = "master-bedroom", MasterCloset = "master-closet",
    MasterBathroom = "master-bathroom", YourBedroom = "your-bedroom", YourCloset = "your-closet",
    GuestSuite = "guest-suite", CommonBathroom = "common-bathroom", LaundryRoom = "laundry-room",
    LinenCloset = "linen-closet",
});

pub fn write(game: &Shoe) -> SaveV1 {
    let game = game.clone();
    SaveV1 {
        dice: game.dice,
        mode: game.mode.into(),
        clock: match game.clock {
            Clock::Actions => ClockV1::Actions,
            Clock::Real { millis } => ClockV1::Real { millis },
        },
        dog: game.dog.into(),
        hiding_place: game.hiding_place.id.into(),
        room: game.room.into(),
        came_from: game.came_from.map(Into::into),
        visit: game.visit.into(),
        lying: game.lying.into_iter().map(|(room, toy)| (room.into(), toy.into())).collect(),
        carrying: convert(game.carrying),
        searched: game.searched.iter().map(|spot| spot.id.into()).collect(),
        visited: convert(game.visited),
        glimpsed: convert(game.glimpsed),
        clues: convert(game.clues),
        seconds: game.seconds,
        hearts: game.hearts,
    }
}

pub fn read(setup: &Setup, save: SaveV1) -> Result<Shoe, Flaw> {
    let spot = |id: &String| Spot::find(id).ok_or(Flaw::Impossible);
    let game = Shoe {
        dice: save.dice,
        mode: save.mode.into(),
        clock: match save.clock {
            ClockV1::Actions => Clock::Actions,
            ClockV1::Real { millis } => Clock::Real { millis },
        },
        dog: save.dog.into(),
        hiding_place: spot(&save.hiding_place)?,
        room: save.room.into(),
        came_from: save.came_from.map(Into::into),
        visit: save.visit.into(),
        lying: save.lying.into_iter().map(|(room, toy)| (room.into(), toy.into())).collect(),
        carrying: convert(save.carrying),
        searched: save.searched.iter().map(spot).collect::<Result<_, _>>()?,
        visited: convert(save.visited),
        glimpsed: convert(save.glimpsed),
        clues: convert(save.clues),
        seconds: save.seconds,
        hearts: save.hearts,
    };
    let counts_actions = setup.option("clock").is_none_or(|clock: Clock| clock == Clock::Actions);
    Flaw::Mode.unless(setup.mode.parse() == Ok(game.mode))?;
    Flaw::Option("dog").unless(setup.option("dog").is_none_or(|dog: Dog| dog == game.dog))?;
    Flaw::Option("clock").unless(counts_actions == (game.clock == Clock::Actions))?;
    Flaw::Impossible.unless(game.is_valid())?;
    Ok(game)
}
