//! Whose turn it is to talk. Through loudspeakers the microphone hears the narrator, whose lines are
//! full of commands, so it is ignored until the narrator has ended and the room is still.
//!
//! A front end says how much time has passed and what it has heard, and is told what to do.

use std::mem;
use std::time::Duration;

use strum::IntoStaticStr;

use crate::profile::Setting;
use crate::session::{Address, Session};

/// How long the talk key waits for speech.
const INVITATION: Duration = Duration::from_secs(8);
/// Speech is an answer to "your turn" if it starts as soon as this, and is as short as that.
const ANSWER_STARTS: Duration = Duration::from_secs(6);
const ANSWER_LASTS: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Default)]
pub struct TurnSettings {
    pub has_headphones: bool,
    pub takes_long_pauses: bool,
    /// A screen reader never says when it is talking, so only the microphone can tell.
    pub has_screen_reader: bool,
    pub is_asleep: bool,
}

impl TurnSettings {
    pub fn of(session: &Session) -> Self {
        let settings = session.settings();
        Self {
            has_headphones: settings.is_on(Setting::Headphones),
            takes_long_pauses: settings.is_on(Setting::LongPauses),
            has_screen_reader: settings.has_reader_layout(),
            is_asleep: session.is_asleep() || session.is_leaving(),
        }
    }

    /// The silence that ends an utterance.
    pub fn pause(self) -> Duration {
        Duration::from_millis(if self.takes_long_pauses { 2000 } else { 700 })
    }

    /// After the narrator: the least wait, the stillness that must end it, and the longest wait.
    fn waits(self, can_hear_room: bool) -> [Duration; 3] {
        // Wireless loudspeakers can be a third of a second behind.
        match self.has_screen_reader && !self.has_headphones {
            _ if !can_hear_room => [300, 0, 300],
            true => [1000, 700, 60_000],
            false => [200, 130, 2000],
        }
        .map(Duration::from_millis)
    }
}

/// What is to be heard at one moment.
#[derive(Clone, Copy, Default)]
pub struct Sounds {
    pub is_narrating: bool,
    pub is_playing_cues: bool,
    /// Whether the microphone hears any voice. A browser does not say.
    pub is_voice: Option<bool>,
    pub is_mid_utterance: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Advice {
    /// Drop what the microphone has heard.
    Ignore,
    Listen,
    /// Listen, and play the cue that says "your turn".
    GiveWay,
    /// Listen, and stop the narrator.
    Hush,
}

/// The first utterance after "your turn", with the time that is left for it to start, or to end.
#[derive(Clone, Copy)]
enum Answer {
    Awaited(Duration),
    Begun(Duration),
}

#[derive(Default)]
pub struct Turns {
    pub settings: TurnSettings,
    is_players: bool,
    /// Since the narrator ended, and since any voice was heard.
    since_end: Duration,
    still: Duration,
    /// What is left of each.
    reading: Duration,
    invitation: Duration,
    answer: Option<Answer>,
    /// Only an utterance that begins after a reply interrupts it.
    was_between_utterances: bool,
}

impl Turns {
    /// For a reply that has begun to be spoken. It is given at least the time for `reading` it.
    pub fn after_reply(session: &Session, reading: Duration) -> Self {
        Self { settings: TurnSettings::of(session), reading, ..Self::default() }
    }

    /// The talk key has silenced the narrator, and whoever presses it may speak at once.
    pub fn invite(&mut self) {
        (self.is_players, self.invitation) = (false, INVITATION);
    }

    /// For the end of an utterance.
    pub fn take_address(&mut self) -> Address {
        match (mem::take(&mut self.invitation).is_zero(), self.answer.take()) {
            (false, _) => Address::Invited,
            (_, Some(Answer::Begun(_))) => Address::InTurn,
            _ => Address::Overheard,
        }
    }

    pub fn pass(&mut self, elapsed: Duration, sounds: Sounds) -> Advice {
        let TurnSettings { has_headphones, is_asleep, .. } = self.settings;
        let (is_invited, was_players) = (!self.invitation.is_zero(), self.is_players);
        self.is_players = is_invited || self.has_narrator_ended(elapsed, sounds);
        let is_new = mem::replace(&mut self.was_between_utterances, !sounds.is_mid_utterance);
        if !sounds.is_mid_utterance {
            self.invitation = self.invitation.saturating_sub(elapsed);
        }
        let advice = match sounds.is_mid_utterance {
            _ if !self.is_players && !has_headphones => Advice::Ignore,
            _ if is_asleep && !is_invited => Advice::Listen,
            true if has_headphones && is_new => Advice::Hush,
            false if self.is_players && !was_players => Advice::GiveWay,
            _ => Advice::Listen,
        };
        self.answer = match (self.answer, sounds.is_mid_utterance) {
            _ if advice == Advice::GiveWay => Some(Answer::Awaited(ANSWER_STARTS)),
            (Some(Answer::Awaited(left)), false) => left.checked_sub(elapsed).map(Answer::Awaited),
            (Some(Answer::Awaited(_)), true) => {
                Some(Answer::Begun(ANSWER_LASTS + self.settings.pause()))
            }
            (Some(Answer::Begun(left)), true) => left.checked_sub(elapsed).map(Answer::Begun),
            _ => None,
        };
        advice
    }

    fn has_narrator_ended(&mut self, elapsed: Duration, sounds: Sounds) -> bool {
        self.reading = self.reading.saturating_sub(elapsed);
        // The cue that gives the player the turn must not take it back.
        let is_cueing = sounds.is_playing_cues && !self.is_players;
        if sounds.is_narrating || is_cueing || !self.reading.is_zero() {
            (self.since_end, self.still) = (Duration::ZERO, Duration::ZERO);
            return false;
        }
        self.since_end += elapsed;
        self.still =
            if sounds.is_voice == Some(true) { Duration::ZERO } else { self.still + elapsed };
        let [least, stillness, most] = self.settings.waits(sounds.is_voice.is_some());
        self.is_players
            || self.since_end >= least && self.still >= stillness
            || self.since_end >= most
    }
}

#[cfg(test)]
mod tests;
