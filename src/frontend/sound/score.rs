//! The notes of each sound. Pitches are in hertz, and times in milliseconds.

use super::synth::Timbre::{Bell, Flute, Noise, Reed, Throat, Tin, Wood};
use super::synth::{Note, blown, struck};
use crate::engine::Sound;

pub fn notes(sound: Sound) -> Vec<Note> {
    match sound {
        Sound::Dog => {
            let woof = blown(Throat(2.0), 280.0, 120).bend(400.0, 230.0);
            repeat(&[woof, blown(Noise(2.0), 900.0, 90).gain(0.25)], &[0, 170])
        }
        Sound::Bark => vec![
            blown(Throat(2.0), 340.0, 170).bend(520.0, 260.0),
            blown(Noise(2.0), 1100.0, 110).gain(0.25),
        ],
        Sound::Scrape => vec![
            blown(Noise(5.0), 380.0, 380).slide(620.0).wobble(0.08),
            blown(Throat(4.0), 110.0, 380).slide(140.0).gain(0.4),
        ],
        Sound::Rattle => tune(&[1500.0, 1130.0, 1710.0, 1270.0], 60, |hz| struck(Tin, hz, 110)),
        Sound::Timer => repeat(&[struck(Tin, 1760.0, 70)], &[0, 50, 100, 150, 200, 250, 300, 350]),
        Sound::Heart => vec![struck(Flute, 523.0, 200), struck(Flute, 659.0, 300).at(110)],
        Sound::Squeak => vec![
            blown(Reed, 950.0, 130).bend(1350.0, 1400.0),
            blown(Reed, 1300.0, 130).slide(900.0).at(150).gain(0.7),
        ],
        Sound::StepsOnWood => {
            steps(&[struck(Wood, 230.0, 100), struck(Noise(2.0), 900.0, 25).gain(0.4)])
        }
        Sound::StepsOnTile => {
            steps(&[struck(Wood, 1250.0, 55), struck(Noise(3.0), 2600.0, 25).gain(0.5)])
        }
        Sound::StepsOnCarpet => steps(&[blown(Noise(1.5), 330.0, 110).slide(240.0)]),
        Sound::StepsOnStone => {
            let echo = blown(Noise(6.0), 700.0, 140).gain(0.15);
            steps(&[struck(Wood, 540.0, 45), struck(Noise(1.5), 1400.0, 60).gain(0.6), echo])
        }
        Sound::StepsOnGrass => steps(&[blown(Noise(1.5), 3000.0, 130).slide(2200.0)]),
        Sound::Stairs => tune(&[262.0, 294.0, 330.0, 370.0, 415.0], 75, |hz| struck(Wood, hz, 90)),
        Sound::Shoe => {
            let mut notes = tune(&[1047.0, 1319.0, 1568.0, 2093.0], 55, |hz| struck(Bell, hz, 280));
            notes.push(struck(Wood, 196.0, 120));
            notes
        }
        Sound::Item => vec![struck(Bell, 880.0, 90), struck(Bell, 1175.0, 220).at(70)],
        Sound::HisFootsteps => {
            let boot = struck(Throat(2.0), 125.0, 200).slide(90.0);
            repeat(&[boot, struck(Noise(1.5), 500.0, 70).gain(0.3)], &[0, 300])
        }
        Sound::Door => vec![
            blown(Throat(5.0), 170.0, 280).bend(200.0, 290.0).wobble(0.06).gain(0.5),
            struck(Wood, 150.0, 140).at(290),
            struck(Noise(4.0), 1800.0, 30).at(290).gain(0.5),
        ],
        Sound::Rat => repeat(&[blown(Flute, 1900.0, 45).slide(2500.0)], &[0, 65, 130]),
        Sound::Cheese => vec![blown(Flute, 392.0, 200).bend(620.0, 784.0)],
        Sound::Bite => vec![
            struck(Noise(2.0), 2000.0, 35),
            struck(Noise(1.5), 1100.0, 90).at(55),
            struck(Reed, 420.0, 140).slide(180.0).at(55),
        ],
        Sound::Lid => vec![struck(Tin, 440.0, 380), struck(Noise(2.0), 2400.0, 25).gain(0.5)],
        Sound::Smell => {
            let sniff = blown(Noise(5.0), 1100.0, 80).slide(1700.0);
            let mut notes = repeat(&[sniff], &[0, 110]);
            notes.push(blown(Flute, 330.0, 220).slide(294.0).wobble(0.04).at(200).gain(0.6));
            notes
        }
        Sound::Sealed => vec![
            blown(Reed, 200.0, 170).slide(700.0).wobble(0.05).gain(0.6),
            struck(Wood, 988.0, 90).at(190),
        ],
        Sound::Torn => {
            let pitches = [2800.0, 2500.0, 2100.0, 1800.0, 1500.0, 1200.0, 1000.0, 800.0];
            tune(&pitches, 32, |hz| struck(Noise(2.0), hz, 60))
        }
        Sound::Kitty => vec![
            blown(Throat(3.0), 560.0, 260).bend(800.0, 780.0).gain(0.8),
            blown(Throat(1.0), 790.0, 280).bend(700.0, 480.0).at(170),
        ],
        Sound::Drain => tune(&[310.0, 370.0, 290.0, 350.0, 300.0], 70, |hz| struck(Tin, hz, 90)),
        Sound::King => {
            let mut notes = repeat(&[blown(Reed, 587.0, 70)], &[0, 95]);
            notes.push(blown(Reed, 880.0, 300).bend(880.0, 1250.0).wobble(0.03).at(190));
            notes
        }
        Sound::Win => {
            let mut notes = tune(&[392.0, 523.0, 659.0], 110, |hz| blown(Reed, hz, 130));
            notes.extend([523.0, 659.0, 784.0].map(|hz| blown(Reed, hz, 450).at(330).gain(0.6)));
            notes
        }
        Sound::Loss => {
            let mut notes = tune(&[311.0, 294.0], 200, |hz| blown(Reed, hz, 200));
            notes.push(blown(Reed, 277.0, 400).slide(247.0).at(400));
            notes
        }
        Sound::Refusal => vec![blown(Reed, 196.0, 80), blown(Reed, 165.0, 110).at(100)],
        Sound::Listening => vec![struck(Flute, 1319.0, 60)],
    }
}

/// How loud a sound is beside the others. Those that come with most turns stay back.
pub fn prominence(sound: Sound) -> f32 {
    match sound {
        Sound::StepsOnWood
        | Sound::StepsOnTile
        | Sound::StepsOnCarpet
        | Sound::StepsOnStone
        | Sound::StepsOnGrass => 0.6,
        Sound::Stairs | Sound::Refusal | Sound::Rat | Sound::Squeak | Sound::Torn => 0.75,
        Sound::Listening => 0.45,
        _ => 1.0,
    }
}

fn steps(footfall: &[Note]) -> Vec<Note> {
    repeat(footfall, &[0, 170])
}

fn repeat(notes: &[Note], starts: &[u32]) -> Vec<Note> {
    starts.iter().flat_map(|&start| notes.iter().map(move |note| note.at(start))).collect()
}

fn tune(pitches: &[f32], beat: u32, note: impl Fn(f32) -> Note) -> Vec<Note> {
    pitches.iter().zip(0..).map(|(&hz, count)| note(hz).at(count * beat)).collect()
}
