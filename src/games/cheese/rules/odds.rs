//! Every chance, in percent, and every range, in squares.

pub const STUN: u32 = 65;
pub const STUN_PLUGGED: u32 = 30;
pub const SEAL: u32 = 70;
pub const SMART_BITE: u32 = 85;
/// The rest of a smart rat's bites go into the lid.
pub const SMART_BITE_PAST_LID: u32 = 15;
pub const DIM_BITE: u32 = 30;
pub const KITTY_ON_SMART: u32 = 50;
pub const KITTY_ON_DIM: u32 = 80;
pub const BAGUETTE: u32 = 75;
pub const NEW_CHEESE: u32 = 15;
pub const DISGUISE: u32 = 30;

pub const HEALTH: u32 = 5;
pub const STRIDE: u32 = 3;
pub const RAT_STRIDE: u32 = 2;
pub const SMELL_RANGE: u32 = 2;
pub const DIM_SIGHT: u32 = 3;
pub const THROW_RANGE: u32 = 3;
pub const MINT_RANGE: u32 = 2;
/// How many moves a rat spends running from peppermint.
pub const MINT_MOVES: u32 = 2;
/// Cheese never appears nearer to the player than this.
pub const CHEESE_CLEARANCE: u32 = 5;
/// A rat this near can be within a kitty's throw after its next move.
pub const NEAR: u32 = THROW_RANGE + RAT_STRIDE;

// The campaign's districts.
/// A drain rattles once in so many turns.
pub const DRAIN_TURNS: u32 = 3;
/// The longest move that makes no noise at night.
pub const TIPTOE: u32 = 2;
pub const DIM_HEARING: u32 = 5;
pub const CROWNS: u32 = 3;
/// The King leaps at a player who comes this near.
pub const LEAP: u32 = 5;

// Its upgrades.
pub const SKATING_STRIDE: u32 = 4;
pub const CATAPULT_RANGE: u32 = 5;
pub const TONGS_RANGE: u32 = 3;
pub const SEAL_WITH_TONGS: u32 = 50;
pub const FIREWORKS_RANGE: u32 = 2;
