//! One round of a game, with the session's notes on it.

use crate::engine::{
    Command, Detail, Familiarity, Flaw, Grammar, Line, Message, Narration, Nudge, Outcome, Setup,
    Topic,
};
use crate::games::daily::Challenge;
use crate::games::{self, Ladder, Listing, Mode, Play};
use crate::profile::{Cause, Notes, Save, Standing, Try};
use crate::session::meta_verbs::MetaVerb;

#[derive(Clone)]
pub struct Round {
    pub game: &'static Listing,
    pub mode: &'static Mode,
    pub play: Box<dyn Play>,
    pub notes: Notes,
}

impl Round {
    pub fn new(
        game: &'static Listing,
        mode: &'static Mode,
        setup: Setup,
        standing: Standing,
    ) -> Self {
        let play = (mode.start)(&setup);
        let notes = Notes {
            setup,
            standing,
            is_first: false,
            offer: None,
            last_action: None,
            said: Default::default(),
            familiarity: Familiarity::default(),
            daily: None,
            tally: Default::default(),
        };
        Self { game, mode, play, notes }
    }

    pub fn is_over(&self) -> bool {
        self.play.outcome().is_some()
    }

    pub fn has_progress(&self) -> bool {
        let is_try_spent = self.first_try().is_some_and(|own| own.is_begun);
        // A friend's challenge could not be had again without its code.
        let is_given = self.notes.setup.code.is_some();
        !self.is_over() && (self.notes.last_action.is_some() || is_try_spent || is_given)
    }

    pub fn level(&self) -> Option<(Ladder, u32)> {
        self.mode.ladder.zip(self.notes.setup.level)
    }

    /// The one that winning this has led to.
    pub fn next_level(&self) -> Option<u32> {
        let (ladder, level) = self.level().filter(|_| self.play.outcome() == Some(Outcome::Won))?;
        Some(level + 1).filter(|next| ladder.has(*next))
    }

    pub fn message(&self) -> Option<Message> {
        self.play.message(&|fact| self.notes.times(fact))
    }

    /// A new round takes the place of a kept one only if they are one day's daily or one friend's
    /// challenge, or else in one mode.
    pub fn shares_place(&self, other: &Self) -> bool {
        let day = |round: &Self| round.notes.daily.map(|own| own.day);
        let is_one_challenge = self.notes.setup.code == other.notes.setup.code;
        is_one_challenge
            && day(self) == day(other)
            && (day(self).is_some() || self.mode == other.mode)
    }

    /// Whether going on with either comes to the same thing.
    pub fn is_same(&self, other: &Self) -> bool {
        let key =
            |round: &Self| (round.notes.setup.clone(), round.first_try(), round.play.snapshot());
        self.shares_place(other) && key(self) == key(other)
    }

    /// Its try at a daily, unless that is only for fun.
    pub fn first_try(&self) -> Option<Try> {
        self.notes.daily.filter(|_| self.notes.standing != Standing::ChosenSeed)
    }

    /// Going back to this from a `later` turn does not give a day's try back.
    pub fn stay_begun(&mut self, later: &Self) {
        if let (Some(own), Some(theirs)) = (&mut self.notes.daily, later.notes.daily) {
            own.is_begun |= own.mark == theirs.mark && theirs.is_begun;
        }
    }

    pub fn grammar(&self) -> Grammar {
        self.play.own_grammar().unwrap_or_else(self.mode.grammar)
    }

    pub fn challenge(&self) -> Option<Challenge> {
        Challenge::on(self.notes.daily?.day)
    }

    /// For a round that could have set a score.
    pub fn demote(&mut self, standing: Standing) {
        if self.notes.standing == Standing::Ranked {
            self.notes.standing = standing;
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
        told.facts.iter().for_each(|fact| self.notes.count(*fact));
        told.lines.retain_mut(|line| {
            let count = self.notes.said.get(&*line.id).copied().unwrap_or_default();
            let is_wanted = match line.detail {
                Detail::Newcomer => self.notes.is_first && count == 0,
                Detail::Once => count == 0,
                _ => true,
            };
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

    /// The move that the last of the hints would name.
    pub fn hinted(&self) -> Option<Command> {
        let mut hint = Narration::default();
        self.play.tell(Topic::Hint(Nudge::Answer), &mut hint);
        hint.offer
    }

    pub fn seed_line(&self) -> Line {
        Line::new("seed").with("seed", self.notes.setup.seed.to_string())
    }

    /// What it is and how far it has come, in a phrase.
    pub fn description(&self) -> Line {
        let line = match self.challenge() {
            Some(challenge) => {
                challenge.line("kept-daily").with("counts", self.first_try().is_some())
            }
            None => self.mode.in_line("kept-round"),
        };
        let within = |(ladder, level): (Ladder, u32)| {
            let line = Line::new("ladder-progress").with("level", ladder.name(level));
            line.with("progress", self.play.progress())
        };
        line.with("progress", self.level().map_or_else(|| self.play.progress(), within))
    }

    pub fn save(&self) -> Save {
        Save { game: self.game.id.into(), notes: self.notes.clone(), state: self.play.snapshot() }
    }

    /// From the text of a save.
    pub fn read(text: &str) -> Result<Self, Cause> {
        let Save { game, notes, state } = Save::read(text)?;
        let is_an_id = !game.is_empty() && game.bytes().all(|byte| byte.is_ascii_lowercase());
        let game =
            games::find(&game).ok_or(if is_an_id { Cause::Newer } else { Cause::Impossible })?;
        let is_allowed = |(name, value): (&String, &String)| {
            game.options.iter().any(|option| option.name == name && option.values.allow(value))
        };
        let Setup { mode, options, .. } = &notes.setup;
        let mode =
            game.mode(mode).filter(|_| options.iter().all(is_allowed)).ok_or(Cause::Impossible)?;
        let fits = Flaw::Option("house").unless(mode.takes_house || notes.setup.house.is_none());
        let has_level = |level| mode.ladder.is_some_and(|ladder| ladder.has(level));
        let fits = fits.and(Flaw::Option("level").unless(notes.setup.level.is_none_or(has_level)));
        let play =
            fits.and_then(|()| (mode.restore)(&notes.setup, state)).map_err(Cause::Flawed)?;
        let round = Self { game, mode, play, notes };
        // An edited "again" must not mean "again".
        let is_own = |command: &Command| {
            matches!(command.verb.parse(), Ok(MetaVerb::Wait | MetaVerb::Undo))
                || round.grammar().verb(&command.verb).is_some()
        };
        let is_sound = round.notes.offer.iter().chain(&round.notes.last_action).all(is_own)
            && round
                .challenge()
                .is_none_or(|it| it.mode == mode && it.setup() == round.notes.setup);
        if is_sound { Ok(round) } else { Err(Cause::Impossible) }
    }
}
