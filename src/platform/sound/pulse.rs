//! Playback through PulseAudio's protocol, which PipeWire also serves.

use std::io::{self, BufReader, ErrorKind, Read};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, SampleFormat, SampleSpec, SetClientNameReply,
};

use super::pulse_client::Client;
use super::{Frame, Output, SAMPLE_RATE, frames_in};

/// Wireless headphones can take a second or two to wake.
const PATIENCE: Duration = Duration::from_secs(3);
const BYTES_PER_FRAME: usize = 4;

pub struct Device {
    socket: BufReader<UnixStream>,
    version: u16,
    channel: u32,
    /// How many more bytes the server has asked for.
    wanted: i64,
}

impl Device {
    pub fn open() -> io::Result<Self> {
        let client = Client::of(|name| env::var(name).ok(), Path::new("/"));
        let connect = |path| UnixStream::connect(path).ok();
        let socket = client.sockets().into_iter().find_map(connect).ok_or(ErrorKind::NotFound)?;
        let cookie = client.cookies().into_iter().find_map(|path| fs::read(path).ok());
        Self::over(socket, cookie, PATIENCE)
    }

    pub fn over(
        socket: UnixStream,
        cookie: Option<Vec<u8>>,
        patience: Duration,
    ) -> io::Result<Self> {
        socket.set_read_timeout(Some(patience))?;
        socket.set_write_timeout(Some(patience))?;
        let version = protocol::MAX_VERSION;
        let mut device = Self { socket: BufReader::new(socket), version, channel: 0, wanted: 0 };

        // A server that goes by the user's id still wants a cookie of the right length.
        let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
        let auth = AuthParams { version, supports_shm: false, supports_memfd: false, cookie };
        device.version = version.min(device.ask::<AuthReply>(&Command::Auth(auth))?.version);

        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"By Ear");
        device.ask::<SetClientNameReply>(&Command::SetClientName(props))?;

        let stream: CreatePlaybackStreamReply =
            device.ask(&Command::CreatePlaybackStream(stream_params()))?;
        Ok(Self { channel: stream.channel, wanted: stream.requested_bytes.into(), ..device })
    }

    fn ask<R: CommandReply>(&mut self, command: &Command) -> io::Result<R> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)
            .and_then(|()| protocol::read_reply_message(&mut self.socket, self.version))
            .map(|(_, reply)| reply)
            .map_err(io::Error::other)
    }

    fn listen(&mut self) -> io::Result<()> {
        let length = protocol::read_descriptor(&mut self.socket).map_err(io::Error::other)?.length;
        let mut message = self.socket.by_ref().take(length.into());
        match Command::read_tag_prefixed(&mut message, self.version) {
            Ok((_, Command::Request(request))) => self.wanted += i64::from(request.length),
            Ok((_, Command::PlaybackStreamKilled(_))) => return Err(ErrorKind::BrokenPipe.into()),
            _ => {}
        }
        io::copy(&mut message, &mut io::sink()).map(drop)
    }
}

impl Output for Device {
    fn write(&mut self, frames: &[Frame]) -> io::Result<()> {
        let encode = |sample: &f32| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes();
        let bytes: Vec<u8> = frames.as_flattened().iter().flat_map(encode).collect();
        while self.wanted <= 0 {
            self.listen()?;
        }
        self.wanted -= bytes.len() as i64;
        protocol::write_memblock(self.socket.get_mut(), self.channel, &bytes, 0)
            .map_err(io::Error::other)
    }
}

fn stream_params() -> PlaybackStreamParams {
    let bytes_in = |milliseconds| (frames_in(milliseconds) * BYTES_PER_FRAME) as u32;
    let mut props = Props::new();
    props.set(Prop::MediaName, c"By Ear");
    props.set(Prop::MediaRole, c"game");
    PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::S16Le,
            channels: 2,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: ChannelMap::stereo(),
        // What the server holds still plays after a stop, so it holds little.
        buffer_attr: BufferAttr {
            target_length: bytes_in(60),
            minimum_request_length: bytes_in(10),
            ..BufferAttr::default()
        },
        flags: StreamFlags { early_requests: true, ..StreamFlags::default() },
        props,
        ..PlaybackStreamParams::default()
    }
}
