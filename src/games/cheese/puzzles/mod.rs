//! `puzzles`: a small yard with no dice, where rats tell their next move. It has the town's words.

mod choices;
mod levels;
mod narration;
mod puzzle;
mod questions;
mod rules;
mod save;

use serde_json::{Value, json};

use self::puzzle::{Event, Puzzle, rats};
use super::ambience::Place;
use super::request::{self, Lookup};
use super::rules::{Action, Item, Phase, Square};
use super::{feats, grammar, view};
use crate::engine::{
    Aim, Ambience, Choice, Command, Cue, Danger, Direction, Fact, Game, GameState, Grammar, Line,
    Narration, Offset, Outcome, Picture, Price, Request, Setup, Shown, Step, Topic,
};
use crate::games::{Difficulty, Mode};

pub const MODE: Mode = Mode {
    ladder: Some(levels::LADDER),
    has_direct_keys: true,
    difficulty: Difficulty::Middling,
    ..Mode::of::<Puzzle>(levels::LADDER.id)
};

fn fact(event: &Event) -> Option<Fact> {
    Some(match event {
        Event::Used(Item::Bag, _) => feats::SEALED,
        Event::Used(Item::Kitty, _) => feats::HIT_WITH_KITTY,
        Event::Used(Item::Baguette, rats) if rats.len() > 1 => feats::DOUBLE_SWING,
        Event::Used(Item::Mint, rats) if rats.len() > 1 => feats::DOUBLE_SPRAY,
        Event::LidBitten(_) => feats::LID_BITTEN,
        _ => return None,
    })
}

impl Game for Puzzle {
    const ID: &'static str = "cheese";

    type Action = Action;
    type Lookup = Lookup;

    fn grammar() -> Grammar {
        let mut grammar = grammar::grammar();
        grammar.topics.push("puzzles");
        grammar
    }

    fn start(setup: &Setup) -> Self {
        let level = setup.level.map(|_| levels::LADDER.level_of(setup));
        Self::new(level, level.map_or_else(|| rules::maker::make(setup.seed), levels::level))
    }

    fn read(&self, command: &Command) -> Option<Request<Action, Lookup>> {
        request::read(&self.board(), command)
    }

    fn act(&mut self, action: Action, out: &mut Narration) -> Step {
        let (next, events) = match self.after(action) {
            Ok(both) => both,
            Err(obstacle) => return narration::refuse(self, obstacle, out),
        };
        let told = |game: &Self| (game.position.you, game.position.rats, game.position.cheese);
        let is_old_news = self.position.phase == Phase::Act && told(self) == told(&next);
        *self = next;
        out.facts.extend(events.iter().filter_map(fact));
        let is_hard_won = self.outcome() == Some(Outcome::Won) && self.par >= feats::LONG_PAR;
        out.facts.extend(is_hard_won.then_some(feats::LONG_PUZZLE));
        narration::report(self, action, is_old_news, &events, out)
    }

    fn foresee(&self, action: Action, out: &mut Narration) -> bool {
        let prospect = questions::prospect(self, action);
        out.lines.extend(prospect.clone().unwrap_or_else(|why| vec![why]));
        prospect.is_ok()
    }

    fn price(&self, action: Action) -> Price {
        let is_loss =
            self.after(action).is_ok_and(|(next, _)| next.outcome() == Some(Outcome::Lost));
        if is_loss { Price::Risks } else { Price::Spends }
    }

    fn answer(&self, lookup: Lookup, out: &mut Narration) {
        questions::answer(self, lookup, out);
    }

    fn name(noun: &str) -> Line {
        super::narration::names::noun(noun)
    }
}

impl GameState for Puzzle {
    fn open(&self, out: &mut Narration) {
        narration::open(self, out);
    }

    fn canonical(&self, command: Command) -> Command {
        request::canonical(&self.board(), command)
    }

    fn prompted(&self) -> Option<Command> {
        let [item] = Self::prompted(self)[..] else { return None };
        Some(request::spell(Action::Use(item)))
    }

    fn tell(&self, topic: Topic, out: &mut Narration) {
        questions::tell(self, topic, out);
    }

    fn choices(&self) -> Vec<Choice> {
        choices::all(self)
    }

    fn likeliest(&self) -> Vec<Command> {
        Self::prompted(self).into_iter().map(Action::Use).map(request::spell).collect()
    }

    fn ambience(&self) -> Ambience {
        let danger = if self.position.ready().is_none() { Danger::Upon } else { Danger::None };
        self.level.map_or(Place::Street, levels::place).ambience().facing(danger)
    }

    fn sounding(&self, command: &Command) -> Option<Cue> {
        let Request::Act(action) = self.read(command)? else { return None };
        super::narration::sounding(&self.board(), action)
    }

    fn feel(&self, column: u32, row: u32, out: &mut Narration) {
        super::narration::feel(
            &self.board(),
            Square::new(column.cast_signed(), row.cast_signed()),
            out,
        );
    }

    fn walk_to(&self, column: u32, row: u32) -> Option<Command> {
        let square = Square::new(column.cast_signed(), row.cast_signed());
        Some(request::spell(request::walk_to(&self.board(), square)))
    }

    fn aim(&self, steps: &[Direction]) -> Option<Aim> {
        let by = steps.iter().fold(Offset::default(), |sum, step| sum + step.offset());
        Some(match questions::preview(self, by) {
            Ok(lines) => Aim::At(request::spell(Action::Move(by)), lines.into_iter().next()?),
            Err(line) => Aim::Blocked(line),
        })
    }

    fn outcome(&self) -> Option<Outcome> {
        Self::outcome(self)
    }

    fn score(&self) -> Option<u32> {
        (self.outcome() == Some(Outcome::Won)).then_some(self.turn)
    }

    fn par(&self) -> Option<u32> {
        Some(self.par)
    }
}

impl Shown for Puzzle {
    fn view(&self) -> Value {
        let mut state = view::state(&self.board());
        for (index, rat) in rats(&self.landings()).enumerate() {
            state["rats"][index]["next"] = view::square(rat.at);
        }
        (state["level"], state["par"]) = (json!(self.level), json!(self.par));
        state
    }

    fn picture(&self) -> Picture {
        let landings = Vec::from_iter(rats(&self.landings()).map(|rat| rat.at));
        view::picture(&self.board(), &landings)
    }

    fn glance(&self) -> Vec<Line> {
        let [_, cheese, turn] = view::glance(&self.board());
        vec![cheese, turn, Line::new("puzzles-glance-par").with("par", self.par)]
    }

    fn progress(&self) -> Line {
        Line::new("cheese-progress").with("turn", self.turn)
    }
}

#[cfg(test)]
pub mod tests;
