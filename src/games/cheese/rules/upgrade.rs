//! What the player is given between districts.

use strum::{AsRefStr, EnumString, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(AsRefStr, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Upgrade {
    /// A longer move.
    Skates,
    /// A move passes over houses, cheese and rats.
    Stilts,
    /// A not-so-smart rat notices only a player who is next to it.
    Slippers,
    /// A longer throw.
    Catapult,
    /// A kitty that misses comes back.
    Boomerang,
    /// A kitty also strikes the rats near its target.
    Fireworks,
    /// A rat that bites the lid is struck.
    Cactus,
    /// Felling a rat earns another action.
    Espresso,
    /// A ZipLock reaches from outside the smell, less surely.
    Tongs,
    /// Noseplugs stay in until a cheese is sealed.
    Peg,
    /// Sealing a cheese brings a new baguette.
    Sourdough,
    /// Sealing a cheese heals.
    Crackers,
}
