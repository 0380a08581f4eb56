//! The wind, the drains and the night.

use super::{Action, Board, Event, Rat, Round, Square, Thing, Twist, Upgrade, odds};
use crate::engine::{Direction, Offset};

impl Board {
    /// The side that it blows from.
    pub(super) fn wind(&self) -> Option<Direction> {
        if let Some(Twist::Wind(from)) = self.quest.twist { Some(from) } else { None }
    }

    /// How far from each cheese the middle of its smell lies.
    pub(super) fn drift(&self) -> Offset {
        self.wind().map(|from| from.times(-odds::SMELL_RANGE.cast_signed())).unwrap_or_default()
    }

    /// The nearest free square that is next to this cheese and yet out of the smell.
    pub(super) fn upwind_of(&self, cheese: Square) -> Option<Square> {
        let fresh =
            cheese.around(1).filter(|&at| !self.smells(at) && self.obstacle_at(at).is_none());
        fresh.min_by_key(|&at| self.nearness(at))
    }

    pub fn is_night(&self) -> bool {
        matches!(self.quest.twist, Some(Twist::Night(_)))
    }

    /// Whether a walk is sure not to be heard.
    pub fn is_quiet(&self, walk: Action) -> bool {
        !self.is_night() || matches!(walk, Action::Move(by) if by.distance() <= odds::TIPTOE)
    }

    /// Where the rats take the player to be.
    pub(super) fn quarry(&self) -> Option<Square> {
        if let Some(Twist::Night(noise)) = self.quest.twist { noise } else { Some(self.you) }
    }

    /// Whether a rat would go for a player whom it took to be on this square.
    pub(super) fn would_hunt(&self, rat: Rat, square: Square) -> bool {
        let senses = if self.is_night() { odds::DIM_HEARING } else { odds::DIM_SIGHT };
        let range = if self.has(Upgrade::Slippers) { 1 } else { senses };
        rat.fleeing == 0 && (rat.smart || rat.at.distance(square) <= range)
    }

    pub fn is_hunting(&self, rat: Rat) -> bool {
        self.quarry().is_some_and(|square| self.would_hunt(rat, square))
    }

    /// Whether anyone was listening.
    pub(super) fn make_noise(&mut self, at: Square) -> bool {
        let Some(Twist::Night(noise)) = &mut self.quest.twist else { return false };
        *noise = Some(at);
        !self.rats.is_empty()
    }

    /// Empty, but for the player, who may have moved by the time that it matters.
    pub(super) fn is_vacant(&self, square: Square) -> bool {
        let mut others = self.things().filter(|&(_, thing)| thing != Thing::You);
        self.is_empty(square) || square == self.you && others.all(|(at, _)| at != square)
    }

    /// The rat that comes out in the rats' next move, unless the player is standing there.
    pub fn emerging_rat(&self) -> Option<Rat> {
        let name = *self.quest.lurkers.last()?;
        match self.quest.twist? {
            Twist::Drains(rattling) => self
                .site(rattling?)
                .filter(|&at| self.is_vacant(at))
                .map(|at| Rat::new(name, at, true)),
            _ => self.courtier_post().map(|at| Rat::new(name, at, false)),
        }
    }
}

impl Round {
    /// Coming out is the rat's whole move. One that is stood on gives up for good.
    pub(super) fn let_in(&mut self, emerging: Rat, events: &mut Vec<Event>) {
        self.board.quest.lurkers.pop();
        if emerging.at == self.board.you {
            events.push(Event::StoodOn(emerging.name));
        } else {
            self.board.rats.push(emerging);
            events.push(Event::CameOut(emerging));
        }
    }

    /// Every few turns, the drain nearest to the player gives a turn's warning.
    pub(super) fn rattle_drains(&mut self) {
        let board = &mut self.board;
        if let Some(Twist::Drains(_)) = board.quest.twist {
            let is_due = board.turn.is_multiple_of(odds::DRAIN_TURNS);
            let free = board.quest.sites.iter().filter(|site| is_due && board.is_vacant(site.at));
            let nearest = free.min_by_key(|site| board.nearness(site.at));
            let rattling = nearest.filter(|_| !board.quest.lurkers.is_empty());
            board.quest.twist = Some(Twist::Drains(rattling.map(|site| site.landmark)));
        }
    }
}
