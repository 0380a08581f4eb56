//! "Learn the sounds": those of the game on the table, and then how a sound tells where it is.

use std::cmp::Ordering;

use crate::engine::{Cue, Direction, Line, Sound};
use crate::games::{MUFFLED_SOUND, ROVING_SOUND};
use crate::session::dialogue::{Flow, Question};
use crate::session::parts::Parts;

/// In squares or rooms.
const NEAR: i32 = 2;
const FAR: i32 = 8;
const WALLS: u32 = 3;

fn stops(Parts { table, profile, .. }: &Parts) -> Vec<(Vec<Cue>, Line)> {
    let own =
        table.game().into_iter().flat_map(|game| game.sounds.iter().chain([&game.motifs.win]));
    let settings = profile.settings();
    let listening = settings.capabilities.has_microphone.then_some(Sound::LISTENING);
    let sounds = own.copied().chain([Sound::REFUSAL, Sound::HEARTBEAT]).chain(listening);
    let named = sounds.map(|it| (vec![it.into()], Line::new(format!("sound-{}", it.name))));
    let (roving, muffled) =
        (|way: Direction, far| ROVING_SOUND.from(way.times(far)), Cue::from(MUFFLED_SOUND));
    let placed = [
        ([roving(Direction::West, NEAR), roving(Direction::East, NEAR)], "tour-sides"),
        ([roving(Direction::North, NEAR), roving(Direction::South, NEAR)], "tour-pitch"),
        ([roving(Direction::East, 1), roving(Direction::East, FAR)], "tour-far"),
        ([muffled, muffled.through(WALLS)], "tour-walls"),
        ([muffled.on(Ordering::Greater), muffled.on(Ordering::Less)], "tour-storeys"),
    ];
    let all = named.chain(placed.map(|(cues, id)| (cues.to_vec(), Line::new(id))));
    all.filter(|(cues, _)| settings.plays(&cues[0])).collect()
}

pub fn start_tour(parts: &mut Parts) -> Flow {
    if !parts.profile.settings().plays_sound() {
        return parts.dialogue.refuse(Line::new("tour-needs-sound"));
    }
    parts.dialogue.ask(Line::new("tour-start"), Question::Tour(0));
    Flow::Next
}

pub fn show(parts: &mut Parts, index: usize) -> Flow {
    let mut stops = stops(parts).into_iter().skip(index);
    if let Some((cues, line)) = stops.next() {
        cues.into_iter().for_each(|cue| parts.dialogue.play(cue));
        parts.dialogue.say(line);
    }
    match stops.next() {
        Some(_) => parts.dialogue.question = Some(Question::Tour(index + 1)),
        None => parts.dialogue.say(Line::new("tour-done")),
    }
    Flow::Next
}
