//! The samples that the script plays, for the left ear and the right in turn.

use crate::engine::{Cue, Sound};
use crate::frontend::sound::{Mix, Scene, Soundscape, perform};
use crate::session::Session;

#[derive(Default)]
pub struct Speakers {
    /// Those of the last reply or step.
    pub cues: Vec<Cue>,
    mix: Mix,
    takes: u64,
    place: Soundscape,
}

impl Speakers {
    /// For after each reply. The script itself mutes the place while a microphone could hear it.
    pub fn follow(&mut self, session: &Session) {
        let scene = Scene::new(session.ambience(), session.settings(), false);
        self.mix = scene.mix;
        self.place.follow(Some(scene).filter(Scene::has_bed));
    }

    pub fn cues(&mut self) -> Vec<f32> {
        self.takes += 1;
        perform(self.cues.clone(), self.mix, self.takes).flatten().collect()
    }

    /// The cue that says "your turn". An echo would run into what the player says.
    pub fn listening_cue(session: &Session) -> Vec<f32> {
        let settings = session.settings();
        let cues = Vec::from_iter(settings.plays_sound().then_some(Sound::LISTENING.into()));
        perform(cues, Mix::of(settings), 0).flatten().collect()
    }

    /// The next so many frames of the place. There are none while it rests.
    pub fn place(&mut self, frames: usize) -> Vec<f32> {
        self.place.by_ref().take(frames).flatten().collect()
    }

    /// For any key or tap.
    pub fn stir(&mut self) {
        self.place.wake();
    }
}
