//! Stepping through the choices, for arrows, swipes, a gamepad or one switch.
//!
//! After each reply a front end takes the [`Steps`] and moves about in them by itself. The session
//! hears nothing until one is taken, so stepping can cost nothing.

mod cursor;
mod entries;
mod entry;
mod extras;

use std::time::Duration;

pub use cursor::{Check, Step, Stepped, Steps, Words};
pub use entry::Pick;
pub use extras::{QUESTIONS, ROUND, SWITCHES, VOICE, label_of, switch_for};

use super::Session;
use crate::engine::{Cue, Line};
use crate::language::{Register, Rendered};
use crate::profile::Setting;

/// How long a reader is left with each word of a reply, before one switch's steps begin.
const READING_A_WORD: Duration = Duration::from_millis(300);

impl Session {
    pub fn steps(&self) -> Steps {
        let (language, settings) = (self.language(), self.settings());
        let aloud = |rendered: Rendered| Words {
            spoken: settings.speaks().then(|| language.pronounce(&rendered)),
            rendered,
            cue: None,
        };
        let words = |line: Line, cue: Option<Cue>| {
            #[cfg(test)]
            super::tests::overhear(std::slice::from_ref(&line));
            Words { cue: cue.map(Box::new), ..aloud(language.render(&line, Register::default())) }
        };
        let reply = self.announce(self.parts.dialogue.last_reply().to_vec());
        let sentences = reply.passages.iter().flat_map(|passage| passage.rendered.sentences());
        let unspoken = if settings.speaks() { 0 } else { reply.text().split_whitespace().count() };
        let pace = Duration::from_secs(settings.number(Setting::Pace).into());
        Steps::new(
            entries::all(&self.parts).into_iter().map(|it| it.worded(&words)).collect(),
            sentences.map(aloud).collect(),
            words(Line::new("step-no-way"), None),
        )
        .paced(settings.is_on(Setting::OneSwitch).then_some(pace), READING_A_WORD * unspoken as u32)
    }
}
