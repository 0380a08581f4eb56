//! Playback through PulseAudio's protocol.

use std::io;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    ChannelMap, Command, CreatePlaybackStreamReply, PlaybackStreamParams, Prop, Props,
    SampleFormat, SampleSpec,
};

use super::{Frame, Output, SAMPLE_RATE, frames_in};
use crate::platform::pulse::{Message, Server};

const BYTES_PER_FRAME: usize = 4;

pub fn open() -> io::Result<Output> {
    let mut server = Server::connect()?;
    let stream: CreatePlaybackStreamReply =
        server.ask(&Command::CreatePlaybackStream(stream_params()))?;
    // How many more bytes the server has asked for.
    let mut wanted = i64::from(stream.requested_bytes);
    Ok(Box::new(move |frames: &[Frame]| {
        let encode = |sample: &f32| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes();
        let bytes: Vec<u8> = frames.as_flattened().iter().flat_map(encode).collect();
        while wanted <= 0 {
            if let Message::Request(bytes) = server.receive()? {
                wanted += i64::from(bytes);
            }
        }
        wanted -= bytes.len() as i64;
        server.send(stream.channel, &bytes)
    }))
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
