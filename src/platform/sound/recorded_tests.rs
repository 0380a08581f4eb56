//! The bots that get only samples, listening to a real PulseAudio.

use std::io::Read;
use std::process::{Command, Stdio};

use itertools::Itertools;
use strum::VariantArray;

use super::Player;
use crate::engine::Direction;
use crate::frontend::sound::tests::bots::{
    Compass, FADING, Surveyor, VISIT, assert_nine_in_ten, placings, truth_of,
};
use crate::frontend::sound::tests::scene;
use crate::frontend::sound::{Frame, frames_in};
use crate::games::house::RoomKind;
use crate::games::tests::sounds::{placed_sounds, places};

/// In milliseconds: a cue, its echo, and the time that they take to reach the recorder.
const CUE: u32 = 750;
/// It has no factor in common with the sixteen placings, so each gets its turn.
const EVERY: usize = 7;

#[test]
#[ignore = "needs Speech Dispatcher and PulseAudio"]
fn bots_tell_directions_floors_and_water_from_a_recording() {
    if std::env::var_os("RIG_DIR").is_none() {
        let mut rig = Command::new("tests/speech-rig");
        rig.env("RIG_COLD", "1").arg(std::env::current_exe().unwrap());
        assert!(
            rig.args(["--ignored", "--nocapture", "bots_tell_directions"])
                .status()
                .unwrap()
                .success()
        );
        return;
    }
    let format = "-d rig.monitor --format=float32le --rate=44100 --channels=2 --latency-msec=20";
    let mut recorder =
        Command::new("parec").args(format.split(' ')).stdout(Stdio::piped()).spawn().unwrap();
    let (mut tape, player) = (recorder.stdout.take().unwrap(), Player::start());
    let mut record = |milliseconds| -> Vec<Frame> {
        let mut bytes = vec![0; frames_in(milliseconds) * size_of::<Frame>()];
        tape.read_exact(&mut bytes).unwrap();
        let samples = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes);
        samples.tuples().map(|(left, right)| [left, right]).collect()
    };
    let rooms = Vec::from_iter(RoomKind::VARIANTS.iter().map(|kind| {
        player.follow(Some(scene(&kind.by_day(), &[])));
        record(FADING);
        (*kind, record(VISIT))
    }));
    let (places, mut cues) = (places(), Vec::new());
    for is_indoors in [true, false] {
        let all = placed_sounds(is_indoors).into_iter().cartesian_product(Direction::VARIANTS);
        let all =
            all.flat_map(|(sound, &way)| placings(sound, is_indoors, way).map(|cue| (way, cue)));
        for ((way, cue), place) in all.step_by(EVERY).zip(&places) {
            let scene = scene(place, &[]);
            player.follow(Some(scene.clone()));
            player.play(&[cue], scene.mix);
            cues.push((is_indoors, way, record(CUE)));
            player.stop();
            record(200);
        }
    }
    recorder.kill().and_then(|()| recorder.wait()).unwrap();

    let (surveyor, compasses) = (Surveyor::learn(), [false, true].map(Compass::learn));
    let is_told = |(kind, frames): &(_, Vec<_>)| surveyor.hear(frames) == truth_of(*kind);
    assert_nine_in_ten("recorded floors and water", rooms.iter().map(is_told));
    let is_found = |(is_indoors, way, frames): &(bool, _, Vec<_>)| {
        compasses[usize::from(*is_indoors)].hear(frames) == *way
    };
    assert_nine_in_ten("recorded directions", cues.iter().map(is_found));
}
