//! The client against a mock service.

mod voices;

use std::ffi::OsString;
use std::io::{BufRead, BufReader, ErrorKind, Read, Write};
use std::net::TcpListener;
use std::os::unix::net::{UnixListener, UnixStream};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, thread};

use crate::address::Address;
use crate::{Connection, Error, Priority, Punctuation};

const PATIENCE: Duration = Duration::from_secs(10);
const GREETING: usize = 6;

/// Answers each line as `answer` says or else in the usual way, and reports the lines.
fn serve(
    socket: impl Read + Write + Send + 'static,
    answer: fn(&str) -> Option<&'static str>,
) -> Receiver<String> {
    let (sender, heard) = mpsc::channel();
    thread::spawn(move || {
        let mut socket = BufReader::new(socket);
        let (mut line, mut in_message) = (String::new(), false);
        while socket.read_line(&mut line).is_ok_and(|length| length > 0) {
            let command = line.strip_suffix("\r\n").unwrap();
            let usual = match (in_message, command) {
                (false, "SPEAK") => "230 OK RECEIVING DATA\r\n",
                (false, _) => "200 OK\r\n",
                (true, ".") => "225-7\r\n225 OK MESSAGE QUEUED\r\n",
                (true, _) => "",
            };
            in_message = if in_message { command != "." } else { command == "SPEAK" };
            let _ = sender.send(command.to_owned());
            let _ = socket.get_mut().write_all(answer(command).unwrap_or(usual).as_bytes());
            line.clear();
        }
    });
    heard
}

fn connect(answer: fn(&str) -> Option<&'static str>) -> (Connection, Receiver<String>) {
    let (ours, theirs) = UnixStream::pair().unwrap();
    let heard = serve(theirs, answer);
    (Connection::over(Box::new(ours), "a:b:c", PATIENCE, None).unwrap(), heard)
}

fn commands(heard: &Receiver<String>) -> Vec<String> {
    heard.try_iter().skip(GREETING).collect()
}

#[test]
fn speaks_at_the_priority_of_a_screen_reader() {
    let (connection, heard) = connect(|_| None);
    assert_eq!(connection.say(Priority::Important, "Hello"), Some(7));
    let heard: Vec<_> = heard.try_iter().collect();
    assert!(heard.contains(&"SET self PRIORITY message".into()));
    assert_eq!(heard[GREETING..], ["SPEAK", "Hello", "."]);
}

#[test]
fn text_stays_text() {
    for (text, sent) in
        [(".", ".."), (".net", "..net"), ("a\r\n.\r\nb", "a  .  b"), ("a\0b", "a b"), ("", " ")]
    {
        let (connection, heard) = connect(|_| None);
        assert_eq!(connection.say(Priority::Important, text), Some(7));
        assert_eq!(commands(&heard), ["SPEAK", sent, "."]);
    }
}

#[test]
fn events_are_told_apart_from_the_reply_that_they_interrupt() {
    let (connection, _heard) = connect(|line| {
        (line == "GET RATE").then_some(
            "701-7\r\n701-2\r\n701 BEGIN\r\n251-40\r\n700-7\r\n700-2\r\n700-9\r\n700 MARK\r\n\
             702-8\r\n702-2\r\n702 END\r\n251 OK\r\n",
        )
    });
    let (sender, events) = mpsc::channel();
    let report = |name| {
        let sender = sender.clone();
        Box::new(move |message, client| sender.send((name, message, client)).unwrap())
    };
    connection.on_begin(Some(report("begin")));
    connection.on_end(Some(report("end")));
    assert_eq!(connection.get_voice_rate(), 40);
    let id = connection.client_id();
    assert_eq!(events.try_iter().collect::<Vec<_>>(), [("begin", 7, id), ("end", 8, id)]);
}

#[test]
fn the_punctuation_goes_back_to_what_the_player_set() {
    let (connection, heard) =
        connect(|line| (line == "GET PUNCTUATION").then_some("251-some\r\n251 OK\r\n"));
    connection.set_punctuation(Punctuation::None).unwrap();
    assert_eq!(commands(&heard), ["SET self PUNCTUATION some"]);
}

