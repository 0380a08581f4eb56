//! Saves of `dark`. Players have these files: never change a name or a spelling.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::super::save::ItemV1;
use super::rules::{Dark, Ending, Evidence, Landmark, Noise, Prowler, Sarah, Sort, Timer};
use crate::engine::{Dice, Flaw, Setup, frozen_enum};
use crate::games::house::{Flooring, House, HouseV1, Room};

/// Rooms are saved as their ids.
#[derive(Serialize, Deserialize)]
pub struct SaveV1 {
    house: HouseV1,
    seed: u64,
    sarah: SarahV1,
    him: ProwlerV1,
    moves: u32,
    ending: Option<EndingV1>,
}

#[derive(Serialize, Deserialize)]
struct SarahV1 {
    room: String,
    came_from: Option<String>,
    hidden: Option<SortV1>,
    lying: BTreeMap<ItemV1, String>,
    described: Vec<String>,
    timer: TimerV1,
    has_used_knife: bool,
    heard: (Option<String>, bool, NoiseV1, Option<String>),
    habit: Option<SortV1>,
    suspects: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct ProwlerV1 {
    room: String,
    behind: String,
    stay: u8,
    habit: SortV1,
    lure: Option<(String, bool)>,
    dice: Dice,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum TimerV1 {
    InPocket,
    Ticking(String, u8),
    Spent,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum NoiseV1 {
    Steps(FloorV1),
    Stairs,
    Brushes(LandmarkV1),
    Tries(SortV1),
}

frozen_enum!(SortV1 for Sort { Inside = "inside", Behind = "behind" });
frozen_enum!(EndingV1 for Ending { Escaped = "escaped", Caught = "caught" });
frozen_enum!(FloorV1 for Flooring {
    Wood = "wood", Tile = "tile", Carpet = "carpet", Stone = "stone", Grass = "grass",
});
frozen_enum!(LandmarkV1 for Landmark {
    Piano = "piano", Clock = "clock", China = "china", Pipes = "pipes", Hangers = "hangers",
    Lampshade = "lampshade", Books = "books", Toys = "toys", Tools = "tools", Plants = "plants",
    Bottles = "bottles",
});

pub fn write(game: &Dark) -> SaveV1 {
    let Dark { house, sarah, him, .. } = game;
    let id = |room: Room| house.id(room).to_owned();
    let Evidence { through, is_near, noise, settled } = sarah.heard;
    let noise = match noise {
        Noise::Steps(floor) => NoiseV1::Steps(floor.into()),
        Noise::Stairs => NoiseV1::Stairs,
        Noise::Brushes(landmark) => NoiseV1::Brushes(landmark.into()),
        Noise::Tries(sort) => NoiseV1::Tries(sort.into()),
    };
    let sarah = SarahV1 {
        room: id(sarah.room),
        came_from: sarah.came_from.map(id),
        hidden: sarah.hidden.map(Into::into),
        lying: sarah.lying.iter().map(|(item, room)| ((*item).into(), id(*room))).collect(),
        described: house.ids(&sarah.described),
        timer: match sarah.timer {
            Timer::InPocket => TimerV1::InPocket,
            Timer::Ticking(room, left) => TimerV1::Ticking(id(room), left),
            Timer::Spent => TimerV1::Spent,
        },
        has_used_knife: sarah.has_used_knife,
        heard: (through.map(id), is_near, noise, settled.map(id)),
        habit: sarah.habit.map(Into::into),
        suspects: house.ids(&sarah.suspects),
    };
    let him = ProwlerV1 {
        room: id(him.room),
        behind: id(him.behind),
        stay: him.stay,
        habit: him.habit.into(),
        lure: him.lure.map(|(room, is_loud)| (id(room), is_loud)),
        dice: him.dice.clone(),
    };
    let (seed, moves, ending) = (game.seed, game.moves, game.ending.map(Into::into));
    SaveV1 { house: HouseV1::new(house), seed, sarah, him, moves, ending }
}

pub fn read(setup: &Setup, save: SaveV1) -> Result<Dark, Flaw> {
    let SaveV1 { house, seed, sarah, him, moves, ending } = save;
    Flaw::Seed.unless(seed == setup.seed)?;
    let house = Arc::new(house.open(setup, House::with_compass)?);
    let lure = him.lure.map(|(room, is_loud)| Ok((house.saved(&room)?, is_loud)));
    let him = Prowler {
        room: house.saved(&him.room)?,
        behind: house.saved(&him.behind)?,
        stay: him.stay,
        habit: him.habit.into(),
        lure: lure.transpose()?,
        dice: him.dice,
    };
    let (sarah, ending) = (read_sarah(&house, sarah)?, ending.map(Into::into));
    let game = Dark { house, seed, sarah, him, moves, ending };
    Flaw::Impossible.unless(game.is_valid()).map(|()| game)
}

fn read_sarah(house: &House, sarah: SarahV1) -> Result<Sarah, Flaw> {
    let maybe = |room: Option<String>| room.map(|room| house.saved(&room)).transpose();
    let (through, is_near, noise, settled) = sarah.heard;
    let noise = match noise {
        NoiseV1::Steps(floor) => Noise::Steps(floor.into()),
        NoiseV1::Stairs => Noise::Stairs,
        NoiseV1::Brushes(landmark) => Noise::Brushes(landmark.into()),
        NoiseV1::Tries(sort) => Noise::Tries(sort.into()),
    };
    let lying = sarah.lying.into_iter().map(|(item, room)| Ok((item.into(), house.saved(&room)?)));
    Ok(Sarah {
        room: house.saved(&sarah.room)?,
        came_from: maybe(sarah.came_from)?,
        hidden: sarah.hidden.map(Into::into),
        lying: lying.collect::<Result<_, Flaw>>()?,
        described: house.all_saved(&sarah.described)?,
        timer: match sarah.timer {
            TimerV1::InPocket => Timer::InPocket,
            TimerV1::Ticking(room, left) => Timer::Ticking(house.saved(&room)?, left),
            TimerV1::Spent => Timer::Spent,
        },
        has_used_knife: sarah.has_used_knife,
        heard: Evidence { through: maybe(through)?, is_near, noise, settled: maybe(settled)? },
        habit: sarah.habit.map(Into::into),
        suspects: house.all_saved(&sarah.suspects)?,
    })
}
