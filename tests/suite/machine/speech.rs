//! The voice, recorded from a real Speech Dispatcher.

use rustix::process::Signal;

use crate::support::{CTRL_D, Home, Piping, Rig, Terminal, UP, Wording, eventually, message};

const LOGGED: &[(&str, &str)] = &[("RIG_LOG", "5")];

/// Short messages in place of the menu, so that there is little to listen to.
fn shorten_menu(rig: &Rig, language: &str, goodbye: &str) {
    let menu = "first-run-speaking = A.\nmenu-title = Menu.\nmenu-tutorial = { $number }\n\
        menu-game = { $number }\nmenu-modes = C.\nmenu-item = { $number }\nmenu-prompt-new = B.";
    rig.home.write(&format!("locales/{language}/common.ftl"), format!("{menu}\n{goodbye}\n"));
    rig.home.write(&format!("locales/{language}/daily.ftl"), "daily-menu = { $number }\n");
}

fn has_said(rig: &Rig, id: &str) -> bool {
    let wanted = message(id);
    rig.spoken().iter().any(|(_, text)| text.contains(&wanted))
}

/// Plays on until the fault is told, and a little further.
#[track_caller]
fn survives(mut game: Terminal, fault: &str) {
    let mut told = String::new();
    let is_told = eventually(|| {
        std::thread::sleep(std::time::Duration::from_millis(400));
        told += &game.enter("saves");
        told.times(fault) > 0
    });
    assert!(is_told, "{fault} was never told");
    told += &(game.enter("saves") + &game.leave(CTRL_D));
    (game.opening.clone() + &told).assert_says(fault);
    let faults = ["speech-no-service", "speech-no-audio", "speech-stopped"];
    faults.iter().filter(|other| **other != fault).for_each(|other| told.assert_lacks(other));
}

#[test]
#[ignore = "needs Speech Dispatcher and PulseAudio"]
fn narration_is_audible_and_follows_the_rate_and_the_volume() {
    let rig = Rig::start(&[]);
    shorten_menu(&rig, "en", "");
    let hear = |flags| rig.record(&format!("--speech on {flags}"), "");
    let (normal, fast, soft) = (hear(""), hear("--rate 100"), hear("--rate 100 --volume 30"));
    assert!(normal.loud() > 10_000, "{}", normal.loud());
    assert!((1000..normal.loud() * 3 / 4).contains(&fast.loud()));
    // Peaks would not do, as the loud one clips. Half of the amplitude is a quarter of the energy.
    let [soft, fast] = [soft, fast].map(|recording| recording.energy()[0]);
    assert!((1.0..fast / 4.0).contains(&soft), "{soft} of {fast}");
}

#[test]
#[ignore = "needs Speech Dispatcher and PulseAudio"]
fn each_message_is_read_in_order_by_a_voice_of_its_own_language() {
    let rig = Rig::start(LOGGED);
    shorten_menu(&rig, "es", "goodbye = Hasta luego.");
    assert!(rig.record("--speech on --rate 100 --lang es", "salir\n").loud() > 1000);
    let spanish = rig.spoken();
    assert!(spanish.iter().all(|(language, _)| language.starts_with("es")), "{spanish:?}");
    let texts: Vec<_> = spanish.iter().map(|(_, text)| text).collect();
    assert_eq!(texts, ["Menu.", "10", "1", "2", "3", "4", "C.", "8", "B.", "Hasta luego."]);

    shorten_menu(&rig, "it", "");
    rig.record("--speech on --rate 100 --lang it", "quit\n");
    let spoken = rig.spoken();
    let [.., own, fallback] = &spoken[..] else { panic!("{spoken:?}") };
    assert!(own.0.starts_with("it") && fallback.0.starts_with("en"), "{spoken:?}");
    fallback.1.assert_says("goodbye");
}

