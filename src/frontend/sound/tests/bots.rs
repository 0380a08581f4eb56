//! Listeners who get only samples. Each has learned the sounds from other takes, as a player would.

use itertools::Itertools;
use strum::VariantArray;

use super::*;
use crate::engine::{Direction, Sound};
use crate::games::house::{Flooring, RoomKind, Trait};
use crate::games::tests::sounds::{placed_sounds, places};

/// In milliseconds: how much of a room a bot hears, once it has faded in.
pub const VISIT: u32 = 1500;
pub const FADING: u32 = 700;

/// Tells which of eight directions a cue came from.
pub struct Compass(Vec<(Direction, Print)>);

struct Print {
    shape: Vec<f32>,
    /// In nepers: how much louder its start is on the right.
    lean: f32,
}

impl Print {
    fn of(frames: &[Frame]) -> Self {
        let peak = frames.as_flattened().iter().fold(0.0f32, |peak, it| peak.max(it.abs()));
        let start =
            frames.iter().position(|it| it[0].abs().max(it[1].abs()) > 0.45 * peak).unwrap();
        let first = |length| &frames[start..frames.len().min(start + frames_in(length))];
        let [left, right] = loudness(first(25));
        Self { shape: fingerprint(first(450)), lean: (right / left).ln() }
    }
}

/// Near and far, as each game would place it.
pub fn placings(sound: Sound, is_indoors: bool, way: Direction) -> [Cue; 2] {
    [(1, 1), (4, 3)]
        .map(|(far, walls)| sound.from(way.times(far)).through(walls * u32::from(is_indoors)))
}

impl Compass {
    pub fn learn(is_indoors: bool) -> Self {
        let all = placed_sounds(is_indoors).into_iter().cartesian_product(Direction::VARIANTS);
        let prints = all.flat_map(|(sound, &way)| {
            placings(sound, is_indoors, way).map(|cue| (way, Print::of(&frames(cue, FULL))))
        });
        Self(prints.collect())
    }

    pub fn hear(&self, frames: &[Frame]) -> Direction {
        let heard = Print::of(frames);
        let fit =
            |own: &Print| likeness(&own.shape, &heard.shape) - 0.08 * (own.lean - heard.lean).abs();
        self.0.iter().max_by(|a, b| fit(&a.1).total_cmp(&fit(&b.1))).unwrap().0
    }
}

/// Tells a room's floor and whether it has water, by the nearest of the average spectra.
pub struct Surveyor(Vec<((Flooring, bool), [f32; BANDS])>);

fn spectrum(frames: &[Frame]) -> [f32; BANDS] {
    let levels = spectrogram(frames)
        .map(|it| it.iter().map(|level| level.ln()).sum::<f32>() / it.len() as f32);
    let mean = levels.iter().sum::<f32>() / BANDS as f32;
    levels.map(|level| level - mean)
}

pub fn truth_of(kind: RoomKind) -> (Flooring, bool) {
    (kind.floor(), kind.has(Trait::Water))
}

/// Each room in turn, so that no two visits have the same take.
fn visits(rounds: usize) -> Vec<(RoomKind, Vec<Frame>)> {
    let mut soundscape = Soundscape::default();
    let visit = |kind: &RoomKind| {
        soundscape.follow(None);
        soundscape.follow(Some(scene(&kind.by_day(), &[])));
        (*kind, soundscape.by_ref().skip(frames_in(FADING)).take(frames_in(VISIT)).collect())
    };
    RoomKind::VARIANTS.repeat(rounds).iter().map(visit).collect()
}

impl Surveyor {
    pub fn learn() -> Self {
        let heard = visits(2).into_iter().map(|(kind, frames)| (truth_of(kind), spectrum(&frames)));
        let heard = Vec::from_iter(heard.skip(RoomKind::VARIANTS.len()));
        let average = |&(truth, _): &(_, _)| {
            let alike = Vec::from_iter(heard.iter().filter(|it| it.0 == truth));
            let mean =
                |band: usize| alike.iter().map(|it| it.1[band]).sum::<f32>() / alike.len() as f32;
            (truth, std::array::from_fn(mean))
        };
        Self(heard.iter().map(average).collect())
    }

    pub fn hear(&self, frames: &[Frame]) -> (Flooring, bool) {
        let heard = spectrum(frames);
        let gap =
            |own: &[f32; BANDS]| own.iter().zip(heard).map(|(a, b)| (a - b).powi(2)).sum::<f32>();
        self.0.iter().min_by(|a, b| gap(&a.1).total_cmp(&gap(&b.1))).unwrap().0
    }
}

#[track_caller]
pub fn assert_nine_in_ten(what: &str, answers: impl Iterator<Item = bool>) {
    let answers = Vec::from_iter(answers);
    let right = answers.iter().filter(|is_right| **is_right).count();
    println!("{what}: {right} of {}", answers.len());
    assert!(10 * right >= 9 * answers.len() && right > 0);
}

#[test]
fn a_bot_tells_which_of_eight_directions_a_cue_came_from_in_any_place() {
    for is_indoors in [true, false] {
        let (bot, places) = (Compass::learn(is_indoors), places());
        let all = placed_sounds(is_indoors).into_iter().cartesian_product(Direction::VARIANTS);
        let cues =
            all.flat_map(|(sound, &way)| placings(sound, is_indoors, way).map(|cue| (way, cue)));
        let answers =
            cues.zip(places.iter().cycle()).zip(2..).map(|(((way, cue), place), take)| {
                let scene = scene(place, &[]);
                let cue = perform(vec![cue], scene.mix, take);
                let both = cue.zip(playing(scene).skip(frames_in(FADING)));
                bot.hear(&Vec::from_iter(both.map(|(cue, bed)| super::super::sum(cue, bed)))) == way
            });
        assert_nine_in_ten(if is_indoors { "through walls" } else { "in the open" }, answers);
    }
}

#[test]
fn a_bot_tells_a_rooms_floor_and_whether_it_has_water() {
    let bot = Surveyor::learn();
    let answers = visits(1).into_iter().map(|(kind, frames)| bot.hear(&frames) == truth_of(kind));
    assert_nine_in_ten("floor and water", answers);
}
