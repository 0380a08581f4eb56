//! The program: options in, and the session wired to a terminal, a voice and the player's files.

mod audio;
mod devices;
mod doctor;
mod event_loop;
mod houses;
mod input;
mod languages;
#[cfg_attr(not(feature = "listen"), path = "listening/absent.rs")]
pub mod listening;
mod output;
mod screen;

use std::process::ExitCode;

use crate::engine::Line;
use crate::frontend::options::{self, Task};
use crate::language::{Catalogue, Tag};
use crate::platform::speech;
use crate::platform::storage::{self, Files, Home};
use crate::profile::Settings;
use output::{refuse, succeed};

const VERSION: &str = concat!("by-ear ", env!("CARGO_PKG_VERSION"), "\n");

/// Runs `by-ear` with the process's arguments. Call it from the main thread.
pub fn run() -> ExitCode {
    speech::host(|| {
        let arguments: Vec<_> = std::env::args_os().skip(1).collect();
        let home = Home::find();
        let catalogue = Catalogue::new(storage::read_folders(&home.locales()));
        let system = system_language(&catalogue);
        let files = Files::new(home);
        // Outside play there is no session to find the player's settings.
        let saved = || Settings::read(&files, &catalogue, &mut Vec::new());
        let language = || {
            let chosen = options::language(&arguments, &catalogue).or_else(|| saved().language);
            catalogue.open(chosen.as_ref().unwrap_or(&system))
        };
        match options::parse(&arguments, &catalogue, options::today) {
            Ok(Task::Play(mut chosen)) => {
                match chosen.house.as_ref().map(|it| houses::find(it, &files)).transpose() {
                    Ok(house) => chosen.launch.rounds.house = house,
                    Err(faults) => return houses::refuse(&language(), &faults),
                }
                event_loop::run(chosen, catalogue, system, files)
            }
            Ok(Task::Houses) => houses::list(&language(), &files),
            Ok(Task::CheckHouse(file)) => houses::check(&language(), &file, &files),
            Ok(Task::Doctor(flags, options)) => {
                doctor::run(flags, &options, catalogue, system, &files)
            }
            Ok(Task::Download(named)) => listening::download(&language(), named, &files.home),
            Ok(Task::Languages) => languages::list(&language(), &catalogue, &files.home),
            Ok(Task::CheckLanguage(folder)) => languages::check(&language(), &folder),
            Ok(Task::Help) => succeed(&options::help(&language()), &language()),
            Ok(Task::Version) => succeed(VERSION, &language()),
            Err(complaint) => refuse(&language(), &[complaint, Line::new("cli-see-help")]),
        }
    })
}

/// The first of the user's languages that we have. The C locale asks for none.
fn system_language(catalogue: &Catalogue) -> Tag {
    let mut locales =
        sys_locale::get_locales().take_while(|locale| locale != "C" && locale != "POSIX");
    locales.find_map(|locale| catalogue.find(&locale)).unwrap_or_else(Catalogue::source)
}
