//! A house from a seed: one that a builder could have built. A seed must always give the same one.

use itertools::Itertools;
use strum::VariantArray;

use super::kind::RoomKind::{self, *};
use super::kind::Trait;
use super::layout::COLUMNS;
use super::plan::{Character, Door, Feature, HouseName, Plan, Room, RoomPlan};
use super::ways::House;
use crate::engine::{Dice, Direction, Offset};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// 10 to 19 rooms, with whatever lies outdoors.
    Rambling,
    /// 9 to 11 rooms, all indoors, over a cellar.
    Snowbound,
}

/// Keeps a house's dice apart from those of the round that is played in it.
const SALT: u64 = 0x68_6f75_7365;
/// How often two rooms that share a wall, and could share a door, do.
const LOOP_CHANCE: u32 = 75;
const SQUARE_WAYS: [Direction; 4] =
    [Direction::North, Direction::South, Direction::East, Direction::West];

/// A kind of room, its storey, and the kinds that it may open off.
type Wing = (RoomKind, i32, &'static [RoomKind]);

const DAY_ROOMS: &[RoomKind] = &[Foyer, LivingRoom, DiningRoom, FamilyRoom];
const CORE: [Wing; 5] = [
    (LivingRoom, 0, &[Foyer]),
    (Kitchen, 0, &[Foyer, LivingRoom]),
    (Hallway, 1, &[Foyer]),
    (MasterBedroom, 1, &[Hallway]),
    (CommonBathroom, 1, &[Hallway]),
];
const CELLAR: Wing = (Cellar, -1, &[Kitchen, Pantry, Mudroom, Garage, Study]);
const WINGS: [Wing; 24] = [
    (DiningRoom, 0, &[Kitchen, LivingRoom]),
    (FamilyRoom, 0, &[Kitchen, LivingRoom, Foyer]),
    (Study, 0, DAY_ROOMS),
    (Library, 0, &[Study, LivingRoom, Foyer]),
    (Playroom, 0, &[FamilyRoom, LivingRoom, Kitchen]),
    (Conservatory, 0, &[LivingRoom, DiningRoom, Kitchen, Library]),
    (PowderRoom, 0, &[Foyer, Mudroom, FamilyRoom]),
    (Pantry, 0, &[Kitchen]),
    (Mudroom, 0, &[Kitchen, Foyer]),
    (LaundryRoom, 0, &[Kitchen, Mudroom, Garage]),
    (Garage, 0, &[Foyer, Mudroom, Kitchen]),
    (Workshop, 0, &[Garage, Garden, Mudroom]),
    (CoveredEntry, 0, &[Foyer]),
    (CoveredTerrace, 0, &[LivingRoom, DiningRoom, FamilyRoom, Kitchen]),
    (Garden, 0, &[CoveredTerrace, CoveredEntry, Conservatory, Mudroom]),
    (YourBedroom, 1, &[Hallway]),
    (GuestSuite, 1, &[Hallway]),
    (Nursery, 1, &[Hallway, MasterBedroom]),
    (MasterBathroom, 1, &[MasterBedroom]),
    (MasterCloset, 1, &[MasterBedroom]),
    (YourCloset, 1, &[YourBedroom]),
    (LinenCloset, 1, &[Hallway, CommonBathroom]),
    (Attic, 2, &[Hallway]),
    CELLAR,
];

/// A plan, with each room's square on its storey.
struct Draft {
    plan: Plan,
    squares: Vec<Offset>,
}

pub fn make(seed: u64, style: Style) -> House {
    let mut dice = Dice::new(seed ^ SALT);
    let size = match style {
        Style::Rambling => 10 + dice.below(10),
        Style::Snowbound => 9 + dice.below(3),
    };
    loop {
        if let Some(plan) = attempt(size, style, &mut dice) {
            return House::new(plan);
        }
    }
}

/// Nothing, if the rooms have boxed each other in.
fn attempt(size: usize, style: Style, dice: &mut Dice) -> Option<Plan> {
    let rooms = vec![RoomPlan::new(Foyer.as_ref(), Foyer, 0)];
    let mut draft =
        Draft { plan: Plan { rooms, ..Plan::default() }, squares: vec![Offset::default()] };
    let cellar = (style == Style::Snowbound).then_some(CELLAR);
    for wing in CORE.into_iter().chain(cellar) {
        draft.add(wing, dice)?;
    }
    let mut wings = WINGS.to_vec();
    wings.retain(|(kind, ..)| style == Style::Rambling || !kind.has(Trait::Outdoors));
    while draft.plan.rooms.len() < size {
        dice.shuffle(&mut wings);
        wings.iter().find_map(|wing| draft.add(*wing, dice))?;
    }
    draft.knock_through(dice);
    draft.add_feature(dice)?;
    Some(draft.plan)
}

impl Draft {
    fn rooms(&self) -> impl Iterator<Item = (Room, &RoomPlan)> + Clone {
        self.plan.rooms.iter().enumerate().map(|(index, room)| (Room(index), room))
    }

    fn add(&mut self, (kind, storey, parents): Wing, dice: &mut Dice) -> Option<()> {
        if self.rooms().any(|(_, room)| room.kind == kind) {
            return None;
        }
        let mut places = Vec::new();
        for (from, parent) in self.rooms().filter(|(_, room)| parents.contains(&room.kind)) {
            let square = self.squares[from.0];
            if parent.storey == storey {
                let beside = SQUARE_WAYS.map(|way| (from, Some(way), square + way.offset()));
                places.extend(beside.into_iter().filter(|place| self.is_free(storey, place.2)));
            } else {
                places.push((from, None, square));
            }
        }
        let (from, direction, square) = dice.pick(&places)?;
        self.plan.doors.push(Door { from, to: Room(self.squares.len()), direction });
        self.plan.rooms.push(RoomPlan::new(kind.as_ref(), kind, storey));
        self.squares.push(square);
        Some(())
    }

    fn is_free(&self, storey: i32, square: Offset) -> bool {
        let level = self.rooms().filter(|(_, room)| room.storey == storey);
        let mut taken = level.map(|(room, _)| self.squares[room.0]);
        taken.all(|other| other != square && (other.east - square.east).abs() < COLUMNS)
    }

    /// Doors between neighbours, which make loops.
    fn knock_through(&mut self, dice: &mut Dice) {
        let is_open_plan = |kind: RoomKind| {
            DAY_ROOMS.contains(&kind)
                || matches!(kind, Kitchen | Study | Library | Playroom | Conservatory | Mudroom)
        };
        let suits = |one: RoomKind, other: RoomKind| {
            is_open_plan(one) && is_open_plan(other)
                || WINGS.iter().any(|(kind, _, parents)| *kind == other && parents.contains(&one))
        };
        let count = self.squares.len();
        for (from, to) in (0..count).cartesian_product(0..count) {
            let (one, other) = (&self.plan.rooms[from], &self.plan.rooms[to]);
            let leads = |way: &Direction| self.squares[from] + way.offset() == self.squares[to];
            let direction = SQUARE_WAYS.into_iter().find(leads);
            if direction.is_some()
                && one.storey == other.storey
                && suits(one.kind, other.kind)
                && !self.plan.joins(Room(from), Room(to))
                && dice.chance(LOOP_CHANCE)
            {
                self.plan.doors.push(Door { from: Room(from), to: Room(to), direction });
            }
        }
    }

    /// A second way upstairs, so that every made house has a loop.
    fn add_feature(&mut self, dice: &mut Dice) -> Option<()> {
        let feature = dice.pick(Feature::VARIANTS)?;
        let feet: &[RoomKind] = match feature {
            Feature::BackStairs => &[Kitchen, Mudroom, LaundryRoom, Pantry],
            Feature::SpiralStair => &[LivingRoom, Library, Conservatory, FamilyRoom],
            Feature::SecretStair => &[Study, Library, DiningRoom, Pantry],
            Feature::ShipsLadder => &[Garage, Workshop, Playroom, FamilyRoom],
        };
        let those = |fits: &dyn Fn(RoomKind) -> bool| -> Vec<Room> {
            self.rooms().filter(|(_, room)| fits(room.kind)).map(|(room, _)| room).collect()
        };
        let from = dice.pick(&those(&|kind| feet.contains(&kind)))?;
        let to = dice.pick(&those(&|kind| kind.has(Trait::Bedroom) || kind == MasterCloset))?;
        self.plan.doors.push(Door { from, to, direction: None });
        self.plan.character = Some(Character { name: dice.pick(HouseName::VARIANTS)?, feature });
        Some(())
    }
}
