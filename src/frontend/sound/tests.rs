use std::f32::consts::TAU;

use super::placing::{GAP, PEAK};
use super::{Frame, Mix, SAMPLE_RATE, frames_in, perform};
use crate::engine::{Cue, Offset, Sound};
use crate::games::sounds;

pub const FULL: Mix = Mix { volume: 100, is_mono: false };

pub fn frames(cue: impl Into<Cue>, mix: Mix) -> Vec<Frame> {
    perform(vec![cue.into()], mix).collect()
}

/// The height of the sharpest edge. Repeated differences leave little of a tone, and much of a click.
pub fn sharpest_edge(frames: &[Frame]) -> f32 {
    let mut samples = vec![0.0; 8];
    samples.extend(frames.iter().map(|frame| frame[0]).chain([0.0; 8]));
    for _ in 0..8 {
        samples = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
    }
    // The eighth difference of a step of 1 peaks at 35.
    samples.iter().map(|sample| sample.abs() / 35.0).fold(0.0, f32::max)
}

fn named(name: &str) -> Sound {
    sounds().find(|sound| sound.name == name).unwrap()
}

fn from(sound: Sound, north: i32, east: i32) -> Vec<Frame> {
    frames(sound.from(Offset { north, east }), FULL)
}

fn loudness(frames: &[Frame]) -> [f32; 2] {
    [0, 1].map(|ear| frames.iter().map(|frame| frame[ear].powi(2)).sum::<f32>().sqrt())
}

/// How fast the wave moves for its size, which rises with its pitch.
fn brightness(frames: &[Frame]) -> f32 {
    let slopes: Vec<Frame> = frames.windows(2).map(|pair| [pair[1][0] - pair[0][0]; 2]).collect();
    loudness(&slopes)[0] / loudness(frames)[0]
}

/// A coarse spectrogram of unit length: thirds of an octave, by 50 ms.
fn fingerprint(sound: Sound) -> Vec<f32> {
    let strength = |slice: &[Frame], hz: f32| {
        let step = TAU * hz / SAMPLE_RATE as f32;
        let in_window = |window: &[Frame]| {
            let turn =
                |(index, frame): (usize, &Frame)| (frame[0], (step * index as f32).sin_cos());
            let sums = window.iter().enumerate().map(turn);
            let (x, y) =
                sums.fold((0.0, 0.0), |(x, y), (s, (sin, cos))| (x + s * sin, y + s * cos));
            f32::hypot(x, y)
        };
        slice.chunks((4.0 * TAU / step) as usize).map(in_window).sum::<f32>()
    };
    let bands = || (0..17u8).map(|band| 110.0 * (f32::from(band) / 3.0).exp2());
    let cells: Vec<f32> = frames(sound, FULL)
        .chunks(frames_in(50))
        .flat_map(|slice| bands().map(move |hz| strength(slice, hz)))
        .collect();
    let length = cells.iter().map(|cell| cell * cell).sum::<f32>().sqrt();
    cells.iter().map(|cell| cell / length).collect()
}

#[test]
fn every_sound_is_short_and_audible_and_never_clips_wherever_it_is() {
    for sound in sounds() {
        let longest = if [Sound::WIN, Sound::LOSS].contains(&sound) { 800 } else { 500 };
        for (north, east) in [(0, 0), (0, 1), (1, -1), (i32::MAX, 0), (i32::MIN, i32::MIN)] {
            let frames = from(sound, north, east);
            let samples = frames.as_flattened();
            assert!(samples.iter().all(|sample| sample.abs() <= PEAK), "{sound:?}");
            assert!(samples.iter().any(|sample| sample.abs() > 0.005), "{sound:?}");
            assert!(frames.len() <= frames_in(longest) + GAP + 1, "{sound:?}");
        }
    }
}

#[test]
fn no_sound_clicks() {
    assert!(sharpest_edge(&[[0.02; 2]; 100]) > 0.019, "the measure finds a small click");
    for sound in sounds() {
        let edge = sharpest_edge(&frames(sound, FULL));
        assert!(edge < 0.005, "{sound:?}: {edge}");
    }
}

#[test]
fn no_two_sounds_are_alike() {
    let prints: Vec<_> = sounds().map(|sound| (sound, fingerprint(sound))).collect();
    for (index, (sound, print)) in prints.iter().enumerate() {
        for (other, other_print) in &prints[..index] {
            let likeness: f32 = print.iter().zip(other_print).map(|(a, b)| a * b).sum();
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
fn volume_scales_up_to_100() {
    let level = |volume| loudness(&frames(named("dog"), Mix { volume, ..FULL }))[0];
    assert!((level(40) / level(100) - 0.4).abs() < 0.001);
    assert_eq!(level(255), level(100));
}

#[test]
fn cues_follow_one_another() {
    let cues: Vec<Cue> = vec![named("dog").into(), named("heart").into()];
    let expected = [frames(named("dog"), FULL), frames(named("heart"), FULL)].concat();
    assert!(perform(cues, FULL).eq(expected));
}
