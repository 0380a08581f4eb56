//! How the three speech engines differ, as plain functions that can be tested on any machine.

use super::Utterance;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Linux,
    Windows,
    MacOs,
}

/// What an engine takes for a rate, a pitch or a volume, from level 0 through 50 to 100.
#[derive(Clone, Copy, Debug)]
pub enum Scale {
    /// Each level adds as much as the last.
    Even([f32; 3]),
    /// For a multiplier: each level multiplies by as much as the last.
    Ratios([f32; 3]),
}

impl Platform {
    pub const HERE: Self = match (cfg!(windows), cfg!(target_os = "macos")) {
        (true, _) => Self::Windows,
        (_, true) => Self::MacOs,
        _ => Self::Linux,
    };

    /// The scales of rate, pitch and volume.
    pub fn scales(self) -> [Scale; 3] {
        let loudness = Scale::Even([0.0, 0.5, 1.0]);
        match self {
            Self::Linux => [Scale::Even([-100.0, 0.0, 100.0]); 3],
            Self::Windows => {
                [Scale::Ratios([0.5, 1.0, 6.0]), Scale::Even([0.0, 1.0, 2.0]), loudness]
            }
            // `tts` claims twice the rate that AVFoundation has.
            Self::MacOs => [Scale::Even([0.1, 0.5, 1.0]), Scale::Ratios([0.5, 1.0, 2.0]), loudness],
        }
    }

    /// Whether the engine confirms a stop only once sound has reached a device. On Windows `tts`
    /// makes that event up.
    pub fn stops_prove_audio(self) -> bool {
        self != Self::Windows
    }

    /// The utterances as they are best handed over. Windows adds a long silence to each, so
    /// there the neighbours in one language go as one.
    pub fn batch(self, utterances: Vec<Utterance>) -> Vec<Utterance> {
        if self != Self::Windows {
            return utterances;
        }
        let mut joined: Vec<Utterance> = Vec::new();
        for next in utterances {
            match joined.last_mut().filter(|last| last.language == next.language) {
                Some(Utterance { text, .. }) => {
                    // A title must not run on into the sentence after it.
                    *text += if text.ends_with(char::is_alphanumeric) { ". " } else { " " };
                    *text += &next.text;
                }
                None => joined.push(next),
            }
        }
        joined
    }

    /// What to hand over for `<`, which macOS takes for markup, dropping the rest.
    pub fn less_than(self) -> char {
        if self == Self::MacOs { '＜' } else { '<' }
    }
}

impl Scale {
    pub fn value(self, level: u8) -> f32 {
        let (Self::Even([least, middle, most]) | Self::Ratios([least, middle, most])) = self;
        let lean = f32::from(level) / 50.0 - 1.0;
        let end = if lean < 0.0 { least } else { most };
        let value = match self {
            Self::Even(_) => middle + (end - middle) * lean.abs(),
            Self::Ratios(_) => middle * (end / middle).powf(lean.abs()),
        };
        // Speech Dispatcher's whole numbers are got by cutting off, which would make 39.9999 a 39.
        ((value * 1000.0).round() / 1000.0).clamp(least, most)
    }

    /// The level that comes nearest to the value.
    pub fn level(self, value: f32) -> u8 {
        let distance = |level: &u8| (self.value(*level) - value).abs();
        (0..=100).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or_default()
    }
}
