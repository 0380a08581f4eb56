//! Any game, with its types erased, so that the session is written once.

use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use crate::engine::{
    Aim, Arg, Choice, Command, Direction, Flaw, Game, GameOption, Grammar, Line, Narration,
    Outcome, Picture, Price, Request, Setup, Sound, Step, Topic, Tutorial,
};

/// What is known of a game before a round of it begins.
#[derive(Debug)]
pub struct Listing {
    pub id: &'static str,
    pub modes: &'static [&'static str],
    pub options: &'static [GameOption],
    pub sounds: &'static [Sound],
    pub house_modes: &'static [&'static str],
    pub tutorial: Tutorial,
    pub mode_tutorials: &'static [Tutorial],
    pub has_direct_keys: bool,
    pub grammar: fn() -> Grammar,
    pub name: fn(&str) -> Line,
    pub start: fn(&Setup) -> Box<dyn Play>,
    pub migrate: fn(usize, &mut Value),
    pub restore: fn(&Setup, Value) -> Restored,
}

type Restored = Result<Box<dyn Play>, Flaw>;

fn restore<G: Game>(setup: &Setup, state: Value) -> Restored {
    let save = serde_json::from_value(state).or(Err(Flaw::Impossible))?;
    Flaw::Option("house")
        .unless(setup.house.is_none() || G::HOUSE_MODES.contains(&&*setup.mode))?;
    Ok(Box::new(G::restore(setup, save)?))
}

impl Listing {
    pub const fn of<G: Game>() -> Self {
        Self {
            id: G::ID,
            modes: G::MODES,
            options: G::OPTIONS,
            sounds: G::SOUNDS,
            house_modes: G::HOUSE_MODES,
            tutorial: G::TUTORIAL,
            mode_tutorials: G::MODE_TUTORIALS,
            has_direct_keys: G::DIRECT_KEYS,
            grammar: G::grammar,
            name: G::name,
            start: |setup| Box::new(G::start(setup)),
            migrate: G::migrate,
            restore: restore::<G>,
        }
    }

    /// A game with a mode whose rules are a [`Game`] of their own. `modes` are those of both.
    pub const fn of_both<G: Game, Other: Game>(modes: &'static [&'static str]) -> Self {
        Self {
            modes,
            house_modes: Other::HOUSE_MODES,
            mode_tutorials: Other::MODE_TUTORIALS,
            start: |setup| match Other::MODES.contains(&setup.mode.as_str()) {
                true => Box::new(Other::start(setup)),
                false => Box::new(G::start(setup)),
            },
            restore: |setup, state| {
                let is_other = Other::Save::deserialize(&state).is_ok();
                match (Other::MODES.contains(&setup.mode.as_str()), is_other) {
                    (true, true) => restore::<Other>(setup, state),
                    (false, true) => Err(Flaw::Mode),
                    (_, false) => restore::<G>(setup, state),
                }
            },
            ..Self::of::<G>()
        }
    }

    pub fn mode(&self, id: &str) -> Option<&'static str> {
        self.modes.iter().copied().find(|mode| *mode == id)
    }

    pub fn tutorial_for(&self, mode: Option<&str>) -> Tutorial {
        let own = self.mode_tutorials.iter().find(|tutorial| Some(tutorial.mode) == mode);
        own.copied().unwrap_or(self.tutorial)
    }

    /// `lesson` counts from 0.
    pub fn lesson(&self, mode: Option<&str>, lesson: usize) -> Line {
        let own = mode.filter(|mode| self.mode_tutorials.iter().any(|it| it.mode == *mode));
        Line::new(format!("{}-lesson-{}", own.unwrap_or(self.id), lesson + 1))
    }

    /// One of the game's own messages.
    pub fn line(&self, name: &str) -> Line {
        Line::new(format!("{}-{name}", self.id))
    }

    pub fn score_phrase(&self, score: u64) -> Line {
        self.line("score").with("score", score)
    }

    pub fn modes_in_words(&self) -> Line {
        let modes = Arg::and(self.modes.iter().map(|mode| self.mode_name(mode)));
        Line::new("modes").with("game", self.line("title")).with("modes", modes)
    }

    /// As it is chosen: "easy mode".
    pub fn mode_label(&self, mode: &str) -> Line {
        Line::new("choice-mode").with("mode", self.mode_name(mode))
    }

    pub fn mode_name(&self, mode: &str) -> Line {
        self.line(&format!("mode-{mode}"))
    }
}

