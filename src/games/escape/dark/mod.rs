//! `dark`: the power is out, and nobody says where he is. Its rules are its own.

mod choices;
mod dawn;
mod grammar;
mod narration;
mod request;
mod rules;
mod save;
mod view;

use std::sync::Arc;

use self::request::Lookup;
pub use self::rules::Dark;
use self::rules::{Action, Ending, Event, Hour, advice};
use super::{feats, night};
use crate::engine::{
    Ambience, Choice, Command, Cue, Danger, Fact, Game, GameState, Grammar, Line, Narration,
    Outcome, Price, Request, Setup, Step, Topic,
};
use crate::games::house::{self, Style};
use crate::games::{Difficulty, Mode, Tutorial};

pub const MODE: Mode = Mode {
    tutorial: Some(Tutorial {
        seed: 0,
        lessons: &["wait", "listen", "examine piano", "sneak foyer", "hide curtain"],
    }),
    takes_house: true,
    difficulty: Difficulty::Hard,
    ..Mode::of::<Dark>("dark")
};

pub const DAWN: Mode = Mode {
    ladder: Some(dawn::LADDER),
    difficulty: Difficulty::Middling,
    ..Mode::of::<Dark>(dawn::LADDER.id)
};

fn fact(event: &Event) -> Option<Fact> {
    Some(match event {
        Event::Hid => feats::HID,
        Event::MadeNoise => feats::MADE_NOISE,
        Event::SetTimer => feats::SET_TIMER,
        Event::DrivenOff => feats::DROVE_HIM_OFF,
        Event::Arrived { is_loud: true, .. } => feats::LOUD_STEP,
        Event::Heard(heard) if heard.through.is_none() => feats::SEARCHED_BESIDE,
        _ => return None,
    })
}

impl Game for Dark {
    const ID: &'static str = "escape";

    type Action = Action;
    type Lookup = Lookup;

    fn grammar() -> Grammar {
        grammar::in_any_house()
    }

    fn start(setup: &Setup) -> Self {
        let (house, hour) = match setup.mode == DAWN.id {
            true => dawn::level(dawn::LADDER.level_of(setup)),
            false => (
                Arc::new(house::chosen(setup, None, Style::Snowbound).with_compass()),
                Hour::default(),
            ),
        };
        Self::new(house, setup.seed, hour)
    }

    fn read(&self, command: &Command) -> Option<Request<Action, Lookup>> {
        request::read(self, command)
    }

    fn act(&mut self, action: Action, out: &mut Narration) -> Step {
        if narration::warn(self, action, out) {
            return Step::Refused;
        }
        match self.play(action) {
            Ok(events) => {
                out.facts.extend(events.iter().filter_map(fact));
                narration::report(self, &events, out)
            }
            Err(refusal) => narration::refuse(self, refusal, out),
        }
    }

    fn foresee(&self, action: Action, out: &mut Narration) -> bool {
        narration::foresee(self, action, out)
    }

    fn price(&self, action: Action) -> Price {
        if matches!(action, Action::Take(_)) { Price::Free } else { Price::Risks }
    }

    fn answer(&self, lookup: Lookup, out: &mut Narration) {
        narration::answer(self, lookup, out);
    }

    fn name(noun: &str) -> Line {
        super::narration::names::name(noun)
    }
}

impl GameState for Dark {
    fn own_grammar(&self) -> Option<Grammar> {
        Some(grammar::own(self))
    }

    fn open(&self, out: &mut Narration) {
        narration::open(self, out);
    }

    fn canonical(&self, command: Command) -> Command {
        request::canonical(self, command)
    }

    fn tell(&self, topic: Topic, out: &mut Narration) {
        narration::tell(self, topic, out);
    }

    fn choices(&self) -> Vec<Choice> {
        choices::all(self).into_iter().map(|(_, choice)| choice).collect()
    }

    fn likeliest(&self) -> Vec<Command> {
        choices::likeliest(self)
    }

    fn ambience(&self) -> Ambience {
        let heard = self.sarah.heard;
        let danger = match heard.through {
            None => Danger::Upon,
            Some(_) if heard.sounds_close() => Danger::Near,
            Some(_) => Danger::None,
        };
        night::in_the_dark(self.house[self.sarah.room].kind, self.hour.level).facing(danger)
    }

    fn sounding(&self, command: &Command) -> Option<Cue> {
        let Request::Act(Action::Walk(Ok(goal)) | Action::Sneak(Ok(goal))) = self.read(command)?
        else {
            return None;
        };
        let here = self.sarah.room;
        Some(self.house.doorway(here, self.house.toward(here, goal)?))
    }

    fn at_hand(&self, verb: &str) -> Vec<String> {
        choices::at_hand(self, verb)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.ending
            .map(|ending| if ending == Ending::Escaped { Outcome::Won } else { Outcome::Lost })
    }

    fn score(&self) -> Option<u32> {
        (self.ending == Some(Ending::Escaped)).then_some(self.moves)
    }

    fn par(&self) -> Option<u32> {
        advice::par(self)
    }
}

#[cfg(test)]
pub mod tests;
