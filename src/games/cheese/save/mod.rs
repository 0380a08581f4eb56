//! What a save holds: a town and, in the modes that have districts, the campaign's part.

mod campaign;
mod town;

use serde::{Deserialize, Serialize};

use super::rules::{Mode, Round, Town};
use crate::engine::{Flaw, Setup};

#[derive(Serialize, Deserialize)]
pub struct Save {
    #[serde(flatten)]
    town: town::SaveV1,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    campaign: Option<campaign::CampaignV1>,
}

pub fn write(round: &Round) -> Save {
    Save { town: town::write(round), campaign: campaign::write(&round.board.quest) }
}

pub fn read(setup: &Setup, save: Save) -> Result<Round, Flaw> {
    let mut round = town::read(save.town, save.campaign.map(campaign::read).unwrap_or_default());
    let board = &mut round.board;
    let size = setup.option("size").filter(|_| !board.mode.has_districts());
    Flaw::Mode.unless(setup.mode.parse() == Ok(board.mode))?;
    Flaw::Option("size")
        .unless(board.town.size.try_into() == Ok(size.unwrap_or(Town::SMALLEST)))?;
    if board.mode == Mode::District {
        // Par is the seed's, so it is worked out again and never taken on trust.
        let dealt = Round::new(setup.seed, Mode::District, Town::SMALLEST).board;
        let is_as_dealt = dealt.town == board.town
            && dealt.quest.sites == board.quest.sites
            && dealt.quest.upgrades == board.quest.upgrades;
        Flaw::Seed.unless(is_as_dealt)?;
        board.quest.par = dealt.quest.par;
    }
    Flaw::Impossible.unless(round.is_valid())?;
    Ok(round)
}
