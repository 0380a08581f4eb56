//! Walks and waits that span turns, and stop for a reason.

use super::{
    Board, Danger, Decree, Event, Goal, Halt, Item, Name, Refusal, Round, Routes, Square, Thing,
    odds,
};

const LONGEST_WAIT: u32 = 20;

/// The way to a goal.
struct Course {
    end: Square,
    ways: Routes,
    /// How near counts as there: beside a cheese, or on anything else.
    slack: u32,
}

impl Course {
    fn is_done(&self, at: Square) -> bool {
        self.ways.rank(at) <= self.slack
    }

    /// The move that gains most, of those that are `allowed`.
    fn leg(&self, board: &Board, allowed: impl Fn(Square) -> bool) -> Option<Square> {
        let gains = |to| self.ways.rank(to) < self.ways.rank(board.you);
        let legs = board.moves().into_iter().filter(|&to| gains(to) && allowed(to));
        legs.min_by_key(|&to| (self.ways.rank(to), to.blocks(self.end), to.blocks(board.you)))
    }

    fn fresh_leg(&self, board: &Board) -> Option<Square> {
        self.leg(board, |to| !board.smells(to))
    }

    fn safe_leg(&self, board: &Board) -> Option<Square> {
        let danger = Danger::on(board);
        self.leg(board, |to| danger.is_safe(to))
    }

    /// Only a first leg takes a risk: when nothing safe gains ground, or with noseplugs in.
    fn first_leg(&self, board: &Board) -> Option<Square> {
        let dash = self.leg(board, |to| board.plugged && self.is_done(to));
        dash.or_else(|| self.safe_leg(board))
            .or_else(|| self.fresh_leg(board))
            .or_else(|| self.leg(board, |_| true))
    }

    /// `known` are the rats that were already after the player when the walk began.
    fn next_leg(&self, board: &Board, known: &[Name]) -> Result<Square, Halt> {
        let is_new_threat = board.pursuers().iter().any(|name| !known.contains(name));
        let is_in_range = board.rats_within(board.throw_range()).iter().any(|rat| rat.fleeing == 0);
        if self.is_done(board.you) {
            Err(Halt::Arrived)
        } else if board.smells(board.you) {
            Err(Halt::InSmell)
        } else if is_new_threat || is_in_range || board.is_forewarned() {
            Err(Halt::Rat)
        } else if let Some(leg) = self.safe_leg(board) {
            Ok(leg)
        } else if self.fresh_leg(board).is_none() && self.leg(board, |_| true).is_some() {
            Err(Halt::BeforeSmell)
        } else {
            Err(Halt::Rat)
        }
    }
}

impl Board {
    /// Where a walk to this goal would end its first move.
    pub fn check_go(&self, goal: Goal) -> Result<Square, Refusal> {
        self.course(goal)?.first_leg(self).ok_or(Refusal::HemmedIn)
    }

    /// The nearest supply of this kind, or of any kind, that the kit has room for.
    pub fn nearest_supply(&self, kind: Option<Item>) -> Result<Square, Refusal> {
        let mut supplies = self.supplies.clone();
        supplies.retain(|supply| kind.is_none_or(|kind| supply.kind == kind));
        if supplies.is_empty() {
            return Err(Refusal::NoSupply(kind));
        }
        supplies.retain(|supply| self.kit.room_for(supply.kind) > 0);
        let walk = std::cell::LazyCell::new(|| self.walk());
        let places = supplies.iter().map(|supply| supply.at);
        places.min_by_key(|&at| (walk.rank(at), self.nearness(at))).ok_or(Refusal::KitFull(kind))
    }

    pub fn square_of(&self, goal: Goal) -> Result<Square, Refusal> {
        match goal {
            Goal::Cheese => self.nearest_cheese(&self.walk()).ok_or(Refusal::Over),
            Goal::Landmark(landmark) => {
                self.site(landmark).ok_or(Refusal::NoSuchLandmark(landmark))
            }
            Goal::Supply(kind) => self.nearest_supply(kind),
            Goal::Square(square) => Ok(square),
        }
    }

    fn course(&self, goal: Goal) -> Result<Course, Refusal> {
        let end = self.square_of(goal)?;
        let end = if goal == Goal::Cheese { self.upwind_of(end).unwrap_or(end) } else { end };
        let slack = match self.obstacle_at(end) {
            None => 0,
            Some(Thing::Cheese | Thing::Rat(_)) => 1,
            Some(by) => return Err(Refusal::Occupied { by, at: end }),
        };
        let course = Course { end, ways: self.ways_to([end]), slack };
        if course.is_done(self.you) { Err(Refusal::AlreadyThere(goal)) } else { Ok(course) }
    }

    /// The rats that are after the player, and near.
    fn pursuers(&self) -> Vec<Name> {
        let near = self.rats_within(odds::NEAR).into_iter();
        near.filter(|&rat| self.is_hunting(rat)).map(|rat| rat.name).collect()
    }

    /// Whether the rats' next move has been announced, which the player must get to hear.
    fn is_forewarned(&self) -> bool {
        self.emerging_rat().is_some() || self.decree().is_some_and(|decree| decree != Decree::Sit)
    }
}

impl Round {
    pub(super) fn travel(&mut self, goal: Goal, events: &mut Vec<Event>) -> Result<(), Refusal> {
        let course = self.board.course(goal)?;
        let mut leg = course.first_leg(&self.board).ok_or(Refusal::HemmedIn)?;
        let (start, known, cheese) =
            (self.board.you, self.board.pursuers(), self.board.cheese.len());
        if !self.come_to_move(events) || self.board.cheese.len() > cheese {
            return Ok(());
        }
        let summary_at = events.len();
        // Every leg gains ground, so this ends.
        let halt = loop {
            self.move_to(leg, events);
            leg = match course.next_leg(&self.board, &known) {
                Ok(next) => next,
                Err(halt) => break halt,
            };
            self.come_to_move(events);
            if self.board.cheese.len() > cheese {
                break Halt::NewCheese;
            }
        };
        events.insert(summary_at, Event::Travelled { by: start.offset_to(self.board.you), halt });
        Ok(())
    }

    pub(super) fn linger(&mut self, wanted: u32, events: &mut Vec<Event>) {
        let cheese = self.board.cheese.len();
        let is_calm = |board: &Board| {
            Danger::on(board).is_safe(board.you)
                && !board.is_forewarned()
                && board.rats_within(odds::THROW_RANGE).is_empty()
        };
        let (wanted, mut turns) = (wanted.clamp(1, LONGEST_WAIT), 0);
        while turns < wanted && (turns == 0 || is_calm(&self.board)) && self.come_to_move(events) {
            if self.board.cheese.len() > cheese {
                break;
            }
            self.move_to(self.board.you, events);
            turns += 1;
        }
        if turns > 0 {
            events.insert(0, Event::Lingered { turns, is_cut_short: turns < wanted });
        }
    }
}
