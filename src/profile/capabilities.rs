//! What a front end can do. It decides the settings that are `auto`.

#[derive(Clone, Copy, Debug, Default)]
pub struct Capabilities {
    /// Whether settings, scores and the autosave are written.
    pub remembers: bool,
    /// Whether someone is there to hear speech and sound.
    pub has_listener: bool,
    pub has_direct_keys: bool,
    pub has_microphone: bool,
    pub has_touch: bool,
    pub has_screen_reader: bool,
    pub has_colour: bool,
    /// Whether canonical commands are taken in any language.
    pub takes_canonical: bool,
}

impl Capabilities {
    /// A file of commands.
    pub const SCRIPT: Self = Self {
        remembers: false,
        has_listener: false,
        has_direct_keys: false,
        has_microphone: false,
        has_touch: false,
        has_screen_reader: false,
        has_colour: false,
        takes_canonical: false,
    };
    pub const PROGRAM: Self = Self { takes_canonical: true, ..Self::SCRIPT };
    pub const PERSON: Self =
        Self { remembers: true, has_listener: true, has_direct_keys: true, ..Self::SCRIPT };
}
