//! The program: options in, and the session wired to a terminal, a voice and the player's files.

mod audio;
mod cli;
mod doctor;
mod headless;
mod host;
mod json;
mod languages;
mod play;
mod screen;

use std::process::ExitCode;

pub use headless::Headless;

use crate::engine::Line;
use crate::language::{Catalogue, Language, Register, Tag};
use crate::platform::storage::{self, Home};
use crate::platform::{speech, terminal};
use crate::session::Settings;
use cli::Task;
use host::Machine;

/// The exit status for a command line that cannot be followed.
const MISUSE: u8 = 2;
const VERSION: &str = concat!("by-ear ", env!("CARGO_PKG_VERSION"), "\n");

/// Runs `by-ear` with the process's arguments. Call it from the main thread.
pub fn run() -> ExitCode {
    speech::host(|| {
        let arguments: Vec<_> = std::env::args_os().skip(1).collect();
        let home = Home::find();
        let catalogue = Catalogue::new(storage::read_folders(&home.locales()));
        let system = system_language(&catalogue);
        let machine = Machine::new(home);
        // Outside play there is no session to find the player's settings.
        let saved = || Settings::read(&machine, &catalogue, &mut Vec::new());
        let language = || {
            let chosen = cli::language(&arguments, &catalogue).or_else(|| saved().language);
            catalogue.open(chosen.as_ref().unwrap_or(&system))
        };
        match cli::parse(&arguments, &catalogue) {
            Ok(Task::Play(options)) => play::run(options, catalogue, system, machine),
            Ok(Task::Doctor(flags)) => doctor::run(&language(), flags, &catalogue, &machine),
            Ok(Task::Languages) => languages::list(&language(), &catalogue, &machine),
            Ok(Task::Check(folder)) => languages::check(&language(), &folder),
            Ok(Task::Help) => {
                let language = language();
                succeed(&cli::help(&language), &language)
            }
            Ok(Task::Version) => succeed(VERSION, &language()),
            Err(complaint) => {
                complain(&language(), &[complaint, Line::new("cli-see-help")]);
                ExitCode::from(MISUSE)
            }
        }
    })
}

/// The first of the user's languages that we have. The C locale asks for none.
fn system_language(catalogue: &Catalogue) -> Tag {
    let mut locales =
        sys_locale::get_locales().take_while(|locale| locale != "C" && locale != "POSIX");
    locales.find_map(|locale| catalogue.find(&locale)).unwrap_or_else(Catalogue::source)
}

/// Lines as plain text, each on its own.
fn plain(language: &Language, lines: &[Line]) -> String {
    let text =
        |line| language.render(line, Register::default()).text.replace(char::is_control, " ");
    lines.iter().map(|line| text(line) + "\n").collect()
}

/// Whoever closed the pipe has read all that they wanted.
fn print(text: &str) {
    let _ = terminal::write(text);
}

fn succeed(text: &str, language: &Language) -> ExitCode {
    screen::exit_status(terminal::write(text), language)
}

fn complain(language: &Language, lines: &[Line]) {
    use std::io::Write;
    let _ = std::io::stderr().write_all(plain(language, lines).as_bytes());
}
