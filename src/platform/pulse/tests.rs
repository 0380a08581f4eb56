use std::fs;
use std::io::Write;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use super::Server;
use super::client::Client;

fn opens(socket: UnixStream) -> bool {
    Server::over(socket, None, Duration::from_millis(20)).is_ok()
}

#[test]
fn a_server_that_is_dead_or_frozen_or_talks_nonsense_is_an_error() {
    let (ours, _) = UnixStream::pair().unwrap();
    assert!(!opens(ours));
    let (ours, _frozen) = UnixStream::pair().unwrap();
    assert!(!opens(ours));
    let (ours, mut theirs) = UnixStream::pair().unwrap();
    theirs.write_all(&[0xff; 100]).unwrap();
    assert!(!opens(ours));
}

#[test]
fn the_server_is_looked_for_where_pulseaudio_looks() {
    let root = tempfile::tempdir().unwrap();
    let write = |file: &str, text: &str| {
        fs::create_dir_all(root.path().join(file).parent().unwrap()).unwrap();
        fs::write(root.path().join(file), text).unwrap();
    };
    let config = root.path().join("config").display().to_string();
    let sockets = |given: &[(&str, &str)]| {
        let all = [given, &[("XDG_RUNTIME_DIR", "/run/me"), ("XDG_CONFIG_HOME", &config)]].concat();
        let variable = |name: &str| all.iter().find(|v| v.0 == name).map(|v| v.1.to_owned());
        let paths = Client::of(variable, root.path()).sockets();
        paths.iter().map(|path| path.display().to_string()).collect::<Vec<_>>()
    };
    assert_eq!(sockets(&[]), ["/run/me/pulse/native", "/var/run/pulse/native"]);
    assert_eq!(sockets(&[("PULSE_RUNTIME_PATH", "/own")])[0], "/own/native");
    write("etc/pulse/client.conf", "; default-server = /no\ndefault-server = unix:/all # yes\n");
    assert_eq!(sockets(&[]), ["/all"]);
    write("config/pulse/client.conf", "default-server = /mine");
    assert_eq!(sockets(&[]), ["/mine"]);
    write("config/pulse/client.conf.d/1.conf", "default-server=/later");
    assert_eq!(sockets(&[]), ["/later"]);
    assert_eq!(sockets(&[("PULSE_SERVER", "/a tcp:box {id}unix:/b")]), ["/a", "/b"]);
}
