//! Whose turn it is to talk. Through loudspeakers the microphone hears the narrator, whose lines are
//! full of commands, so it is ignored until the narrator has ended and the room is still.

use super::stream::frames_in;

/// How the player takes turns.
#[derive(Clone, Copy, Default)]
pub struct Manners {
    pub has_headphones: bool,
    pub takes_long_pauses: bool,
    /// A screen reader never says when it is talking, so only the microphone can tell.
    pub has_unseen_narrator: bool,
}

impl Manners {
    /// The frames of silence that end an utterance.
    pub fn pause(self) -> usize {
        frames_in(if self.takes_long_pauses { 2000 } else { 700 })
    }

    /// After the narrator: the least wait, the stillness that must end it, and the longest wait.
    fn waits(self) -> [usize; 3] {
        match self.has_unseen_narrator && !self.has_headphones {
            true => [1000, 700, 60_000],
            // Wireless loudspeakers can be a third of a second behind.
            false => [200, 130, 2000],
        }
        .map(frames_in)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Floor {
    /// With the frames since the narrator ended, and since any voice was heard.
    Narrator {
        since_end: usize,
        still: usize,
    },
    Player,
}

impl Floor {
    pub const TAKEN: Self = Self::Narrator { since_end: 0, still: 0 };

    pub fn after_frame(self, is_narrating: bool, is_voice: bool, manners: Manners) -> Self {
        let [least, stillness, most] = manners.waits();
        match self {
            _ if is_narrating => Self::TAKEN,
            Self::Narrator { since_end, still }
                if since_end < least || still < stillness && since_end < most =>
            {
                Self::Narrator {
                    since_end: since_end + 1,
                    still: if is_voice { 0 } else { still + 1 },
                }
            }
            _ => Self::Player,
        }
    }
}
