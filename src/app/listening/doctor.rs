//! The doctor's test of the microphone: its level, and what it hears.

use super::live::no_microphone;
use super::recorded;
use super::supply::Supply;
use crate::app::listener::Shelf;
use crate::engine::Line;
use crate::frontend::options::Listening;
use crate::platform::listening::{Cutter, Orders, frames_in, microphone, peak_level};
use crate::profile::quote;
use crate::session::Session;

const PATIENCE: usize = frames_in(6000);
/// In decibels below full.
const FAINT: u32 = 40;
const LOUD: u32 = 5;

/// Whether all is well. A player who did not ask for listening is only told what is amiss.
pub fn examine(
    wanted: Option<&Listening>,
    shelf: &Shelf,
    session: &Session,
    tell: impl Fn(&Line),
) -> bool {
    let heard = hear(wanted.unwrap_or(&Listening::Microphone), shelf, session, &tell);
    let (Ok(line) | Err(line)) = &heard;
    tell(line);
    heard.is_ok() || wanted.is_none()
}

fn hear(
    source: &Listening,
    shelf: &Shelf,
    session: &Session,
    tell: impl Fn(&Line),
) -> Result<Line, Line> {
    let mut cutter = match source {
        Listening::Recording(file) => recorded::open(file)?,
        Listening::Microphone => {
            let open = || microphone::open().map_err(|_| no_microphone());
            // It is opened again afterwards, so that it does not hear this.
            open()?;
            tell(&Line::new("doctor-say-something"));
            Cutter::new(open()?)
        }
    };
    let orders = Orders::of(session);
    let sound = cutter.next(orders.manners.pause(), PATIENCE).map_err(|_| no_microphone())?;
    let sound = sound.ok_or(Line::new("doctor-silence"))?;
    let decibels = -peak_level(&sound) as u32;
    let level = match decibels {
        ..LOUD => "loud",
        FAINT.. => "faint",
        _ => "good",
    };
    tell(&Line::new("doctor-level").with("decibels", decibels).with("level", level));

    let model = Supply::find(shelf, |_| None)?.load(|_| ())?;
    let guesses =
        model.whisper.guess(&sound, &orders.expectation).map_err(|error| model.failed(&error))?;
    let best = guesses.into_iter().max_by(|a, b| a.chance.total_cmp(&b.chance));
    let words = best.ok_or(Line::new("voice-nothing"))?.words;
    Ok(Line::new("doctor-heard").with("words", quote(words.trim_end_matches('.'))))
}
