//! What a recognizer made of one utterance.

use crate::session::voice_tuning::SpeechModel;

#[derive(Clone, Debug)]
pub struct Hearing {
    pub guesses: Guesses,
    pub address: Address,
}

#[derive(Clone, Debug)]
pub enum Guesses {
    /// None, if it was no speech.
    Scored(Vec<Guess>, SpeechModel),
    /// From a recognizer whose chances are unknown, the best first. None, if it made nothing out.
    Ranked { lines: Vec<String>, is_doubted: bool },
}

#[derive(Clone, Debug)]
pub struct Guess {
    pub words: String,
    /// How well it suits the sound, from 0 to 1. What the scores leave of 1 goes to other words.
    pub score: f32,
}

/// How surely an utterance was meant for the game, whatever its words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Address {
    Overheard,
    /// It was short, and the first thing to be said after "your turn".
    InTurn,
    /// The player pressed something to say it.
    Invited,
}

impl Guesses {
    pub fn likeliest(&self) -> Option<&str> {
        match self {
            Self::Scored(guesses, _) => {
                guesses.iter().max_by(|a, b| a.score.total_cmp(&b.score)).map(|it| &*it.words)
            }
            Self::Ranked { lines, .. } => lines.first().map(String::as_str),
        }
    }
}
