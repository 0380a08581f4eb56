//! What each kind of room sounds like, from its floor, its traits and its landmark.

use super::contents::Landmark;
use super::kind::{Flooring, RoomKind, Trait};
use super::plan::Room;
use super::ways::House;
use crate::engine::ambience::{Echo, Layer, air, echo, hum, now_and_then};
use crate::engine::note::Timbre::{Bell, Flute, Noise, Reed, Tin, Wood};
use crate::engine::note::{Note, blown, struck};
use crate::engine::{Ambience, Cue, Sound, those};
use crate::games::sounds::{BIRDS, BREEZE, DRIP, TAP, TRICKLE};

const FRIDGE: Layer = hum(118.0).gain(0.35);
const TICKING: Layer = now_and_then(TICK, [1990, 2010], 0.01).gain(1.3);
/// In milliseconds: how long a landmark keeps still.
const STILLNESS: [u32; 2] = [7000, 18_000];
/// Any more would make a sound no duller to the ear.
const MOST_WALLS: u32 = 3;

const TICK: &[Note] = &[struck(Wood, 1900.0, 25), struck(Wood, 1500.0, 25).at(1000)];

impl Landmark {
    /// When it is touched.
    pub fn sound(self) -> Sound {
        const PIANO: &[Note] = &[struck(Reed, 233.0, 480), struck(Reed, 247.0, 420).at(40)];
        const CLOCK: &[Note] = &[struck(Bell, 392.0, 480), struck(Wood, 1900.0, 25).times(2, 240)];
        const CHINA: &[Note] = &[struck(Bell, 2350.0, 130).then(&[2790.0, 2490.0], 75)];
        const PIPES: &[Note] = &[struck(Tin, 165.0, 200).times(2, 250)];
        const HANGERS: &[Note] = &[struck(Tin, 930.0, 80).then(&[1010.0, 880.0, 980.0, 900.0], 85)];
        const LAMPSHADE: &[Note] = &[struck(Wood, 660.0, 45).times(7, 60).wobble(0.03)];
        const BOOKS: &[Note] = &[struck(Noise(1.5), 260.0, 90).then(&[210.0, 170.0], 150)];
        const TOYS: &[Note] = &[struck(Flute, 1568.0, 200).then(&[1319.0, 1047.0], 140)];
        const TOOLS: &[Note] = &[struck(Tin, 620.0, 120), struck(Tin, 1240.0, 300).at(160)];
        const PLANTS: &[Note] = &[blown(Noise(2.5), 1900.0, 460).bend(2900.0, 2100.0).wobble(0.15)];
        const BOTTLES: &[Note] = &[struck(Bell, 740.0, 110).then(&[1110.0, 830.0], 170)];
        let notes =
            [PIANO, CLOCK, CHINA, PIPES, HANGERS, LAMPSHADE, BOOKS, TOYS, TOOLS, PLANTS, BOTTLES];
        Sound::new("landmark", notes[self as usize])
    }
}

impl RoomKind {
    /// With nothing that needs power or daylight, and nothing that could be taken for a man.
    pub fn by_night(self) -> Ambience {
        let (tone, echo) = match self.floor() {
            Flooring::Carpet => (air(160.0, 1.4, 0.15), echo(9, 140, 900.0, 0.2)),
            Flooring::Wood => (air(290.0, 1.4, 0.15), echo(14, 380, 2200.0, 0.4)),
            Flooring::Stone => (air(500.0, 1.6, 0.15).gain(0.8), echo(23, 750, 2600.0, 0.5)),
            Flooring::Tile => (air(860.0, 1.8, 0.15).gain(0.6), echo(11, 600, 5000.0, 0.5)),
            Flooring::Grass => (air(2300.0, 1.5, 0.5).gain(0.5), echo(60, 200, 1500.0, 0.2)),
        };
        let echo = match (self.has(Trait::Outdoors), self.has(Trait::Closet)) {
            (true, _) => Echo { size: 60, length: 200, ..echo },
            (_, true) => Echo { size: echo.size / 2, length: echo.length / 2, ..echo },
            _ => echo,
        };
        let own = [
            (TRICKLE, self.has(Trait::Water)),
            (TAP, self.has(Trait::Water)),
            (DRIP, self.has(Trait::Water)),
            (BREEZE.gain(0.4), self.has(Trait::Outdoors)),
            (TICKING, self.landmark() == Landmark::Clock),
        ];
        Ambience::new(&[tone], echo).with(&those(own))
    }

    pub fn by_day(self) -> Ambience {
        let is_outdoors = self.has(Trait::Outdoors);
        let stirring = now_and_then(self.landmark().sound().notes, STILLNESS, 0.1);
        self.by_night().with(&those([
            (BIRDS.gain(if is_outdoors { 1.5 } else { 0.5 }), self.has(Trait::Daylight)),
            (FRIDGE, self.has(Trait::Food) && !is_outdoors),
            (stirring.gain(0.8), self.landmark() != Landmark::Clock),
        ]))
    }
}

impl House {
    /// A sound from beyond one of a room's doors. `rooms` is how far off it is.
    pub fn carry(&self, sound: Sound, here: Room, door: Room, rooms: u32) -> Cue {
        let from = self.direction(here, door).map(|way| way.times(rooms.cast_signed()));
        let storey = self[door].storey.cmp(&self[here].storey);
        sound.from(from.unwrap_or_default()).through(rooms.min(MOST_WALLS)).on(storey)
    }

    /// Steps on the floor beyond a door.
    pub fn doorway(&self, here: Room, door: Room) -> Cue {
        self.carry(self[door].kind.floor().steps(), here, door, 1)
    }
}
