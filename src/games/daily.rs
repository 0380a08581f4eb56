//! Which round is each day's challenge. Players compare results, so a day's must never change.

use jiff::civil::{Date, date};
use serde_json::{Value, json};

use super::{Listing, Mode};
use crate::engine::{Line, Setup};

/// From its first day until the next one's, the days go round a rotation's games and modes. To
/// change the daily, add one that starts on a day to come. The first also holds for earlier days.
const ROTATIONS: &[Rotation] = &[
    Rotation {
        first_day: date(2026, 12, 25),
        modes: &[("shoe", "ask"), ("escape", "dark"), ("cheese", "district")],
    },
    Rotation {
        first_day: date(2027, 1, 10),
        modes: &[("escape", "dark"), ("cheese", "puzzles"), ("shoe", "ask")],
    },
];

struct Rotation {
    first_day: Date,
    modes: &'static [(&'static str, &'static str)],
}

#[derive(Clone, Copy)]
pub struct Challenge {
    pub day: Date,
    pub game: &'static Listing,
    pub mode: &'static Mode,
}

/// The date in digits, such as 20261225.
pub fn seed_of(day: Date) -> Option<u64> {
    day.to_string().replace('-', "").parse().ok()
}

impl Challenge {
    pub fn on(day: Date) -> Option<Self> {
        Self::among(ROTATIONS, day)
    }

    fn among(rotations: &[Rotation], day: Date) -> Option<Self> {
        let rotation = rotations.iter().rfind(|it| it.first_day <= day).or(rotations.first())?;
        let days = day.duration_since(rotation.first_day).as_hours() / 24;
        let (game, mode) = rotation.modes[days.rem_euclid(rotation.modes.len() as i64) as usize];
        let game = super::find(game)?;
        Some(Self { day, game, mode: game.mode(mode)? })
    }

    pub fn setup(self) -> Setup {
        Setup::new(seed_of(self.day).unwrap_or_default(), self.mode.id)
    }

    /// A line that is given the `$date` and the `$game`.
    pub fn line(self, id: &'static str) -> Line {
        let date = Line::new("daily-date")
            .with("year", self.day.year().to_string())
            .with("month", i32::from(self.day.month()))
            .with("day", i32::from(self.day.day()));
        Line::new(id).with("date", date).with("game", self.game.line("title"))
    }
}

/// A save of version 1 does not say that it is a daily. It was one if it had that day's setup.
pub fn mark_old_save(save: &mut Value) {
    let day = save["setup"]["seed"].to_string().parse().ok();
    if let Some(challenge) = day.and_then(Challenge::on)
        && save["game"] == challenge.game.id
        && save["setup"] == json!(challenge.setup())
    {
        // Without an action, a first try is assisted only by an undo.
        let is_begun = !save["last_action"].is_null() || save["standing"] == "assisted";
        save["daily"] = json!({ "day": challenge.day, "mark": 0, "is_begun": is_begun });
    }
}

#[test]
fn a_new_rotation_changes_no_earlier_day() {
    let later = Rotation { first_day: date(2027, 1, 10), modes: &[("cheese", "hard")] };
    let rotations = [Rotation { ..ROTATIONS[0] }, later];
    let modes = |rotations| -> Vec<&str> {
        let days = date(2026, 12, 23).series(jiff::Span::new().days(1)).take(20);
        days.map(|day| Challenge::among(rotations, day).unwrap().mode.id).collect()
    };
    let (before, after) = (modes(&rotations[..1]), modes(&rotations));
    assert_eq!(before[..4], ["dark", "district", "ask", "dark"]);
    assert_eq!((&after[..18], &after[18..]), (&before[..18], &["hard"; 2][..]));
}
