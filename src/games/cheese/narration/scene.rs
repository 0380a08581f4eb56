//! Where things stand, in wording that never varies.

use super::super::rules::{Board, Decree, Item, Phase, Rat, Routes, Square, Thing, advice, odds};
use super::super::{choices, sounds};
use super::{names, story};
use crate::engine::{Arg, Choice, Detail, Line, Narration, Routine, Tone};

/// More rats than this in one report are too many to hold in the head.
const MOST_RATS_PLACED: usize = 3;

/// Places things for the listener, with a sound from each.
pub struct Lookout<'a> {
    board: &'a Board,
    walk: Routes,
}

impl<'a> Lookout<'a> {
    pub fn on(board: &'a Board) -> Self {
        Self { board, walk: board.walk() }
    }

    /// The offset, and the length of the way if houses make it longer.
    pub fn place(&self, at: Square) -> Line {
        let offset = self.board.you.offset_to(at);
        match self.walk.steps(at) {
            Some(steps) if steps > offset.distance() => {
                Line::new("cheese-detour").with("place", names::place(offset)).with("steps", steps)
            }
            _ => names::place(offset),
        }
    }

    pub fn point_out(&self, at: Square, thing: Thing, out: &mut Narration) {
        let (line, sound) = match thing {
            Thing::Rat(rat) => (self.rat(rat).with("rat", names::rat(rat)), sounds::RAT),
            Thing::Cheese => (self.cheese(at), sounds::CHEESE),
            Thing::Supply(supply) => {
                (Line::new("cheese-see-supply").with("supply", names::supply(supply)), sounds::ITEM)
            }
            Thing::You | Thing::House | Thing::Edge => return,
        };
        out.say(line.with("place", self.place(at)));
        out.play(sound.from(self.board.you.offset_to(at)));
    }

    /// Places the near rats, and sums up the rest.
    pub fn rats(&self, out: &mut Narration) {
        let distance = |rat: &Rat| rat.at.distance(self.board.you);
        let mut rats = self.board.rats_by_distance();
        let near = rats.iter().take(MOST_RATS_PLACED).filter(|rat| distance(rat) <= odds::NEAR);
        let placed = near.count().max(rats.iter().filter(|rat| distance(rat) <= 1).count());
        let rest = rats.split_off(placed);
        for rat in rats {
            self.point_out(rat.at, Thing::Rat(rat), out);
        }
        if let Some(nearest) = rest.first() {
            let line =
                Line::new("cheese-see-far-rats").with("count", rest.len()).with("more", placed > 0);
            let detail =
                if distance(nearest) <= odds::NEAR { Detail::Essential } else { Detail::Normal };
            out.say(line.with("distance", distance(nearest)).detail(detail));
        }
    }

    pub fn nearest(&self) -> Option<Square> {
        self.board.nearest_cheese(&self.walk)
    }

    pub fn nearest_cheese(&self, out: &mut Narration) {
        if let Some(at) = self.nearest() {
            self.point_out(at, Thing::Cheese, out);
        }
    }

    /// It still needs its place.
    pub fn cheese(&self, at: Square) -> Line {
        let line = match self.board.landmark_by(at) {
            Some(by) => Line::new("campaign-see-cheese").with("landmark", names::landmark(by)),
            None => Line::new("cheese-see-cheese"),
        };
        line.with("beside", at.distance(self.board.you) <= 1)
    }

    fn rat(&self, rat: Rat) -> Line {
        if rat.fleeing > 0 && !rat.is_king() {
            Line::new("cheese-see-fleeing").with("moves", rat.fleeing)
        } else if rat.can_bite(self.board.you) {
            Line::new("cheese-see-biter").tone(Tone::Danger)
        } else {
            Line::new("cheese-see-rat")
        }
    }
}

pub fn bearings(board: &Board) -> Line {
    let town = Line::new("cheese-town").with("size", board.town.size);
    town.with("square", names::square(board.you)).with("cheese", board.cheese.len())
}

pub fn status(board: &Board) -> Line {
    let line = Line::new("cheese-status").with("health", board.health).with("turn", board.turn);
    line.with("square", names::square(board.you)).with("cheese", board.cheese.len())
}

/// Says whose step it is and, at the action step, what is worth using.
pub fn prompt(board: &Board, out: &mut Narration) {
    let line = match board.phase {
        _ if board.outcome().is_some() => return,
        _ if board.is_between_districts() => return story::offer(board, out),
        Phase::Move if matches!(board.decree(), Some(Decree::Leap(_))) => {
            Line::new("campaign-prompt-dodge")
        }
        Phase::Move => Line::new("cheese-prompt-move").routine(Routine::Dropped),
        Phase::Act => {
            let items = prompted(board);
            teach(board, &items, out);
            let line = match items.as_slice() {
                [] => Line::new("cheese-prompt-idle"),
                items => offer(&choices::using(items)),
            };
            line.routine(Routine::Shortened)
        }
    };
    out.say(line.tone(Tone::Prompt));
}

/// The numbers come last, as "6 swing" would sound like six swings.
pub fn offer(choices: &[Choice]) -> Line {
    let numbered = |it: &Choice| it.in_line("cheese-option");
    let line =
        Line::new("cheese-prompt-act").with("options", Arg::commas(choices.iter().map(numbered)));
    let line = line.offering(choices.iter().map(|it| it.number));
    line.with("items", Arg::or(choices.iter().map(|it| it.label.clone())))
}

/// The items that the prompt names.
pub fn prompted(board: &Board) -> Vec<Item> {
    let is_asked = board.phase == Phase::Act && !board.is_between_districts();
    board.mode.items().filter(|&item| is_asked && is_timely(board, item)).collect()
}

fn is_timely(board: &Board, item: Item) -> bool {
    let biters = board.biters();
    let is_bite_due = !biters.is_empty();
    let is_hunted = board.rats_within(odds::NEAR).iter().any(|rat| rat.smart && !rat.is_king());
    // What there is only one of is not worth spending on a lone guard.
    let is_cornered =
        biters.len() > 1 || biters.iter().any(|rat| rat.smart) || !board.kit.has(Item::Kitty);
    let is_wanted = match item {
        Item::Bag => board.cheese_in_reach(board.you).is_some(),
        Item::Plug => {
            !is_bite_due
                && !is_hunted
                && !board.is_beside_cheese(board.you)
                && advice::is_about_to_smell(board)
        }
        Item::Lid => is_hunted || biters.iter().any(|rat| rat.smart),
        Item::Mint => is_bite_due && is_cornered,
        Item::Baguette => is_cornered,
        Item::Kitty => true,
    };
    is_wanted && board.can_use(item)
}

/// A newcomer hears of each item when it is first of use.
fn teach(board: &Board, items: &[Item], out: &mut Narration) {
    if !items.is_empty() {
        out.say(Line::new("cheese-teach-act").detail(Detail::Newcomer));
    }
    for item in items {
        let lesson = Line::new(format!("cheese-teach-{}", item.as_ref()));
        out.say(lesson.with("lasting", board.mode.keeps_lid_up()).detail(Detail::Newcomer));
    }
}
