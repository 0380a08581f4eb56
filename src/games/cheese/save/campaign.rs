//! Version 1 of what the campaign adds to a town's save. Never change a name or a spelling.

use serde::{Deserialize, Serialize};

use super::super::rules::{Decree, King, Landmark, Quest, Site, Twist, Upgrade};
use super::town::{NamesV1, SquareV1};
use crate::engine::{Direction, convert, frozen_enum, frozen_struct};

#[derive(Serialize, Deserialize)]
pub struct CampaignV1 {
    district: DistrictV1,
    landmarks: Vec<SiteV1>,
    lurkers: NamesV1,
    upgrades: Vec<UpgradeV1>,
    offered: Vec<UpgradeV1>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase", tag = "name")]
enum DistrictV1 {
    Market,
    Wharf { wind: DirectionV1 },
    Drains { rattling: Option<LandmarkV1> },
    Park { noise: Option<SquareV1> },
    Palace { crowns: u32, decree: DecreeV1 },
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum DecreeV1 {
    Sit,
    Leap(SquareV1),
    Summon,
    Preen,
    Retire,
}

frozen_struct!(SiteV1 for Site { landmark: LandmarkV1, at: SquareV1 });
frozen_enum!(DirectionV1 for Direction {
    North = "north", South = "south", East = "east", West = "west", Northeast = "northeast",
    Northwest = "northwest", Southeast = "southeast", Southwest = "southwest",
});
frozen_enum!(LandmarkV1 for Landmark {
    Fountain = "fountain", Carousel = "carousel", Belfry = "belfry", Lighthouse = "lighthouse",
    Crane = "crane", Anchor = "anchor", Pump = "pump", Gargoyle = "gargoyle", Laundry = "laundry",
    Bandstand = "bandstand", Statue = "statue", Pond = "pond", Throne = "throne",
    Drawbridge = "drawbridge", Obelisk = "obelisk",
});
frozen_enum!(UpgradeV1 for Upgrade {
    Skates = "skates", Stilts = "stilts", Slippers = "slippers", Catapult = "catapult",
    Boomerang = "boomerang", Fireworks = "fireworks", Cactus = "cactus", Espresso = "espresso",
    Tongs = "tongs", Peg = "peg", Sourdough = "sourdough", Crackers = "crackers",
});

pub fn write(quest: &Quest) -> Option<CampaignV1> {
    let Quest { twist, sites, lurkers, upgrades, offered, par: _ } = quest.clone();
    let district = match twist? {
        Twist::Lanes => DistrictV1::Market,
        Twist::Wind(from) => DistrictV1::Wharf { wind: from.into() },
        Twist::Drains(rattling) => DistrictV1::Drains { rattling: rattling.map(Into::into) },
        Twist::Night(noise) => DistrictV1::Park { noise: noise.map(Into::into) },
        Twist::Court(King { crowns, decree }) => {
            let decree = match decree {
                Decree::Sit => DecreeV1::Sit,
                Decree::Leap(aim) => DecreeV1::Leap(aim.into()),
                Decree::Summon => DecreeV1::Summon,
                Decree::Preen => DecreeV1::Preen,
                Decree::Retire => DecreeV1::Retire,
            };
            DistrictV1::Palace { crowns, decree }
        }
    };
    Some(CampaignV1 {
        district,
        landmarks: convert(sites),
        lurkers: lurkers.into(),
        upgrades: convert(upgrades),
        offered: convert(offered),
    })
}

pub fn read(CampaignV1 { district, landmarks, lurkers, upgrades, offered }: CampaignV1) -> Quest {
    let twist = match district {
        DistrictV1::Market => Twist::Lanes,
        DistrictV1::Wharf { wind } => Twist::Wind(wind.into()),
        DistrictV1::Drains { rattling } => Twist::Drains(rattling.map(Into::into)),
        DistrictV1::Park { noise } => Twist::Night(noise.map(Into::into)),
        DistrictV1::Palace { crowns, decree } => {
            let decree = match decree {
                DecreeV1::Sit => Decree::Sit,
                DecreeV1::Leap(aim) => Decree::Leap(aim.into()),
                DecreeV1::Summon => Decree::Summon,
                DecreeV1::Preen => Decree::Preen,
                DecreeV1::Retire => Decree::Retire,
            };
            Twist::Court(King { crowns, decree })
        }
    };
    Quest {
        twist: Some(twist),
        sites: convert(landmarks),
        lurkers: lurkers.into(),
        upgrades: convert(upgrades),
        offered: convert(offered),
        par: None,
    }
}
