//! The loop of play: read, let the session answer, show and say.

use std::io::{self, IsTerminal, Stdin};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::devices::Machine;
use super::{output, screen};
use crate::engine::Key;
use crate::frontend::json;
use crate::frontend::options::Options;
use crate::language::{Catalogue, Tag};
use crate::platform::screen_reader;
use crate::platform::storage::Files;
use crate::platform::terminal::{self, Input, InputStyle, Keyboard, Piped};
use crate::profile::{Capabilities, Setting};
use crate::session::{Devices, Event, Host, LazyParser, Reply, Session};

/// How long the last words may keep the program from ending.
const LAST_WORDS: Duration = Duration::from_secs(20);

enum Source {
    Keyboard(Box<Keyboard>),
    Pipe(Piped<Stdin>),
}

struct EventLoop {
    session: Session,
    source: Source,
    machine: Machine,
    is_json: bool,
    /// Whether the last reply's newline has been held back.
    is_line_open: bool,
    /// The parser that was last sent off to be built.
    prepared: Option<LazyParser>,
}

pub fn run(options: Options, catalogue: Catalogue, system_language: Tag, files: Files) -> ExitCode {
    let Options { launch, transcript, is_json, .. } = options;
    let machine = Machine::new(files.home.clone(), transcript);
    let (keys, dying) = (machine.audio.clone(), machine.audio.clone());
    let flusher = files.autosaver.flusher();
    terminal::on_termination(move || {
        flusher.flush();
        dying.shut_down();
    });
    let pipe = || Source::Pipe(Piped::new(io::stdin()));
    let (source, capabilities) = match io::stdin().is_terminal() {
        _ if is_json => (pipe(), Capabilities::PROGRAM),
        false => (pipe(), Capabilities::SCRIPT),
        true => {
            let keyboard = Keyboard::new(Some(files.home.history()), move |key| keys.hear_key(key));
            let has_screen_reader = screen_reader::is_running();
            (
                Source::Keyboard(Box::new(keyboard)),
                Capabilities { has_screen_reader, ..Capabilities::PERSON },
            )
        }
    };
    let host = Host {
        capabilities: Capabilities { has_colour: terminal::supports_colour(), ..capabilities },
        storage: Box::new(files),
        devices: Box::new(machine.clone()),
        catalogue,
        system_language,
        entropy: crate::frontend::entropy(),
    };
    let (session, opening) = Session::start(launch, host);
    let mut event_loop =
        EventLoop { session, source, machine, is_json, is_line_open: false, prepared: None };
    let played = event_loop.play(&opening);
    event_loop.machine.audio.shut_down();
    output::exit_status(played, event_loop.session.language())
}

impl EventLoop {
    fn play(&mut self, opening: &Reply) -> io::Result<()> {
        self.present(opening, None)?;
        while !self.session.is_leaving() {
            let asked = Instant::now();
            let input = self.read();
            let event = match &input {
                Input::End if matches!(self.source, Source::Pipe(_)) => break,
                Input::Line(line) => Event::Line(line),
                Input::TooLong => Event::TooLong,
                Input::Key(key) => Event::Key(*key),
                Input::Interrupt => Event::Interrupt,
                Input::End => Event::End,
            };
            let reply = self.session.handle(event, asked.elapsed());
            self.present(&reply, Some(event))?;
        }
        if let Source::Keyboard(keyboard) = &mut self.source {
            keyboard.wait(LAST_WORDS, || self.machine.audio.is_quiet());
        }
        output::complain(self.session.language(), &self.machine.notices());
        Ok(())
    }

    fn read(&mut self) -> Input {
        let keyboard = match &mut self.source {
            Source::Keyboard(keyboard) => keyboard,
            Source::Pipe(pipe) => return pipe.read(),
        };
        let (session, parser) = (&self.session, self.session.parser());
        if !self.prepared.replace(parser.clone()).is_some_and(|old| Arc::ptr_eq(&old, &parser)) {
            let parser = parser.clone();
            // Without the thread, the first line builds it.
            let _ = std::thread::Builder::new().spawn(move || parser.warm_up());
        }
        let (prompt, style) = match session.settings().is_on(Setting::PlainInput) {
            _ if session.wants_keys() => (String::new(), InputStyle::DirectKeys),
            true => (screen::prompt(session), InputStyle::Plain),
            false => (screen::prompt(session), InputStyle::Editor),
        };
        keyboard.read(&prompt, style, Box::new(move || parser.completions()))
    }

    fn present(&mut self, reply: &Reply, cause: Option<Event>) -> io::Result<()> {
        let (language, settings) = (self.session.language(), self.session.settings());
        self.machine.audio.present(reply, language, settings);
        let mut text = match self.is_json {
            true => json::line(reply, &self.session) + "\n",
            false => screen::text(reply, settings),
        };
        if self.is_line_open {
            text.insert(0, '\n');
        }
        // After an arrow key a screen reader reads the cursor's line, so the answer must be on it.
        self.is_line_open =
            settings.has_reader_layout() && matches!(cause, Some(Event::Key(Key::Direction(_))));
        terminal::write(if self.is_line_open { text.trim_end() } else { &text })?;
        let typed = if let Some(Event::Line(line)) = cause { Some(line) } else { None };
        self.machine.transcribe(|| screen::transcript(typed, reply));
        if matches!(self.source, Source::Pipe(_)) {
            self.machine.audio.finish();
        }
        Ok(())
    }
}
