//! Everything that the player can know, and what follows from it without dice.

use itertools::Itertools;
use strum::AsRefStr;

use super::mode::Recipe;
use super::{
    District, Item, Kit, Mode, Name, Quest, Rat, Refusal, Routes, Square, Supply, Thing, Town,
    Upgrade, odds,
};
use crate::engine::Outcome;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub mode: Mode,
    pub town: Town,
    pub turn: u32,
    pub phase: Phase,
    pub you: Square,
    pub health: u32,
    pub kit: Kit,
    /// Noseplugs are in for the next smell.
    pub plugged: bool,
    pub shielded: bool,
    pub cheese: Vec<Square>,
    pub rats: Vec<Rat>,
    pub supplies: Vec<Supply>,
    pub quest: Quest,
}

/// The two steps of a turn that are the player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, AsRefStr)]
#[strum(serialize_all = "lowercase")]
pub enum Phase {
    Move,
    Act,
}

impl Board {
    pub fn outcome(&self) -> Option<Outcome> {
        let lost = (self.health == 0).then_some(Outcome::Lost);
        lost.or((self.cheese.is_empty() && !self.is_between_districts()).then_some(Outcome::Won))
    }

    pub(super) fn recipe(&self) -> Recipe {
        self.district().map_or(self.mode.recipe(), District::recipe)
    }

    /// Everything but the houses, with the player last, as one who may stand on a supply.
    pub fn things(&self) -> impl DoubleEndedIterator<Item = (Square, Thing)> {
        let supplies = self.supplies.iter().map(|&supply| (supply.at, Thing::Supply(supply)));
        let cheese = self.cheese.iter().map(|&at| (at, Thing::Cheese));
        let rats = self.rats.iter().map(|&rat| (rat.at, Thing::Rat(rat)));
        supplies.chain(cheese).chain(rats).chain([(self.you, Thing::You)])
    }

    pub fn thing_at(&self, square: Square) -> Option<Thing> {
        let thing = self.things().rfind(|&(at, _)| at == square).map(|(_, thing)| thing);
        let house = || self.town.has_house_within(0, square).then_some(Thing::House);
        thing.or_else(house).or((!self.town.contains(square)).then_some(Thing::Edge))
    }

    pub fn is_empty(&self, square: Square) -> bool {
        self.thing_at(square).is_none()
    }

    pub fn obstacle_at(&self, square: Square) -> Option<Thing> {
        self.thing_at(square).filter(|thing| !matches!(thing, Thing::You | Thing::Supply(_)))
    }

    pub fn smells(&self, square: Square) -> bool {
        let drift = self.drift();
        self.cheese.iter().any(|cheese| cheese.shifted(drift).distance(square) <= odds::SMELL_RANGE)
    }

    pub fn is_beside_cheese(&self, square: Square) -> bool {
        self.cheese.iter().any(|cheese| cheese.distance(square) <= 1)
    }

    pub fn stun_chance(&self) -> u32 {
        if self.plugged { odds::STUN_PLUGGED } else { odds::STUN }
    }

    /// Sorts places nearest first, the same way every time.
    pub fn nearness(&self, square: Square) -> impl Ord + use<> {
        (self.you.distance(square), self.you.blocks(square), square)
    }

    /// The cheese that takes the fewest steps to reach, by [`Self::walk`].
    pub fn nearest_cheese(&self, walk: &Routes) -> Option<Square> {
        self.cheese.iter().copied().min_by_key(|&at| (walk.rank(at), self.nearness(at)))
    }

    pub fn rat(&self, name: Name) -> Option<Rat> {
        self.rats.iter().copied().find(|rat| rat.name == name)
    }

    pub(super) fn put_rat(&mut self, rat: Rat) {
        if let Some(slot) = self.rats.iter_mut().find(|slot| slot.name == rat.name) {
            *slot = rat;
        }
    }

    /// Nearest first, and smart before not-so-smart.
    pub fn rats_within(&self, range: u32) -> Vec<Rat> {
        let near = self.rats.iter().copied().filter(|rat| rat.at.distance(self.you) <= range);
        near.sorted_by_key(|rat| (rat.at.distance(self.you), !rat.smart, rat.name)).collect()
    }

