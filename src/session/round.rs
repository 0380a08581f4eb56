//! One round of a game, with all that a save must hold for it to go on exactly as it would have.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::files::{Cause, Format};
use super::grammar::Common;
use crate::engine::{Command, Detail, Line, Narration, Setup, Topic};
use crate::games::{self, Listing, Play};

const FORMAT: Format = Format { name: "by-ear save", version: 1 };

#[derive(Clone)]
pub struct Round {
    pub game: &'static Listing,
    pub play: Box<dyn Play>,
    pub notes: Notes,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Notes {
    pub setup: Setup,
    pub standing: Standing,
    /// Whether it is the player's first round of this game.
    pub is_first: bool,
    /// What "yes" would do.
    pub offer: Option<Command>,
    /// What "again" would do.
    pub last_action: Option<Command>,
    /// How often each message has been said, which picks its next wording.
    said: BTreeMap<String, usize>,
}

/// Whether a win can set a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Ranked,
    ChosenSeed,
    /// It has been undone, loaded or replayed.
    Assisted,
}

#[derive(Serialize, Deserialize)]
struct Saved {
    game: String,
    #[serde(flatten)]
    notes: Notes,
    state: serde_json::Value,
}

impl Round {
    pub fn new(game: &'static Listing, setup: Setup, standing: Standing, is_first: bool) -> Self {
        let play = (game.start)(&setup);
        let said = BTreeMap::new();
        let notes = Notes { setup, standing, is_first, offer: None, last_action: None, said };
        Self { game, play, notes }
    }

    pub fn is_over(&self) -> bool {
        self.play.outcome().is_some()
    }

    pub fn mark_assisted(&mut self) {
        if self.notes.standing == Standing::Ranked {
            self.notes.standing = Standing::Assisted;
        }
    }

    /// Gives each line its next wording, and drops those that only a newcomer needs.
    pub fn vary(&mut self, lines: &mut Vec<Line>) {
        lines.retain_mut(|line| {
            let count = self.notes.said.entry(line.id.to_string()).or_default();
            let is_wanted = line.detail != Detail::Newcomer || self.notes.is_first && *count == 0;
            // Starting from the seed keeps rounds from all opening with the same joke.
            line.wording = count.wrapping_add((self.notes.setup.seed % 60) as usize);
            *count = count.wrapping_add(1);
            is_wanted
        });
    }

    /// What a look would tell, without its being said.
    pub fn scene(&self) -> Narration {
        let mut scene = Narration::default();
        self.play.tell(Topic::Look, &mut scene);
        scene
    }

    pub fn seed_line(&self) -> Line {
        Line::new("seed").with("seed", self.notes.setup.seed.to_string())
    }

    /// The game and its mode.
    pub fn title(&self) -> Line {
        Line::new("round-title")
            .with("game", self.game.line("title"))
            .with("mode", self.game.mode_name(&self.notes.setup.mode))
    }

    pub fn write(&self) -> String {
        let (game, notes) = (self.game.id.to_owned(), self.notes.clone());
        FORMAT.write(&Saved { game, notes, state: self.play.snapshot() })
    }

    pub fn read(text: &str) -> Result<Self, Cause> {
        let Saved { game, notes, state } = FORMAT.read(text)?;
        let game = games::find(&game).ok_or(Cause::Newer)?;
        let is_allowed = |(name, value): (&String, &String)| {
            game.options.iter().any(|option| option.name == name && option.values.allow(value))
        };
        // An edited "again" must not mean "again".
        let is_own = |command: &Command| {
            command.verb == Common::Wait.id() || (game.grammar)().verb(&command.verb).is_some()
        };
        let Setup { mode, options, .. } = &notes.setup;
        let is_possible = game.modes.contains(&mode.as_str())
            && options.iter().all(is_allowed)
            && notes.offer.iter().chain(&notes.last_action).all(is_own);
        if !is_possible {
            return Err(Cause::Impossible);
        }
        let play = (game.restore)(&notes.setup, state).map_err(Cause::Flawed)?;
        Ok(Self { game, play, notes })
    }
}
