//! The menu, and how rounds begin.

use std::collections::BTreeMap;

use super::grammar::Common;
use super::question::Deed;
use super::round::{Round, Standing};
use super::{Flow, Session};
use crate::engine::{Arg, Command, Dice, Line, Nudge, Setup, Tone, Topic};
use crate::games::{self, Listing};

/// What the command line asked of the rounds to come.
#[derive(Clone, Debug, Default)]
pub struct Wish {
    pub seed: Option<u64>,
    pub mode: Option<String>,
    pub options: BTreeMap<String, String>,
}

/// A seed is told aloud, so it is kept short.
const SEEDS: usize = 1_000_000;

impl Session {
    pub(super) fn greet(&mut self, game: Option<&'static Listing>) {
        self.recall_games_played();
        if self.played.is_empty() && self.settings.surroundings.is_terminal {
            let line =
                if self.settings.speaks() { "first-run-speaking" } else { "first-run-silent" };
            self.say(Line::new(line));
        }
        if !self.offer_autosave(game) {
            self.begin_or_open_menu(game);
        }
    }

    pub(super) fn begin_or_open_menu(&mut self, game: Option<&'static Listing>) {
        match game {
            Some(game) => self.begin(game, None),
            None => self.open_menu(),
        }
    }

    pub(super) fn open_menu(&mut self) {
        self.practice = None;
        self.undo.clear();
        self.host.claim(None);
        self.enter(None);
        self.say(Line::new("menu-title").tone(Tone::Heading));
        self.describe_menu();
    }

    pub(super) fn describe_menu(&mut self) {
        for (number, game) in (1..).zip(games::ALL) {
            let line =
                Line::new("menu-game").with("number", number).with("title", game.line("title"));
            self.say(line.with("blurb", game.line("blurb")).tone(Tone::Prompt));
        }
        self.say(Line::new("menu-prompt").tone(Tone::Prompt));
    }

    pub(super) fn go_to_menu(&mut self) -> Flow {
        self.end_practice();
        if self.has_progress() && !self.is_kept() {
            return self.ask(Line::new("leave-unkept"), Deed::Menu);
        }
        if self.has_progress() {
            self.say(Line::new("kept"));
        }
        self.open_menu();
        Flow::Next
    }

    pub(super) fn has_progress(&self) -> bool {
        self.unfinished().is_some_and(|round| round.notes.last_action.is_some())
    }

    /// `play`, with a game, a mode, both or neither.
    pub(super) fn play(&mut self, command: &Command) -> Flow {
        self.end_practice();
        let has = |game: &Listing, noun: &str| game.modes.contains(&noun);
        let mode = command.nouns().find(|noun| games::ALL.iter().any(|game| has(game, noun)));
        let current = self.round.as_ref().map(|round| round.game);
        let with_mode = games::ALL.iter().find(|game| mode.is_none_or(|mode| has(game, mode)));
        let Some(game) = command.nouns().find_map(games::find).or(current).or(with_mode) else {
            return self.refuse(Line::new("not-understood"));
        };
        if let Some(number) = command.numbers().next().filter(|_| command.object().is_none()) {
            return self.choose(number);
        }
        if mode.is_some_and(|mode| !has(game, mode)) {
            return self.refuse(modes(game));
        }
        if current.is_some() || mode.is_some() || !self.offer_autosave(Some(game)) {
            self.remember_for_undo(command);
            self.begin(game, mode);
        }
        Flow::Next
    }

    /// The same seed again if the player chose it, and otherwise a fresh one.
    pub(super) fn restart(&mut self) -> Flow {
        let is_chosen = |round: &Round| round.notes.standing == Standing::ChosenSeed;
        if self.round.as_ref().is_some_and(is_chosen) {
            return self.replay();
        }
        self.play(&Command::new(Common::Restart.id()))
    }

    pub(super) fn replay(&mut self) -> Flow {
        self.end_practice();
        let Some(old) = &self.round else { return self.refuse(Line::new("no-round")) };
        let mut round = Round::new(old.game, old.notes.setup.clone(), old.notes.standing, false);
        round.mark_assisted();
        self.remember_for_undo(&Command::new(Common::Restart.id()));
        self.open(round);
        Flow::Next
    }

    pub(super) fn begin(&mut self, game: &'static Listing, mode: Option<&str>) {
        let (seed, standing) = match self.wish.seed {
            // The seeds that follow a chosen one are as fixed as it is.
            Some(seed) => {
                self.wish.seed = Some(Dice::new(seed).below(SEEDS) as u64);
                (seed, Standing::ChosenSeed)
            }
            None => (self.host.fresh_seed() % SEEDS as u64, Standing::Ranked),
        };
        let previous = self.round.as_ref().map(|round| round.notes.setup.mode.as_str());
        let wanted = mode.or(previous).or(self.wish.mode.as_deref());
        let mode = wanted.filter(|mode| game.modes.contains(mode));
        let mut setup = Setup::new(seed, mode.or(game.modes.first().copied()).unwrap_or_default());
        setup.options.clone_from(&self.wish.options);
        setup.options.retain(|name, _| game.options.iter().any(|option| option.name == name));
        let is_first = self.note_played(game);
        self.open(Round::new(game, setup, standing, is_first));
        if is_first {
            self.say_before_prompts(Line::new("first-round").tone(Tone::Prompt));
        }
    }

    fn open(&mut self, round: Round) {
        self.enter(Some(round));
        self.narrate(|play, out| play.open(out));
        self.autosave();
    }

    /// Every change of round comes through here.
    pub(super) fn enter(&mut self, round: Option<Round>) {
        self.autosave_if_due();
        let old = std::mem::replace(&mut self.round, round).map(|round| round.game.id);
        if old != self.round.as_ref().map(|round| round.game.id) {
            self.renew_parser();
            self.aim = None;
        }
        self.question = None;
        self.mentioned.clear();
        self.next_nudge = Nudge::Gentle;
    }

    /// Tells a player who comes back to a round where things stand.
    pub(super) fn set_the_scene(&mut self) {
        self.tell(Topic::Look);
        if self.round.as_ref().is_some_and(Round::is_over) {
            self.drop_prompts();
            self.announce_choices();
        }
    }
}

fn modes(game: &Listing) -> Line {
    let names = game.modes.iter().map(|mode| game.mode_name(mode));
    Line::new("modes").with("game", game.line("title")).with("modes", Arg::and(names))
}
