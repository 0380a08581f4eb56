//! The house that `--house` names, as far as that can be told without files.

use crate::engine::{Arg, HouseChoice, Line};
use crate::games::house;
use crate::profile::SaveName;

pub fn built_in(wanted: &str) -> Option<HouseChoice> {
    let mut houses = house::built_in().into_iter();
    houses.find_map(|(name, house)| name.eq_ignore_ascii_case(wanted).then_some(house))
}

pub fn built_in_names() -> impl Iterator<Item = &'static str> {
    house::built_in().into_iter().map(|(name, _)| name)
}

/// The complaint, which lists the built-in houses and then the player's `own`.
pub fn unknown(wanted: &str, own: &[SaveName]) -> Line {
    let mut names: Vec<&str> = built_in_names().collect();
    names.extend(own.iter().map(SaveName::as_str));
    Line::new("cli-house-unknown").with("name", wanted).with("houses", Arg::and(names))
}
