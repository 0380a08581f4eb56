//! What a recognizer gives the session.

use super::expectation::Fit;

/// What a recognizer made of one utterance.
#[derive(Clone, Debug)]
pub struct Hearing {
    /// None, if it was no speech.
    pub guesses: Vec<Guess>,
    pub calibration: Calibration,
    /// Whether the player pressed something to say it, so that it is surely meant for the game.
    pub is_addressed: bool,
}

#[derive(Clone, Debug)]
pub struct Guess {
    pub words: String,
    /// How well it suits the sound, from 0 to 1. What the scores leave of 1 goes to other words.
    pub score: f32,
}

/// How far one recognizer's scores are to be believed. Each recognizer brings its own.
#[derive(Clone, Copy, Debug)]
pub struct Calibration {
    /// What a score is multiplied by for words of each [`Fit`], as a player is likelier to say them
    /// than the recognizer knows.
    pub known: f32,
    pub expected: f32,
    pub number: f32,
    /// From this share of all the weight, a meaning is acted on. Below it, whatever costs is asked about.
    pub sure: f32,
    /// It is also asked about if its own score, before any weighing, is less than this.
    pub clear: f32,
    /// Below this share, it is taken for other talk.
    pub plausible: f32,
    /// If the scores come to less than this, it was no words at all.
    pub audible: f32,
}

impl Calibration {
    pub fn weight(&self, fit: Fit) -> f32 {
        match fit {
            Fit::Foreign => 1.0,
            Fit::Known => self.known,
            Fit::Expected => self.expected,
            Fit::Number => self.number,
        }
    }
}