#[test]
#[ignore = "needs Speech Dispatcher and PulseAudio"]
fn a_key_or_a_signal_stops_speech() {
    let rig = Rig::start(&[]);
    type Stop = fn(&mut Terminal);
    let stops: [(&str, Stop); 3] = [
        ("", |game| game.send("x")),
        ("--plain-input", |game| game.send("x")),
        ("", |game| game.signal(Signal::TERM)),
    ];
    for (flags, stop) in stops {
        let start = rig.now();
        let mut game = Terminal::open(rig.command(&format!("cheese --rate 20 {flags}")));
        rig.await_sound(start);
        let stopped = rig.now();
        stop(&mut game);
        // Left alone, the opening would go on for more than half a minute.
        assert!(rig.until_quiet(stopped).loud() < 30_000);
    }
}

#[test]
#[ignore = "needs Speech Dispatcher and PulseAudio"]
fn the_last_words_finish_before_the_program_ends() {
    let rig = Rig::start(&[]);
    shorten_menu(&rig, "en", "goodbye = Goodbye, and thank you very much for playing.");
    let menu = rig.record("--speech on", "").loud();
    let farewell = rig.record("--speech on", "quit\n").loud() - menu;
    let start = rig.now();
    Terminal::open(rig.command("")).leave(CTRL_D);
    assert!(rig.until_quiet(start).loud() > farewell * 9 / 10);
}

#[test]
#[ignore = "needs Speech Dispatcher and PulseAudio"]
fn echo_says_letters_or_words() {
    let rig = Rig::start(LOGGED);
    let last = || rig.spoken().pop().unwrap_or_default().1;
    let mut game = Terminal::open(rig.command("--echo letters"));
    game.send("q");
    assert!(eventually(|| last() == "q"), "{:?}", rig.spoken());
    game.enter("\x7fecho words");
    game.send("garden ");
    assert!(eventually(|| last() == "garden"), "{:?}", rig.spoken());
    game.send(UP);
    assert!(eventually(|| last() == "echo words"), "{:?}", rig.spoken());
}

#[test]
#[ignore = "needs Speech Dispatcher and PulseAudio"]
fn a_screen_reader_is_not_talked_over_unless_the_player_asks() {
    let rig = Rig::start(LOGGED);
    Terminal::open(rig.command("--screen-reader --echo on")).leave("saves\rquit\r");
    assert_eq!((rig.until_quiet(0).peak(), rig.spoken().len()), (0, 0));

    let mut game = Terminal::open(rig.command("--screen-reader --speech on"));
    rig.await_sound(0);
    game.opening.assert_says("first-run-speaking");
    game.enter("speech off");
    game.enter("saves");
    game.leave(CTRL_D);
    Terminal::open(rig.command("")).leave(CTRL_D);
    assert!(!has_said(&rig, "no-saves") && !has_said(&rig, "goodbye"));
}

#[test]
fn a_missing_service_is_told_once() {
    let home = Home::new();
    let output = home.command("--speech on").feed("saves\nsaves\n");
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().assert_says("speech-no-service");

    let mut game = Terminal::open(home.command("--speech on --screen-reader"));
    let mut told = game.opening.clone();
    assert!(eventually(|| {
        told += &game.enter("saves");
        told.times("speech-no-service") > 0
    }));
    (told + &game.enter("saves") + &game.leave(CTRL_D)).assert_says("speech-no-service");
}

#[test]
#[ignore = "needs Speech Dispatcher and PulseAudio"]
fn a_missing_audio_device_is_told_once() {
    let rig = Rig::start(&[("RIG_NO_AUDIO", "1")]);
    survives(Terminal::open(rig.command("")), "speech-no-audio");
}

#[test]
#[ignore = "needs Speech Dispatcher and PulseAudio"]
fn a_service_that_dies_or_freezes_is_told_once() {
    for signal in [Signal::KILL, Signal::STOP] {
        let rig = Rig::start(&[]);
        shorten_menu(&rig, "en", "");
        let game = Terminal::open(rig.command("--rate 100"));
        rig.await_sound(0);
        rig.until_quiet(0);
        rig.signal("SPEECHD", signal);
        survives(game, "speech-stopped");
    }
}

