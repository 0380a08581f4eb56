//! The loop of play: read, let the session answer, show and say.

use std::cell::RefCell;
use std::io::{self, IsTerminal, Stdin};
use std::process::ExitCode;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::audio::Audio;
use super::cli::Options;
use super::host::Machine;
use super::{json, screen};
use crate::engine::{Key, Line};
use crate::language::{Catalogue, Tag};
use crate::platform::screen_reader;
use crate::platform::storage::Transcript;
use crate::platform::terminal::{self, Input, InputStyle, Keyboard, LONGEST_LINE, Piped};
use crate::session::{Event, Fault, Host, Launch, Session, Setting, Surroundings};

/// How long the last words may keep the program from ending.
const LAST_WORDS: Duration = Duration::from_secs(20);

enum Source {
    Keyboard(Box<Keyboard>),
    Pipe(Piped<Stdin>),
}

struct Stage {
    session: Session,
    source: Source,
    audio: Audio,
    transcript: Rc<RefCell<Option<Transcript>>>,
    transcript_fault: Option<Fault>,
    is_json: bool,
    /// Whether the last reply's newline has been held back.
    is_line_open: bool,
}

pub fn run(
    options: Options,
    catalogue: Catalogue,
    system_language: Tag,
    mut machine: Machine,
) -> ExitCode {
    let Options { game, wish, flags, transcript, is_json } = options;
    let is_terminal = io::stdin().is_terminal() && !is_json;
    let surroundings = Surroundings {
        is_terminal,
        has_screen_reader: is_terminal && screen_reader::is_running(),
        has_colour: terminal::supports_colour(),
        takes_canonical: is_json,
    };
    let (audio, flusher) = (machine.audio.clone(), machine.autosaver.flusher());
    let (keys, dying) = (audio.clone(), audio.clone());
    terminal::on_termination(move || {
        flusher.flush();
        dying.shut_down();
    });
    let source = match is_terminal {
        true => {
            let on_key = move |key| keys.hear_key(key);
            Source::Keyboard(Box::new(Keyboard::new(Some(machine.home.history()), on_key)))
        }
        false => Source::Pipe(Piped::new(io::stdin())),
    };
    machine.transcript_path = transcript;
    let transcript_fault =
        machine.transcript_path.is_some().then(|| machine.start_transcript().err()).flatten();
    let transcript = Rc::clone(&machine.transcript);
    let launch = Launch { catalogue, game, wish, flags, system_language, surroundings };
    let session = Session::start(launch, Box::new(machine));
    let mut stage = Stage {
        session,
        source,
        audio,
        transcript,
        transcript_fault,
        is_json,
        is_line_open: false,
    };
    let played = stage.play();
    stage.audio.shut_down();
    screen::exit_status(played, stage.session.language())
}

impl Stage {
    fn play(&mut self) -> io::Result<()> {
        self.present(None)?;
        while !self.session.is_leaving() {
            let asked = Instant::now();
            let input = self.read();
            let event = match &input {
                Input::End if matches!(self.source, Source::Pipe(_)) => break,
                Input::Line(line) => Event::Line(line),
                Input::TooLong => Event::TooLong(LONGEST_LINE),
                Input::Key(key) => Event::Key(*key),
                Input::Interrupt => Event::Interrupt,
                Input::End => Event::End,
            };
            self.session.handle(event, asked.elapsed());
            self.present(Some(event))?;
        }
        if let Source::Keyboard(keyboard) = &mut self.source {
            keyboard.wait(LAST_WORDS, || self.audio.is_quiet());
        }
        let untold = self.faults();
        super::complain(self.session.language(), &untold);
        Ok(())
    }

    fn read(&mut self) -> Input {
        let keyboard = match &mut self.source {
            Source::Keyboard(keyboard) => keyboard,
            Source::Pipe(pipe) => return pipe.read(),
        };
        let session = &self.session;
        let (prompt, style) = match session.settings().is_on(Setting::PlainInput) {
            _ if session.wants_keys() => (String::new(), InputStyle::DirectKeys),
            true => (screen::prompt(session), InputStyle::Plain),
            false => (screen::prompt(session), InputStyle::Editor),
        };
        keyboard.read(&prompt, style, Box::new(session.completions()))
    }

    /// What has gone wrong since the last reply was made.
    fn faults(&mut self) -> Vec<Line> {
        let transcript = self.transcript_fault.take().map(|fault| fault.on_writing());
        transcript.into_iter().chain(self.audio.notices()).collect()
    }

    fn present(&mut self, cause: Option<Event>) -> io::Result<()> {
        self.faults().into_iter().for_each(|fault| self.session.warn(fault));
        let reply = self.session.reply();
        let (language, settings) = (self.session.language(), self.session.settings());
        self.audio.present(&reply, language, settings);
        let mut text = match self.is_json {
            true => json::line(&reply, &self.session) + "\n",
            false => screen::text(&reply, settings),
        };
        if self.is_line_open {
            text.insert(0, '\n');
        }
        // After an arrow key a screen reader reads the cursor's line, so the answer must be on it.
        self.is_line_open =
            settings.has_reader_layout() && matches!(cause, Some(Event::Key(Key::Direction(_))));
        terminal::write(if self.is_line_open { text.trim_end() } else { &text })?;
        let typed = match cause {
            Some(Event::Line(line)) => Some(line),
            _ => None,
        };
        let add =
            |transcript: &mut Transcript| transcript.add(&screen::transcript(typed, &reply)).err();
        let fault = self.transcript.borrow_mut().as_mut().and_then(add);
        if let Some(fault) = fault {
            self.transcript.take();
            self.transcript_fault = Some(fault);
        }
        if matches!(self.source, Source::Pipe(_)) {
            self.audio.finish();
        }
        Ok(())
    }
}
