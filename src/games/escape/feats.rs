//! What is counted of a round, in any mode, and the feats that it can earn.

use super::rules::{Ending, Event};
use crate::engine::Fact;
use crate::games::feat::{Feat, LAST_LEVEL, ON_PAR, UNDER_PAR};

pub const HID: Fact = Fact("hid");
pub const MADE_NOISE: Fact = Fact("made-noise");
pub const SET_TIMER: Fact = Fact("set-timer");
pub const DROVE_HIM_OFF: Fact = Fact("drove-him-off");
pub const LOUD_STEP: Fact = Fact("loud-step");
pub const SEARCHED_BESIDE: Fact = Fact("searched-beside");
const BOLTED: Fact = Fact("bolted-him-in");

const DARK: &[&str] = &["dark", "dawn"];

pub const TALLIES: &[Fact] = &[HID];

pub const ALL: &[Feat] = &[
    Feat::new("escaped"),
    Feat::new("furniture").within(DARK).with(&[(SEARCHED_BESIDE, 1)]),
    Feat::new("timer").within(DARK).with(&[(SET_TIMER, 1)]),
    Feat::new("lured").within(&["hunted", "dark", "dawn"]).with(&[(MADE_NOISE, 1)]),
    Feat::new("hunted-on-par").within(&["hunted"]).with(&[(ON_PAR, 1)]),
    Feat::new("never-hid").within(DARK).without(&[HID]),
    Feat::new("silent").within(DARK).without(&[LOUD_STEP]),
    Feat::new("faced-him").within(&["hunted", "dark", "dawn"]).with(&[(DROVE_HIM_OFF, 1)]),
    Feat::new("dark-under-par").within(DARK).with(&[(UNDER_PAR, 1)]).without(&[DROVE_HIM_OFF]),
    Feat::new("bolted").within(&["classic", "hunted"]).with(&[(BOLTED, 1)]),
    Feat::new("dawn").within(&["dawn"]).with(&[(LAST_LEVEL, 1)]),
];

pub fn fact(event: &Event) -> Option<Fact> {
    Some(match event {
        Event::Hid => HID,
        Event::MadeNoise { .. } => MADE_NOISE,
        Event::DrivenOff => DROVE_HIM_OFF,
        Event::Ended(Ending::BoltedHimIn) => BOLTED,
        _ => return None,
    })
}
