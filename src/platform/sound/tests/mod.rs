mod player;
#[cfg(target_os = "linux")]
mod pulse;
mod waveforms;

use super::{Channels, Frame, Mix, stage};
use crate::engine::Cue;

const FULL: Mix = Mix { volume: 100, channels: Channels::Stereo };

fn frames(cue: impl Into<Cue>, mix: Mix) -> Vec<Frame> {
    stage::perform(vec![cue.into()], mix).collect()
}

/// The height of the sharpest edge. Repeated differences leave little of a tone, and much of a click.
fn sharpest_edge(frames: &[Frame]) -> f32 {
    let mut samples = vec![0.0; 8];
    samples.extend(frames.iter().map(|frame| frame[0]).chain([0.0; 8]));
    for _ in 0..8 {
        samples = samples.windows(2).map(|pair| pair[1] - pair[0]).collect();
    }
    // The eighth difference of a step of 1 peaks at 35.
    samples.iter().map(|sample| sample.abs() / 35.0).fold(0.0, f32::max)
}
