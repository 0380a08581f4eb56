use std::f32::consts::TAU;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::{fs, thread};

use super::model::{Failure, File, Hub, Release};
use super::stream::{Stream, frames_in, level};
use super::utterances::{Step, Utterances};
use super::{Hum, recording};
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

#[test]
fn a_header_with_no_length_and_channels_that_cancel_out_lose_no_sound() {
    let folder = tempfile::tempdir().unwrap();
    let heard = |sign: i16, has_length: bool| {
        let wave = (0..32_000).map(|at| (8000.0 * (at as f32 / 5.0).sin()) as i16);
        let sound = Vec::from_iter(wave.flat_map(|it| [it, sign * it]).flat_map(i16::to_le_bytes));
        let length =
            |more: u32| (u32::from(has_length) * (sound.len() as u32 + more)).to_le_bytes();
        let format = b"WAVEfmt \x10\0\0\0\x01\0\x02\0\x80\x3e\0\0\0\xfa\0\0\x04\0\x10\0data";
        let file = folder.path().join("a.wav");
        fs::write(&file, [&b"RIFF"[..], &length(36), format, &length(0), &sound].concat()).unwrap();
        let mut stream = recording::open(&file).unwrap();
        Vec::from_iter(std::iter::from_fn(|| stream.next_frame().unwrap()).take(100).flatten())
    };
    let clean = heard(1, true);
    assert!(level(&clean) > -20.0 && heard(1, false) == clean && heard(-1, true) == clean);
}

#[test]
fn a_note_is_a_hum_if_it_is_held_for_a_breath() {
    let is_heard = |milliseconds: usize, level_at: fn(f32) -> f32| {
        let sample = |at: usize| {
            let (time, is_on) =
                (at as f32 / 16_000.0, (32_000..32_000 + 16 * milliseconds).contains(&at));
            // The harmonics of a voice at 130 Hz, under the two resonances of "aah".
            let turns = 130.0 * time + 0.08 * (TAU * 5.0 * time).sin();
            let harmonic = |number: u16| {
                let near = |hertz: f32| {
                    1.0 / (1.0 + ((130.0 * f32::from(number) - hertz) / 120.0).powi(2))
                };
                (0.2 / f32::from(number) + near(700.0) + 0.5 * near(1200.0))
                    * (TAU * f32::from(number) * turns).sin()
            };
            if is_on { 0.05 * level_at(time) * (1..25).map(harmonic).sum::<f32>() } else { 0.0 }
        };
        let mut hum = Hum::default();
        (0..frames_in(milliseconds + 4000))
            .any(|frame| hum.hears(&std::array::from_fn(|at| sample(256 * frame + at))))
    };
    assert!(is_heard(2500, |_| 1.0) && is_heard(3000, |time| 1.0 - (time - 2.0) / 8.0));
    assert!(!is_heard(700, |_| 1.0) && !is_heard(10_000, |_| 1.0));
    assert!(!is_heard(3000, |time| (TAU * 2.0 * time).sin().abs()));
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
    (
        hub.fetch(&Release { name: "a/b", revision: "1", files: &FILES }, folder, |_| ()),
        served.join().unwrap(),
    )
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
