//! A private speech service and sound server, from `tests/speech-rig`, and a recording of them.

use std::collections::BTreeMap;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use super::{Home, Recording, eventually};

const SHARED: [&str; 5] =
    ["SPEECHD_ADDRESS", "PULSE_SERVER", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"];
/// In frames: longer than any pause between two sentences.
const LULL: usize = Recording::RATE * 3 / 2;

pub struct Rig {
    pub home: Home,
    script: Child,
    variables: BTreeMap<String, String>,
    recorder: Option<Child>,
}

impl Rig {
    /// Takes the script's own options, such as `RIG_LOG=5`.
    pub fn start(options: &[(&str, &str)]) -> Self {
        let mut script = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/speech-rig"))
            .args(["sh", "-c", "env | grep -E '^(RIG|SPEECHD|PULSE|XDG)_'; echo; exec cat"])
            .envs(options.iter().copied())
            .env("DBUS_SESSION_BUS_ADDRESS", "disabled:")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(script.stdout.take().unwrap()).lines().map(Result::unwrap);
        let pair = |line: String| line.split_once('=').map(|(a, b)| (a.to_owned(), b.to_owned()));
        let variables: BTreeMap<_, _> = lines.map_while(pair).collect();
        assert!(variables.contains_key("RIG_DIR"), "the rig did not start");
        let mut rig = Self { home: Home::new(), script, variables, recorder: None };
        if !rig.variables["RIG_PULSE_PID"].is_empty() {
            let mut recorder = rig.within(Command::new("parec"));
            recorder.args("-d rig.monitor --format=s16le --rate=22050 --channels=2".split(' '));
            recorder.arg("--latency-msec=20").stderr(Stdio::null());
            recorder.stdout(fs::File::create(rig.home.path("tape")).unwrap());
            rig.recorder = Some(recorder.spawn().unwrap());
            assert!(eventually(|| rig.now() > 0));
        }
        rig
    }

    /// The program, with the rig in reach. Unless it is asked for, there is no place to drown a silence.
    pub fn command(&self, arguments: &str) -> Command {
        self.within(self.home.command(&format!("--screen-reader=off --ambience=off {arguments}")))
    }

    pub fn within(&self, mut command: Command) -> Command {
        command.envs(SHARED.map(|name| (name, &self.variables[name])));
        command
    }

    /// `daemon` is `SPEECHD` or `PULSE`.
    pub fn signal(&self, daemon: &str, signal: Signal) {
        let id = self.variables[&format!("RIG_{daemon}_PID")].parse().unwrap();
        kill_process(Pid::from_raw(id).unwrap(), signal).unwrap();
    }

    /// The lines that the service was sent. Needs `RIG_LOG=5`.
    fn sent(&self) -> Vec<String> {
        let log = fs::read(format!("{}/speech-dispatcher.log", self.variables["RIG_DIR"])).unwrap();
        let line = |line: &str| Some(line.split_once(":DATA:|")?.1.trim().to_owned());
        String::from_utf8_lossy(&log).lines().filter_map(line).collect()
    }

    /// The values that one of the service's settings has been given, in turn.
    pub fn set(&self, setting: &str) -> Vec<String> {
        let value = |line: String| Some(line.strip_prefix(&format!("SET self {setting} "))?.into());
        let mut values: Vec<String> = self.sent().into_iter().filter_map(value).collect();
        values.dedup();
        values
    }

    /// Each text that the service was given, after its language.
    pub fn spoken(&self) -> Vec<(String, String)> {
        let sent = self.sent();
        let mut sent = sent.iter().map(String::as_str);
        let (mut language, mut spoken) = ("", Vec::new());
        while let Some(line) = sent.next() {
            language = line.strip_prefix("SET self LANGUAGE ").unwrap_or(language);
            if line == "SPEAK" {
                spoken.extend(sent.next().map(|text| (language.to_owned(), text.to_owned())));
            }
        }
        spoken
    }

    /// How many frames have been recorded.
    pub fn now(&self) -> usize {
        fs::metadata(self.home.path("tape")).unwrap().len() as usize / Recording::FRAME
    }

    pub fn since(&self, start: usize) -> Recording {
        Recording::new(&fs::read(self.home.path("tape")).unwrap()[start * Recording::FRAME..])
    }

    #[track_caller]
    pub fn await_sound(&self, start: usize) {
        assert!(eventually(|| self.since(start).loud() > 0), "nothing was heard");
    }

    /// All that is heard from `start` until a lull.
    pub fn until_quiet(&self, start: usize) -> Recording {
        let earliest = self.now() + LULL;
        assert!(eventually(|| self.now() > earliest && self.since(self.now() - LULL).loud() == 0));
        self.since(start)
    }

    /// All that is heard of a whole run with piped input.
    #[track_caller]
    pub fn record(&self, arguments: &str, input: &str) -> Recording {
        let start = self.now();
        let output = super::Piping::feed(&mut self.command(arguments), input);
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        self.catch_up();
        self.since(start)
    }

    /// Lets what has been played reach the recording, and gives its length.
    pub fn catch_up(&self) -> usize {
        let end = self.now() + Recording::RATE / 2;
        assert!(eventually(|| self.now() > end));
        end
    }
}

impl Drop for Rig {
    fn drop(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.kill().ok();
            recorder.wait().ok();
        }
        // Waiting closes the script's input, at which it ends its daemons.
        self.script.wait().ok();
    }
}
