//! Fetching the model from the hub. A download that is cut off goes on from where it stopped.

use std::fs::{self, OpenOptions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, http};

use super::{File, Release};

const USUAL_HUB: &str = "https://huggingface.co";
/// In bytes. Each piece is a request of its own, so a line that has gone dead is noticed.
const PIECE: u64 = 8_000_000;
const PATIENCE: Duration = Duration::from_secs(30);
/// For a piece. It allows for a line of 300 kilobits a second.
const LONGEST_WAIT: Duration = Duration::from_secs(240);

#[derive(Debug)]
pub enum Failure {
    /// With what the network said.
    Unreachable(String),
    Refused(u16),
    /// What came is not the file.
    Damaged,
    Disk(PathBuf, io::Error),
}

pub struct Hub {
    pub address: String,
}

impl Hub {
    pub fn usual() -> Self {
        let named = std::env::var("HF_ENDPOINT").ok().filter(|address| !address.is_empty());
        Self { address: named.unwrap_or(USUAL_HUB.to_owned()).trim_end_matches('/').to_owned() }
    }

    /// Fetches what the folder lacks. `progress` is told how much of the whole is there, from 0 to 1.
    pub fn fetch(
        &self,
        Release { name, revision, files }: &Release,
        folder: &Path,
        mut progress: impl FnMut(f64),
    ) -> Result<(), Failure> {
        #[expect(
            deprecated,
            reason = "it is not post-quantum, but the files are public and checked"
        )]
        let crypto = rustls::crypto::ring::default_provider();
        let tls = TlsConfig::builder()
            .root_certs(RootCerts::PlatformVerifier)
            .unversioned_rustls_crypto_provider(Arc::new(crypto));
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .timeout_resolve(Some(PATIENCE))
            .timeout_connect(Some(PATIENCE))
            .timeout_recv_response(Some(LONGEST_WAIT))
            .timeout_recv_body(Some(LONGEST_WAIT));
        let agent = config.build().new_agent();
        fs::create_dir_all(folder).map_err(|error| Failure::Disk(folder.into(), error))?;
        let (all, mut done) = (files.iter().map(|file| file.bytes).sum::<u64>(), 0);
        for file in *files {
            let path = folder.join(file.name);
            if !file.is_intact(&path) {
                let tell = |own| progress((done + own) as f64 / all as f64);
                let address = format!("{}/{name}/resolve/{revision}/{}", self.address, file.name);
                Self::fetch_one(&agent, &address, file, &path, tell)?;
            }
            done += file.bytes;
        }
        Ok(())
    }

    fn fetch_one(
        agent: &Agent,
        address: &str,
        file: &File,
        path: &Path,
        mut progress: impl FnMut(u64),
    ) -> Result<(), Failure> {
        let part = path.with_added_extension("part");
        let disk = |error| Failure::Disk(part.clone(), error);
        let mut out =
            OpenOptions::new().create(true).read(true).append(true).open(&part).map_err(disk)?;
        // A second game that is fetching it too waits here, and then finds it done.
        out.lock().map_err(disk)?;
        let mut have = out.metadata().map_err(disk)?.len();
        let mut buffer = vec![0; 1 << 16];
        while have < file.bytes {
            let range = format!("bytes={have}-{}", (have + PIECE).min(file.bytes) - 1);
            let reply =
                agent.get(address).header("Range", range).call().map_err(|error| match error {
                    ureq::Error::StatusCode(status) => Failure::Refused(status),
                    other => Failure::Unreachable(other.to_string()),
                })?;
            let is_whole = reply.status() != http::StatusCode::PARTIAL_CONTENT;
            if is_whole {
                fs::write(&part, "").map_err(disk)?;
                have = 0;
            }
            let (before, mut body) =
                (have, reply.into_body().into_reader().take(file.bytes - have));
            while let count @ 1.. =
                body.read(&mut buffer).map_err(|error| Failure::Unreachable(error.to_string()))?
            {
                out.write_all(&buffer[..count]).map_err(disk)?;
                have += count as u64;
                progress(have);
            }
            if is_whole || have == before {
                break;
            }
        }
        out.unlock().map_err(disk)?;
        if file.is_intact(&part) {
            fs::rename(&part, path).map_err(disk)
        } else if file.is_intact(path) {
            Ok(())
        } else {
            fs::remove_file(&part).map_err(disk)?;
            Err(Failure::Damaged)
        }
    }
}