#[test]
#[ignore = "needs Speech Dispatcher and PulseAudio"]
fn speech_comes_back_by_itself_after_the_service_has_crashed() {
    let rig = Rig::start(&[]);
    shorten_menu(&rig, "en", "");
    let mut command = rig.command("--rate 100");
    command.env_remove("SPEECHD_CMD");
    let mut game = Terminal::open(command);
    rig.await_sound(0);
    rig.until_quiet(0);
    rig.signal("SPEECHD", Signal::KILL);
    let crashed = rig.catch_up();
    game.enter("saves");
    rig.await_sound(crashed);
    game.enter("saves").assert_lacks("speech-stopped");
}

#[test]
#[ignore = "needs Speech Dispatcher and PulseAudio"]
fn the_players_own_voice_and_rate_hold_until_they_ask_for_others() {
    let tuned = "DefaultRate 60\nDefaultVoiceType \"FEMALE2\"\nDefaultLanguage \"en-GB\"";
    let rig = Rig::start(&[("RIG_LOG", "5"), ("RIG_SETTINGS", tuned)]);
    shorten_menu(&rig, "en", "");
    rig.record("--speech on", "");
    assert_eq!([rig.set("RATE"), rig.set("LANGUAGE")], [["60"], ["en-GB"]]);
    assert_eq!([rig.set("SYNTHESIS_VOICE"), rig.set("VOICE_TYPE")], [[""; 0]; 2]);
    rig.record("--speech on", "faster\n");
    assert_eq!(rig.set("RATE"), ["60", "70"]);
}

#[test]
#[ignore = "needs Speech Dispatcher and PulseAudio"]
fn any_variant_of_a_voice_can_be_named_and_a_wrong_name_is_told() {
    let rig = Rig::start(LOGGED);
    shorten_menu(&rig, "en", "speech-no-such-voice = No { $name }.");
    let hear = |voice| rig.command("--speech on --rate 100").args(["--voice", voice]).feed("");
    assert!(hear("english (america)+alicia").stderr.is_empty());
    assert_eq!(rig.set("SYNTHESIS_VOICE").pop().unwrap(), "English (America)+Alicia");
    assert_eq!(String::from_utf8(hear("Hal").stderr).unwrap(), "No Hal.\n");
}

#[test]
fn the_doctor_says_what_is_missing() {
    let output = Home::new().command("doctor").feed("");
    let report = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    report.assert_says("speech-no-service");
    report.assert_says("doctor-no-sound");
}

#[test]
#[ignore = "needs Speech Dispatcher and PulseAudio"]
fn the_doctor_starts_the_service_speaks_and_chimes_left_then_right() {
    let rig = Rig::start(&[("RIG_COLD", "1")]);
    let output = rig.command("doctor --rate 100").env_remove("SPEECHD_CMD").feed("");
    assert!(output.status.success(), "{output:?}");
    // Speech is the same in both ears.
    let heard = rig.until_quiet(0).0;
    let leans = heard.iter().map(|ears| i32::from(ears[1]).abs() - i32::from(ears[0]).abs());
    let mut sides: Vec<_> = leans.filter(|lean| lean.abs() > 1000).map(i32::signum).collect();
    sides.dedup();
    assert_eq!(sides, [-1, 1]);
    assert!(heard.iter().any(|[left, right]| left == right && *left > 1000));
}

#[test]
#[ignore = "needs Speech Dispatcher and PulseAudio"]
fn a_step_is_said_with_no_setting() {
    let rig = Rig::start(LOGGED);
    let mut game = Terminal::open(rig.command("escape --rate 100"));
    game.send("\x1b[B");
    assert!(eventually(|| rig.spoken().iter().any(|(_, text)| text == "Take charger")));
}