    /// The rats that will bite at the end of this turn, if nothing is done.
    pub fn biters(&self) -> Vec<Rat> {
        self.rats_within(1).into_iter().filter(|rat| rat.can_bite(self.you)).collect()
    }

    pub fn rats_by_distance(&self) -> Vec<Rat> {
        self.rats_within(u32::MAX)
    }

    /// Steps from the player to anywhere, round the houses alone.
    pub fn walk(&self) -> Routes {
        Routes::flood(&self.town, [self.you], [], Routes::UNLIMITED)
    }

    /// Steps to the nearest of `targets`, round the houses and the cheese.
    pub fn ways_to(&self, targets: impl IntoIterator<Item = Square>) -> Routes {
        Routes::flood(&self.town, targets, self.cheese.iter().copied(), Routes::UNLIMITED)
    }

    /// Where whoever stands on `from` can get to, itself included, without passing anyone.
    pub fn reach(&self, from: Square, stride: u32) -> Vec<Square> {
        let bodies = self.rats.iter().map(|rat| rat.at).chain([self.you]);
        let routes =
            Routes::flood(&self.town, [from], bodies.chain(self.cheese.iter().copied()), stride);
        from.around(stride).filter(|&square| routes.reaches(square)).collect()
    }

    /// Where the player's move can end. Staying counts.
    pub fn moves(&self) -> Vec<Square> {
        if self.has(Upgrade::Stilts) {
            self.you.around(self.stride()).filter(|&to| self.obstacle_at(to).is_none()).collect()
        } else {
            self.reach(self.you, self.stride())
        }
    }

    pub fn check_move(&self, to: Square) -> Result<Square, Refusal> {
        if let Some(by) = self.obstacle_at(to) {
            Err(Refusal::Occupied { by, at: to })
        } else if self.you.distance(to) > self.stride() {
            Err(Refusal::TooFar(to))
        } else if self.moves().contains(&to) {
            Ok(to)
        } else {
            let on_the_line = self.beeline(to).find_map(|square| self.obstacle_at(square));
            Err(on_the_line
                .map_or(Refusal::HemmedIn, |obstacle| Refusal::InTheWay { obstacle, to }))
        }
    }

    /// Whether the item can be used as things stand, and on which rat if it is used on rats.
    pub fn check_use(&self, item: Item, target: Option<Name>) -> Result<Option<Rat>, Refusal> {
        if !self.mode.has(item) {
            return Err(Refusal::NotInMode(item));
        }
        if !self.kit.has(item) {
            return Err(Refusal::NoneLeft(item));
        }
        let nearest = || self.nearest_cheese(&self.walk());
        match (item, self.range(item)) {
            (Item::Lid, _) if self.shielded => Err(Refusal::LidAlreadyUp),
            (Item::Bag, _) => match self.cheese_in_reach(self.you) {
                Some(cheese) if self.is_guarded(cheese) => Err(Refusal::Guarded),
                Some(_) => Ok(None),
                None => Err(Refusal::CheeseOutOfReach(nearest().ok_or(Refusal::Over)?)),
            },
            (_, None) => Ok(None),
            (_, Some(range)) => {
                let rat = match target {
                    Some(name) => self.rat(name).ok_or(Refusal::NoSuchRat(name))?,
                    None => *self.rats_by_distance().first().ok_or(Refusal::NoRats)?,
                };
                let in_range = rat.at.distance(self.you) <= range;
                if in_range { Ok(Some(rat)) } else { Err(Refusal::RatOutOfRange { rat, item }) }
            }
        }
    }

    pub fn can_use(&self, item: Item) -> bool {
        self.check_use(item, None).is_ok()
    }

    fn beeline(&self, to: Square) -> impl Iterator<Item = Square> {
        std::iter::successors(Some(self.you), move |&at| {
            let (east, south) = ((to.column - at.column).signum(), (to.row - at.row).signum());
            (at != to).then(|| Square::new(at.column + east, at.row + south))
        })
    }
}
