//! A puzzle in play: the town's actions, carried out by the rules with no dice.

use itertools::Itertools;
use strum::VariantArray;

use super::super::rules::{
    Action, Board, Goal, Item, Kit, Mode, Name, Phase, Quest, Rat, Refusal, Square, Supply, Thing,
    Town,
};
use super::rules::{Cell, NAMES, Position, Runner, Runners, Start, Use, Yard};
use crate::engine::{Offset, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Nothing, for one that was made from a seed.
    pub level: Option<u32>,
    pub par: u32,
    pub yard: Yard,
    pub position: Position,
    pub turn: u32,
    pub is_bitten: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Moved(Offset),
    Found(Item),
    Stunned,
    /// With the rats that it reached.
    Used(Item, Vec<Name>),
    LidBitten(Vec<Name>),
    Bitten(Vec<Name>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    AsInTown(Refusal),
    Landing(Name),
    /// Moving on would pass up the last chance to stop a bite.
    Bite(Vec<Name>),
    /// The move ends where nothing could stop a bite.
    BiteThere(Vec<Name>),
    Stun,
    Plugged,
}

pub fn names(slots: impl Iterator<Item = usize>) -> Vec<Name> {
    slots.map(|slot| NAMES[slot]).collect()
}

pub fn rats(runners: &Runners) -> impl Iterator<Item = Rat> {
    NAMES.into_iter().zip(runners).filter_map(|(name, runner)| {
        let Runner { at, is_smart, fleeing } = (*runner)?;
        Some(Rat { name, at: at.square(), smart: is_smart, fleeing: fleeing.into() })
    })
}

impl Puzzle {
    pub fn new(level: Option<u32>, (start, par): (Start, u32)) -> Self {
        let position = Position::at(&start);
        Self { level, par, yard: start.yard, position, turn: 1, is_bitten: false }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let is_lost = self.is_bitten || self.position.is_short_of_plugs(&self.yard);
        is_lost.then_some(Outcome::Lost).or(self.position.cheese.is_empty().then_some(Outcome::Won))
    }

    /// As a town, for all that is read and told alike in both.
    pub fn board(&self) -> Board {
        let Self { yard, position, .. } = self;
        let mut kit = Kit::default();
        Item::VARIANTS.iter().for_each(|item| _ = kit.take(*item, position.count(*item)));
        let supply = |(kind, at): (Item, Cell)| Supply { kind, at: at.square(), count: 1 };
        Board {
            mode: Mode::Normal,
            town: Town { size: yard.size, houses: yard.houses() },
            turn: self.turn,
            phase: position.phase,
            you: position.you.square(),
            health: (!self.is_bitten).into(),
            kit,
            plugged: position.is_plugged,
            shielded: position.is_shielded,
            cheese: position.cheese.cells().map(Cell::square).collect(),
            rats: rats(&position.rats).collect(),
            supplies: position.supplies(yard).map(supply).collect(),
            quest: Quest::default(),
        }
    }

    /// Where the rats will be after the next move.
    pub fn landings(&self) -> Runners {
        self.position.landings(&self.yard)
    }

    /// The items that the prompt names.
    pub fn prompted(&self) -> Vec<Item> {
        let is_asked = self.position.phase == Phase::Act && self.outcome().is_none();
        let timely = self.position.timely(&self.yard).into_iter().filter(|_| is_asked);
        timely.map(Use::item).dedup().collect()
    }

    /// The puzzle after an action, with what happened.
    pub fn after(&self, action: Action) -> Result<(Self, Vec<Event>), Obstacle> {
        let (mut next, mut events, you) = (self.clone(), Vec::new(), self.position.you);
        match action {
            _ if self.outcome().is_some() => return Err(Obstacle::AsInTown(Refusal::Over)),
            Action::Choose(upgrade) => {
                return Err(Obstacle::AsInTown(Refusal::NotOffered(upgrade)));
            }
            Action::Wait | Action::Linger(_) => {
                if self.position.phase == Phase::Act {
                    next.end_turn(&mut events);
                }
                // With no item prompted, the player was asked for a move.
                if self.prompted().is_empty() && !next.is_bitten {
                    next.step(you, &mut events);
                }
            }
            Action::Use(item) => next.act(item, None, &mut events)?,
            Action::ThrowAt(name) => next.act(Item::Kitty, Some(name), &mut events)?,
            Action::Move(_) | Action::Go(_) | Action::Flee => {
                if self.position.phase == Phase::Act {
                    next.end_turn(&mut events);
                }
                if next.is_bitten {
                    return Err(Obstacle::Bite(names(self.position.biters())));
                }
                next.step(next.destination(action)?, &mut events);
                if next.is_bitten {
                    return Err(Obstacle::BiteThere(names(next.position.biters())));
                }
            }
        }
        Ok((next, events))
    }

    fn destination(&self, action: Action) -> Result<Cell, Obstacle> {
        let (Self { yard, position, .. }, board, landings) = (self, self.board(), self.landings());
        let moves = position.moves(yard, &landings);
        let cell = |square: Square| Cell::of(square).ok_or(Refusal::HemmedIn);
        let to = match action {
            Action::Move(by) => board.check_move(board.you.shifted(by)).and_then(cell),
            Action::Go(goal) => self.approach(&board, goal),
            _ => {
                let gap = |to: &Cell| landings.iter().flatten().map(|it| it.at.distance(*to)).min();
                let safest = moves.cells().max_by_key(|to| (!position.smell().has(*to), gap(to)));
                safest.filter(|_| !board.rats.is_empty()).ok_or(Refusal::NoRats)
            }
        };
        let to = to.map_err(Obstacle::AsInTown)?;
        let lander = rats(&landings).find(|rat| rat.at == to.square());
        lander.map_or(Ok(to), |rat| Err(Obstacle::Landing(rat.name)))
    }

    /// A walk is only ever one move, as each turn needs thought.
    fn approach(&self, board: &Board, goal: Goal) -> Result<Cell, Refusal> {
        let Self { yard, position, .. } = self;
        let squares = match goal {
            Goal::Cheese => position.cheese.within(1),
            _ => {
                let square = board.square_of(goal)?;
                let beyond = Refusal::Occupied { by: Thing::Edge, at: square };
                Cell::of(square).filter(|_| board.town.contains(square)).ok_or(beyond)?.alone()
            }
        };
        let is_there = squares.has(position.you);
        // Only the cheese is worth stopping short of the smell for.
        let at_once = (position.moves(yard, &self.landings()) & squares).cells().next();
        let to = at_once.filter(|_| goal != Goal::Cheese).or(position.toward(yard, squares));
        let to = to.filter(|_| !is_there);
        to.ok_or(if is_there { Refusal::AlreadyThere(goal) } else { Refusal::HemmedIn })
    }

    /// With nothing to use that leaves the player unbitten, the turn runs on to its end.
    fn step(&mut self, to: Cell, events: &mut Vec<Event>) {
        let (landings, before) = (self.landings(), self.position);
        events.push(Event::Moved(before.you.square().offset_to(to.square())));
        let is_stunned = self.position.move_to(&self.yard, landings, to);
        let found = before.supplies(&self.yard).filter(|(_, at)| *at == to);
        events.extend(
            found.map(|(item, _)| Event::Found(item)).chain(is_stunned.then_some(Event::Stunned)),
        );
        if is_stunned || !self.position.has_way_to_act() {
            self.end_turn(events);
        }
    }

    /// After staying put, if it is still the move step.
    fn act(
        &mut self,
        item: Item,
        target: Option<Name>,
        events: &mut Vec<Event>,
    ) -> Result<(), Obstacle> {
        if self.position.phase == Phase::Move {
            if item == Item::Plug && self.position.is_plugged {
                return Err(Obstacle::Plugged);
            }
            let (landings, you) = (self.landings(), self.position.you);
            let is_held = self.position.count(item) > 0;
            if self.position.move_to(&self.yard, landings, you) && is_held {
                return Err(Obstacle::Stun);
            }
        }
        let rat = self.board().check_use(item, target).map_err(Obstacle::AsInTown)?;
        let slot = rat.and_then(|rat| NAMES.iter().position(|name| *name == rat.name));
        let using = slot.filter(|_| item == Item::Kitty).map_or(Use::Item(item), Use::Throw);
        let before = self.position;
        self.position = before.after(using).ok_or(Obstacle::AsInTown(Refusal::NoRats))?;
        let reached =
            (0..NAMES.len()).filter(|slot| before.rats[*slot] != self.position.rats[*slot]);
        events.push(Event::Used(item, names(reached)));
        self.end_turn(events);
        Ok(())
    }

    fn end_turn(&mut self, events: &mut Vec<Event>) {
        let biters = names(self.position.biters());
        match self.position.after_bites() {
            Some(next) => {
                events.extend((!biters.is_empty()).then_some(Event::LidBitten(biters)));
                self.position = next;
                self.turn = self.turn.saturating_add((!next.cheese.is_empty()).into());
            }
            None => {
                self.is_bitten = true;
                events.push(Event::Bitten(biters));
            }
        }
    }
}
