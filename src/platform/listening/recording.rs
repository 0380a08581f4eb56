//! A WAV file in place of the microphone.

use std::fs::File;
use std::io::{self, Cursor, ErrorKind, Read};
use std::ops::RangeInclusive;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

use symphonia::core::audio::SampleBuffer;
use symphonia::core::errors::Error;
use symphonia::core::formats::FormatReader;
use symphonia::core::io::{MediaSourceStream, ReadOnlySource};
use symphonia::default::formats::WavReader;

use super::stream::{Stream, to_one_channel};

const RATES: RangeInclusive<u32> = 4_000..=384_000;
const LONGEST_HEADER: u64 = 8192;

/// What opens, and is no recording that can be used, is [`ErrorKind::InvalidData`].
pub fn open(path: &Path) -> io::Result<Stream> {
    let file = ReadOnlySource::new(with_a_length(File::open(path)?)?);
    let file = MediaSourceStream::new(Box::new(file), <_>::default());
    // symphonia panics on some impossible headers, such as a rate of zero.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| ()));
    let reader =
        panic::catch_unwind(AssertUnwindSafe(|| WavReader::try_new(file, &<_>::default())));
    panic::set_hook(hook);
    let mut reader = reader.or(Err(ErrorKind::InvalidData))?.map_err(unusable)?;
    let format = &reader.default_track().ok_or(ErrorKind::InvalidData)?.codec_params;
    let decoder = symphonia::default::get_codecs().make(format, &<_>::default());
    let rate = format.sample_rate.filter(|rate| RATES.contains(rate));
    let rate = rate.ok_or(ErrorKind::InvalidData)?;
    let mut decoder = decoder.map_err(unusable)?;
    Stream::new(rate as usize, move || {
        let packet = match reader.next_packet() {
            Err(Error::IoError(error)) if error.kind() == ErrorKind::UnexpectedEof => {
                return Ok(Vec::new());
            }
            packet => packet.map_err(unusable)?,
        };
        let sound = decoder.decode(&packet).map_err(unusable)?;
        let spec = *sound.spec();
        let mut samples = SampleBuffer::new(sound.capacity() as u64, spec);
        samples.copy_interleaved_ref(sound);
        Ok(to_one_channel(samples.samples(), spec.channels.count()))
    })
}

/// A recorder that was cut off leaves its lengths at zero. The largest there is means "to the end".
fn with_a_length(mut file: File) -> io::Result<impl Read + Send + Sync> {
    let mut header = Vec::new();
    (&mut file).take(LONGEST_HEADER).read_to_end(&mut header)?;
    if let Some(data @ 12..) = header.windows(8).position(|chunk| chunk == b"data\0\0\0\0") {
        [4, data + 4].into_iter().for_each(|at| header[at..at + 4].fill(u8::MAX));
    }
    Ok(Cursor::new(header).chain(file))
}

fn unusable(error: Error) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, error)
}
