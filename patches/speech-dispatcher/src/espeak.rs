//! espeak-ng's voices, from its own files. The service takes half a second to list them, and
//! meanwhile says nothing, for us or for a screen reader.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::Voice;

pub const MODULE: &str = "espeak-ng";

/// Where espeak-ng looks, and where distributions put it.
pub fn data_folder() -> Option<PathBuf> {
    let own = ["ESPEAK_DATA_PATH", "HOME"].into_iter().filter_map(env::var_os).map(PathBuf::from);
    let debian = format!("/usr/lib/{}-linux-gnu", env::consts::ARCH);
    let shared = [&debian, "/usr/share", "/usr/lib64", "/usr/lib"].map(PathBuf::from);
    own.chain(shared).map(|parent| parent.join("espeak-ng-data")).find(|folder| folder.is_dir())
}

/// Nothing, if the folder holds none.
pub fn voices(data: &Path) -> Option<Vec<Voice>> {
    let voice = |text: String| {
        let language = field(&text, "language")?.split_whitespace().next()?;
        Some(Voice::named(field(&text, "name")?, language, MODULE))
    };
    let variant = |text: String| field(&text, "name").map(Voice::variant);
    let mut voices: Vec<Voice> = texts(&data.join("lang")).into_iter().filter_map(voice).collect();
    voices.first()?;
    voices.extend(texts(&data.join("voices/!v")).into_iter().filter_map(variant));
    voices.sort_by(|a, b| (&a.language, &a.name).cmp(&(&b.language, &b.name)));
    Some(voices)
}

fn texts(path: &Path) -> Vec<String> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().flat_map(|entry| texts(&entry.path())).collect(),
        Err(_) => {
            fs::read(path).iter().map(|bytes| String::from_utf8_lossy(bytes).into()).collect()
        }
    }
}

/// The rest of the first line that starts with `key`, less any comment.
fn field<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let mut pairs = text.lines().filter_map(|line| line.split_once(char::is_whitespace));
    let (_, value) = pairs.find(|(first, _)| *first == key)?;
    value.split("//").next().map(str::trim)
}
