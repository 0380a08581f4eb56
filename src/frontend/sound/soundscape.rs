//! Which bed is heard: it follows the player from place to place, and rests when they do.

use super::Mix;
use super::bed::Bed;
use super::filters::{Frame, frames_in, sum};
use crate::engine::Ambience;
use crate::profile::{Setting, Settings};

/// The loudness of an ordinary room at full volume. At the usual volumes, the loudest place is
/// then more than 20 dB under speech.
const LOUDNESS: f32 = 0.01;
const FADE: usize = frames_in(600);
/// With no input for so long, it dies away.
const PATIENCE: usize = frames_in(30_000);
const DYING: usize = frames_in(3000);

/// How things are to sound until the next reply.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    ambience: Ambience,
    /// For the cues.
    pub mix: Mix,
    /// From 0 to 1.
    bed_volume: f32,
}

impl Scene {
    /// An open microphone would hear the place, unless that plays in headphones.
    pub fn new(place: Ambience, settings: &Settings, is_microphone_open: bool) -> Self {
        let is_overheard = is_microphone_open && !settings.is_on(Setting::Headphones);
        let ambience = match settings.plays_ambience() && !is_overheard {
            true if settings.is_on(Setting::Gentle) => place.made_gentle(),
            true => place,
            false => Ambience::default(),
        };
        let mix = Mix { echo: ambience.echo, ..Mix::of(settings) };
        // It stays as far under a voice that has been turned down.
        let voice =
            settings.chosen(Setting::Volume).map_or(1.0, |_| settings.share(Setting::Volume));
        Self {
            ambience,
            mix,
            bed_volume: mix.volume * voice * settings.share(Setting::AmbienceVolume),
        }
    }

    pub fn has_bed(&self) -> bool {
        !self.ambience.layers.is_empty() && self.bed_volume > 0.0
    }

    fn is_same_place(&self, other: &Self) -> bool {
        (&self.ambience.layers, self.mix, self.bed_volume)
            == (&other.ambience.layers, other.mix, other.bed_volume)
    }
}

/// It gives no frame while it rests. A scene with no bed gives silent ones, which keep wireless
/// headphones awake.
#[derive(Default)]
pub struct Soundscape {
    scene: Option<Scene>,
    present: Option<Fading>,
    past: Vec<Fading>,
    /// The frames until it has died away.
    left: usize,
    takes: u64,
}

struct Fading {
    bed: Bed,
    volume: f32,
    /// From 0 to [`FADE`].
    level: usize,
}

impl Soundscape {
    /// For after each reply. With no scene, there is to be no sound at all.
    pub fn follow(&mut self, scene: Option<Scene>) {
        match (&self.scene, &scene, &mut self.present) {
            (Some(old), Some(new), Some(present)) if old.is_same_place(new) => {
                present.bed.danger = new.ambience.danger;
            }
            _ => self.past.extend(self.present.take()),
        }
        self.scene = scene;
        self.wake();
    }

    /// For any key or tap.
    pub fn wake(&mut self) {
        let Some(scene) = &self.scene else { return };
        self.left = PATIENCE + DYING;
        self.present.get_or_insert_with(|| {
            self.takes += 1;
            let bed = Bed::new(&scene.ambience, scene.mix, self.takes);
            Fading { bed, volume: LOUDNESS * scene.bed_volume, level: 0 }
        });
    }

    pub fn is_resting(&self) -> bool {
        self.present.is_none() && self.past.is_empty()
    }
}

impl Iterator for Soundscape {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        self.left = self.left.saturating_sub(1);
        self.present.take_if(|_| self.left == 0);
        if let Some(present) = &mut self.present {
            present.level = (present.level + 1).min(FADE).min(self.left / (DYING / FADE));
        }
        self.past.retain_mut(|past| past.level.checked_sub(1).map(|it| past.level = it).is_some());
        let frames =
            self.present.iter_mut().chain(&mut self.past).map(|Fading { bed, volume, level }| {
                bed.next_frame().map(|sample| sample * *volume * *level as f32 / FADE as f32)
            });
        frames.reduce(sum)
    }
}
