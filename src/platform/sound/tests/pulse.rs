use std::io::Write;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use super::super::device::Device;

fn opens(socket: UnixStream) -> bool {
    Device::over(socket, None, Duration::from_millis(20)).is_ok()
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