#[test]
fn a_refusal_leaves_the_connection_open() {
    let (connection, _heard) = connect(|line| line.contains("RATE").then_some("409 TOO HIGH\r\n"));
    assert!(matches!(connection.set_voice_rate(500), Err(Error::Refused(_))));
    assert!(connection.cancel().is_ok());
}

#[test]
fn a_reply_that_is_not_ssip_closes_the_connection() {
    let (connection, _heard) = connect(|line| line.contains("RATE").then_some("héllo\r\n"));
    assert!(matches!(connection.set_voice_rate(5), Err(Error::Io(_))));
    assert_eq!(connection.say(Priority::Important, "Hello"), None);
}

#[test]
fn a_frozen_service_times_out() {
    let (ours, _frozen) = UnixStream::pair().unwrap();
    let outcome = Connection::over(Box::new(ours), "a:b:c", Duration::from_millis(20), None);
    assert!(matches!(outcome, Err(Error::Io(error)) if error.kind() == ErrorKind::TimedOut));
}

#[test]
fn a_dead_service_is_an_error() {
    let (ours, _) = UnixStream::pair().unwrap();
    assert!(Connection::over(Box::new(ours), "a:b:c", PATIENCE, None).is_err());
}

#[test]
fn the_address_comes_from_the_environment() {
    let find = |variables: &[(&str, &str)]| {
        Address::find(|name| variables.iter().find(|v| v.0 == name).map(|v| OsString::from(v.1)))
    };
    let given = |address| find(&[("SPEECHD_ADDRESS", address), ("XDG_RUNTIME_DIR", "/run")]);
    let unix = |path: &str| Some(Address::Unix(path.into()));
    assert_eq!(given("unix_socket:/a:b"), unix("/a:b"));
    assert_eq!(given("unix_socket"), unix("/run/speech-dispatcher/speechd.sock"));
    assert_eq!(given(""), given("unix_socket"));
    assert_eq!(given("inet_socket:box:70"), Some(Address::Inet("box".into(), 70)));
    assert_eq!(given("inet_socket"), Some(Address::Inet("127.0.0.1".into(), 6560)));
    assert_eq!(given("inet_socket:box:many"), None);
    assert_eq!(given("pigeon"), None);
    assert_eq!(find(&[("HOME", "/me")]), unix("/me/.cache/speech-dispatcher/speechd.sock"));
    assert_eq!(find(&[]), None);
}

#[test]
fn connects_over_tcp() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = Address::Inet("127.0.0.1".into(), listener.local_addr().unwrap().port());
    let socket = address.connect(PATIENCE).unwrap();
    let _heard = serve(listener.accept().unwrap().0, |_| None);
    let connection = Connection::over(socket, "a:b:c", PATIENCE, None).unwrap();
    assert_eq!(connection.say(Priority::Important, "Hello"), Some(7));
}

#[test]
fn the_service_is_started_on_demand_in_a_locale_that_exists() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("wanted");
    let _listener = UnixListener::bind(folder.path().join("ready")).unwrap();
    let daemon = |script| {
        let mut command = Command::new("sh");
        command.current_dir(&folder).args(["-c", script, "daemon"]);
        command
    };
    let address = Address::Unix(path);
    assert!(address.start(daemon("exit 1"), PATIENCE).is_err());
    assert!(address.start(daemon("exec sleep 60"), Duration::from_millis(20)).is_err());
    assert!(address.start(daemon(r#"echo "$LC_ALL $1" >log; mv ready "$5""#), PATIENCE).is_ok());
    assert_eq!(fs::read_to_string(folder.path().join("log")).unwrap(), "C.UTF-8 --spawn\n");
}

#[test]
fn a_service_at_a_port_is_started_only_on_this_machine() {
    let folder = tempfile::tempdir().unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let mut daemon = Command::new("sh");
    daemon.current_dir(&folder).args(["-c", r#"echo "$*" >log"#, "daemon"]);
    assert!(Address::Inet("localhost".into(), port).start(daemon, PATIENCE).is_ok());
    assert_eq!(
        fs::read_to_string(folder.path().join("log")).unwrap(),
        format!("--spawn --communication-method inet_socket --port {port}\n")
    );
    assert!(Address::Inet("::1".into(), port).is_local());
    assert!(!Address::Inet("box".into(), port).is_local());
}
