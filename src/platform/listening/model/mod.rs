//! Whisper's files: which they are, where they are kept, and fetching them.

mod download;

use std::env;
use std::path::{Path, PathBuf};

pub use download::{Failure, Hub};

use super::whisper::{CONFIG, TOKENIZER, WEIGHTS};
use crate::session::SpeechModel;

pub struct File<'a> {
    pub name: &'a str,
    pub bytes: u64,
    pub sha256: &'a str,
}

/// A model on the hub, at the revision that the languages were calibrated on.
pub struct Release<'a> {
    pub name: &'a str,
    pub revision: &'a str,
    pub files: &'a [File<'a>],
}

const SHARED_TOKENIZER: File = File {
    name: TOKENIZER,
    bytes: 2_480_466,
    sha256: "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566",
};

const BASE: Release = Release {
    name: "openai/whisper-base",
    revision: "e37978b90ca9030d5170a5c07aadb050351a65bb",
    files: &[
        File {
            name: CONFIG,
            bytes: 1983,
            sha256: "a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1",
        },
        SHARED_TOKENIZER,
        File {
            name: WEIGHTS,
            bytes: 290_403_936,
            sha256: "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
        },
    ],
};

const SMALL: Release = Release {
    name: "openai/whisper-small",
    revision: "973afd24965f72e36ca33b3055d56a652f456b4d",
    files: &[
        File {
            name: CONFIG,
            bytes: 1967,
            sha256: "e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4",
        },
        SHARED_TOKENIZER,
        File {
            name: WEIGHTS,
            bytes: 966_995_080,
            sha256: "1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b",
        },
    ],
};

impl Release<'_> {
    pub fn of(model: SpeechModel) -> Self {
        match model {
            SpeechModel::Base => BASE,
            SpeechModel::Small => SMALL,
        }
    }

    pub fn megabytes(&self) -> u32 {
        self.files.iter().map(|file| file.bytes).sum::<u64>().div_ceil(1_000_000) as u32
    }

    /// The game's `own` folder if the model is there, or else the cache of Hugging Face's own tools.
    pub fn find(&self, own: &Path) -> Option<PathBuf> {
        let is_whole =
            |folder: &PathBuf| self.files.iter().all(|file| file.has_its_size_in(folder));
        let snapshot =
            format!("models--{}/snapshots/{}", self.name.replace('/', "--"), self.revision);
        let shared = shared_cache().map(|cache| cache.join(snapshot));
        [own.to_owned()].into_iter().chain(shared).find(is_whole)
    }
}

/// The first file that a player's folder lacks.
pub fn lacking(folder: &Path) -> Option<&'static str> {
    [CONFIG, TOKENIZER, WEIGHTS].into_iter().find(|name| !folder.join(name).is_file())
}

fn shared_cache() -> Option<PathBuf> {
    let given = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    let cache = given("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
    let home = given("HF_HOME").or_else(|| Some(cache?.join("huggingface")));
    given("HF_HUB_CACHE").or_else(|| Some(home?.join("hub")))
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
