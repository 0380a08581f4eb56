//! One round of a game, with the session's notes on it.

use super::Challenge;
use crate::engine::{
    Command, Detail, Familiarity, Grammar, Line, Narration, Setup, Topic, Tutorial,
};
use crate::games::{self, Listing, Play};
use crate::profile::{Cause, Notes, Save, Standing};
use crate::session::meta_verbs::MetaVerb;

#[derive(Clone)]
pub struct Round {
    pub game: &'static Listing,
    pub play: Box<dyn Play>,
    pub notes: Notes,
}

impl Round {
    pub fn new(game: &'static Listing, setup: Setup, standing: Standing, is_first: bool) -> Self {
        let play = (game.start)(&setup);
        let notes = Notes {
            setup,
            standing,
            is_first,
            offer: None,
            last_action: None,
            said: Default::default(),
            familiarity: Familiarity::default(),
        };
        Self { game, play, notes }
    }

    pub fn is_over(&self) -> bool {
        self.play.outcome().is_some()
    }

    pub fn has_progress(&self) -> bool {
        !self.is_over() && self.notes.last_action.is_some()
    }

    pub fn mode(&self) -> Option<&'static str> {
        self.game.modes.iter().copied().find(|mode| *mode == self.notes.setup.mode)
    }

    pub fn grammar(&self) -> Grammar {
        self.play.own_grammar().unwrap_or_else(self.game.grammar)
    }

    pub fn tutorial(&self) -> Tutorial {
        self.game.tutorial_for(self.mode())
    }

    pub fn challenge(&self) -> Option<Challenge> {
        Challenge::of(self.game, &self.notes.setup)
    }

    pub fn mark_assisted(&mut self) {
        if self.notes.standing == Standing::Ranked {
            self.notes.standing = Standing::Assisted;
        }
    }

    /// What `tell` has the game say: each line in its next wording, less those that only a newcomer
    /// needs. An offer stays open for "yes".
    pub fn narrate<T>(
        &mut self,
        tell: impl FnOnce(&mut dyn Play, &mut Narration) -> T,
    ) -> (T, Narration) {
        let mut told = Narration::default();
        let result = tell(&mut *self.play, &mut told);
        self.notes.offer = told.offer.take().or(self.notes.offer.take());
        told.lines.retain_mut(|line| {
            let count = self.notes.said.get(&*line.id).copied().unwrap_or_default();
            let is_wanted = line.detail != Detail::Newcomer || self.notes.is_first && count == 0;
            // Starting from the seed keeps rounds from all opening with the same joke.
            line.wording = count.wrapping_add((self.notes.setup.seed % 60) as usize);
            self.notes.said.insert_mut(line.id.to_string(), count.wrapping_add(1));
            is_wanted
        });
        (result, told)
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

    pub fn save(&self) -> Save {
        Save { game: self.game.id.into(), notes: self.notes.clone(), state: self.play.snapshot() }
    }

    pub fn restore(Save { game, notes, state }: Save) -> Result<Self, Cause> {
        let is_an_id = !game.is_empty() && game.bytes().all(|byte| byte.is_ascii_lowercase());
        let game =
            games::find(&game).ok_or(if is_an_id { Cause::Newer } else { Cause::Impossible })?;
        let is_allowed = |(name, value): (&String, &String)| {
            game.options.iter().any(|option| option.name == name && option.values.allow(value))
        };
        let Setup { mode, options, .. } = &notes.setup;
        if !game.modes.contains(&mode.as_str()) || !options.iter().all(is_allowed) {
            return Err(Cause::Impossible);
        }
        let play = (game.restore)(&notes.setup, state).map_err(Cause::Flawed)?;
        let round = Self { game, play, notes };
        // An edited "again" must not mean "again".
        let is_own = |command: &Command| {
            command.verb == MetaVerb::Wait.id() || round.grammar().verb(&command.verb).is_some()
        };
        let is_sound = round.notes.offer.iter().chain(&round.notes.last_action).all(is_own);
        if is_sound { Ok(round) } else { Err(Cause::Impossible) }
    }
}
