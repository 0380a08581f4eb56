//! What the player can try, and what can come of it.

use super::{Item, Landmark, Name, Rat, Square, Thing, Upgrade};
use crate::engine::Offset;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Offset),
    /// Walk for as many turns as it takes, or until there is a reason to stop.
    Go(Goal),
    Flee,
    /// A kitty goes to the nearest rat.
    Use(Item),
    ThrowAt(Name),
    Wait,
    /// Stay put for so many turns, or until there is danger.
    Linger(u32),
    /// Between districts.
    Choose(Upgrade),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Cheese,
    /// The nearest of this kind, or of any kind, that the kit has room for.
    Supply(Option<Item>),
    Square(Square),
    Landmark(Landmark),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Moved,
    /// Sums up the moves that follow it.
    Travelled {
        by: Offset,
        halt: Halt,
    },
    Stepped(Offset),
    Fled(Offset),
    /// Sums up the turns that follow it.
    Lingered {
        turns: u32,
        is_cut_short: bool,
    },
    Found {
        item: Item,
        count: u32,
    },
    NoRoom(Item),
    Smelled {
        stunned: bool,
        plugged: bool,
    },
    RatsMoved(Vec<Name>),
    Pounced(Rat),
    /// The rats' move made the chosen action impossible, and the player may choose again.
    Spoiled(Refusal),
    /// A stun came before the chosen action, which is lost.
    Fumbled,
    Plugged,
    Shielded,
    Sealed(Square),
    Torn(Square),
    GuardsLeft(Vec<Name>),
    Threw {
        rat: Rat,
        killed: bool,
    },
    Swung {
        felled: Vec<Name>,
        missed: Vec<Name>,
    },
    Sprayed(Vec<Name>),
    BagBlewIn(Square),
    Bitten(Bites),
    CheeseAppeared {
        at: Square,
        guard: Name,
    },
    // The rest can happen only in a district.
    /// In the next district, with this upgrade.
    Arrived(Upgrade),
    /// An upgrade did its work.
    Helped(Upgrade),
    /// Rats that an upgrade struck down.
    Felled(Upgrade, Vec<Name>),
    Overheard,
    CameOut(Rat),
    StoodOn(Name),
    KingLeapt,
    /// With the crowns that he has left.
    Uncrowned(u32),
    KingSneezed,
}

/// The bites of one turn, and what they left.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bites {
    pub landed: Vec<Biter>,
    pub on_lid: Vec<Biter>,
    pub missed: Vec<Biter>,
    pub health: u32,
    pub lid: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Biter {
    pub name: Name,
    pub from: Offset,
}

/// Why a walk ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Arrived,
    BeforeSmell,
    InSmell,
    Rat,
    NewCheese,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Over,
    Occupied {
        by: Thing,
        at: Square,
    },
    TooFar(Square),
    /// The square is near enough, but the way round is not.
    InTheWay {
        obstacle: Thing,
        to: Square,
    },
    HemmedIn,
    AlreadyThere(Goal),
    NoSupply(Option<Item>),
    KitFull(Option<Item>),
    NoneLeft(Item),
    NotInMode(Item),
    LidAlreadyUp,
    CheeseOutOfReach(Square),
    RatOutOfRange {
        rat: Rat,
        item: Item,
    },
    NoSuchRat(Name),
    NoRats,
    Guarded,
    NoSuchLandmark(Landmark),
    NotOffered(Upgrade),
    MustChoose,
}
