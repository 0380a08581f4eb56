//! The list of voices, which espeak-ng makes long and slow.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, process};

const SHELF_LIFE: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voice {
    pub name: String,
    pub language: String,
}

impl Voice {
    /// espeak-ng lists a hundred variants of each voice, 13,000 in all, which would take
    /// megabytes here and again in `tts`. Only the plain ones, such as `+female2`, are kept.
    pub(crate) fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split('\t');
        let (name, language) = (fields.next()?, fields.next()?);
        let is_plain = name.split_once('+').is_none_or(|(_, variant)| {
            matches!(variant.trim_end_matches(|c: char| c.is_ascii_digit()), "male" | "female")
        });
        is_plain.then(|| Self { name: name.into(), language: language.into() })
    }
}

/// espeak-ng's list, kept for a day beside the service's socket. The service says nothing, to
/// us or to a screen reader, while it lists them, and they change only with an upgrade.
#[derive(Clone)]
pub struct Cache(PathBuf);

impl Cache {
    pub const SYNTHESIZER: &str = "espeak-ng";

    pub fn beside(socket: &Path) -> Self {
        Self(socket.with_added_extension("voices"))
    }

    pub fn read(&self) -> Option<Vec<Voice>> {
        let age = fs::metadata(&self.0).ok()?.modified().ok()?.elapsed().ok()?;
        let text = fs::read_to_string(&self.0).ok().filter(|_| age < SHELF_LIFE)?;
        // The blank line at the end shows that the file is whole.
        text.strip_suffix("\n\n")?.lines().map(Voice::parse).collect()
    }

    /// A failure costs only time.
    pub fn write(&self, voices: &[Voice]) {
        let lines = voices.iter().map(|voice| format!("{}\t{}\n", voice.name, voice.language));
        let draft = self.0.with_added_extension(process::id().to_string());
        let text = lines.collect::<String>() + "\n";
        if fs::write(&draft, text).and_then(|()| fs::rename(&draft, &self.0)).is_err() {
            let _ = fs::remove_file(draft);
        }
    }
}
