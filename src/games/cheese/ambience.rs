//! What the town, its districts and the puzzles' places sound like.

use strum::{EnumString, VariantArray};

use crate::engine::Ambience;
use crate::engine::ambience::{Echo, Layer, air, echo, hum, now_and_then};
use crate::engine::note::Timbre::{Bell, Flute, Noise, Throat, Tin};
use crate::engine::note::{blown, struck};
use crate::games::sounds::{BIRDS, BREEZE, DRIP, TRICKLE};

/// The districts come first, in their order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Place {
    Market,
    Wharf,
    Drains,
    Park,
    Palace,
    Street,
    Station,
    Alley,
    Spring,
    Cellar,
}

const TRAFFIC: Layer = air(150.0, 1.0, 0.5).gain(0.8);
const MURMUR: Layer = air(560.0, 2.5, 0.6).gain(0.8);
const WAVES: Layer = air(700.0, 0.8, 0.95).gain(0.8);
const STEAM: Layer = air(2600.0, 1.6, 0.6).gain(0.45);
const HOLLOW: Layer = air(190.0, 5.0, 0.3);
const FAR_BELL: Layer =
    now_and_then(&[struck(Bell, 294.0, 1600).times(2, 900)], [14_000, 30_000], 0.0);
const SHOP_BELL: Layer =
    now_and_then(&[struck(Bell, 1760.0, 260).times(3, 90)], [5000, 12_000], 0.2);
const CHANDELIER: Layer =
    now_and_then(&[struck(Bell, 2637.0, 500).then(&[3136.0, 2349.0], 170)], [3000, 8000], 0.2)
        .gain(0.7);
const PIGEONS: Layer = now_and_then(
    &[blown(Flute, 400.0, 280).bend(470.0, 380.0).wobble(0.04).times(2, 380)],
    [4000, 11_000],
    0.1,
);
const GULLS: Layer = now_and_then(
    &[blown(Throat(2.0), 950.0, 260).bend(1250.0, 800.0).times(3, 330)],
    [4000, 11_000],
    0.2,
);
const CRICKETS: Layer =
    now_and_then(&[blown(Flute, 4200.0, 22).times(4, 32)], [350, 900], 0.03).gain(0.6);
const OWL: Layer =
    now_and_then(&[blown(Flute, 370.0, 450).slide(330.0).times(2, 750)], [9000, 20_000], 0.05);
const TYPEWRITER: Layer =
    now_and_then(&[struck(Noise(3.0), 1500.0, 30).times(6, 130)], [1500, 6000], 0.15).gain(0.7);
const BIN_LID: Layer = now_and_then(&[struck(Tin, 240.0, 600)], [8000, 18_000], 0.3).gain(0.8);
const BOILING: Layer =
    now_and_then(&[blown(Flute, 190.0, 90).slide(380.0)], [120, 520], 0.5).gain(1.3);

const OPEN_AIR: Echo = echo(70, 260, 1800.0, 0.25);
const VAULT: Echo = echo(26, 800, 2200.0, 0.5);

impl Place {
    pub fn ambience(self) -> Ambience {
        match self {
            Self::Market => {
                Ambience::new(&[MURMUR, TRAFFIC.gain(0.5), SHOP_BELL], echo(30, 300, 2500.0, 0.3))
            }
            Self::Wharf => Ambience::new(&[WAVES, BREEZE.gain(0.6), GULLS], OPEN_AIR),
            Self::Drains => Ambience::new(&[HOLLOW, TRICKLE, DRIP], VAULT),
            Self::Park => Ambience::new(&[BREEZE.gain(0.5), CRICKETS, OWL], OPEN_AIR),
            Self::Palace => {
                let organ = [hum(131.0).gain(0.5), hum(196.0).gain(0.35), CHANDELIER];
                Ambience::new(&organ, echo(38, 800, 4000.0, 0.45))
            }
            Self::Street => Ambience::new(&[TRAFFIC, PIGEONS, BIRDS.gain(0.7), FAR_BELL], OPEN_AIR),
            Self::Station => {
                Ambience::new(&[air(330.0, 1.4, 0.15), TYPEWRITER], echo(17, 450, 3000.0, 0.4))
            }
            Self::Alley => Ambience::new(
                &[air(620.0, 5.0, 0.7).gain(0.6), TRAFFIC, BIN_LID],
                echo(12, 550, 2600.0, 0.5),
            ),
            Self::Spring => Ambience::new(&[STEAM, BOILING], OPEN_AIR),
            Self::Cellar => Ambience::new(&[HOLLOW, hum(59.0).gain(0.6), DRIP], VAULT),
        }
    }
}
