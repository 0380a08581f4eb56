//! The player, with a device that takes sound only when the test does.

use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use super::{Output, Player};
use crate::engine::Sound;
use crate::frontend::sound::tests::{FULL, frames, scene, sharpest_edge};
use crate::frontend::sound::{Frame, Mix, frames_in, perform};
use crate::games::house::RoomKind;

const LOSS: Sound = crate::games::ALL[2].motifs.loss;

fn output(device: &SyncSender<Vec<Frame>>) -> Output {
    let device = device.clone();
    Box::new(move |frames| device.send(frames.to_vec()).map_err(io::Error::other))
}

fn start() -> (Player, Receiver<Vec<Frame>>) {
    let (device, heard) = mpsc::sync_channel(0);
    (Player::start_with(move || Ok(output(&device))), heard)
}

/// All that is played from now on, up to the last frame that is not silent.
fn the_rest(player: Player, heard: &Receiver<Vec<Frame>>) -> Vec<Frame> {
    drop(player);
    trim(heard.iter().flatten().collect())
}

fn trim(mut frames: Vec<Frame>) -> Vec<Frame> {
    while frames.pop_if(|frame| *frame == [0.0; 2]).is_some() {}
    frames
}

fn wait_until(is_so: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(20);
    while !is_so() {
        assert!(Instant::now() < deadline);
        thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn a_cue_is_played_whole() {
    let (player, heard) = start();
    player.play(&[Sound::REFUSAL.into()], FULL);
    assert!(!player.is_quiet());
    assert!(the_rest(player, &heard) == trim(frames(Sound::REFUSAL, FULL)));
}

#[test]
fn stopping_fades_at_once_without_a_click() {
    let (player, heard) = start();
    player.play(&[LOSS.into()], FULL);
    let mut played: Vec<Frame> = heard.iter().take(6).flatten().collect();
    player.stop();
    let rest = the_rest(player, &heard);
    assert!(rest.len() <= frames_in(20));
    played.extend(rest);
    assert!(sharpest_edge(&played) < 0.001);
}

#[test]
fn a_new_cue_replaces_the_old() {
    let (player, heard) = start();
    player.play(&[LOSS.into()], FULL);
    heard.recv().unwrap();
    player.play(&[Sound::LISTENING.into()], FULL);
    let beep = trim(perform(vec![Sound::LISTENING.into()], FULL, 2).collect());
    let rest = the_rest(player, &heard);
    assert!(rest.ends_with(&beep) && rest.len() <= beep.len() + frames_in(20));
}

#[test]
fn nothing_to_hear_leaves_the_device_alone() {
    let (player, heard) = start();
    player.play(&[], FULL);
    player.play(&[Sound::REFUSAL.into()], Mix { volume: 0.0, ..FULL });
    player.stop();
    assert!(player.is_quiet());
    drop(player);
    assert_eq!(heard.iter().count(), 0);
}

#[test]
fn a_device_that_dies_is_survived() {
    let (player, heard) = start();
    player.play(&[LOSS.into()], FULL);
    heard.recv().unwrap();
    drop(heard);
    wait_until(|| player.is_quiet());
    assert!(player.has_failed());
}

#[test]
fn a_device_that_was_missing_is_used_once_it_is_there() {
    let (device, _heard) = mpsc::sync_channel(1000);
    let is_there = Arc::new(AtomicBool::new(false));
    let seen = Arc::clone(&is_there);
    let player = Player::start_with(move || {
        seen.load(SeqCst).then(|| output(&device)).ok_or(ErrorKind::NotFound.into())
    });
    player.play(&[Sound::REFUSAL.into()], FULL);
    wait_until(|| player.has_failed());
    assert!(player.is_quiet());
    is_there.store(true, SeqCst);
    player.play(&[Sound::REFUSAL.into()], FULL);
    wait_until(|| !player.has_failed() && player.is_quiet());
}

#[test]
fn the_place_goes_on_under_the_cues_is_no_cue_itself_and_ends_with_its_scene() {
    let (player, heard) = start();
    let is_heard = || heard.iter().take(5).flatten().any(|frame| frame != [0.0; 2]);
    player.follow(Some(scene(&RoomKind::Kitchen.by_day(), &[])));
    assert!(is_heard() && player.is_quiet());
    player.play(&[LOSS.into()], FULL);
    player.stop();
    while !player.is_quiet() {
        heard.recv().unwrap();
    }
    assert!(is_heard());
    player.follow(None);
    assert!(the_rest(player, &heard).len() <= frames_in(650));
}

#[test]
fn a_cue_that_wakes_a_listeners_device_is_led_in() {
    let (player, heard) = start();
    player.follow(Some(scene(&Default::default(), &[])));
    player.play(&[Sound::REFUSAL.into()], FULL);
    assert!(heard.iter().flatten().position(|frame| frame != [0.0; 2]) >= Some(frames_in(250)));
}

#[test]
fn the_place_comes_back_at_a_key_after_its_device_has_died() {
    let (opened, devices) = mpsc::channel();
    let player = Player::start_with(move || {
        let (device, heard) = mpsc::sync_channel(0);
        opened.send(heard).map(|()| output(&device)).or(Err(ErrorKind::NotFound.into()))
    });
    player.follow(Some(scene(&RoomKind::Garden.by_day(), &[])));
    devices.recv().unwrap().recv().unwrap();
    wait_until(|| player.has_failed());
    player.stir();
    assert!(devices.recv().unwrap().iter().flatten().any(|frame| frame != [0.0; 2]));
}

#[test]
fn a_device_with_one_channel_plays_both_ears_alike() {
    use super::downmix;
    assert_eq!([downmix([0.0, 0.5], 1), downmix([0.5, 0.0], 1)], [[0.25; 2]; 2]);
    assert_eq!(downmix([0.0, 0.5], 2), [0.0, 0.5]);
}

#[test]
fn a_driver_that_panics_holds_nobody_up() {
    let player = Player::start_with(|| panic!("no audio service"));
    player.play(&[Sound::REFUSAL.into()], FULL);
    wait_until(|| player.is_quiet());
    assert!(player.has_failed());
}
