//! A connection in PulseAudio's protocol, which PipeWire also serves.

mod client;

use std::io::{self, BufReader, ErrorKind, Read};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use pulseaudio::protocol::{
    self, AuthParams, AuthReply, Command, CommandReply, Prop, Props, SetClientNameReply,
};

use client::Client;

/// Wireless headphones can take a second or two to wake.
const PATIENCE: Duration = Duration::from_secs(3);
/// The channel of whatever is no stream's sound.
const CONTROL: u32 = u32::MAX;

pub struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
}

pub enum Message {
    /// What a recording stream has heard.
    #[cfg_attr(not(feature = "listen"), expect(dead_code))]
    Sound(Vec<u8>),
    /// A playing stream has room for this many more bytes.
    Request(u32),
    Other,
}

impl Server {
    pub fn connect() -> io::Result<Self> {
        let client = Client::of(|name| env::var(name).ok(), Path::new("/"));
        let connect = |path| UnixStream::connect(path).ok();
        let socket = client.sockets().into_iter().find_map(connect).ok_or(ErrorKind::NotFound)?;
        let cookie = client.cookies().into_iter().find_map(|path| fs::read(path).ok());
        Self::over(socket, cookie, PATIENCE)
    }

    fn over(socket: UnixStream, cookie: Option<Vec<u8>>, patience: Duration) -> io::Result<Self> {
        socket.set_read_timeout(Some(patience))?;
        socket.set_write_timeout(Some(patience))?;
        let version = protocol::MAX_VERSION;
        let mut server = Self { socket: BufReader::new(socket), version };

        // A server that goes by the user's id still wants a cookie of the right length.
        let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
        let auth = AuthParams { version, supports_shm: false, supports_memfd: false, cookie };
        server.version = version.min(server.ask::<AuthReply>(&Command::Auth(auth))?.version);

        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"By Ear");
        server.ask::<SetClientNameReply>(&Command::SetClientName(props))?;
        Ok(server)
    }

    pub fn ask<R: CommandReply>(&mut self, command: &Command) -> io::Result<R> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)
            .and_then(|()| protocol::read_reply_message(&mut self.socket, self.version))
            .map(|(_, reply)| reply)
            .map_err(io::Error::other)
    }

    pub fn send(&mut self, channel: u32, sound: &[u8]) -> io::Result<()> {
        protocol::write_memblock(self.socket.get_mut(), channel, sound, 0).map_err(io::Error::other)
    }

    /// Waits for the next message. The end of a stream is an error.
    pub fn receive(&mut self) -> io::Result<Message> {
        let header = protocol::read_descriptor(&mut self.socket).map_err(io::Error::other)?;
        let mut body = Vec::new();
        self.socket.by_ref().take(header.length.into()).read_to_end(&mut body)?;
        if header.channel != CONTROL {
            return Ok(Message::Sound(body));
        }
        match Command::read_tag_prefixed(&mut body.as_slice(), self.version) {
            Ok((_, Command::Request(request))) => Ok(Message::Request(request.length)),
            Ok((_, Command::PlaybackStreamKilled(_) | Command::RecordStreamKilled(_))) => {
                Err(ErrorKind::BrokenPipe.into())
            }
            _ => Ok(Message::Other),
        }
    }
}

#[cfg(test)]
mod tests;
