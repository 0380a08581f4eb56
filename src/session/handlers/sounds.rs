//! "Learn the sounds": each cue with its name, one at a time.

use crate::engine::{Cue, Direction, Line, Offset, Sound};
use crate::games::{self, ROVING_SOUND};
use crate::profile::Settings;
use crate::session::dialogue::{Dialogue, Flow, Question};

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

pub fn start_tour(settings: &Settings, dialogue: &mut Dialogue) -> Flow {
    if !settings.plays_sound() {
        return dialogue.refuse(Line::new("tour-needs-sound"));
    }
    dialogue.ask(Line::new("tour-start"), Question::Tour(0));
    Flow::Next
}

pub fn show(settings: &Settings, dialogue: &mut Dialogue, index: usize) {
    let is_gentle = settings.register().gentle;
    let is_in_use = |sound: Sound| match sound == Sound::LISTENING {
        true => settings.capabilities.has_microphone,
        false => !(is_gentle && sound.startles()),
    };
    let mut stops = stops().filter(|(cue, _)| is_in_use(cue.sound)).skip(index);
    if let Some((cue, line)) = stops.next() {
        dialogue.play(cue);
        dialogue.say(line);
    }
    match stops.next() {
        Some(_) => dialogue.question = Some(Question::Tour(index + 1)),
        None => dialogue.say(Line::new("tour-done")),
    }
}
