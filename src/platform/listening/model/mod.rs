//! Whisper's files: which they are, where they are kept, and fetching them.

mod download;

use std::env;
use std::path::{Path, PathBuf};

pub use download::{Failure, Hub};

use super::whisper::{CONFIG, TOKENIZER, WEIGHTS};

pub const NAME: &str = "openai/whisper-base";
/// The revision that the thresholds were tuned on.
const REVISION: &str = "e37978b90ca9030d5170a5c07aadb050351a65bb";

pub struct File<'a> {
    pub name: &'a str,
    pub bytes: u64,
    pub sha256: &'a str,
}

pub const FILES: [File; 3] = [
    File {
        name: CONFIG,
        bytes: 1983,
        sha256: "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1",
    },
    File {
        name: TOKENIZER,
        bytes: 2_480_466,
        sha256: "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
    },
    File {
        name: WEIGHTS,
        bytes: 290_403_936,
        sha256: "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
    },
];

pub fn megabytes() -> u32 {
    FILES.iter().map(|file| file.bytes).sum::<u64>().div_ceil(1_000_000) as u32
}

/// The game's `own` folder if the model is there, or else the cache of Hugging Face's own tools.
pub fn find(own: &Path) -> Option<PathBuf> {
    let is_whole = |folder: &PathBuf| FILES.iter().all(|file| file.has_its_size_in(folder));
    [own.to_owned()].into_iter().chain(shared_copy()).find(is_whole)
}

/// The first file that a player's folder lacks.
pub fn lacking(folder: &Path) -> Option<&'static str> {
    FILES.iter().map(|file| file.name).find(|name| !folder.join(name).is_file())
}

fn shared_copy() -> Option<PathBuf> {
    let given = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let cache = given("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
    let home = given("HF_HOME").or_else(|| Some(cache?.join("huggingface")));
    let hub = given("HF_HUB_CACHE").or_else(|| Some(home?.join("hub")))?;
    Some(hub.join(format!("models--{}/snapshots/{REVISION}", NAME.replace('/', "--"))))
}

impl File<'_> {
    fn has_its_size_in(&self, folder: &Path) -> bool {
        folder.join(self.name).metadata().is_ok_and(|found| found.len() == self.bytes)
    }

    /// Reads it all.
    pub fn is_intact(&self, path: &Path) -> bool {
        use sha2::{Digest, Sha256};
        let mut hash = Sha256::new();
        let read =
            std::fs::File::open(path).and_then(|mut file| std::io::copy(&mut file, &mut hash));
        read.is_ok() && format!("{:x}", hash.finalize()) == self.sha256
    }
}
