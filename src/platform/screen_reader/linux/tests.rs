//! Detection with made-up files and a mock session bus.

use std::io::Write;
use std::os::unix::net::UnixStream;
use std::time::Duration;
use std::{fs, thread};

use super::bus::Bus;
use super::{NO_AUTO_START, is_on_bus, is_on_console, runs_orca};

const PATIENCE: Duration = Duration::from_secs(20);

fn console_with(files: &[(&str, &str)]) -> bool {
    let root = tempfile::tempdir().unwrap();
    for (path, text) in files {
        let path = root.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    is_on_console(root.path())
}

/// `enabled` is what the accessibility service says, if it is running.
fn bus_with(owned_name: &'static str, enabled: Option<bool>) -> bool {
    let (ours, mut theirs) = UnixStream::pair().unwrap();
    theirs.write_all(b"OK 1234\r\n").unwrap();
    let mock = thread::spawn(move || {
        let mut bus = Bus::new(theirs, PATIENCE);
        assert!(bus.read_line().unwrap().starts_with(b"\0AUTH EXTERNAL 3"));
        assert_eq!(bus.read_line().unwrap(), b"BEGIN\r\n");
        while let Some(call) = bus.receive() {
            let mut answer = call.dynheader.make_response();
            match (call.dynheader.member.as_deref().unwrap(), enabled) {
                ("Hello", _) => answer.body.push_param(":1.1").unwrap(),
                ("NameHasOwner", _) => {
                    let name: &str = call.body.parser().get().unwrap();
                    answer.body.push_param(name == owned_name).unwrap();
                }
                ("Get", Some(enabled)) => answer.body.push_variant(enabled).unwrap(),
                ("Get", None) => {
                    assert_eq!(call.flags, NO_AUTO_START);
                    answer = call.dynheader.make_error_response("no.Owner", Some("gone".into()));
                }
                (other, _) => panic!("detection only reads, but called {other}"),
            }
            bus.send(&answer).unwrap();
        }
    });
    let is_found = is_on_bus(ours, PATIENCE);
    mock.join().unwrap();
    is_found
}

#[test]
fn console_readers_are_found_only_while_they_run() {
    assert!(!console_with(&[]));
    assert!(!console_with(&[("sys/accessibility/speakup/synth", "none\n")]));
    assert!(console_with(&[("sys/accessibility/speakup/synth", "soft\n")]));
    assert!(!console_with(&[("run/fenrir.pid", "42\n")]));
    assert!(console_with(&[("run/fenrir.pid", "42\n"), ("proc/42/stat", "")]));
}

#[test]
fn a_desktop_reader_is_found_by_its_name_or_by_the_setting() {
    assert!(bus_with("org.gnome.Orca1.Service", None));
    assert!(bus_with("org.gnome.Orca.Service", Some(false)));
    assert!(bus_with("org.example.Other", Some(true)));
    assert!(!bus_with("org.example.Other", Some(false)));
    assert!(!bus_with("org.example.Other", None));
}

#[test]
fn a_bus_that_is_broken_means_no_reader() {
    for greeting in ["", "REJECTED\r\n", "OK 1\r\n", "OK 1\r\nnot a message of any kind"] {
        let (ours, mut frozen) = UnixStream::pair().unwrap();
        frozen.write_all(greeting.as_bytes()).unwrap();
        assert!(!is_on_bus(ours, Duration::from_millis(10)));
    }
    let (ours, _) = UnixStream::pair().unwrap();
    assert!(!is_on_bus(ours, PATIENCE));
}

#[test]
fn orca_is_found_among_the_user_s_own_processes() {
    let (processes, user) = (tempfile::tempdir().unwrap(), rustix::process::geteuid().as_raw());
    for (id, name) in [("7", "orcanet\n"), ("8", "orca\n")] {
        assert!(!runs_orca(processes.path(), user));
        fs::create_dir(processes.path().join(id)).unwrap();
        fs::write(processes.path().join(id).join("comm"), name).unwrap();
    }
    assert!(runs_orca(processes.path(), user));
    assert!(!runs_orca(processes.path(), user + 1));
}
