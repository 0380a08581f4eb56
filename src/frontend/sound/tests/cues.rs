use std::cmp::Ordering;

use strum::VariantArray;

use super::super::cues::{GAP, LOUDNESS};
use super::super::synth::SHARPEST;
use super::*;
use crate::engine::{Offset, Sound};
use crate::games::house::RoomKind;
use crate::games::tests::sounds::{motifs, places, sounds};

fn named(name: &str) -> Sound {
    sounds().find(|sound| sound.name == name).unwrap()
}

fn from(sound: Sound, north: i32, east: i32) -> Vec<Frame> {
    frames(sound.from(Offset { north, east }), FULL)
}

/// How fast the wave moves for its size, which rises with its pitch.
fn brightness(frames: &[Frame]) -> f32 {
    let slopes: Vec<Frame> = frames.windows(2).map(|pair| [pair[1][0] - pair[0][0]; 2]).collect();
    loudness(&slopes)[0] / loudness(frames)[0]
}

#[test]
fn every_sound_is_short_and_audible_and_never_clips_wherever_it_is() {
    for (sound, longest) in sounds().map(|it| (it, 510)).chain(motifs().map(|it| (it, 1100))) {
        for (north, east) in [(0, 0), (0, 1), (1, -1), (i32::MAX, 0), (i32::MIN, i32::MIN)] {
            let frames = from(sound, north, east);
            let samples = frames.as_flattened();
            assert!(samples.iter().all(|sample| sample.abs() <= LOUDNESS * SHARPEST), "{sound:?}");
            assert!(samples.iter().any(|sample| sample.abs() > 0.005), "{sound:?}");
            assert!(frames.len() <= frames_in(longest) + GAP, "{sound:?}");
        }
    }
}

#[test]
fn no_sound_clicks() {
    assert!(sharpest_edge(&[[0.02; 2]; 100]) > 0.019, "the measure finds a small click");
    for (sound, place) in sounds().chain(motifs()).zip(places().iter().cycle()) {
        let aside = sound.from(Offset { north: 0, east: 1 }).through(1);
        for frames in [frames(sound, FULL), frames(aside, Mix { echo: place.echo, ..FULL })] {
            assert!(sharpest_edge(&frames) < 0.005, "{sound:?}");
        }
    }
}

#[test]
fn no_two_sounds_are_alike() {
    let prints: Vec<_> =
        sounds().chain(motifs()).map(|it| (it, fingerprint(&frames(it, FULL)))).collect();
    for (index, (sound, print)) in prints.iter().enumerate() {
        for (other, other_print) in &prints[..index] {
            let likeness = likeness(print, other_print);
            assert!(likeness < 0.8, "{sound:?} and {other:?}: {likeness}");
        }
    }
}

#[test]
fn east_is_on_the_right_and_west_on_the_left() {
    let lean = |north, east| {
        let [left, right] = loudness(&from(named("rat"), north, east));
        right / left
    };
    assert_eq!(lean(3, 0), 1.0);
    assert!(1.0 < lean(5, 1) && lean(5, 1) < lean(1, 1) && lean(1, 1) < lean(0, 1));
    assert!(lean(0, 1) > 5.0 && lean(0, -1) < 0.2);
}

#[test]
fn every_sound_is_higher_to_the_north() {
    for sound in sounds() {
        let pitches = [-3, -1, 0, 1, 3].map(|north| brightness(&from(sound, north, 0)));
        assert!(pitches.is_sorted_by(|a, b| a < b), "{sound:?}: {pitches:?}");
    }
}

#[test]
fn further_is_fainter() {
    let levels = [1, 2, 3, 6, 20].map(|east| loudness(&from(named("his-footsteps"), 0, east))[1]);
    assert!(levels.is_sorted_by(|near, far| *far < near * 0.85), "{levels:?}");
}

#[test]
fn mono_is_the_same_in_both_ears() {
    let mono = Mix { is_mono: true, ..FULL };
    let frames = frames(named("rat").from(Offset { north: 0, east: 1 }), mono);
    assert!(frames.iter().all(|[left, right]| left == right));
    assert_eq!(frames, from(named("rat"), 0, 0));
}

#[test]
fn mono_holds_for_the_echo() {
    let frames =
        frames(named("rat"), Mix { is_mono: true, echo: RoomKind::Cellar.by_day().echo, ..FULL });
    assert!(frames.iter().all(|[left, right]| left == right));
}

#[test]
fn the_far_ear_hears_it_later_by_up_to_two_thirds_of_a_millisecond_and_duller() {
    let lag = |north, east| {
        let frames = from(named("steps-on-grass"), north, east);
        let fit =
            |lag: &usize| frames.iter().zip(&frames[*lag..]).map(|(a, b)| a[1] * b[0]).sum::<f32>();
        (0..60).max_by(|a, b| fit(a).total_cmp(&fit(b))).unwrap() * 1_000_000 / SAMPLE_RATE as usize
    };
    let lags = [lag(1, 0), lag(3, 1), lag(1, 1), lag(0, 1)];
    println!("the left ear is later by {lags:?} microseconds");
    assert!(lags[0] == 0 && lags.is_sorted_by(|a, b| a < b) && (620..720).contains(&lags[3]));
    let [far, near] = [1, -1].map(|east| brightness(&from(named("steps-on-stone"), 0, east)));
    assert!(far < 0.9 * near);
}

#[test]
fn each_wall_makes_it_duller_and_fainter_and_above_is_not_like_below() {
    for sound in ["door", "steps-on-stone", "rattle"].map(named) {
        let behind = [0, 1, 2, 3].map(|walls| frames(Cue::from(sound).through(walls), FULL));
        assert!(
            behind.is_sorted_by(|a, b| brightness(b) < brightness(a) && loudness(b) < loudness(a))
        );
        let storeys = [Ordering::Less, Ordering::Equal, Ordering::Greater];
        let heard = storeys.map(|storey| brightness(&frames(Cue::from(sound).on(storey), FULL)));
        assert!(heard.is_sorted_by(|a, b| a < b), "{sound:?}");
    }
}

#[test]
fn a_hard_floor_rings_on_and_a_closet_does_not() {
    let ringing = |kind: &RoomKind| {
        let mix = Mix { echo: kind.by_day().echo, ..FULL };
        let after = &frames(Sound::LISTENING, mix)[frames_in(100)..];
        after.as_flattened().iter().map(|sample| sample * sample).sum::<f32>()
    };
    let rooms = [RoomKind::YourCloset, RoomKind::Bedroom, RoomKind::Study, RoomKind::Cellar];
    assert!(rooms.each_ref().map(ringing).is_sorted_by(|a, b| 2.0 * a < *b));
    assert!(RoomKind::VARIANTS.iter().all(|kind| ringing(kind) > 0.0));
}

#[test]
fn volume_scales_it() {
    let level = |volume| loudness(&frames(named("dog"), Mix { volume, ..FULL }))[0];
    assert!((level(0.4) / level(1.0) - 0.4).abs() < 0.001);
}

#[test]
fn cues_follow_one_another_and_the_same_one_twice_is_alike_but_not_the_same() {
    let barks = Vec::from_iter(perform(vec![named("bark").into(); 2], FULL, 1));
    let (first, second) = barks.split_at(barks.len() / 2);
    assert!(first == frames(named("bark"), FULL) && first != second);
    assert!(likeness(&fingerprint(first), &fingerprint(second)) > 0.95);
}
