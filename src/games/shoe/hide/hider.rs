//! Where the hider stands, and what they have chosen.

use super::super::challenge::{Hidden, MADE_HOUSES, Where};
use super::super::rules::{Refusal, Room, Shoe, Spot, TwistKind};
use crate::engine::{Choice, Command, Line, Setup};

/// In the order that "next twist" goes through them.
pub const TWISTS: [&str; 10] = [
    TwistKind::HONEST,
    "cold",
    "booties",
    "dizzy",
    "greedy",
    "nap",
    "fidget",
    "fib",
    "two-shoes",
    "proud",
];

const FIRST_SPOT: u32 = 31;

#[derive(Clone)]
pub struct Hide {
    /// A hunt with no toys in it, for the house, the dog and where the player stands.
    pub tour: Shoe,
    pub seed: u64,
    pub twist: Option<TwistKind>,
    pub hidden: Option<Spot>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Go(Result<Room, Refusal>),
    Hide(Spot),
    Twist(Option<TwistKind>),
    /// What only a seeker does.
    Seek,
}

/// The hunt that a hider's tour is made of. A code has room for only so many made houses.
pub fn tour_of(setup: &Setup) -> Setup {
    Setup { seed: setup.seed % MADE_HOUSES, mode: "classic".into(), ..setup.clone() }
}

pub fn twist_id(twist: Option<TwistKind>) -> &'static str {
    TWISTS[twist.map_or(0, |kind| kind as usize + 1)]
}

impl Hide {
    pub fn code(&self) -> Option<String> {
        let house = &self.tour.house;
        let place = Spot::all(house).position(|spot| Some(spot) == self.hidden)?;
        Some(Hidden { house: Where::of(house, self.seed), place, twist: self.twist }.code(house))
    }

    pub fn spots(&self) -> Vec<Choice> {
        let choice = |(number, spot): (u32, Spot)| {
            let label = Line::new("hide-choice-hide").with("spot", spot.name());
            Choice::new(number, Command::new("hide").noun(spot.id), label)
        };
        (FIRST_SPOT..).zip(Spot::all_in(&self.tour.house, self.tour.room)).map(choice).collect()
    }
}
