//! `hide`: the player walks a house with the shoe, and makes a challenge of where they put it.

mod hider;
mod narration;
mod save;

use serde_json::{Value, json};

use self::hider::{Action, tour_of, twist_id};
pub use self::hider::{Hide, TWISTS};
use super::grammar::{self, SHOE, SPOT};
use super::request::Lookup;
use super::rules::{Action as Hunting, Dog, DogVisit, Shoe, Spot};
use super::{choices, deal};
use crate::engine::{
    Ambience, Choice, Command, Companion, Cue, Fact, Game, GameState, Grammar, Group, Kind, Line,
    Message, Narration, Noun, Object, Outcome, Picture, Price, Request, Setup, Shown, Step, Topic,
    Verb,
};
use crate::games::Mode;

pub const MODE: Mode = Mode { takes_house: true, ..Mode::of::<Hide>("hide") };
const TWIST: Kind = Kind("twist");
const NEXT_TWIST: u32 = 30;
const FIRST_TWIST: u32 = 41;

fn twist_name(id: &str) -> Line {
    Line::new(format!("hide-twist-{id}"))
}

fn hiding(mut grammar: Grammar) -> Grammar {
    grammar
        .verbs
        .retain(|verb| ["go", "rooms-with", "way", "search", "pet", "clues"].contains(&verb.id));
    let own = [
        Verb::costly("hide", Object::Needed(&[SPOT])).about(&[SHOE]),
        Verb::costly("twist", Object::Optional(&[TWIST])),
    ];
    grammar.verbs.splice(..0, own);
    grammar
        .nouns
        .extend(TWISTS.map(|id| Noun { name: Some(twist_name(id)), ..Noun::new(id, TWIST) }));
    grammar.bare.retain(|(_, verb)| ["go", "examine"].contains(verb));
    grammar.topics.push("hide");
    grammar.bare(SPOT, "hide").bare(TWIST, "twist")
}

impl Game for Hide {
    const ID: &'static str = Shoe::ID;

    type Action = Action;
    type Lookup = Lookup;

    fn grammar() -> Grammar {
        hiding(Shoe::grammar())
    }

    fn start(setup: &Setup) -> Self {
        let mut tour = Shoe::start(&tour_of(setup));
        tour.lying.clear();
        (tour.visit, tour.dog) = (DogVisit::Away, setup.option("dog").unwrap_or(Dog::Bailey));
        Self { tour, seed: setup.seed, twist: deal::chosen_twist(setup).flatten(), hidden: None }
    }

    fn read(&self, command: &Command) -> Option<Request<Action, Lookup>> {
        let Shoe { house, room, .. } = &self.tour;
        let next = TWISTS[self.twist.map_or(1, |kind| kind as usize + 2) % TWISTS.len()];
        Some(Request::Act(match command.verb.as_str() {
            "hide" => Action::Hide(Spot::find(house, command.object()?, *room)?),
            "twist" => Action::Twist(command.object().unwrap_or(next).parse().ok()),
            _ => match self.tour.read(command)? {
                Request::Act(Hunting::Go(goal)) => Action::Go(goal),
                Request::Act(Hunting::Pet(_)) => return Some(Request::Ask(Lookup::PetAgain)),
                Request::Act(_) | Request::Ask(Lookup::Clues) => Action::Seek,
                Request::Ask(lookup) => return Some(Request::Ask(lookup)),
            },
        }))
    }

    fn act(&mut self, action: Action, out: &mut Narration) -> Step {
        if !narration::allows(self, action, out) {
            return Step::Refused;
        }
        match action {
            Action::Go(goal) => {
                let _ = self.tour.apply(Hunting::Go(goal));
                self.tour.visit = DogVisit::Away;
            }
            Action::Hide(spot) => self.hidden = Some(spot),
            Action::Twist(twist) => self.twist = twist,
            Action::Seek => {}
        }
        narration::report(self, action, out);
        Step::Done
    }

    fn foresee(&self, action: Action, out: &mut Narration) -> bool {
        let is_allowed = narration::allows(self, action, out);
        out.lines.extend(narration::prospect(action).filter(|_| is_allowed));
        is_allowed
    }

    fn price(&self, action: Action) -> Price {
        if matches!(action, Action::Hide(_)) { Price::Spends } else { Price::Free }
    }

    fn answer(&self, lookup: Lookup, out: &mut Narration) {
        narration::answer(self, lookup, out);
    }

    fn name(noun: &str) -> Line {
        if TWISTS.contains(&noun) { twist_name(noun) } else { Shoe::name(noun) }
    }
}

impl GameState for Hide {
    fn own_grammar(&self) -> Option<Grammar> {
        Some(hiding(grammar::in_its_house(&self.tour)))
    }

    fn open(&self, out: &mut Narration) {
        narration::open(self, out);
    }

    fn canonical(&self, command: Command) -> Command {
        self.tour.canonical(command)
    }

    fn tell(&self, topic: Topic, out: &mut Narration) {
        narration::tell(self, topic, out);
    }

    fn choices(&self) -> Vec<Choice> {
        let next =
            Choice::new(NEXT_TWIST, Command::new("twist"), Line::new("hide-choice-next-twist"));
        let twists = (FIRST_TWIST..).zip(TWISTS).map(|(number, id)| {
            let label = Line::new("hide-choice-twist").with("name", twist_name(id));
            let choice = Choice::new(number, Command::new("twist").noun(id), label);
            choice.unlisted().within(Group::Named("twists"))
        });
        let all =
            choices::exits(&self.tour).into_iter().chain([next]).chain(self.spots()).chain(twists);
        all.filter(|_| self.hidden.is_none()).collect()
    }

    fn ambience(&self) -> Ambience {
        self.tour.ambience()
    }

    fn sounding(&self, command: &Command) -> Option<Cue> {
        self.tour.sounding(command)
    }

    fn adopt(&mut self, companion: &Companion) {
        self.tour.adopt(companion);
    }

    fn message(&self, _: &dyn Fn(Fact) -> u32) -> Option<Message> {
        let words = Line::new("challenge-invitation");
        Some(Message { words, code: self.code()?, is_invitation: true })
    }

    fn outcome(&self) -> Option<Outcome> {
        self.hidden.map(|_| Outcome::Won)
    }

    fn score(&self) -> Option<u32> {
        None
    }
}

impl Shown for Hide {
    fn view(&self) -> Value {
        let Shoe { house, room, .. } = &self.tour;
        let (room, exits) = (house.id(*room), house.ids(house.exits(*room)));
        let mut view = json!({ "room": room, "exits": exits, "twist": twist_id(self.twist) });
        self.code().into_iter().for_each(|code| view["code"] = code.into());
        view
    }

    fn picture(&self) -> Picture {
        self.tour.picture()
    }

    fn glance(&self) -> Vec<Line> {
        let room = self.tour.house.name(self.tour.room);
        vec![Line::new("hide-glance"), room, twist_name(twist_id(self.twist))]
    }

    fn progress(&self) -> Line {
        Line::new("hide-progress")
    }
}
