//! Where the service listens, and starting it when it does not.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, Shutdown, TcpStream, ToSocketAddrs};
use std::os::unix::{net::UnixStream, process::CommandExt};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

const DEFAULT_HOST: &str = "127.0.0.1";
const DEFAULT_PORT: u16 = 6560;
const POLL: Duration = Duration::from_millis(5);

pub trait Socket: Read + Write + Send {
    fn duplicate(&self) -> io::Result<Box<dyn Socket>>;
    fn close(&self);
}

impl Socket for UnixStream {
    fn duplicate(&self) -> io::Result<Box<dyn Socket>> {
        Ok(Box::new(self.try_clone()?))
    }

    fn close(&self) {
        let _ = self.shutdown(Shutdown::Both);
    }
}

impl Socket for TcpStream {
    fn duplicate(&self) -> io::Result<Box<dyn Socket>> {
        Ok(Box::new(self.try_clone()?))
    }

    fn close(&self) {
        let _ = self.shutdown(Shutdown::Both);
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Address {
    Unix(PathBuf),
    Inet(String, u16),
}

impl Address {
    /// Reads `SPEECHD_ADDRESS`: `unix_socket[:path]` or `inet_socket[:host[:port]]`.
    pub fn find(variable: impl Fn(&str) -> Option<OsString>) -> Option<Self> {
        let variable = |name| variable(name).filter(|value| !value.is_empty());
        let given = variable("SPEECHD_ADDRESS").unwrap_or_default();
        let given = given.to_str()?;
        match given.split_once(':').unwrap_or((given, "")) {
            ("" | "unix_socket", "") => {
                let folder = variable("XDG_RUNTIME_DIR")
                    .or_else(|| variable("XDG_CACHE_HOME"))
                    .map(PathBuf::from)
                    .or_else(|| Some(PathBuf::from(variable("HOME")?).join(".cache")))?;
                Some(Self::Unix(folder.join("speech-dispatcher/speechd.sock")))
            }
            ("unix_socket", path) => Some(Self::Unix(path.into())),
            ("inet_socket", "") => Some(Self::Inet(DEFAULT_HOST.into(), DEFAULT_PORT)),
            ("inet_socket", place) => Some(match place.rsplit_once(':') {
                Some((host, port)) => Self::Inet(host.into(), port.parse().ok()?),
                None => Self::Inet(place.into(), DEFAULT_PORT),
            }),
            _ => None,
        }
    }

    pub fn connect(&self, patience: Duration) -> io::Result<Box<dyn Socket>> {
        match self {
            Self::Unix(path) => {
                let socket = UnixStream::connect(path)?;
                socket.set_write_timeout(Some(patience))?;
                Ok(Box::new(socket))
            }
            Self::Inet(host, port) => {
                let socket = (host.as_str(), *port)
                    .to_socket_addrs()?
                    .find_map(|address| TcpStream::connect_timeout(&address, patience).ok())
                    .ok_or(ErrorKind::ConnectionRefused)?;
                socket.set_write_timeout(Some(patience))?;
                socket.set_nodelay(true)?;
                Ok(Box::new(socket))
            }
        }
    }

    pub fn is_local(&self) -> bool {
        match self {
            Self::Unix(_) => true,
            Self::Inet(host, _) => {
                host == "localhost" || host.parse().is_ok_and(|host: IpAddr| host.is_loopback())
            }
        }
    }

    /// Starts the service with `daemon`, if the address is on this machine, and connects to it.
    pub fn start(&self, mut daemon: Command, patience: Duration) -> io::Result<Box<dyn Socket>> {
        daemon.args(["--spawn", "--communication-method"]);
        match self {
            _ if !self.is_local() => return Err(ErrorKind::ConnectionRefused.into()),
            Self::Unix(path) => daemon.args(["unix_socket", "--socket-path"]).arg(path),
            Self::Inet(_, port) => daemon.args(["inet_socket", "--port", &port.to_string()]),
        };
        let mut launcher = daemon
            // The daemon exits at once if the player's locale is not installed.
            .env("LC_ALL", "C.UTF-8")
            .process_group(0)
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?;
        let deadline = Instant::now() + patience;
        loop {
            let status = launcher.try_wait()?;
            let late = Instant::now() >= deadline;
            if late && status.is_none() {
                launcher.kill()?;
                launcher.wait()?;
            }
            if late || status.is_some() {
                // A launcher also fails when another program has just started the service.
                let hopeless = late || status.is_some_and(|status| !status.success());
                match self.connect(patience) {
                    Err(_) if !hopeless => {}
                    outcome => return outcome,
                }
            }
            thread::sleep(POLL);
        }
    }
}

pub fn daemon() -> Command {
    Command::new(env::var_os("SPEECHD_CMD").unwrap_or_else(|| "speech-dispatcher".into()))
}
