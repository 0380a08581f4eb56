//! The notes that a sound is written in. Pitches are in hertz, and times in milliseconds.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timbre {
    Flute,
    Wood,
    Bell,
    Tin,
    Reed,
    /// A voice, whose mouth brings out the harmonics near this many times the pitch.
    Throat(f32),
    /// Noise around the pitch. The higher the number, the narrower its band.
    Noise(f32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Struck,
    Blown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub timbre: Timbre,
    pub shape: Shape,
    pub start: u32,
    pub length: u32,
    /// The pitch at the start, the middle and the end.
    pub hz: [f32; 3],
    pub wobble: f32,
    pub gain: f32,
    /// It sounds so many `times`, a `beat` apart, and after the first at the pitches of any `tune`.
    times: u32,
    beat: u32,
    tune: &'static [f32],
}

/// A note that starts at once and dies away.
pub const fn struck(timbre: Timbre, hz: f32, length: u32) -> Note {
    let (shape, hz, tune) = (Shape::Struck, [hz; 3], &[]);
    Note { timbre, shape, start: 0, length, hz, wobble: 0.0, gain: 1.0, times: 1, beat: 0, tune }
}

/// A note that swells and fades.
pub const fn blown(timbre: Timbre, hz: f32, length: u32) -> Note {
    Note { shape: Shape::Blown, ..struck(timbre, hz, length) }
}

impl Note {
    pub const fn at(self, start: u32) -> Self {
        Self { start, ..self }
    }

    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    pub const fn bend(self, middle: f32, end: f32) -> Self {
        Self { hz: [self.hz[0], middle, end], ..self }
    }

    pub const fn slide(self, end: f32) -> Self {
        self.bend(self.hz[0].midpoint(end), end)
    }

    /// Makes the pitch waver by this fraction.
    pub const fn wobble(self, wobble: f32) -> Self {
        Self { wobble, ..self }
    }

    pub const fn times(self, times: u32, beat: u32) -> Self {
        Self { times, beat, ..self }
    }

    pub const fn then(self, tune: &'static [f32], beat: u32) -> Self {
        Self { tune, ..self.times(tune.len() as u32 + 1, beat) }
    }

    /// One plain note for each time that it sounds.
    pub fn written_out(self) -> impl Iterator<Item = Self> {
        let pitches = [self.hz].into_iter().chain(self.tune.iter().map(|&hz| [hz; 3])).cycle();
        let starts = (0..self.times).map(move |count| self.start + count * self.beat);
        starts.zip(pitches).map(move |(start, hz)| Self { start, hz, times: 1, ..self })
    }
}
