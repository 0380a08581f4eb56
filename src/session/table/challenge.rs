//! Which round is each day's challenge. Players compare results, so a day's must never change.

use jiff::civil::Date;

use crate::engine::{Line, Setup};
use crate::games::{self, Listing};

const ROTATION: [(&str, &str); 3] = [("shoe", "ask"), ("escape", "dark"), ("cheese", "district")];
const FIRST_DAY: Date = Date::constant(2026, 12, 25);

#[derive(Clone, Copy)]
pub struct Challenge {
    pub day: Date,
    pub game: &'static Listing,
    mode: &'static str,
}

/// The date in digits, such as 20261225.
pub fn seed_of(day: Date) -> Option<u64> {
    day.to_string().replace('-', "").parse().ok()
}

impl Challenge {
    pub fn on(day: Date) -> Option<Self> {
        let days = day.duration_since(FIRST_DAY).as_hours() / 24;
        let (game, mode) = ROTATION[days.rem_euclid(ROTATION.len() as i64) as usize];
        Some(Self { day, game: games::find(game)?, mode })
    }

    /// The challenge that a round is, if it is one. A save needs no mark for it.
    pub fn of(game: &Listing, setup: &Setup) -> Option<Self> {
        let challenge = Self::on(setup.seed.to_string().parse().ok()?)?;
        (challenge.game.id == game.id && challenge.setup() == *setup).then_some(challenge)
    }

    pub fn setup(self) -> Setup {
        Setup::new(seed_of(self.day).unwrap_or_default(), self.mode)
    }

    /// A line that is given the `$date` and the `$game`.
    pub fn line(self, id: &'static str) -> Line {
        let date = Line::new("daily-date").with("year", self.day.year().to_string());
        let date =
            date.with("month", i32::from(self.day.month())).with("day", i32::from(self.day.day()));
        Line::new(id).with("date", date).with("game", self.game.line("title"))
    }
}
