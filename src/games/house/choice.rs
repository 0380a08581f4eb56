//! The houses that come with the games, and which house a round is played in.

use std::sync::{Arc, LazyLock};

use super::file::{Fault, read, write};
use super::maker::{Style, make};
use super::ways::House;
use crate::engine::{HouseChoice, Setup};

const FAMILY_FILE: &str = include_str!("../../../houses/family.toml");
const SARAH_FILE: &str = include_str!("../../../houses/sarah.toml");

pub static FAMILY: LazyLock<Arc<House>> = LazyLock::new(|| shipped(FAMILY_FILE));
pub static SARAH: LazyLock<Arc<House>> = LazyLock::new(|| shipped(SARAH_FILE));

pub fn shipped(file: &str) -> Arc<House> {
    Arc::new(read(file).expect("a test reads every shipped house"))
}

/// Each with the name that asks for it.
pub fn built_in() -> [(&'static str, HouseChoice); 3] {
    let file = |text: &str| HouseChoice::File(text.to_owned());
    [("family", file(FAMILY_FILE)), ("sarah", file(SARAH_FILE)), ("made", HouseChoice::Made)]
}

/// A file as a round keeps it: checked, and without its comments.
pub fn choose(text: &str) -> Result<HouseChoice, Vec<Fault>> {
    read(text).map(|house| HouseChoice::File(write(&house)))
}

/// The one that was asked for, or else the mode's `usual` one, or else one made from the seed.
pub fn chosen(setup: &Setup, usual: Option<&Arc<House>>, style: Style) -> Arc<House> {
    let given = match &setup.house {
        Some(HouseChoice::File(text)) => read(text).ok().map(Arc::new),
        Some(HouseChoice::Made) => None,
        None => usual.cloned(),
    };
    given.unwrap_or_else(|| Arc::new(make(setup.seed, style)))
}
