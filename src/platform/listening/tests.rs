use std::f32::consts::TAU;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::{fs, io, thread};

use super::floor::{Floor, Manners};
use super::model::{Failure, File, Hub};
use super::stream::{Source, Stream, frames_in, level};
use super::utterances::{Step, Utterances};

/// What is reported as frames come in stretches of so many milliseconds, with and without voice in turn.
fn steps(stretches: &[usize], manners: Manners) -> Vec<&'static str> {
    let mut utterances = Utterances::default();
    let frames =
        stretches.iter().enumerate().flat_map(|(at, time)| vec![at % 2 == 0; frames_in(*time)]);
    let name = |step| match step {
        Step::Began => "began",
        Step::Lull(_) => "lull",
        Step::Ended => "ended",
        Step::TooLong => "too long",
    };
    frames
        .filter_map(|is_voice| utterances.add([0.0; _], is_voice, manners.pause()))
        .map(name)
        .collect()
}

#[test]
fn a_pause_ends_an_utterance_and_a_shorter_one_only_starts_recognition() {
    let (usual, slow) = (Manners::default(), Manners { takes_long_pauses: true, ..<_>::default() });
    assert_eq!(steps(&[300, 500, 300, 800], usual), ["began", "lull", "lull", "ended"]);
    assert_eq!(steps(&[300, 1500, 300, 2100], usual), ["began", "lull", "ended"].repeat(2));
    assert_eq!(steps(&[300, 1500, 300, 2100], slow), ["began", "lull", "lull", "ended"]);
}

#[test]
fn clicks_and_speeches_are_never_recognized() {
    assert_eq!(steps(&[40, 300].repeat(9), Manners::default()), [""; 0]);
    assert_eq!(steps(&[30_000, 800], Manners::default()), ["began", "too long"]);
}

#[test]
fn the_player_has_the_floor_once_the_narrator_has_ended_and_the_room_is_still() {
    let wait = |echo: usize, manners| {
        let mut floor = Floor::Player.after_frame(true, true, manners);
        let has_it = |frame: &usize| {
            floor = floor.after_frame(false, *frame < frames_in(echo), manners);
            floor == Floor::Player
        };
        (0..).find(has_it).unwrap() * 16
    };
    let reader = Manners { has_unseen_narrator: true, ..<_>::default() };
    assert_eq!([0, 400, 9000].map(|echo| wait(echo, Manners::default())), [192, 528, 2000]);
    assert_eq!([0, 9000].map(|echo| wait(echo, reader)), [992, 9680]);
}

struct Tone(usize, bool);

impl Source for Tone {
    fn rate(&self) -> usize {
        self.0
    }

    fn read(&mut self) -> io::Result<Vec<f32>> {
        let length = if std::mem::replace(&mut self.1, true) { 0 } else { self.0 };
        Ok((0..length).map(|at| 0.5 * (TAU * 440.0 * at as f32 / self.0 as f32).sin()).collect())
    }
}

#[test]
fn every_usual_rate_keeps_its_pitch_and_level() {
    for rate in [8000, 11_025, 16_000, 22_050, 44_100, 48_000, 96_000] {
        let mut stream = Stream::new(Tone(rate, false)).unwrap();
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
