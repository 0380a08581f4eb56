//! "Learn the sounds": each cue with its name, one at a time.

use crate::engine::{Cue, Direction, Line, Offset, Sound};
use crate::games::{self, ROVING_SOUND};
use crate::session::dialogue::{Flow, Question};
use crate::session::parts::Parts;

/// How far off the sound is that shows what distance does.
const FAR: i32 = 8;

fn stops() -> impl Iterator<Item = (Cue, Line)> {
    let named = games::sounds().map(|it| (it.into(), Line::new(format!("sound-{}", it.name))));
    let placed = [
        (Direction::West.offset(), "tour-west"),
        (Direction::East.offset(), "tour-east"),
        (Direction::North.offset(), "tour-north"),
        (Direction::South.offset(), "tour-south"),
        (Offset { north: 0, east: FAR }, "tour-far"),
    ];
    let twice = |offset: Offset| if offset.distance() == 1 { offset + offset } else { offset };
    named.chain(placed.map(|(offset, id)| (ROVING_SOUND.from(twice(offset)), Line::new(id))))
}

pub fn start_tour(parts: &mut Parts) -> Flow {
    if !parts.profile.settings().plays_sound() {
        return parts.dialogue.refuse(Line::new("tour-needs-sound"));
    }
    parts.dialogue.ask(Line::new("tour-start"), Question::Tour(0));
    Flow::Next
}

pub fn show(parts: &mut Parts, index: usize) -> Flow {
    let settings = parts.profile.settings();
    let is_gentle = settings.register().gentle;
    let is_in_use = |sound: Sound| match sound == Sound::LISTENING {
        true => settings.capabilities.has_microphone,
        false => !(is_gentle && sound.startles()),
    };
    let mut stops = stops().filter(|(cue, _)| is_in_use(cue.sound)).skip(index);
    if let Some((cue, line)) = stops.next() {
        parts.dialogue.play(cue);
        parts.dialogue.say(line);
    }
    match stops.next() {
        Some(_) => parts.dialogue.question = Some(Question::Tour(index + 1)),
        None => parts.dialogue.say(Line::new("tour-done")),
    }
    Flow::Next
}
