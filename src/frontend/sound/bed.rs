//! The endless sound of one place. It is made as it is heard, so it has no loop.

use std::f32::consts::{SQRT_2, TAU};

use super::echo::Reflections;
use super::filters::{Frame, LowPass, Noise, RATE, frames_in, sum};
use super::{Mix, placing, synth};
use crate::engine::ambience::{Layer, Source};
use crate::engine::note::Note;
use crate::engine::{Ambience, Danger, Dice, Sound};

/// How often a layer's pitch is moved, and things that sound now and then are looked at.
const BLOCK: usize = 64;
/// In milliseconds: how long a gust or a lull lasts.
const GUSTS: [u32; 2] = [1200, 4500];
const GUST_HZ: f32 = 0.25;
/// Things stand no further aside than this, so that none is taken for a cue from the east or the west.
const WIDEST: f32 = 0.6;
const HEARTBEAT_GAIN: f32 = 3.6;

pub struct Bed {
    layers: Vec<Playing>,
    /// Those that are sounding now.
    things: Vec<Box<dyn Iterator<Item = Frame> + Send>>,
    room: Reflections,
    mix: Mix,
    pub danger: Danger,
    /// The frames that have been made, and the one at which the heart next beats.
    now: usize,
    next_beat: usize,
    dice: Dice,
}

struct Playing {
    layer: Layer,
    /// The frame of its next gust, or of its next sounding.
    due: usize,
    side: f32,
    /// From -1 to 1: where its strength is heading, and where it is.
    gust: f32,
    easing: LowPass,
    noises: [Noise; 2],
    phase: f32,
}

fn wait([least, most]: [u32; 2], dice: &mut Dice) -> usize {
    frames_in(least + dice.below((most - least) as usize) as u32)
}

impl Bed {
    /// Its frames are in the units of [`Layer::gain`], whatever the mix's volume.
    pub fn new(ambience: &Ambience, mix: Mix, take: u64) -> Self {
        let mut dice = Dice::new(take);
        let start = |&layer: &Layer| Playing {
            layer,
            due: match layer.source {
                Source::NowAndThen { waits, .. } => wait([0, waits[0]], &mut dice),
                _ => 0,
            },
            side: mix.side(WIDEST * synth::stray(&mut dice)),
            gust: 0.0,
            easing: LowPass::at(GUST_HZ),
            noises: [(); 2].map(|()| synth::noise(&mut dice)),
            phase: 0.0,
        };
        let (layers, room) =
            (ambience.layers.iter().map(start).collect(), Reflections::of(mix.echo));
        let (things, danger) = (Vec::new(), ambience.danger);
        Self { layers, things, room, mix, danger, now: 0, next_beat: 0, dice }
    }

    pub fn next_frame(&mut self) -> Frame {
        let is_new_block = self.now.is_multiple_of(BLOCK);
        if is_new_block {
            self.start_what_is_due();
        }
        self.now += 1;
        let mut frame = [0.0; 2];
        self.things.retain_mut(|thing| thing.next().map(|own| frame = sum(frame, own)).is_some());
        let steady = self.layers.iter_mut().map(|layer| layer.next_frame(is_new_block));
        self.mix.fold(steady.fold(self.room.add_to(frame), sum))
    }

    fn start_what_is_due(&mut self) {
        let Self { layers, things, dice, now, .. } = self;
        let mut sound = |notes: &[Note], pitch, side, gain, dice: &mut Dice| {
            let samples = synth::render(&[notes], pitch, dice);
            things.push(Box::new(placing::binaural(samples, side, gain * SQRT_2)));
        };
        for playing in layers.iter_mut().filter(|it| it.due <= *now) {
            playing.gust = synth::stray(dice);
            playing.due = *now;
            playing.due += match playing.layer.source {
                Source::NowAndThen { notes, waits, scatter } => {
                    let pitch = (scatter * synth::stray(dice)).exp2();
                    let gain = playing.layer.gain * (0.8 + 0.2 * playing.gust);
                    sound(notes, pitch, playing.side, gain, dice);
                    wait(waits, dice)
                }
                _ => wait(GUSTS, dice),
            };
        }
        let pace = match self.danger {
            Danger::None => return,
            Danger::Near => [840, 880],
            Danger::Upon => [510, 540],
        };
        if self.next_beat <= *now {
            sound(Sound::HEARTBEAT.notes, 1.0, 0.0, HEARTBEAT_GAIN, dice);
            self.next_beat = *now + wait(pace, dice);
        }
    }
}

impl Playing {
    fn next_frame(&mut self, is_new_block: bool) -> Frame {
        let (gain, gust) = (self.layer.gain, self.easing.next(self.gust));
        match self.layer.source {
            Source::Air { hz, narrowness, swell } => {
                if is_new_block {
                    let hz = hz * (0.5 * swell * gust).exp2();
                    self.noises.iter_mut().for_each(|noise| noise.tune(hz, narrowness));
                }
                self.noises.each_mut().map(|it| it.next() * gain * (1.0 + swell * gust) * SQRT_2)
            }
            Source::Hum { hz } => {
                self.phase = (self.phase + hz * (1.0 + 0.004 * gust) / RATE).fract();
                [(TAU * self.phase).sin() * gain * (1.0 + 0.3 * gust) * SQRT_2; 2]
            }
            Source::NowAndThen { .. } => [0.0; 2],
        }
    }
}
