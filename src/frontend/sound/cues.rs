//! A reply's cues, one after another.

use std::iter;

use super::echo::Reflections;
use super::filters::{Frame, frames_in, middle};
use super::{placing, synth};
use crate::engine::ambience::Echo;
use crate::engine::{Cue, Dice};
use crate::profile::{Setting, Settings};

/// At full volume a cue is still softer than speech, and leaves room for it.
pub const LOUDNESS: f32 = 0.12;
pub const GAP: usize = frames_in(40);
/// No two playings are quite alike. In octaves, it is a fifth of a semitone.
const STRAY_PITCH: f32 = 0.017;
const STRAY_GAIN: f32 = 0.06;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mix {
    /// From 0 to 1.
    pub volume: f32,
    pub is_mono: bool,
    pub echo: Echo,
}

impl Mix {
    /// With no echo.
    pub fn of(settings: &Settings) -> Self {
        let (volume, is_mono) =
            (settings.share(Setting::SoundVolume), settings.is_on(Setting::Mono));
        Self { volume, is_mono, echo: Echo::default() }
    }

    pub fn fold(self, frame: Frame) -> Frame {
        if self.is_mono { [middle(frame); 2] } else { frame }
    }

    pub fn side(self, side: f32) -> f32 {
        if self.is_mono { 0.0 } else { side }
    }
}

/// Each cue is synthesized only when it is reached. Each `take` sounds a little different.
pub fn perform(cues: Vec<Cue>, mix: Mix, take: u64) -> impl Iterator<Item = Frame> {
    let (mut dice, mut room) = (Dice::new(take), Reflections::of(mix.echo));
    let tail = if cues.is_empty() { 0 } else { frames_in(mix.echo.length) };
    let silence = |frames| iter::repeat_n([0.0; 2], frames);
    let dry = cues.into_iter().flat_map(move |cue| place(cue, mix, &mut dice).chain(silence(GAP)));
    dry.chain(silence(tail)).map(move |frame| mix.fold(room.add_to(frame)))
}

fn place(cue: Cue, mix: Mix, dice: &mut Dice) -> impl Iterator<Item = Frame> + use<> {
    let Cue { sound, from, .. } = cue;
    let pitch = placing::pitch(from) * (STRAY_PITCH * synth::stray(dice)).exp2();
    let mut samples = synth::render(&[sound.notes, sound.beneath], pitch, dice);
    placing::muffle(&mut samples, cue);
    let gain = LOUDNESS * sound.prominence * placing::nearness(from) * mix.volume;
    let gain = gain * (1.0 - STRAY_GAIN * (1.0 + synth::stray(dice)));
    placing::binaural(samples, mix.side(placing::side(from)), gain)
}
