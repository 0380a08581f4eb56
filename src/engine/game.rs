//! What a game must provide. Undo, saves, settings, quitting and scores are the session's work.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{
    Ambience, Choice, Command, Companion, Cue, Direction, Fact, Flaw, Grammar, Line, Narration,
    Picture, Setup,
};

/// One round of a mode, dice included: a clone is an undo step.
pub trait Game: GameState + Saved + Clone + 'static {
    /// The game's name on the command line, and the prefix of its messages.
    const ID: &'static str;

    type Action;
    /// Its own free questions, besides every [`Topic`].
    type Lookup;

    fn grammar() -> Grammar;

    fn start(setup: &Setup) -> Self;

    /// Gives a command its type. The game sees each one first, so it can take over a common verb.
    fn read(&self, command: &Command) -> Option<Request<Self::Action, Self::Lookup>>;

    fn act(&mut self, action: Self::Action, out: &mut Narration) -> Step;

    /// Tells what an action would cost and risk, or why it is not possible, from what the player
    /// can know. Returns whether it is possible.
    fn foresee(&self, action: Self::Action, out: &mut Narration) -> bool;

    fn price(&self, _action: Self::Action) -> Price {
        Price::Free
    }

    fn answer(&self, lookup: Self::Lookup, out: &mut Narration);

    /// What a noun is called, for questions such as "Which one?".
    fn name(noun: &str) -> Line;
}

/// The part of a [`Game`] that needs none of its own types.
pub trait GameState: Shown {
    /// This round's, where its mode or its house makes it another.
    fn own_grammar(&self) -> Option<Grammar> {
        None
    }

    /// The introduction and the first scene.
    fn open(&self, out: &mut Narration);

    /// The one spelling of a command that has several, such as `move east 1 north 2`.
    fn canonical(&self, command: Command) -> Command {
        command
    }

    /// How a command is said back, where its plainest words would not do.
    fn wording(&self, _command: &Command) -> Option<Line> {
        None
    }

    /// What an order takes for granted, and is done first: a toy is picked up to be put away.
    fn implied(&self, _command: &Command) -> Option<Command> {
        None
    }

    /// What "yes" means to the game's prompt, if that names just one thing to do.
    fn prompted(&self) -> Option<Command> {
        None
    }

    fn tell(&self, topic: Topic, out: &mut Narration);

    fn choices(&self) -> Vec<Choice>;

    /// The choices that are stepped to first. It goes by habit, and never reasons for the player.
    fn likeliest(&self) -> Vec<Command> {
        Vec::new()
    }

    /// What the place sounds like, as things stand.
    fn ambience(&self) -> Ambience;

    /// What a choice leads to, as it sounds from here. It is played when the choice is stepped to.
    fn sounding(&self, _command: &Command) -> Option<Cue> {
        None
    }

    /// Tells what is under a finger, on a square of a [`Picture::Grid`].
    fn feel(&self, _column: u32, _row: u32, _out: &mut Narration) {}

    /// What takes the player to such a square.
    fn walk_to(&self, _column: u32, _row: u32) -> Option<Command> {
        None
    }

    /// The nouns that `verb` could apply to now: they break ties, and are what "all" means.
    fn at_hand(&self, verb: &str) -> Vec<String> {
        let choices = self.choices();
        let fitting = choices.iter().filter(|choice| choice.command.verb == verb);
        fitting.filter_map(|choice| choice.command.object().map(str::to_owned)).collect()
    }

    /// Where these presses of the direction keys would lead.
    fn aim(&self, _steps: &[Direction]) -> Option<Aim> {
        None
    }

    /// Wall-clock time since the last line, for a game that was asked to count it.
    fn pass_time(&mut self, _elapsed: Duration) {}

    /// The name is the player's, and no part of the round or its save.
    fn adopt(&mut self, _companion: &Companion) {}

    /// What there is to send to a friend, once the round is won. `tally` counts its facts.
    fn message(&self, _tally: &dyn Fn(Fact) -> u32) -> Option<Message> {
        None
    }

    fn outcome(&self) -> Option<Outcome>;

    /// The score of a won round, where less is better, if it can be compared with others.
    fn score(&self) -> Option<u32>;

    /// The score to aim for on this seed, in a mode that has one.
    fn par(&self) -> Option<u32> {
        None
    }
}

/// A round as data, for programs and pictures.
pub trait Shown {
    /// What the player can know, for `--json`. Never a secret.
    fn view(&self) -> serde_json::Value;

    fn picture(&self) -> Picture;

    /// The status in two to four very short phrases.
    fn glance(&self) -> Vec<Line>;

    /// How far the round has come, in a phrase that tells it from another: "in district 3".
    fn progress(&self) -> Line;
}

pub trait Saved: Sized {
    /// What a save holds. It is frozen, and shares no type with the rules.
    type Save: Serialize + DeserializeOwned;

    fn save(&self) -> Self::Save;

    /// Turns the state in a save of one version into that of the next, if the two differ.
    fn migrate(_from_version: usize, _state: &mut serde_json::Value) {}

    /// A save may have been edited: it must agree with its setup, and be one that the rules can
    /// go on from.
    fn restore(setup: &Setup, save: Self::Save) -> Result<Self, Flaw>;
}

pub struct Message {
    pub words: Line,
    /// The challenge that it is about.
    pub code: String,
    /// Whether the friend has yet to play it.
    pub is_invitation: bool,
}

pub enum Request<Action, Lookup> {
    Act(Action),
    Ask(Lookup),
}

/// What came of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Done,
    /// Done, but something happened that the player must hear before any further command.
    Alarming,
    /// Nothing changed, the dice included.
    Refused,
}

/// What a player stands to lose by an action that was only asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Price {
    /// At most a little time.
    Free,
    /// It uses up kit, or gives the enemy a move.
    Spends,
    /// It could do harm, or end the round.
    Risks,
}

/// What every game can be asked, for free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic<'a> {
    Look,
    /// One of the game's nouns, or a direction.
    Examine(&'a str),
    Exits,
    /// What could do harm next, as far as the player can know.
    Threats,
    Inventory,
    Status,
    Goal,
    /// What is worth typing at this moment.
    Help,
    Hint(Nudge),
    Map,
    /// The last words to a player who has given up.
    Farewell,
}

/// How much a hint gives away. Asking again without acting goes one further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nudge {
    Gentle,
    Firm,
    Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Quit,
}

pub enum Aim {
    /// Enter would give this command; the line says where it leads.
    At(Command, Line),
    Blocked(Line),
}
