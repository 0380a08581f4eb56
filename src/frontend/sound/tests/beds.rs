use super::*;
use crate::engine::Danger;
use crate::games::house::RoomKind;
use crate::games::tests::sounds::places;
use crate::profile::Word;

/// 20 dB under a voice that is half as loud as espeak-ng, whose level a recorded test measures.
const LOUDEST: f32 = 0.0075;
const ON: Value = Value::Word(Word::On);

fn heard(place: &Ambience, changes: &[(Setting, Value)], seconds: u32) -> Vec<Frame> {
    playing(scene(place, changes)).take(frames_in(1000 * seconds)).collect()
}

fn frightening() -> Ambience {
    places().into_iter().find(|it| it.layers.iter().any(|it| it.is_frightening)).unwrap()
}

/// The left ear's loudness, through a windowed sinc.
fn above_8_khz(frames: &[Frame]) -> f32 {
    let cut = TAU * 8000.0 / SAMPLE_RATE as f32;
    let tap = |at: f32| match at {
        0.0 => 1.0 - 2.0 * cut / TAU,
        _ => -2.0 * (cut * at).sin() / (TAU * at) * (TAU * at / 128.0).cos().powi(2),
    };
    let taps = Vec::from_iter((-32..=32i8).map(f32::from).map(tap));
    let left = Vec::from_iter(frames.iter().map(|frame| frame[0]));
    loudness(&Vec::from_iter(left.windows(taps.len()).map(|it| [likeness(it, &taps); 2])))[0]
}

#[test]
fn every_place_is_audible_soft_smooth_and_never_shrill_even_with_a_racing_heart() {
    let mut loudest = 0.0f32;
    for place in places() {
        let mut soundscape = playing(scene(&place.clone().facing(Danger::Upon), &[]));
        let mut frames = Vec::from_iter(soundscape.by_ref().take(frames_in(5000)));
        let level = loudness(&frames[frames_in(600)..])[0];
        loudest = loudest.max(level);
        assert!(
            loudness(&heard(&place, &[], 2))[0] > 0.001 && level < LOUDEST,
            "{level} {place:?}"
        );
        let shrill = above_8_khz(&frames[frames_in(4500)..]);
        assert!(shrill < 0.05 * level, "{shrill} {place:?}");
        soundscape.follow(None);
        frames.extend(soundscape);
        assert!(sharpest_edge(&frames) < 0.001, "{place:?}");
    }
    println!("the loudest of {} places is at {loudest:.4}", places().len());
}

#[test]
fn a_bed_never_repeats() {
    let frames = heard(&RoomKind::Kitchen.by_day(), &[], 25);
    let samples = Vec::from_iter(frames.iter().step_by(8).map(|frame| frame[0]));
    let (stretch, rest) = samples[6000..].split_at(1500);
    let own = likeness(stretch, stretch);
    assert!(rest.windows(stretch.len()).all(|later| likeness(stretch, later) < 0.6 * own));
}

#[test]
fn it_dies_away_after_half_a_minute_and_a_key_brings_it_back() {
    let mut soundscape = playing(scene(&RoomKind::Garden.by_day(), &[]));
    let mut frames = Vec::from_iter(soundscape.by_ref());
    assert!(frames.len().abs_diff(frames_in(33_000)) < 5 && soundscape.is_resting());
    soundscape.wake();
    frames.extend(soundscape.by_ref().take(frames_in(32_000)));
    soundscape.wake();
    frames.extend(soundscape);
    assert!(frames.len() > frames_in(97_000) && sharpest_edge(&frames) < 0.001);
}

#[test]
fn a_run_through_the_house_neither_clicks_nor_piles_up() {
    let (mut soundscape, mut frames) = (Soundscape::default(), Vec::new());
    for (index, place) in places().iter().enumerate() {
        soundscape.follow(Some(scene(place, &[])));
        frames.extend(soundscape.by_ref().take(frames_in(10 + 97 * (index as u32 % 9))));
    }
    soundscape.follow(None);
    frames.extend(soundscape);
    assert!(sharpest_edge(&frames) < 0.001 && loudness(&frames)[0] < LOUDEST);
}

#[test]
fn a_reply_in_the_same_place_changes_nothing() {
    let (place, half) = (RoomKind::Study.by_day(), frames_in(1000));
    let mut soundscape = playing(scene(&place, &[]));
    let mut frames = Vec::from_iter(soundscape.by_ref().take(half));
    soundscape.follow(Some(scene(&place, &[])));
    frames.extend(soundscape.take(half));
    assert!(frames == heard(&place, &[], 2));
}

#[test]
fn the_heart_beats_faster_as_danger_nears_and_gentle_leaves_all_fright_out() {
    let beats = |danger| {
        let place = Ambience { layers: Vec::new(), ..frightening() }.facing(danger);
        let levels =
            Vec::from_iter(heard(&place, &[], 10).chunks(frames_in(100)).map(|it| loudness(it)[0]));
        levels.iter().map(|level| level * level).sum::<f32>()
    };
    let [calm, near, upon] = [Danger::None, Danger::Near, Danger::Upon].map(beats);
    assert!(calm < near / 1000.0 && 1.4 * near < upon);
    let rumble = |changes| {
        band(&heard(&frightening().facing(Danger::Upon), changes, 4), 70.0).iter().sum::<f32>()
    };
    assert!(rumble(&[(Setting::Gentle, ON)]) < 0.3 * rumble(&[]));
}

#[test]
fn mono_and_every_volume_hold() {
    let place = RoomKind::Garden.by_day();
    assert!(heard(&place, &[(Setting::Mono, ON)], 3).iter().all(|[left, right]| left == right));
    let usual = loudness(&heard(&place, &[], 1))[0];
    for (setting, half) in
        [(Setting::SoundVolume, 30), (Setting::AmbienceVolume, 25), (Setting::Volume, 50)]
    {
        let level = loudness(&heard(&place, &[(setting, Value::Number(half))], 1))[0];
        assert!((level / usual - 0.5).abs() < 0.001, "{setting:?}");
    }
}

#[test]
fn there_is_none_when_it_is_off_for_a_script_or_for_a_microphone_to_hear() {
    let has_bed = |changes: &[(Setting, Value)], capabilities, is_microphone_open| {
        let settings = Settings {
            values: changes.iter().copied().collect(),
            capabilities,
            ..Settings::default()
        };
        let scene = Scene::new(RoomKind::Cellar.by_day(), &settings, is_microphone_open);
        assert_eq!(scene.has_bed(), scene.mix.echo.strength > 0.0);
        scene.has_bed()
    };
    let (person, off) = (Capabilities::PERSON, Value::Word(Word::Off));
    assert!(has_bed(&[], person, false) && has_bed(&[(Setting::Headphones, ON)], person, true));
    assert!(!has_bed(&[], person, true));
    assert!(!has_bed(&[(Setting::Ambience, off)], person, false));
    assert!(!has_bed(&[(Setting::Sound, off)], person, false));
    assert!(!has_bed(
        &[(Setting::Sound, ON), (Setting::Ambience, ON)],
        Capabilities::SCRIPT,
        false
    ));
}
