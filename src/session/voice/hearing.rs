//! What a recognizer gives the session.

/// What a recognizer made of one utterance.
#[derive(Clone, Debug, Default)]
pub struct Hearing {
    /// None, if it was no speech.
    pub guesses: Vec<Guess>,
    /// Whether the player pressed something to say it, so that it is surely meant for the game.
    pub is_addressed: bool,
}

#[derive(Clone, Debug)]
pub struct Guess {
    pub words: String,
    /// From 0 to 1. What the chances leave over is the chance of something else again.
    pub chance: f32,
}
