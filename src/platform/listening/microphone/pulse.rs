//! Recording through PulseAudio's protocol.

use std::io;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    ChannelMap, Command, CreateRecordStreamReply, RecordStreamParams, SampleFormat, SampleSpec,
};

use crate::platform::listening::stream::{RATE, Stream};
use crate::platform::pulse::{Message, Server};

/// In bytes: 32 ms. Any less would wake the processor more, for no one's good.
const FRAGMENT: u32 = 1024;

pub fn open() -> io::Result<Stream> {
    let mut server = Server::connect()?;
    let wanted = RecordStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::S16Le,
            channels: 1,
            sample_rate: RATE as u32,
        },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { fragment_size: FRAGMENT, ..BufferAttr::default() },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..RecordStreamParams::default()
    };
    server.ask::<CreateRecordStreamReply>(&Command::CreateRecordStream(wanted))?;
    Stream::new(RATE, move || {
        loop {
            if let Message::Sound(bytes) = server.receive()? {
                let sample = |pair: &[u8; 2]| f32::from(i16::from_le_bytes(*pair)) / 32768.0;
                return Ok(bytes.as_chunks().0.iter().map(sample).collect());
            }
        }
    })
}
