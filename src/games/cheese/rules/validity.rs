//! What holds in every round that was really played. A save that breaks it was edited.

use itertools::Itertools;
use strum::VariantArray;

use super::campaign::UPGRADES_OFFERED;
use super::{Board, Decree, House, Item, Name, Quest, Round, Thing, Town, Twist, odds};

/// No house is longer than this from corner to corner.
const HOUSE_SPAN: u32 = 2;

impl Round {
    pub fn is_valid(&self) -> bool {
        let board = &self.board;
        let names = board.rats.iter().map(|rat| rat.name).chain(self.guards_due.iter().copied());
        let names = names.chain(board.quest.lurkers.iter().copied());
        // Sizes come first: the later checks walk the town.
        board.is_to_scale()
            && board.is_within_limits()
            && names.clone().all(|name| board.roster().any(|own| own == name))
            && names.clone().all_unique()
            && board.is_quest_sound()
            && self.disguised.iter().all(|&name| board.rat(name).is_some_and(|rat| !rat.smart))
            && board.shares_no_square()
            && board.can_be_finished()
    }
}

impl Board {
    fn is_to_scale(&self) -> bool {
        let town = &self.town;
        let recipe = self.recipe();
        let Ok(size) = u32::try_from(town.size) else { return false };
        let is_built_well = |&House { northwest, southeast }: &House| {
            town.contains(northwest)
                && town.contains(southeast)
                && northwest.column <= southeast.column
                && northwest.row <= southeast.row
                && northwest.distance(southeast) <= HOUSE_SPAN
        };
        (Town::SMALLEST..=Town::LARGEST).contains(&size)
            && town.houses.len() <= (size * size / 15) as usize
            && (self.mode.has_houses() || town.houses.is_empty())
            && town.houses.iter().all(is_built_well)
            && self.cheese.len() <= recipe.first_cheese + recipe.later_cheese
            && self.supplies.len() <= size as usize
            && self.things().all(|(at, _)| town.contains(at))
    }

    fn is_within_limits(&self) -> bool {
        let limit = |item: Item| if self.mode.has(item) { item.limit() } else { 0 };
        self.turn > 0
            && self.health <= odds::HEALTH
            && Item::VARIANTS.iter().all(|&item| self.kit.count(item) <= limit(item))
            && self.supplies.iter().all(|supply| (1..=limit(supply.kind)).contains(&supply.count))
            && self.rats.iter().all(|rat| rat.fleeing <= odds::MINT_MOVES)
            && (self.kit.has(Item::Lid) || !self.shielded)
    }

    fn is_quest_sound(&self) -> bool {
        let Quest { twist, sites, upgrades, offered, .. } = &self.quest;
        let Some(twist) = twist.filter(|_| self.mode.has_districts()) else {
            return !self.mode.has_districts() && self.quest == Quest::default();
        };
        let (district, town) = (twist.district(), &self.town);
        town.size == Town::USUAL
            && self.is_twist_sound(twist)
            && sites.iter().map(|site| &site.landmark).eq(district.landmarks())
            && sites.iter().all(|site| town.contains(site.at) && !town.has_house_within(0, site.at))
            && upgrades.len() == district.index()
            && offered.len() == if self.is_offer_due() { UPGRADES_OFFERED } else { 0 }
            && offered.iter().chain(upgrades).all_unique()
            && (!self.cheese.is_empty() || self.rats.is_empty() && self.health > 0)
    }

    fn is_twist_sound(&self, twist: Twist) -> bool {
        match twist {
            Twist::Lanes => true,
            Twist::Wind(from) => from.offset().north * from.offset().east == 0,
            Twist::Drains(rattling) => rattling.is_none_or(|by| self.site(by).is_some()),
            Twist::Night(noise) => noise.is_none_or(|at| self.town.contains(at)),
            Twist::Court(king) => {
                let reigns = king.crowns > 0 && !self.cheese.is_empty();
                let is_aimed_well = !matches!(king.decree, Decree::Leap(aim) if aim != self.you);
                king.crowns <= odds::CROWNS
                    && (is_aimed_well || !reigns)
                    && self.rat(Name::KING).map(|rat| rat.smart) == reigns.then_some(true)
            }
        }
    }

    /// The player alone may stand on a supply.
    fn shares_no_square(&self) -> bool {
        let others = self.things().filter(|&(_, thing)| thing != Thing::You).map(|(at, _)| at);
        others.chain(self.town.house_squares()).all_unique()
            && !self.town.has_house_within(0, self.you)
            && !self.cheese.contains(&self.you)
            && self.rats.iter().all(|rat| rat.at != self.you)
    }

    fn can_be_finished(&self) -> bool {
        let ways = self.ways_to([self.you]);
        let is_bag_left =
            self.kit.has(Item::Bag) || self.supplies.iter().any(|supply| supply.kind == Item::Bag);
        ways.reaches_everywhere()
            && self.cheese.iter().all(|cheese| cheese.around(1).any(|at| ways.reaches(at)))
            && (is_bag_left || self.health == 0 || self.cheese.is_empty())
    }
}
