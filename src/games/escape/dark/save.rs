//! What a save of `dark` holds. Players have these files: never change a name or a spelling.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::super::save::ItemV1;
use super::dawn::{self, LADDER};
use super::rules::{Dark, Ending, Evidence, Hiding, Hour, Landmark, Noise, Prowler, Sarah, Timer};
use crate::engine::{Dice, Flaw, Frozen, Saved, Setup, frozen_enum, frozen_struct, left_out};
use crate::games::house::{Context, Flooring, House, HouseV1};

#[derive(Serialize, Deserialize)]
pub struct Save {
    /// Nothing, for a level.
    house: Option<HouseV1>,
    #[serde(flatten)]
    night: DarkV1,
}

frozen_struct!(DarkV1 for Dark {
    #[serde(skip)] house: (),
    seed: u64,
    #[serde(skip)] hour: (),
    sarah: SarahV1,
    him: ProwlerV1,
    moves: u32,
    ending: Option<EndingV1>,
});
frozen_struct!(SarahV1 for Sarah {
    room: String,
    came_from: Option<String>,
    hidden: Option<HidingV1>,
    lying: BTreeMap<ItemV1, String>,
    described: Vec<String>,
    timer: TimerV1,
    has_used_knife: bool,
    heard: EvidenceV1,
    habit: Option<HidingV1>,
    suspects: Vec<String>,
});
frozen_struct!(ProwlerV1 for Prowler {
    room: String,
    behind: String,
    stay: u8,
    habit: HidingV1,
    lure: Option<(String, bool)>,
    dice: Dice,
});
frozen_enum!(TimerV1 for Timer {
    InPocket = "in-pocket", Ticking(room: String, left: u8) = "ticking", Spent = "spent",
});
frozen_enum!(NoiseV1 for Noise {
    Steps(floor: FlooringV1) = "steps", Stairs = "stairs", Brushes(landmark: LandmarkV1) = "brushes",
    Tries(hiding: HidingV1) = "tries", Drowned = "drowned",
});
frozen_enum!(HidingV1 for Hiding { Inside = "inside", Behind = "behind" });
frozen_enum!(EndingV1 for Ending { Escaped = "escaped", Caught = "caught" });
frozen_enum!(FlooringV1 for Flooring {
    Wood = "wood", Tile = "tile", Carpet = "carpet", Stone = "stone", Grass = "grass",
});
frozen_enum!(LandmarkV1 for Landmark {
    Piano = "piano", Clock = "clock", China = "china", Pipes = "pipes", Hangers = "hangers",
    Lampshade = "lampshade", Books = "books", Toys = "toys", Tools = "tools", Plants = "plants",
    Bottles = "bottles",
});

left_out!(Hour);

#[derive(Serialize, Deserialize)]
struct EvidenceV1(Option<String>, bool, NoiseV1, Option<String>);

impl Frozen<Evidence, Context> for EvidenceV1 {
    fn freeze(Evidence { through, is_near, noise, settled }: Evidence, house: &Context) -> Self {
        let room = |room| Frozen::freeze(room, house);
        Self(room(through), is_near, NoiseV1::freeze(noise, house), room(settled))
    }

    fn thaw(self, house: &Context) -> Result<Evidence, Flaw> {
        let (through, settled) = (self.0.thaw(house)?, self.3.thaw(house)?);
        Ok(Evidence { through, is_near: self.1, noise: self.2.thaw(house)?, settled })
    }
}

impl Saved for Dark {
    type Save = Save;

    fn save(&self) -> Save {
        let house = self.hour.level.is_none().then(|| HouseV1::new(&self.house));
        Save { house, night: DarkV1::freeze(self.clone(), &self.house) }
    }

    fn restore(setup: &Setup, save: Save) -> Result<Self, Flaw> {
        Flaw::Seed.unless(save.night.seed == setup.seed)?;
        Flaw::Mode.unless(save.house.is_none() == (setup.mode == LADDER.id))?;
        let (house, hour) = match save.house {
            Some(house) => (house.open(setup, House::with_compass)?, Hour::default()),
            None => dawn::level(LADDER.level_of(setup)),
        };
        let game = Dark { hour, ..save.night.thaw(&house)? };
        Flaw::Impossible.unless(game.is_valid()).map(|()| game)
    }
}
