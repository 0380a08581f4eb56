use std::f32::consts::TAU;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::{fs, thread};

use super::model::{Failure, File, Hub};
use super::stream::{Stream, frames_in, level};
use super::utterances::{Step, Utterances};
use crate::frontend::turns::TurnSettings;

/// What is reported as frames come in stretches of so many milliseconds, with and without voice in turn.
fn steps(stretches: &[usize], settings: TurnSettings) -> Vec<&'static str> {
    let mut utterances = Utterances::default();
    let frames =
        stretches.iter().enumerate().flat_map(|(at, time)| vec![at % 2 == 0; frames_in(*time)]);
    let step = |is_voice| {
        let was_under_way = utterances.is_under_way();
        match (utterances.add([0.0; _], is_voice, settings.pause()), utterances.is_under_way()) {
            (Some(Step::Lull(_)), _) => Some("lull"),
            (Some(Step::Ended), _) => Some("ended"),
            (None, true) => (!was_under_way).then_some("began"),
            (None, false) => was_under_way.then_some("too long"),
        }
    };
    frames.filter_map(step).collect()
}

#[test]
fn a_pause_ends_an_utterance_and_a_shorter_one_only_starts_recognition() {
    let (usual, slow) =
        (TurnSettings::default(), TurnSettings { takes_long_pauses: true, ..<_>::default() });
    assert_eq!(steps(&[300, 500, 300, 800], usual), ["began", "lull", "lull", "ended"]);
    assert_eq!(steps(&[300, 1500, 300, 2100], usual), ["began", "lull", "ended"].repeat(2));
    assert_eq!(steps(&[300, 1500, 300, 2100], slow), ["began", "lull", "lull", "ended"]);
}

#[test]
fn clicks_and_speeches_are_never_recognized() {
    assert_eq!(steps(&[40, 300].repeat(9), TurnSettings::default()), [""; 0]);
    assert_eq!(steps(&[30_000, 800], TurnSettings::default()), ["began", "too long"]);
}

fn tone(rate: usize) -> Stream {
    let sample = |at| 0.5 * (TAU * 440.0 * at as f32 / rate as f32).sin();
    let mut second = Vec::from_iter((0..rate).map(sample));
    Stream::new(rate, move || Ok(std::mem::take(&mut second))).unwrap()
}

#[test]
fn every_usual_rate_keeps_its_pitch_and_level() {
    for rate in [8000, 11_025, 16_000, 22_050, 44_100, 48_000, 96_000] {
        let mut stream = tone(rate);
        let sound = Vec::from_iter(std::iter::from_fn(|| stream.next_frame().unwrap()).flatten());
        let half = &sound[4000..12_000];
        let waves = half.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!(waves.abs_diff(220) <= 1 && (level(half) + 9.0).abs() < 0.2, "{rate}");
        assert!(sound.len() >= 16_000, "{rate}");
    }
}

const FILES: [File; 1] = [File {
    name: "a",
    bytes: 3,
    sha256: "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad",
}];

/// A hub that gives this one reply. With the range that it was asked for.
fn fetch(folder: &std::path::Path, reply: &'static str) -> (Result<(), Failure>, String) {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let hub = Hub { address: format!("http://{}", server.local_addr().unwrap()) };
    let served = thread::spawn(move || {
        let (mut client, _) = server.accept().unwrap();
        let lines = BufReader::new(&client).lines().map(Result::unwrap);
        let request = Vec::from_iter(lines.take_while(|line| !line.is_empty()));
        write!(client, "HTTP/1.1 {reply}").unwrap();
        request.iter().find_map(|line| Some(line.strip_prefix("range: ")?.to_owned())).unwrap()
    });
    (hub.fetch(&FILES, folder, |_| ()), served.join().unwrap())
}

#[test]
fn a_download_that_breaks_off_goes_on_from_there() {
    let folder = tempfile::tempdir().unwrap();
    let (first, _) = fetch(folder.path(), "206 Part\r\nContent-Length: 3\r\n\r\nab");
    assert!(matches!(first, Err(Failure::Unreachable(_))) && !folder.path().join("a").exists());
    let (second, range) = fetch(folder.path(), "206 Part\r\nContent-Length: 1\r\n\r\nc");
    assert_eq!((second.is_ok(), range.as_str()), (true, "bytes=2-2"));
    assert_eq!(fs::read(folder.path().join("a")).unwrap(), b"abc");
}

#[test]
fn a_refusal_or_the_wrong_bytes_leave_no_model() {
    let folder = tempfile::tempdir().unwrap();
    let outcome = |reply| format!("{:?}", fetch(folder.path(), reply).0);
    assert_eq!(outcome("403 No\r\nContent-Length: 0\r\n\r\n"), "Err(Refused(403))");
    assert_eq!(outcome("200 OK\r\nContent-Length: 13\r\n\r\n<html>Sign in"), "Err(Damaged)");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    assert_eq!(outcome("200 OK\r\nContent-Length: 3\r\n\r\nabc"), "Ok(())");
}
