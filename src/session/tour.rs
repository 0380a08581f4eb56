//! "Learn the sounds": each cue with its name, one at a time.

use strum::VariantArray;

use super::question::Question;
use super::{Flow, Session};
use crate::engine::{Cue, Direction, Line, Offset, Sound, Tone};

/// How far off the rat is that shows what distance does.
const FAR: i32 = 8;

fn stops() -> impl Iterator<Item = (Cue, Line)> {
    let named =
        Sound::VARIANTS.iter().map(|&s| (s.into(), Line::new(format!("sound-{}", s.as_ref()))));
    let placed = [
        (Direction::West.offset(), "tour-west"),
        (Direction::East.offset(), "tour-east"),
        (Direction::North.offset(), "tour-north"),
        (Direction::South.offset(), "tour-south"),
        (Offset { north: 0, east: FAR }, "tour-far"),
    ];
    let twice = |offset: Offset| if offset.distance() == 1 { offset + offset } else { offset };
    named.chain(placed.map(|(offset, id)| (Sound::Rat.from(twice(offset)), Line::new(id))))
}

impl Session {
    pub(super) fn start_tour(&mut self) -> Flow {
        if !self.settings.plays_sound() {
            return self.refuse(Line::new("tour-needs-sound"));
        }
        self.say(Line::new("tour-start").tone(Tone::Prompt));
        self.question = Some(Question::Tour(0));
        Flow::Next
    }

    pub(super) fn tour(&mut self, index: usize) -> Flow {
        let is_gentle = self.settings.register().gentle;
        let mut stops = stops().filter(|(cue, _)| !(is_gentle && cue.sound.startles())).skip(index);
        if let Some((cue, line)) = stops.next() {
            self.out.play(cue);
            self.say(line);
        }
        match stops.next() {
            Some(_) => self.question = Some(Question::Tour(index + 1)),
            None => self.say(Line::new("tour-done")),
        }
        Flow::Next
    }
}
