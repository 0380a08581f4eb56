//! `by-ear doctor`: tries speech, sound and the microphone, and says how to mend what fails.

use std::process::ExitCode;

use super::audio::Audio;
use super::listening;
use super::output::print;
use crate::engine::{Line, Offset};
use crate::frontend::host_in_memory;
use crate::frontend::options::ListeningOptions;
use crate::frontend::sound::Mix;
use crate::frontend::text::plain;
use crate::games::TRIAL_SOUND;
use crate::language::{Catalogue, Register, Tag};
use crate::platform::storage::Files;
use crate::platform::{screen_reader, terminal};
use crate::profile::{Capabilities, Document, Memory, Settings, Storage};
use crate::session::{Launch, Session};

/// Far enough to one side to be heard there alone, and near enough to be loud.
const ASIDE: i32 = 3;

pub fn run(
    flags: Settings,
    options: &ListeningOptions,
    catalogue: Catalogue,
    system_language: Tag,
    files: &Files,
) -> ExitCode {
    let mut faults = Vec::new();
    let mut settings = Settings::read(files, &catalogue, &mut faults);
    settings.override_with(flags, Capabilities::SCRIPT);
    // The microphone is tried as if in the menu.
    let launch = Launch { flags: settings.clone(), ..Launch::default() };
    let (menu, _) =
        Session::start(launch, host_in_memory(Memory::default(), catalogue, system_language));
    let language = menu.language();
    let audio = Audio::default();
    let dying = audio.clone();
    terminal::on_termination(move || dying.shut_down());
    let show = |line: &Line| print(&plain(language, std::slice::from_ref(line)));

    let say = |line: &Line| {
        audio.say([language.render(line, Register::default())].iter(), language, &settings);
        audio.finish();
    };
    let trial = Line::new("doctor-speaking");
    show(&trial);
    say(&trial);
    let notices = audio.notices();
    let speaks = notices.is_empty();
    let tell = |line: &Line| {
        show(line);
        if speaks {
            say(line);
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
            audio.player().play(&[TRIAL_SOUND.from(Offset { north: 0, east })], Mix::of(&settings));
            audio.finish();
            !audio.player().has_failed()
        });
    tell(&match sounds {
        true => Line::new("doctor-sound-works"),
        false => Line::new("doctor-no-sound").with("system", std::env::consts::OS),
    });
    let listens = listening::examine(options, &files.home, &menu, tell);
    tell(&Line::new("doctor-reader").with("found", screen_reader::is_running()));
    show(&Line::new("doctor-settings").with("file", files.path(&Document::Settings)));
    audio.shut_down();
    if faults.is_empty() && sounds && listens { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
