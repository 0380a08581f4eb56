//! What a board holds in the campaign, besides the town.

use std::collections::BTreeSet;

use super::{Name, Site, Twist, Upgrade};

/// Empty in the modes that have no districts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Quest {
    pub twist: Option<Twist>,
    pub sites: Vec<Site>,
    /// Rats that have yet to come out, the next one last.
    pub lurkers: Vec<Name>,
    pub upgrades: BTreeSet<Upgrade>,
    /// Between districts, the upgrades to choose from.
    pub offered: Vec<Upgrade>,
    /// The turns that the hints take, in a district that is played by itself.
    pub par: Option<u32>,
}
