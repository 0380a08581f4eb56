//! A player's folder, and the program cut off from everything else on the developer's machine.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Output, Stdio};
use std::thread;

use serde_json::Value;
use tempfile::TempDir;

use super::files_under;

pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// The program in English, with no speech service, sound server or session bus in reach.
    pub fn command(&self, arguments: &str) -> Command {
        let nowhere = self.path("nowhere");
        let mut command = Command::new(env!("CARGO_BIN_EXE_by-ear"));
        command
            .args(["--lang", "en"])
            .args(arguments.split_whitespace())
            .current_dir(self.0.path())
            .env("BY_EAR_HOME", self.0.path())
            .env("SPEECHD_ADDRESS", format!("unix_socket:{}", nowhere.display()))
            .env("SPEECHD_CMD", &nowhere)
            .env("PULSE_SERVER", format!("unix:{}", nowhere.display()))
            .env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", nowhere.display()))
            .env("XDG_RUNTIME_DIR", &nowhere)
            .env_remove("PULSE_RUNTIME_PATH")
            .env_remove("DISPLAY")
            .env_remove("WAYLAND_DISPLAY")
            .env("TERM", "xterm")
            .env("NO_COLOR", "1");
        command
    }

    /// What a run that ends well prints for this input.
    #[track_caller]
    pub fn pipe(&self, arguments: &str, input: impl AsRef<[u8]>) -> String {
        let output = self.command(arguments).feed(input);
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The objects that `--json` gives for this input.
    #[track_caller]
    pub fn json(&self, arguments: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
        let text = self.pipe(&format!("{arguments} --json"), input);
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// Every file but the locks, with its content.
    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        let mut files = files_under(self.0.path());
        files.retain(|path| !path.to_string_lossy().ends_with(".lock"));
        files.into_iter().map(|path| (path.clone(), fs::read(path).unwrap())).collect()
    }
}

pub trait Piping {
    /// Runs to the end on this input.
    fn feed(&mut self, input: impl AsRef<[u8]>) -> Output;
}

impl Piping for Command {
    fn feed(&mut self, input: impl AsRef<[u8]>) -> Output {
        self.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = self.spawn().unwrap();
        let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref());
        thread::scope(|scope| {
            // The program may end before it has read everything.
            scope.spawn(move || pipe.write_all(input).ok());
            child.wait_with_output().unwrap()
        })
    }
}
