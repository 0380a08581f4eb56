//! What is counted of a round, in any mode, and the feats that it can earn.

use super::rules::Event;
use crate::engine::Fact;
use crate::games::feat::{Feat, LAST_LEVEL, ON_PAR};

pub const SEALED: Fact = Fact("sealed");
pub const HIT_WITH_KITTY: Fact = Fact("hit-with-kitty");
pub const DOUBLE_SWING: Fact = Fact("double-swing");
pub const DOUBLE_SPRAY: Fact = Fact("double-spray");
pub const LID_BITTEN: Fact = Fact("lid-bitten");
/// A puzzle was solved that takes at least so many turns.
pub const LONG_PUZZLE: Fact = Fact("long-puzzle");
pub const LONG_PAR: u32 = 5;
const MISSED_WITH_KITTY: Fact = Fact("missed-with-kitty");
const PLUGGED: Fact = Fact("plugged");
const BITTEN: Fact = Fact("bitten");
const LAST_GASP: Fact = Fact("last-gasp");

const TOWNS: &[&str] = &["easy", "normal", "hard", "classic", "campaign", "district"];

pub const TALLIES: &[Fact] = &[SEALED, HIT_WITH_KITTY];

pub const ALL: &[Feat] = &[
    Feat::new("cheese-won"),
    Feat::new("puzzle-on-par").within(&["puzzles"]).with(&[(LONG_PUZZLE, 1), (ON_PAR, 1)]),
    Feat::new("unbitten").within(TOWNS).without(&[BITTEN]),
    Feat::new("puzzle-lid").within(&["puzzles"]).with(&[(LID_BITTEN, 1)]),
    Feat::new("double-swing").with(&[(DOUBLE_SWING, 1)]),
    Feat::new("double-spray").with(&[(DOUBLE_SPRAY, 1)]),
    Feat::new("no-kitties").within(TOWNS).without(&[HIT_WITH_KITTY, MISSED_WITH_KITTY]),
    Feat::new("no-plugs").within(TOWNS).without(&[PLUGGED]),
    Feat::new("last-gasp").within(TOWNS).with(&[(LAST_GASP, 1)]),
    Feat::new("hard").within(&["hard"]),
    Feat::new("campaign").within(&["campaign"]),
    Feat::new("puzzles").within(&["puzzles"]).with(&[(LAST_LEVEL, 1)]),
];

pub fn facts(event: &Event) -> &'static [Fact] {
    match event {
        Event::Sealed(_) => &[SEALED],
        Event::Threw { killed: true, .. } => &[HIT_WITH_KITTY],
        Event::Threw { .. } => &[MISSED_WITH_KITTY],
        Event::Plugged => &[PLUGGED],
        Event::Swung { felled, .. } if felled.len() > 1 => &[DOUBLE_SWING],
        Event::Sprayed(routed) if routed.len() > 1 => &[DOUBLE_SPRAY],
        Event::Bitten(bites) if bites.landed.is_empty() => &[],
        Event::Bitten(bites) if bites.health == 1 => &[BITTEN, LAST_GASP],
        Event::Bitten(_) => &[BITTEN],
        _ => &[],
    }
}
