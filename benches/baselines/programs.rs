//! Starting the programs, and putting them on a terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use rexpect::process::PtyProcess;
use tempfile::TempDir;

pub const GAME: [&str; 5] = ["escape", "--seed", "1", "--lang", "en"];

/// A new folder, which the rig removes.
pub fn folder() -> PathBuf {
    TempDir::new_in(std::env::var_os("RIG_DIR").unwrap()).unwrap().keep()
}

/// A new player's game.
pub fn by_ear(speech: &str) -> Command {
    by_ear_playing(&GAME, speech)
}

pub fn by_ear_playing(game: &[&str], speech: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_by-ear"));
    command.args(game).args(["--sound", "off", "--speech", speech]);
    command.env("BY_EAR_HOME", folder()).env("TERM", "xterm");
    command
}

/// Compiles the Inform game.
pub fn story() -> PathBuf {
    let story = folder().join("house.z5");
    let mut inform = Command::new("inform6");
    inform.args(["+include_path=/usr/share/inform6/library", "benches/baselines/house.inf"]);
    run(inform.arg(&story));
    story
}

pub fn dfrotz(story: &Path) -> Command {
    let mut command = Command::new("/usr/games/dfrotz");
    command.arg("-m").arg(story);
    command
}

pub fn run(command: &mut Command) {
    let status = command.stdout(Stdio::null()).status();
    assert!(status.as_ref().is_ok_and(|status| status.success()), "{command:?}: {status:?}");
}

/// The program ends when this is dropped.
pub struct Terminal {
    _process: PtyProcess,
    line: File,
}

impl Terminal {
    pub fn start(command: Command) -> Self {
        let process = PtyProcess::new(command).unwrap();
        Self { line: process.get_file_handle().unwrap(), _process: process }
    }

    pub fn await_prompt(&mut self) {
        let mut shown = [0; 4096];
        loop {
            let length = self.line.read(&mut shown).expect("the program ended before its prompt");
            if shown[..length].contains(&b'>') {
                return;
            }
        }
    }

    pub fn press(&mut self, keys: &str) {
        self.line.write_all(keys.as_bytes()).unwrap();
    }

    pub fn peak_memory_mb(&self) -> f64 {
        peak_memory_mb(rustix::termios::tcgetpgrp(&self.line).unwrap().as_raw_nonzero())
    }
}

pub fn peak_memory_mb(process: impl std::fmt::Display) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let kilobytes = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
    kilobytes.parse::<f64>().unwrap() * 1024.0 / 1e6
}
