//! Measures of recorded sound. Each ignores gaps, which a busy machine may add.

const AUDIBLE: u16 = 300;

/// Frames of a left and a right sample.
pub struct Recording(pub Vec<[i16; 2]>);

impl Recording {
    pub const RATE: usize = 22_050;
    /// In bytes.
    pub const FRAME: usize = 4;

    pub fn new(bytes: &[u8]) -> Self {
        let frame = |&[a, b, c, d]: &[u8; 4]| [[a, b], [c, d]].map(i16::from_le_bytes);
        Self(bytes.as_chunks().0.iter().map(frame).collect())
    }

    /// How many frames are audible.
    pub fn loud(&self) -> usize {
        self.0.iter().filter(|frame| frame.iter().any(|ear| ear.unsigned_abs() > AUDIBLE)).count()
    }

    pub fn peak(&self) -> u16 {
        self.0.as_flattened().iter().map(|sample| sample.unsigned_abs()).max().unwrap()
    }

    /// In the left ear and the right.
    pub fn energy(&self) -> [f64; 2] {
        [0, 1].map(|ear| self.0.iter().map(|frame| f64::from(frame[ear]).powi(2)).sum())
    }

    /// The left ear's root mean square, over the tenths of a second that are not silent.
    pub fn level(&self) -> f64 {
        let tenths = self.0.chunks(Self::RATE / 10).filter(|it| it.iter().any(|it| it[0] != 0));
        let squares = Vec::from_iter(tenths.flatten().map(|frame| f64::from(frame[0]).powi(2)));
        (squares.iter().sum::<f64>() / squares.len() as f64).sqrt()
    }

    /// Rises with pitch, whatever the loudness.
    pub fn brightness(&self) -> f64 {
        self.steps().map(|step| step * step).sum::<f64>() / self.energy()[0]
    }

    /// The sharpest bend in the wave, as a share of the peak. A click is a sharp bend.
    pub fn sharpest_bend(&self) -> f64 {
        let bends = self.steps().zip(self.steps().skip(1)).map(|(a, b)| (b - a).abs());
        bends.fold(0.0, f64::max) / f64::from(self.peak())
    }

    fn steps(&self) -> impl Iterator<Item = f64> {
        self.0.windows(2).map(|pair| f64::from(pair[1][0]) - f64::from(pair[0][0]))
    }
}
