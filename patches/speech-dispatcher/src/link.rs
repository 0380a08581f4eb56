//! The wire: commands go out, and a thread sorts what comes back into replies and events.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::Error;
use crate::address::Socket;
use crate::events::Event;

const LONGEST_LINE: u64 = 4096;

/// `249-data` or, at the end of a reply, `249 OK`.
struct Line {
    code: u16,
    is_last: bool,
    text: String,
}

impl Line {
    fn read(from: &mut impl BufRead) -> Option<Self> {
        let mut bytes = Vec::new();
        from.take(LONGEST_LINE).read_until(b'\n', &mut bytes).ok()?;
        let line = String::from_utf8_lossy(bytes.strip_suffix(b"\n")?);
        let (code, rest) = line.trim_end_matches('\r').split_at_checked(3)?;
        Some(Self {
            code: code.parse().ok()?,
            is_last: !rest.starts_with('-'),
            text: rest.get(1..).unwrap_or_default().into(),
        })
    }
}

pub struct Link {
    socket: Box<dyn Socket>,
    replies: Receiver<Line>,
}

impl Link {
    pub fn new(
        socket: Box<dyn Socket>,
        on_event: impl Fn(Event, usize) + Send + 'static,
    ) -> io::Result<Self> {
        let incoming = BufReader::new(socket.duplicate()?);
        let (sender, replies) = mpsc::channel();
        thread::Builder::new()
            .name("ssip".into())
            .spawn(move || sort(incoming, &sender, on_event))?;
        Ok(Self { socket, replies })
    }

    /// Sends a command, and hands each data line of its reply to `on_data`.
    pub fn ask(
        &mut self,
        command: &str,
        patience: Duration,
        on_data: impl FnMut(&str),
    ) -> Result<(), Error> {
        // After a time-out the late reply would be taken for that of the next command.
        let last =
            self.exchange(command, patience, on_data).inspect_err(|_| self.socket.close())?;
        match last.code {
            100..300 => Ok(()),
            code => Err(Error::Refused(format!("{code} {}", last.text))),
        }
    }

    fn exchange(
        &mut self,
        command: &str,
        patience: Duration,
        mut on_data: impl FnMut(&str),
    ) -> io::Result<Line> {
        self.socket.write_all(format!("{command}\r\n").as_bytes())?;
        let deadline = Instant::now() + patience;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.replies.recv_timeout(left) {
                Ok(line) if line.is_last => return Ok(line),
                Ok(line) => on_data(&line.text),
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return Err(ErrorKind::UnexpectedEof.into()),
            }
        }
        Err(ErrorKind::TimedOut.into())
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.socket.close();
    }
}

/// Runs until the socket closes, or sends something that is not SSIP.
fn sort(mut incoming: impl BufRead, replies: &Sender<Line>, on_event: impl Fn(Event, usize)) {
    let mut message = None;
    while let Some(line) = Line::read(&mut incoming) {
        if !(700..800).contains(&line.code) {
            if replies.send(line).is_err() {
                return;
            }
        } else if !line.is_last {
            // An event's first line is the id of its message.
            message = message.or_else(|| line.text.parse().ok());
        } else if let (Some(message), Some(event)) = (message.take(), Event::from_code(line.code)) {
            on_event(event, message);
        }
    }
}
