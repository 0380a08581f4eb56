//! A round in play, and the order of its turns: move and smell, rats, action, bites.

use std::collections::BTreeSet;

use super::{Action, Board, Danger, Event, Item, Name, Phase, Refusal, Square, Upgrade, odds};
use crate::engine::Dice;

/// All that the player may know is on the board, so whatever is given only the board
/// cannot let a secret slip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub board: Board,
    /// Smart rats that the board shows as not-so-smart.
    pub disguised: BTreeSet<Name>,
    /// One guard's name for each cheese that is still to come.
    pub guards_due: Vec<Name>,
    pub dice: Dice,
}

impl Board {
    /// Whether this is a time for that sort of action at all.
    pub fn check_turn(&self, action: Action) -> Result<(), Refusal> {
        match action {
            _ if self.outcome().is_some() => Err(Refusal::Over),
            Action::Choose(_) => Ok(()),
            _ if self.is_between_districts() => Err(Refusal::MustChoose),
            _ => Ok(()),
        }
    }

    /// Whether the action is possible and, if it makes the player's next move, where that ends.
    pub fn check(&self, action: Action) -> Result<Option<Square>, Refusal> {
        self.check_turn(action)?;
        let staying = (self.phase == Phase::Move).then_some(self.you);
        match action {
            Action::Move(by) => self.check_move(self.you.shifted(by)).map(Some),
            Action::Flee => Danger::on(self).refuge().map(Some),
            Action::Go(goal) => self.check_go(goal).map(Some),
            Action::Linger(_) => Ok(Some(self.you)),
            Action::Wait => Ok(staying),
            Action::Use(item) => self.check_use(item, None).map(|_| staying),
            Action::ThrowAt(name) => self.check_use(Item::Kitty, Some(name)).map(|_| staying),
            Action::Choose(upgrade) => self.check_choose(upgrade).map(|_| None),
        }
    }
}

impl Round {
    /// A refusal changes nothing, the dice included.
    pub fn play(&mut self, action: Action) -> Result<Vec<Event>, Refusal> {
        let you = self.board.you;
        let to = match action {
            // A walk plots its own course, which is too slow to do twice.
            Action::Go(_) => self.board.check_turn(action).map(|()| you)?,
            _ => self.board.check(action)?.unwrap_or(you),
        };
        let mut events = Vec::new();
        match action {
            Action::Choose(upgrade) => return self.choose(upgrade),
            Action::Move(by) => self.step(to, Event::Stepped(by), &mut events),
            Action::Flee => self.step(to, Event::Fled(you.offset_to(to)), &mut events),
            Action::Go(goal) => self.travel(goal, &mut events)?,
            Action::Linger(turns) => self.linger(turns, &mut events),
            Action::Use(item) => self.act(item, None, &mut events),
            Action::ThrowAt(name) => self.act(Item::Kitty, Some(name), &mut events),
            Action::Wait => match self.board.phase {
                Phase::Move => self.move_to(you, &mut events),
                Phase::Act => self.end_turn(&mut events),
            },
        }
        Ok(events)
    }

    /// A single move, with the event that tells of it unless it goes nowhere.
    fn step(&mut self, to: Square, news: Event, events: &mut Vec<Event>) {
        if self.come_to_move(events) {
            events.extend((to != self.board.you).then_some(news));
            self.move_to(to, events);
        }
    }

    /// Whether play has stopped in this town.
    pub(super) fn is_over(&self) -> bool {
        self.board.health == 0 || self.board.cheese.is_empty()
    }

    /// Passes the action step, if it is that step. False if the player did not live through it.
    pub(super) fn come_to_move(&mut self, events: &mut Vec<Event>) -> bool {
        if self.board.phase == Phase::Act {
            self.end_turn(events);
        }
        !self.is_over()
    }

    /// Steps 1 and 2. A stun runs on to the end of the turn.
    pub(super) fn move_to(&mut self, square: Square, events: &mut Vec<Event>) {
        let has_moved = square != self.board.you;
        if has_moved {
            let is_loud = self.board.you.distance(square) > odds::TIPTOE;
            self.board.you = square;
            events.push(Event::Moved);
            events.extend((is_loud && self.board.make_noise(square)).then_some(Event::Overheard));
        }
        self.pick_up(has_moved, events);
        let stunned = self.smell(events);
        self.move_rats(events);
        self.board.phase = Phase::Act;
        if stunned {
            self.end_turn(events);
        }
    }

    fn smell(&mut self, events: &mut Vec<Event>) -> bool {
        let mut stunned = false;
        if self.board.smells(self.board.you) {
            stunned = self.dice.chance(self.board.stun_chance());
            events.push(Event::Smelled { stunned, plugged: self.board.plugged });
        }
        self.board.plugged &= self.board.has(Upgrade::Peg);
        stunned
    }

    /// Step 3, after staying put if it is still the move step.
    fn act(&mut self, item: Item, target: Option<Name>, events: &mut Vec<Event>) {
        if self.board.phase == Phase::Move {
            self.move_to(self.board.you, events);
            let is_stun = |event: &Event| matches!(event, Event::Smelled { stunned: true, .. });
            if let Some(stun) = events.iter().position(is_stun) {
                return events.insert(stun + 1, Event::Fumbled);
            }
        }
        let rats = self.board.rats.len();
        match self.board.check_use(item, target) {
            Ok(rat) => self.use_item(item, rat, events),
            Err(refusal) => return events.push(Event::Spoiled(refusal)),
        }
        let has_felled = self.board.rats.len() < rats && !self.is_over();
        if has_felled && self.board.has(Upgrade::Espresso) {
            events.push(Event::Helped(Upgrade::Espresso));
        } else {
            self.end_turn(events);
        }
    }

    /// Step 4, and whatever turns up before the next turn.
    fn end_turn(&mut self, events: &mut Vec<Event>) {
        self.suffer_bites(events);
        if self.is_over() {
            return;
        }
        self.board.shielded &= self.board.mode.keeps_lid_up();
        if !self.guards_due.is_empty() && self.dice.chance(odds::NEW_CHEESE) {
            events.extend(self.deliver_cheese());
        }
        self.board.turn = self.board.turn.saturating_add(1);
        self.board.phase = Phase::Move;
    }
}
