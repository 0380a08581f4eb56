//! How far Whisper's chances are to be believed.

use crate::session::Calibration;

/// Tuned on the benchmark's clips. Each weight is how many times likelier such words are from a
/// player than from whoever Whisper learned from, who seldom said a number alone.
pub const CALIBRATION: Calibration = Calibration {
    known: 8.0,
    expected: 40.0,
    number: 160.0,
    sure: 0.7,
    clear: 0.12,
    plausible: 0.35,
    audible: 0.08,
};
