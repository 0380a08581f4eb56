//! Any round, with its types erased, so that the session is written once.

use serde_json::Value;

use crate::engine::{Command, Game, GameState, Line, Narration, Price, Request, Step};

/// A round in progress. See [`Game`] for what each method means.
pub trait Play: GameState {
    fn duplicate(&self) -> Box<dyn Play>;
    fn snapshot(&self) -> Value;
    fn is_action(&self, command: &Command) -> bool;
    fn act(&mut self, command: &Command, out: &mut Narration) -> Step;
    /// Whether the command was one of the game's own questions.
    fn answer(&self, command: &Command, out: &mut Narration) -> bool;
    /// Answers a question about a command, and offers it if it is a possible action. Returns
    /// whether the game had an answer.
    fn foresee(&self, command: &Command, out: &mut Narration) -> bool;
    fn price(&self, command: &Command) -> Price;
    /// Whether it would be refused, here and now.
    fn refuses(&self, command: &Command) -> bool;
    /// Whether both are possible, and come to the same thing here and now.
    fn is_same_act(&self, one: &Command, other: &Command) -> bool;
}

impl<G: Game> Play for G {
    fn duplicate(&self) -> Box<dyn Play> {
        Box::new(self.clone())
    }

    fn snapshot(&self) -> Value {
        serde_json::to_value(self.save()).unwrap_or_default()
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
            Some(Request::Act(_)) if self.outcome().is_some() => out.say(Line::new("round-over")),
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

    fn refuses(&self, command: &Command) -> bool {
        self.is_action(command)
            && Play::act(&mut self.clone(), command, &mut Narration::default()) == Step::Refused
    }

    fn is_same_act(&self, one: &Command, other: &Command) -> bool {
        let after = |command| {
            let mut game = self.clone();
            let step = Play::act(&mut game, command, &mut Narration::default());
            (step != Step::Refused).then(|| game.snapshot())
        };
        after(one).is_some_and(|state| after(other) == Some(state))
    }
}

impl Clone for Box<dyn Play> {
    fn clone(&self) -> Self {
        self.as_ref().duplicate()
    }
}