/// A round in progress. See [`Game`] for what each method means.
pub trait Play {
    fn duplicate(&self) -> Box<dyn Play>;
    fn snapshot(&self) -> Value;
    fn own_grammar(&self) -> Option<Grammar>;
    fn open(&self, out: &mut Narration);
    fn canonical(&self, command: Command) -> Command;
    fn is_action(&self, command: &Command) -> bool;
    fn act(&mut self, command: &Command, out: &mut Narration) -> Step;
    /// Whether the command was one of the game's own questions.
    fn answer(&self, command: &Command, out: &mut Narration) -> bool;
    /// Answers a question about a command, and offers it if it is a possible action. Returns
    /// whether the game had an answer.
    fn foresee(&self, command: &Command, out: &mut Narration) -> bool;
    fn price(&self, command: &Command) -> Price;
    /// Whether both are possible, and come to the same thing here and now.
    fn is_same_act(&self, one: &Command, other: &Command) -> bool;
    fn tell(&self, topic: Topic, out: &mut Narration);
    fn choices(&self) -> Vec<Choice>;
    fn at_hand(&self, verb: &str) -> Vec<String>;
    fn aim(&self, steps: &[Direction]) -> Option<Aim>;
    fn pass_time(&mut self, elapsed: Duration);
    fn outcome(&self) -> Option<Outcome>;
    fn score(&self) -> Option<u32>;
    fn par(&self) -> Option<u32>;
    fn view(&self) -> Value;
    fn picture(&self) -> Picture;
    fn glance(&self) -> Vec<Line>;
    fn progress(&self) -> Line;
}

impl<G: Game> Play for G {
    fn duplicate(&self) -> Box<dyn Play> {
        Box::new(self.clone())
    }

    fn snapshot(&self) -> Value {
        serde_json::to_value(self.save()).unwrap_or_default()
    }

    fn open(&self, out: &mut Narration) {
        Game::open(self, out);
    }

    fn canonical(&self, command: Command) -> Command {
        Game::canonical(self, command)
    }

    fn is_action(&self, command: &Command) -> bool {
        matches!(self.read(command), Some(Request::Act(_)))
    }

    fn act(&mut self, command: &Command, out: &mut Narration) -> Step {
        match self.read(command) {
            Some(Request::Act(action)) => Game::act(self, action, out),
            _ => Step::Refused,
        }
    }

    fn answer(&self, command: &Command, out: &mut Narration) -> bool {
        let Some(Request::Ask(question)) = self.read(command) else { return false };
        Game::answer(self, question, out);
        true
    }

    fn foresee(&self, command: &Command, out: &mut Narration) -> bool {
        let own = |name: &str| Line::new(format!("{}-{name}", G::ID));
        match self.read(command) {
            Some(Request::Act(_)) if Game::outcome(self).is_some() => {
                out.say(Line::new("round-over"))
            }
            Some(Request::Act(action)) => {
                if Game::foresee(self, action, out) {
                    out.ask(own("offer"), command.clone());
                }
            }
            Some(Request::Ask(question)) => Game::answer(self, question, out),
            None if command.verb == "wait" => out.say(own("foresee-idle")),
            None => return false,
        }
        true
    }

    fn price(&self, command: &Command) -> Price {
        match self.read(command) {
            Some(Request::Act(action)) => Game::price(self, action),
            _ => Price::Free,
        }
    }

    fn is_same_act(&self, one: &Command, other: &Command) -> bool {
        let after = |command| {
            let mut game = self.clone();
            let step = Play::act(&mut game, command, &mut Narration::default());
            (step != Step::Refused).then(|| game.snapshot())
        };
        after(one).is_some_and(|state| after(other) == Some(state))
    }

    fn tell(&self, topic: Topic, out: &mut Narration) {
        Game::tell(self, topic, out);
    }

    fn choices(&self) -> Vec<Choice> {
        Game::choices(self)
    }

    fn at_hand(&self, verb: &str) -> Vec<String> {
        Game::at_hand(self, verb)
    }

    fn aim(&self, steps: &[Direction]) -> Option<Aim> {
        Game::aim(self, steps)
    }

    fn pass_time(&mut self, elapsed: Duration) {
        Game::pass_time(self, elapsed);
    }

    fn outcome(&self) -> Option<Outcome> {
        Game::outcome(self)
    }

    fn score(&self) -> Option<u32> {
        Game::score(self)
    }

    fn par(&self) -> Option<u32> {
        Game::par(self)
    }

    fn own_grammar(&self) -> Option<Grammar> {
        Game::own_grammar(self)
    }

    fn view(&self) -> Value {
        Game::view(self)
    }

    fn picture(&self) -> Picture {
        Game::picture(self)
    }

    fn glance(&self) -> Vec<Line> {
        Game::glance(self)
    }

    fn progress(&self) -> Line {
        Game::progress(self)
    }
}

impl Clone for Box<dyn Play> {
    fn clone(&self) -> Self {
        self.as_ref().duplicate()
    }
}
