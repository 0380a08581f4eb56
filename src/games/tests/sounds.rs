//! Every sound and every place, for the synthesizer's tests.

use itertools::Itertools;
use strum::VariantArray;

use crate::engine::{Ambience, Sound};
use crate::games::cheese::ambience::Place;
use crate::games::escape::night;
use crate::games::house::{Flooring, Landmark, RoomKind};
use crate::games::{ALL, cheese, escape};

fn landmarks() -> impl Iterator<Item = Sound> {
    Landmark::VARIANTS.iter().map(|landmark| landmark.sound())
}

pub fn sounds() -> impl Iterator<Item = Sound> {
    let own = ALL.iter().flat_map(|game| game.sounds).copied().unique_by(|sound| sound.name);
    own.chain(landmarks()).chain([Sound::REFUSAL, Sound::LISTENING, Sound::HEARTBEAT])
}

pub fn motifs() -> impl Iterator<Item = Sound> {
    ALL.iter().flat_map(|game| [game.motifs.opening, game.motifs.win, game.motifs.loss])
}

/// Those that come from a direction: in a dark house, or else in the town.
pub fn placed_sounds(is_indoors: bool) -> Vec<Sound> {
    use cheese::sounds::{CHEESE, DRAIN, ITEM, KING, RAT, STEPS_ON_STONE};
    use escape::sounds::{DOOR, GUST, HIS_FOOTSTEPS, SCRAPE, WEIGHT};
    let boots = Flooring::VARIANTS.iter().map(|floor| floor.steps().over(WEIGHT));
    match is_indoors {
        true => boots.chain(landmarks()).chain([DOOR, SCRAPE, GUST, HIS_FOOTSTEPS]).collect(),
        false => vec![RAT, CHEESE, ITEM, DRAIN, KING, STEPS_ON_STONE],
    }
}

pub fn places() -> Vec<Ambience> {
    let hours = (1..=7).map(|hour| night::in_the_dark(RoomKind::Kitchen, Some(hour)));
    let dark = [RoomKind::Bedroom, RoomKind::Foyer].map(|kind| night::in_the_dark(kind, None));
    let towns = Place::VARIANTS.iter().map(|place| place.ambience());
    RoomKind::VARIANTS
        .iter()
        .map(|kind| kind.by_day())
        .chain(dark)
        .chain(hours)
        .chain(towns)
        .collect()
}
