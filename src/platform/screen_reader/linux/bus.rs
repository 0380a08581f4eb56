//! A visit to the session bus, all of it under one deadline.
//!
//! rustbus encodes the messages. Its own connection is not used: it has no time-out for
//! joining, and spins for ever if the bus hangs up meanwhile.

use std::io::{Read, Write};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixStream};
use std::time::{Duration, Instant};

use rustbus::message_builder::MarshalledMessage;
use rustbus::standard_messages;
use rustbus::wire::marshal::marshal;
use rustbus::wire::unmarshal::{
    unmarshal_dynamic_header, unmarshal_header, unmarshal_next_message,
};

const LONGEST_MESSAGE: usize = 4096;

pub fn session() -> Option<UnixStream> {
    let address = rustbus::get_session_bus_path().ok()?;
    let address = match address.path() {
        Some(path) => SocketAddr::from_pathname(path),
        None => SocketAddr::from_abstract_name(address.as_abstract()?),
    };
    UnixStream::connect_addr(&address.ok()?).ok()
}

pub struct Bus {
    socket: UnixStream,
    deadline: Instant,
    serial: u32,
}

impl Bus {
    pub fn new(socket: UnixStream, patience: Duration) -> Self {
        Self { socket, deadline: Instant::now() + patience, serial: 0 }
    }

    pub fn join(socket: UnixStream, patience: Duration) -> Option<Self> {
        let mut bus = Self::new(socket, patience);
        let user = rustix::process::geteuid().as_raw().to_string();
        let user: String = user.bytes().map(|digit| format!("{digit:02x}")).collect();
        bus.socket.write_all(format!("\0AUTH EXTERNAL {user}\r\n").as_bytes()).ok()?;
        bus.read_line()?.starts_with(b"OK").then_some(())?;
        bus.socket.write_all(b"BEGIN\r\n").ok()?;
        bus.send(&standard_messages::hello())?;
        Some(bus)
    }

    pub fn call(&mut self, question: &MarshalledMessage) -> Option<MarshalledMessage> {
        self.send(question)?;
        loop {
            let message = self.receive()?;
            if message.dynheader.response_serial == Some(self.serial) {
                return Some(message);
            }
        }
    }

    pub fn send(&mut self, message: &MarshalledMessage) -> Option<()> {
        self.serial += 1;
        let mut bytes = Vec::new();
        marshal(message, self.serial, &mut bytes).ok()?;
        bytes.extend(message.get_buf());
        self.socket.write_all(&bytes).ok()
    }

    pub fn receive(&mut self) -> Option<MarshalledMessage> {
        // Twelve fixed bytes, then the length of the other fields, which are padded to eight.
        let mut bytes = self.read(16)?;
        let (fixed, header) = unmarshal_header(&bytes, 0).ok()?;
        let (_, length) =
            rustbus::wire::util::parse_u32(bytes.get(fixed..)?, header.byteorder).ok()?;
        let rest = u64::from(length).next_multiple_of(8) + u64::from(header.body_len);
        bytes.extend(self.read(rest.try_into().ok().filter(|&rest| rest <= LONGEST_MESSAGE)?)?);
        let (used, fields) = unmarshal_dynamic_header(&header, &bytes, fixed).ok()?;
        let (_, message) = unmarshal_next_message(&header, fields, &bytes, fixed + used).ok()?;
        Some(message)
    }

    pub fn read_line(&mut self) -> Option<Vec<u8>> {
        let mut line = Vec::new();
        while !line.ends_with(b"\n") {
            line.extend(self.read(1)?);
        }
        Some(line)
    }

    fn read(&mut self, length: usize) -> Option<Vec<u8>> {
        let left = self.deadline.checked_duration_since(Instant::now())?;
        self.socket.set_read_timeout(Some(left)).ok()?;
        let mut bytes = vec![0; length];
        self.socket.read_exact(&mut bytes).ok()?;
        Some(bytes)
    }
}
