//! A house in a save. Players have these files: never change a name or a spelling.

use serde::{Deserialize, Serialize};

use super::file::{read, write};
use super::plan::{Character, Feature, HouseName, Plan, Room};
use super::ways::House;
use crate::engine::{Flaw, HouseChoice, Setup, frozen_enum, frozen_struct};

#[derive(Serialize, Deserialize)]
pub struct HouseV1 {
    /// As a house file.
    plan: String,
    /// Only a made house has one.
    character: Option<CharacterV1>,
}

frozen_struct!(CharacterV1 for Character { name: HouseNameV1, feature: FeatureV1 });
frozen_enum!(HouseNameV1 for HouseName {
    Rookery = "rookery", Gables = "gables", Vicarage = "vicarage", Mill = "mill",
    Larches = "larches", Folly = "folly", Bakery = "bakery", Thimble = "thimble", Halt = "halt",
    Lookout = "lookout",
});
frozen_enum!(FeatureV1 for Feature {
    BackStairs = "back-stairs", SpiralStair = "spiral-stair", SecretStair = "secret-stair",
    ShipsLadder = "ships-ladder",
});

impl HouseV1 {
    pub fn new(house: &House) -> Self {
        Self { plan: write(house), character: house.plan().character.map(Into::into) }
    }

    /// It must be the file that the setup names, as the game would `adapt` it, or else a made house.
    pub fn open(self, setup: &Setup, adapt: fn(&House) -> House) -> Result<House, Flaw> {
        let house = read(&self.plan).or(Err(Flaw::Impossible))?;
        let agrees = match &setup.house {
            Some(HouseChoice::File(text)) => {
                self.character.is_none() && read(text).is_ok_and(|named| adapt(&named) == house)
            }
            Some(HouseChoice::Made) | None => self.character.is_some(),
        };
        Flaw::Option("house").unless(agrees)?;
        let character = self.character.map(Into::into);
        Ok(House::new(Plan { character, ..house.plan().clone() }))
    }
}

impl House {
    /// The room that a save names.
    pub fn saved(&self, id: &str) -> Result<Room, Flaw> {
        self.find(id).ok_or(Flaw::Impossible)
    }

    pub fn all_saved<C: FromIterator<Room>>(&self, ids: &[String]) -> Result<C, Flaw> {
        ids.iter().map(|id| self.saved(id)).collect()
    }

    pub fn ids<'a>(&self, rooms: impl IntoIterator<Item = &'a Room>) -> Vec<String> {
        rooms.into_iter().map(|room| self[*room].id.clone()).collect()
    }
}
