//! The doctor's test of the microphone: its level, and what it hears.

use super::ear::no_microphone;
use super::model::ModelSource;
use super::recorded;
use crate::engine::Line;
use crate::frontend::options::{Listening, ListeningOptions};
use crate::frontend::turns::TurnSettings;
use crate::platform::listening::{UtteranceReader, frames_in, microphone, peak_level};
use crate::platform::storage::Home;
use crate::profile::quote;
use crate::session::Session;

const PATIENCE: usize = frames_in(6000);
/// In decibels below full.
const FAINT: u32 = 40;
const LOUD: u32 = 5;

/// Whether all is well. A player who did not ask for listening is only told what is amiss.
pub fn examine(
    options: &ListeningOptions,
    home: &Home,
    session: &Session,
    tell: impl Fn(&Line),
) -> bool {
    let heard = hear(options, home, session, &tell);
    let (Ok(line) | Err(line)) = &heard;
    tell(line);
    heard.is_ok() || options.source.is_none()
}

fn hear(
    options: &ListeningOptions,
    home: &Home,
    session: &Session,
    tell: impl Fn(&Line),
) -> Result<Line, Line> {
    let mut reader = match options.source.as_ref().unwrap_or(&Listening::Microphone) {
        Listening::Recording(file) => recorded::open(file)?,
        Listening::Microphone => {
            let open = || microphone::open().map_err(|_| no_microphone());
            // It is opened again afterwards, so that it does not hear this.
            open()?;
            tell(&Line::new("doctor-say-something"));
            UtteranceReader::new(open()?)
        }
    };
    let sound =
        reader.next(TurnSettings::of(session).pause(), PATIENCE).map_err(|_| no_microphone())?;
    let sound = sound.ok_or(Line::new("doctor-silence"))?;
    let decibels = -peak_level(&sound) as u32;
    let level = match decibels {
        ..LOUD => "loud",
        FAINT.. => "faint",
        _ => "good",
    };
    tell(&Line::new("doctor-level").with("decibels", decibels).with("level", level));

    let model = ModelSource::find(options, home, session, |_| None)?.load(|_| ())?;
    let guesses = model.hear(&sound, &session.expectation())?;
    let words = guesses.likeliest().ok_or(Line::new("voice-nothing"))?;
    Ok(Line::new("doctor-heard").with("words", quote(words.trim_end_matches('.'))))
}
