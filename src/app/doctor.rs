//! `by-ear doctor`: tries speech and sound, and says how to mend what fails.

use std::process::ExitCode;

use super::audio::Audio;
use super::output::print;
use crate::engine::{Line, Offset, Sound};
use crate::frontend::text::plain;
use crate::language::{Catalogue, Language};
use crate::platform::{screen_reader, terminal};
use crate::profile::{Capabilities, Document, Settings, Storage};

/// Far enough to one side to be heard there alone, and near enough to be loud.
const ASIDE: i32 = 3;

pub fn run(
    language: &Language,
    flags: Settings,
    catalogue: &Catalogue,
    files: &dyn Storage,
) -> ExitCode {
    let audio = Audio::default();
    let dying = audio.clone();
    terminal::on_termination(move || dying.shut_down());
    let show = |line: &Line| print(&plain(language, std::slice::from_ref(line)));
    let mut faults = Vec::new();
    let mut settings = Settings::read(files, catalogue, &mut faults);
    settings.override_with(flags, Capabilities::SCRIPT);

    let trial = Line::new("doctor-speaking");
    show(&trial);
    audio.say_line(&trial, language, &settings);
    audio.finish();
    let notices = audio.notices();
    let speaks = notices.is_empty();
    let tell = |line: &Line| {
        show(line);
        if speaks {
            audio.say_line(line, language, &settings);
            audio.finish();
        }
    };
    faults.splice(..0, notices);
    faults.iter().for_each(tell);
    if speaks {
        tell(&Line::new("doctor-speech-works"));
    }

    let sounds =
        [("doctor-left", -ASIDE), ("doctor-right", ASIDE)].into_iter().all(|(side, east)| {
            tell(&Line::new(side));
            audio.play(&[Sound::Heart.from(Offset { north: 0, east })], &settings);
            audio.finish();
            !audio.player().has_failed()
        });
    tell(&match sounds {
        true => Line::new("doctor-sound-works"),
        false => Line::new("doctor-no-sound").with("system", std::env::consts::OS),
    });
    tell(&Line::new("doctor-reader").with("found", screen_reader::is_running()));
    show(&Line::new("doctor-settings").with("file", files.path(&Document::Settings)));
    audio.shut_down();
    if faults.is_empty() && sounds { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
