//! What a place sounds like by itself. It never tells what the words do not.

use super::note::Note;

/// The default is silence.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ambience {
    pub layers: Vec<Layer>,
    pub echo: Echo,
    pub danger: Danger,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layer {
    pub source: Source,
    /// The air of an ordinary room is 1.
    pub gain: f32,
    /// Whether the `gentle` setting leaves it out.
    pub is_frightening: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    /// Noise around a pitch. `swell` is how far its pitch and loudness wander, from 0 to 1.
    Air {
        hz: f32,
        narrowness: f32,
        swell: f32,
    },
    Hum {
        hz: f32,
    },
    /// Notes that sound again after a wait between these, in milliseconds. Each time, their pitch is
    /// off by up to `scatter` octaves.
    NowAndThen {
        notes: &'static [Note],
        waits: [u32; 2],
        scatter: f32,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Echo {
    /// In milliseconds: until the first reflection, and until the last has died away.
    pub size: u32,
    pub length: u32,
    /// Reflections lose what is higher than this.
    pub hz: f32,
    /// From 0 to 1.
    pub strength: f32,
}

/// It sets the pace of the heartbeat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Danger {
    #[default]
    None,
    Near,
    Upon,
}

pub const fn air(hz: f32, narrowness: f32, swell: f32) -> Layer {
    Layer::of(Source::Air { hz, narrowness, swell })
}

pub const fn hum(hz: f32) -> Layer {
    Layer::of(Source::Hum { hz })
}

pub const fn now_and_then(notes: &'static [Note], waits: [u32; 2], scatter: f32) -> Layer {
    Layer::of(Source::NowAndThen { notes, waits, scatter })
}

pub const fn echo(size: u32, length: u32, hz: f32, strength: f32) -> Echo {
    Echo { size, length, hz, strength }
}

impl Layer {
    const fn of(source: Source) -> Self {
        Self { source, gain: 1.0, is_frightening: false }
    }

    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    pub const fn frightening(self) -> Self {
        Self { is_frightening: true, ..self }
    }
}

impl Ambience {
    pub fn new(layers: &[Layer], echo: Echo) -> Self {
        Self { layers: layers.to_vec(), echo, danger: Danger::None }
    }

    pub fn with(mut self, layers: &[Layer]) -> Self {
        self.layers.extend(layers);
        self
    }

    pub fn facing(self, danger: Danger) -> Self {
        Self { danger, ..self }
    }

    pub fn made_gentle(mut self) -> Self {
        self.layers.retain(|layer| !layer.is_frightening);
        self.facing(Danger::None)
    }
}
