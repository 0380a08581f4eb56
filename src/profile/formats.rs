//! The JSON files' formats, and the one place where an old version is stepped up.
//! Each file says what it is, so that a foreign or newer one is never misread.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Cause, Document};
use crate::games::{self, Mode, daily};

pub const SAVE: Format = Format { name: "by-ear save", migrations: &[save_from_1] };
pub const SCORES: Format = Format { name: "by-ear scores", migrations: &[] };
pub const DAILIES: Format = Format { name: "by-ear dailies", migrations: &[] };
pub const JOURNAL: Format = Format { name: "by-ear journal", migrations: &[] };
pub const DRAFT: Format = Format { name: "by-ear half-built house", migrations: &[] };
pub const BACKUP: Format = Format { name: "by-ear backup", migrations: &[] };

/// Turns a file of one version into one of the next.
type Migration = fn(&mut Value);

pub struct Format {
    name: &'static str,
    /// The first leads from version 1 to 2. Adding one raises the version that is written.
    migrations: &'static [Migration],
}

impl Format {
    pub fn write(&self, content: &impl Serialize) -> String {
        #[derive(Serialize)]
        struct Envelope<'a, T> {
            format: &'a str,
            version: usize,
            #[serde(flatten)]
            content: &'a T,
        }
        let envelope = Envelope { format: self.name, version: self.migrations.len() + 1, content };
        serde_json::to_string(&envelope).unwrap_or_default() + "\n"
    }

    pub fn read<T: DeserializeOwned>(&self, text: &str) -> Result<T, Cause> {
        let mut whole: Value = serde_json::from_str(text).map_err(|error| match error {
            _ if error.is_eof() => Cause::CutShort,
            _ if text.trim_start_matches('\0').starts_with("{\0") => Cause::NotUnicode(1),
            _ if text.trim_start().starts_with('{') || text.contains("\"format\"") => {
                Cause::Syntax(error.line())
            }
            _ => Cause::Foreign,
        })?;
        if whole["format"] != self.name {
            return Err(Cause::Foreign);
        }
        let done = whole["version"].as_u64().and_then(|version| version.checked_sub(1));
        let done = done.ok_or(Cause::Impossible)?.try_into().unwrap_or(usize::MAX);
        for migrate in self.migrations.get(done..).ok_or(Cause::Newer)? {
            migrate(&mut whole);
        }
        serde_json::from_value(whole).map_err(|_| Cause::Impossible)
    }
}

/// A file of results, which starts empty and is added to.
pub trait Record: Default + Serialize + DeserializeOwned {
    const FILE: Document;
    const FORMAT: Format;

    fn read(text: &str) -> Result<Self, Cause> {
        Self::FORMAT.read(text)
    }

    /// Adds what another device has, and loses nothing.
    fn merge(&mut self, other: &Self);

    fn rewrite(text: Option<String>, change: impl FnOnce(&mut Self)) -> Result<String, Cause> {
        let mut record = text.as_deref().map(Self::read).transpose()?.unwrap_or_default();
        change(&mut record);
        Ok(Self::FORMAT.write(&record))
    }
}

/// A round's state is its mode's to step up.
fn save_from_1(save: &mut Value) {
    let is_own = |mode: &&Mode| save["game"] == mode.game && save["setup"]["mode"] == mode.id;
    if let (Some(mode), Some(state)) = (games::modes(None).find(is_own), save.get_mut("state")) {
        (mode.migrate)(1, state);
    }
    daily::mark_old_save(save);
}

#[test]
fn a_file_takes_just_the_steps_that_it_has_not_taken() {
    let format = Format {
        name: "test",
        migrations: &[|file| file["two"] = true.into(), |file| file["three"] = true.into()],
    };
    let steps = |version: u8| {
        let file: Value = format.read(&format!(r#"{{"format":"test","version":{version}}}"#))?;
        Ok(["two", "three"].map(|step| file[step] == true))
    };
    let (both, last, none) = (Ok([true, true]), Ok([false, true]), Ok([false, false]));
    assert_eq!(
        [0, 1, 2, 3, 4].map(steps),
        [Err(Cause::Impossible), both, last, none, Err(Cause::Newer)]
    );
}
