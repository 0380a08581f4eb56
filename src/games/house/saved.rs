//! A house in a save. Players have these files: never change a name or a spelling.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::file::{read, write};
use super::plan::{Character, Feature, HouseName, Plan, Room};
use super::ways::House;
use crate::engine::{Flaw, Frozen, HouseChoice, Setup, frozen_enum, frozen_struct};

/// The rest of a save is read in its house, once that is open.
pub type Context = Arc<House>;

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
    pub fn new(house: &Arc<House>) -> Self {
        Self { plan: write(house), character: Frozen::freeze(house.plan.character, house) }
    }

    /// It must be the file that the setup names, as the game would `adapt` it, or else a made house.
    pub fn open(self, setup: &Setup, adapt: fn(&House) -> House) -> Result<Arc<House>, Flaw> {
        let house = Arc::new(read(&self.plan).or(Err(Flaw::Impossible))?);
        let agrees = match &setup.house {
            Some(HouseChoice::File(text)) => {
                self.character.is_none() && read(text).is_ok_and(|named| adapt(&named) == *house)
            }
            Some(HouseChoice::Made) | None => self.character.is_some(),
        };
        Flaw::Option("house").unless(agrees)?;
        let character = self.character.thaw(&house)?;
        Ok(Arc::new(House::new(Plan { character, ..house.plan.clone() })))
    }
}

/// A room is saved as its id.
impl Frozen<Room, Context> for String {
    fn freeze(room: Room, house: &Context) -> Self {
        house.id(room).to_owned()
    }

    fn thaw(self, house: &Context) -> Result<Room, Flaw> {
        house.find(&self).ok_or(Flaw::Impossible)
    }
}

/// A round's house is saved beside it, and not in it.
impl Frozen<Arc<House>, Context> for () {
    fn freeze(_: Arc<House>, _: &Context) {}

    fn thaw(self, house: &Context) -> Result<Arc<House>, Flaw> {
        Ok(house.clone())
    }
}
