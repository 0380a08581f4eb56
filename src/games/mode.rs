//! One way to play a game: its rules, its words, its save, and what to suggest after it.

use serde_json::Value;
use strum::AsRefStr;

use super::{Ladder, Play};
use crate::engine::{Flaw, Game, Grammar, Line, Setup};

/// Its messages are `GAME-mode-ID`, `GAME-about-ID` and, if another leads to it, `GAME-try-ID`.
#[derive(Debug)]
pub struct Mode {
    pub game: &'static str,
    /// No other mode of its game has it.
    pub id: &'static str,
    /// Without one, it is taught by the first of its game that has one.
    pub tutorial: Option<Tutorial>,
    /// The mode to suggest after a win.
    pub next: Option<&'static str>,
    pub difficulty: Difficulty,
    pub ladder: Option<Ladder>,
    /// Whether it can be played in a house of the player's choosing.
    pub takes_house: bool,
    /// If so, its rules can [aim](crate::engine::GameState::aim), and there is a message `GAME-keys`.
    pub has_direct_keys: bool,
    pub grammar: fn() -> Grammar,
    pub noun: fn(&str) -> Line,
    pub start: fn(&Setup) -> Box<dyn Play>,
    pub migrate: fn(usize, &mut Value),
    pub restore: fn(&Setup, Value) -> Restored,
}

/// Each is told by the message `difficulty-NAME`.
#[derive(Clone, Copy, Debug, AsRefStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Difficulty {
    Easy,
    Middling,
    Hard,
}

type Restored = Result<Box<dyn Play>, Flaw>;

/// A practice round. Lesson N is the message `GAME-MODE-lesson-N`, and waits for the Nth command.
#[derive(Clone, Copy, Debug)]
pub struct Tutorial {
    pub seed: u64,
    /// Canonical commands. Other actions are held back, so the round always goes the same way.
    pub lessons: &'static [&'static str],
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        (self.game, self.id) == (other.game, other.id)
    }
}

impl Mode {
    /// A plain one with these rules.
    pub const fn of<G: Game>(id: &'static str) -> Self {
        Self {
            game: G::ID,
            id,
            tutorial: None,
            next: None,
            difficulty: Difficulty::Easy,
            ladder: None,
            takes_house: false,
            has_direct_keys: false,
            grammar: G::grammar,
            noun: G::name,
            start: |setup| Box::new(G::start(setup)),
            migrate: G::migrate,
            restore: |setup, state| {
                let save = serde_json::from_value(state).or(Err(Flaw::Impossible))?;
                Ok(Box::new(G::restore(setup, save)?))
            },
        }
    }

    /// Its message `GAME-KIND-ID`.
    pub fn line(&self, kind: &str) -> Line {
        Line::new(format!("{}-{kind}-{}", self.game, self.id))
    }

    pub fn name(&self) -> Line {
        self.line("mode")
    }

    /// As it is chosen: "easy mode".
    pub fn label(&self) -> Line {
        Line::new("choice-mode").with("mode", self.name())
    }

    /// What it is like, and how hard.
    pub fn about(&self) -> Line {
        self.described("mode-about").with("name", self.label())
    }

    /// A line that is given its `$blurb` and its `$difficulty`.
    pub fn described(&self, id: &'static str) -> Line {
        let difficulty = Line::new(format!("difficulty-{}", self.difficulty.as_ref()));
        Line::new(id).with("blurb", self.line("about")).with("difficulty", difficulty)
    }

    /// A line that is given the `$game` and the `$mode`.
    pub fn in_line(&self, id: &'static str) -> Line {
        Line::new(id)
            .with("game", Line::new(format!("{}-title", self.game)))
            .with("mode", self.name())
    }

    pub fn lessons(&self) -> &'static [&'static str] {
        self.tutorial.map_or(&[], |tutorial| tutorial.lessons)
    }

    /// `index` counts from 0.
    pub fn lesson(&self, index: usize) -> Line {
        Line::new(format!("{}-{}-lesson-{}", self.game, self.id, index + 1))
    }
}
