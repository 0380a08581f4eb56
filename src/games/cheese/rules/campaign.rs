//! The campaign: where it starts, and the way from one district to the next.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::{
    Board, District, Event, Item, King, Landmark, Mode, Name, Refusal, Round, Square, Town, Twist,
    Upgrade, advice, odds,
};
use crate::engine::{Dice, Direction, Outcome};

pub const UPGRADES_OFFERED: usize = 3;
/// What the townsfolk add to the kit between districts, as far as it fits.
const GIFTS: [(Item, u32); 4] = [(Item::Bag, 3), (Item::Kitty, 3), (Item::Plug, 3), (Item::Lid, 3)];
const HEALING: u32 = 1;
const WINDS: [Direction; 4] =
    [Direction::North, Direction::East, Direction::South, Direction::West];
/// The turns that a district by itself should take: about five minutes of listening.
const FAIR_PAR: RangeInclusive<u32> = 12..=20;
const MOST_DEALS: usize = 12;
const MOST_HINTS: usize = 200;

impl Board {
    pub fn district(&self) -> Option<District> {
        self.quest.twist.map(Twist::district)
    }

    /// How far the campaign has come, counting districts from 1.
    pub fn stage(&self) -> Option<usize> {
        self.district().filter(|_| self.mode == Mode::Campaign).map(|it| it.index() + 1)
    }

    pub fn is_between_districts(&self) -> bool {
        !self.quest.offered.is_empty()
    }

    pub fn site(&self, landmark: Landmark) -> Option<Square> {
        self.quest.sites.iter().find(|site| site.landmark == landmark).map(|site| site.at)
    }

    /// The landmark that a square can be named by.
    pub fn landmark_by(&self, square: Square) -> Option<Landmark> {
        self.quest.sites.iter().find(|site| site.at.distance(square) <= 1).map(|site| site.landmark)
    }

    /// Every rat that could turn up in this town.
    pub fn roster(&self) -> impl Iterator<Item = Name> {
        let commoners = self.district().map_or(Name::TOWN, District::residents);
        commoners.iter().copied().chain(self.king().map(|_| Name::KING))
    }

    /// After the last cheese of any district but the last.
    pub(super) fn is_offer_due(&self) -> bool {
        let is_district_ahead = self.district().and_then(District::next).is_some();
        self.cheese.is_empty() && self.mode == Mode::Campaign && is_district_ahead
    }

    /// The district that this choice would lead to.
    pub fn check_choose(&self, upgrade: Upgrade) -> Result<District, Refusal> {
        let next = self.district().and_then(District::next);
        next.filter(|_| self.quest.offered.contains(&upgrade)).ok_or(Refusal::NotOffered(upgrade))
    }
}

impl Round {
    /// Any one district, with as many upgrades as the campaign would have brought to it. It is
    /// dealt again until the hints win it in a fair time.
    pub(super) fn lone_district(mut dice: Dice) -> Self {
        let district = dice.pick(District::VARIANTS).unwrap_or(District::Market);
        let mut board = Board::bare(Mode::District, Town::USUAL);
        board.quest.upgrades.extend(draw_upgrades(&board, district.index(), &mut dice));
        let mut deals_left = MOST_DEALS;
        loop {
            let mut round = Self::arrive(district, board.clone(), dice);
            let turns = round.clone().turns_by_hints();
            deals_left -= 1;
            if deals_left == 0 || turns.is_some_and(|turns| FAIR_PAR.contains(&turns)) {
                round.board.quest.par = Some(turns.unwrap_or(*FAIR_PAR.end()));
                return round;
            }
            dice = round.dice;
        }
    }

    pub(super) fn offer_upgrades(&mut self) {
        if self.board.is_offer_due() {
            self.board.quest.offered = draw_upgrades(&self.board, UPGRADES_OFFERED, &mut self.dice);
        }
    }

    /// Takes an upgrade on to the next district.
    pub(super) fn choose(&mut self, upgrade: Upgrade) -> Result<Vec<Event>, Refusal> {
        let district = self.board.check_choose(upgrade)?;
        let Board { mode, turn, health, kit, ref quest, .. } = self.board;
        let mut board = Board {
            turn: turn.saturating_add(1),
            health: odds::HEALTH.min(health + HEALING),
            kit,
            ..Board::bare(mode, Town::USUAL)
        };
        for (item, count) in GIFTS {
            board.kit.take(item, count);
        }
        board.quest.upgrades.extend(quest.upgrades.iter().chain([&upgrade]));
        *self = Self::arrive(district, board, self.dice.clone());
        Ok(vec![Event::Arrived(upgrade)])
    }

    pub(super) fn arrive(district: District, mut board: Board, mut dice: Dice) -> Self {
        board.quest.twist = Some(match district {
            District::Market => Twist::Lanes,
            District::Wharf => Twist::Wind(dice.pick(&WINDS).unwrap_or(Direction::West)),
            District::Drains => Twist::Drains(None),
            District::Park => Twist::Night(None),
            District::Palace => Twist::Court(King::ENTHRONED),
        });
        Self::lay_out(board, district.residents(), dice)
    }

    fn turns_by_hints(mut self) -> Option<u32> {
        for _ in 0..MOST_HINTS {
            if self.play(advice::hinted(&self.board)).is_err() {
                break;
            }
        }
        (self.board.outcome() == Some(Outcome::Won)).then_some(self.board.turn)
    }
}

fn draw_upgrades(board: &Board, count: usize, dice: &mut Dice) -> Vec<Upgrade> {
    let mut upgrades = Upgrade::VARIANTS.to_vec();
    upgrades.retain(|&upgrade| !board.has(upgrade));
    dice.shuffle(&mut upgrades);
    upgrades.truncate(count);
    upgrades
}
