//! Version 1 of the save format. Players have these files: never change a name or a spelling.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::rules::{Case, Clock, Clue, Dog, Feature, Mode, Shoe, Spot, Toy, Visit};
use crate::engine::{Dice, Flaw, Setup, convert, frozen_enum, frozen_struct};
use crate::games::house::House;

#[derive(Serialize, Deserialize)]
pub struct SaveV1 {
    dice: Dice,
    mode: ModeV1,
    clock: ClockV1,
    dog: DogV1,
    /// Spots and rooms are saved as their ids, which tests hold still.
    hiding_place: String,
    room: String,
    came_from: Option<String>,
    visit: VisitV1,
    lying: BTreeMap<String, ToyV1>,
    carrying: Vec<ToyV1>,
    searched: Vec<String>,
    visited: Vec<String>,
    glimpsed: Vec<String>,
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
frozen_enum!(ModeV1 for Mode { Clues = "clues", Classic = "classic", Ask = "ask" });
frozen_enum!(DogV1 for Dog { Bailey = "bailey", Kahlua = "kahlua" });
frozen_enum!(VisitV1 for Visit { Away = "away", Hopeful = "hopeful", Petted = "petted" });
frozen_enum!(ToyV1 for Toy { ChewToy = "chew-toy", Rope = "rope", Ball = "ball" });
frozen_enum!(FeatureV1 for Feature {
    Upstairs = "upstairs", Water = "water", Daylight = "daylight", Carpet = "carpet", Tile = "tile",
    Wood = "wood", Stone = "stone", Soap = "soap", Food = "food", Flowers = "flowers",
    Cedar = "cedar",
});

pub fn write(game: &Shoe) -> SaveV1 {
    let (game, house) = (game.clone(), &game.house);
    let id = |room| house.id(room).to_owned();
    SaveV1 {
        dice: game.dice,
        mode: game.mode.into(),
        clock: match game.clock {
            Clock::Actions => ClockV1::Actions,
            Clock::Real { millis } => ClockV1::Real { millis },
        },
        dog: game.dog.into(),
        hiding_place: write_spot(house, game.hiding_place),
        room: id(game.room),
        came_from: game.came_from.map(id),
        visit: game.visit.into(),
        lying: game.lying.into_iter().map(|(room, toy)| (id(room), toy.into())).collect(),
        carrying: convert(game.carrying),
        searched: game.searched.iter().map(|spot| write_spot(house, *spot)).collect(),
        visited: house.ids(&game.visited),
        glimpsed: house.ids(&game.glimpsed),
        clues: convert(game.clues),
        seconds: game.seconds,
        hearts: game.hearts,
    }
}

/// Its id, after its room's if an earlier room has a spot of that name.
pub fn write_spot(house: &House, spot: Spot) -> String {
    match read_spot(house, spot.id) == Ok(spot) {
        true => spot.id.to_owned(),
        false => format!("{}/{}", house.id(spot.room), spot.id),
    }
}

pub fn read_spot(house: &House, saved: &str) -> Result<Spot, Flaw> {
    let spot = match saved.split_once('/') {
        Some((room, id)) => Spot::all_in(house, house.saved(room)?).find(|spot| spot.id == id),
        None => Spot::all(house).find(|spot| spot.id == saved),
    };
    spot.ok_or(Flaw::Impossible)
}

pub fn read(
    setup: &Setup,
    save: SaveV1,
    house: Arc<House>,
    case: Option<Case>,
) -> Result<Shoe, Flaw> {
    let spot = |id: &String| read_spot(&house, id);
    let lying = save.lying.into_iter().map(|(room, toy)| Ok((house.saved(&room)?, toy.into())));
    let game = Shoe {
        dice: save.dice,
        mode: save.mode.into(),
        clock: match save.clock {
            ClockV1::Actions => Clock::Actions,
            ClockV1::Real { millis } => Clock::Real { millis },
        },
        dog: save.dog.into(),
        hiding_place: spot(&save.hiding_place)?,
        room: house.saved(&save.room)?,
        came_from: save.came_from.map(|room| house.saved(&room)).transpose()?,
        visit: save.visit.into(),
        lying: lying.collect::<Result<_, Flaw>>()?,
        carrying: convert(save.carrying),
        searched: save.searched.iter().map(spot).collect::<Result<_, _>>()?,
        visited: house.all_saved(&save.visited)?,
        glimpsed: house.all_saved(&save.glimpsed)?,
        clues: convert(save.clues),
        case,
        seconds: save.seconds,
        hearts: save.hearts,
        house,
    };
    let counts_actions = setup.option("clock").is_none_or(|clock: Clock| clock == Clock::Actions);
    Flaw::Mode.unless(setup.mode.parse() == Ok(game.mode))?;
    Flaw::Option("dog").unless(setup.option("dog").is_none_or(|dog: Dog| dog == game.dog))?;
    Flaw::Option("clock").unless(counts_actions == (game.clock == Clock::Actions))?;
    Flaw::Impossible.unless(game.is_valid())?;
    Ok(game)
}
