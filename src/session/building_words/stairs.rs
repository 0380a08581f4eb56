//! A staircase or a storey that a list speaks of by itself, and the rooms that it leads to.

use crate::games::house::{Level, Mention, RoomKind, Spot, Told};

#[derive(Clone, Copy)]
pub struct Flight {
    level: Level,
    /// Where it starts from.
    spot: Spot,
    /// Otherwise it is a storey, and holds for the rest of the list.
    is_stairs: bool,
    /// Whether the next room is at its end, whatever its kind.
    pub is_aimed: bool,
    /// Whether it has led to a room yet.
    pub is_used: bool,
}

impl Flight {
    /// `earlier` is one that these words go on with, as in "stairs that go up".
    pub fn new(level: Level, is_stairs: bool, spot: Spot, earlier: Option<Self>) -> Self {
        let is_stairs = is_stairs || earlier.is_some_and(|it| it.is_stairs);
        let level = match level {
            Level::Upstairs if is_stairs => Level::Rise(1),
            Level::Downstairs if is_stairs => Level::Rise(-1),
            Level::Stairs => earlier.map_or(level, |it| it.level),
            _ => level,
        };
        Self { level, spot, is_stairs, is_aimed: true, is_used: false }
    }

    /// "Stairs from the hall".
    pub fn start_from(&mut self, spot: Spot) {
        self.spot = if self.is_used { self.spot } else { spot };
    }

    pub fn awaits_room(&self) -> bool {
        self.is_stairs && !self.is_used
    }

    /// After "stairs and", the list goes on downstairs. After "stairs to a study and", upstairs.
    pub fn part(&mut self, is_and: bool) {
        self.is_aimed &= !self.is_stairs || self.is_used && is_and;
    }

    pub fn reaches(&self, room: &Mention) -> bool {
        self.is_aimed || !self.is_used && is_at_stairs(room.kind)
    }

    /// Puts the room at its end. Nothing is left of stairs that have come to a landing.
    pub fn lead_to(self, Told { room, spot }: &mut Told) -> Option<Self> {
        let tells_way = self.is_stairs && self.level != Level::Stairs;
        room.level = room.level.filter(|_| !tells_way).or(Some(self.level));
        if !self.is_used {
            *spot = self.spot;
        }
        if !self.is_stairs && *spot == Spot::Here {
            *spot = Spot::Storey;
        }
        let is_landing = self.is_stairs && is_at_stairs(room.kind);
        (!is_landing).then_some(Self { is_used: true, ..self })
    }

    /// Stairs that lead to no named room lead to a landing.
    pub fn landing(self) -> Option<Told> {
        let room = Mention { level: Some(self.level), ..Mention::of(RoomKind::Hallway, "") };
        (!self.is_used).then_some(Told { room, spot: self.spot })
    }
}

/// Whether stairs are apt to end in such a room.
pub fn is_at_stairs(kind: RoomKind) -> bool {
    matches!(kind, RoomKind::Hallway | RoomKind::Attic | RoomKind::Cellar)
}
