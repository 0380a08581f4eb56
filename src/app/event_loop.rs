//! The loop of play: read, let the session answer, show and say.

use std::io;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use super::devices::Machine;
use super::input::{Happening, Inputs, Listener, News};
use super::{listening, output, screen};
use crate::engine::{Key, Line, Manner};
use crate::frontend::json;
use crate::frontend::options::{Listening, ListeningOptions, Options};
use crate::language::{Catalogue, Tag};
use crate::platform::screen_reader;
use crate::platform::storage::Files;
use crate::platform::terminal::{self, Input, Keyboard};
use crate::profile::Capabilities;
use crate::session::{Devices, Event, Host, Reply, Session};

/// How long the last words may keep the program from ending.
const LAST_WORDS: Duration = Duration::from_secs(20);

struct EventLoop {
    session: Session,
    inputs: Inputs,
    machine: Machine,
    is_json: bool,
    /// Whether the last reply's newline has been held back.
    is_line_open: bool,
    /// Whether to let each reply be heard to its end before reading on.
    is_scripted: bool,
}

/// Why play broke off.
enum Failure {
    /// A way of listening was asked for that cannot be used, for this reason.
    Listening(Line),
    Output(io::Error),
}

pub fn run(options: Options, catalogue: Catalogue, system_language: Tag, files: Files) -> ExitCode {
    let Options { launch, transcript, is_json, listening, .. } = options;
    let machine = Machine::new(files.home.clone(), transcript);
    let (keys, dying) = (machine.audio.clone(), machine.audio.clone());
    let flusher = files.autosaver.flusher();
    terminal::on_termination(move || {
        flusher.flush();
        dying.shut_down();
    });
    let keyboard = || {
        let mut keyboard = Keyboard::new(Some(files.home.history()), move |key| keys.hear_key(key));
        let voice = machine.audio.clone();
        keyboard.is_speaking = Box::new(move || voice.is_speaking());
        keyboard
    };
    let mut inputs = Inputs::open((!is_json).then_some(keyboard));
    let is_recorded = matches!(listening.source, Some(Listening::Recording(_)));
    let is_scripted = inputs.keyboard().is_none() || is_recorded;
    let capabilities = if is_json {
        Capabilities::PROGRAM
    } else if is_scripted {
        Capabilities::SCRIPT
    } else {
        Capabilities { has_screen_reader: screen_reader::is_running(), ..Capabilities::PERSON }
    };
    let host = Host {
        capabilities: Capabilities {
            has_colour: terminal::supports_colour(),
            has_microphone: listening.source.is_some(),
            ..capabilities
        },
        storage: Box::new(files),
        devices: Box::new(machine.clone()),
        catalogue,
        system_language,
        entropy: crate::frontend::entropy(),
    };
    let (session, opening) = Session::start(launch, host);
    let mut event_loop =
        EventLoop { session, inputs, machine, is_json, is_line_open: false, is_scripted };
    let opened = event_loop.listen(&listening);
    let played = opened.map_err(Failure::Listening).and_then(|()| event_loop.play(&opening));
    event_loop.machine.audio.shut_down();
    let language = event_loop.session.language();
    match played {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Listening(complaint)) => output::refuse(language, &[complaint]),
        Err(Failure::Output(error)) => output::after_lost_output(&error, language),
    }
}

/// For a question that comes before play. Nothing, if it cannot be shown.
fn ask_yes_or_no(
    lines: &[Line],
    session: &Session,
    inputs: &mut Inputs,
    machine: &Machine,
) -> Option<bool> {
    loop {
        let reply = session.announce(lines.to_vec());
        machine.audio.present(&reply, session);
        terminal::write(&screen::text(&reply, session.settings())).ok()?;
        match inputs.wait(session) {
            Happening::Typed(Input::Line(line)) => {
                if let Some(answer) = session.parser().scan(&line).yes_or_no() {
                    return Some(answer.verb.manner == Manner::Agreement);
                }
            }
            Happening::Typed(_) => return Some(false),
            Happening::News(news) => {
                inputs.keyboard()?.leave_prompt();
                terminal::write("\n").ok()?;
                return Some(matches!(news, News::Hum));
            }
        }
    }
}

impl EventLoop {
    fn listen(&mut self, options: &ListeningOptions) -> Result<(), Line> {
        let Self { session, inputs, machine, .. } = self;
        let ask = |question: Line, listener: Option<Box<dyn Listener>>| {
            let gives_keys = inputs.keyboard()?.gives_keys();
            inputs.listener = listener.filter(|_| gives_keys);
            let how = if inputs.listener.is_some() { "model-type-or-hum" } else { "model-type" };
            let answer = ask_yes_or_no(&[question, Line::new(how)], session, inputs, machine);
            inputs.listener = None;
            answer
        };
        if let Some(listener) = listening::open(options, machine, session, ask)? {
            inputs.listen(listener);
        }
        Ok(())
    }

    fn play(&mut self, opening: &Reply) -> Result<(), Failure> {
        self.present(opening, None)?;
        while !self.session.is_leaving() {
            let asked = Instant::now();
            let happening = self.inputs.wait(&self.session);
            let event = match &happening {
                Happening::Typed(Input::End) if self.is_scripted => break,
                Happening::Typed(Input::Line(line)) => Event::Line(line),
                Happening::Typed(Input::TooLong) => Event::TooLong,
                Happening::Typed(Input::NotUnicode) => Event::NotUnicode,
                Happening::Typed(Input::Key(key)) => Event::Key(*key),
                Happening::Typed(Input::Picked(pick, _)) => pick.into(),
                Happening::Typed(Input::Interrupt) => Event::Interrupt,
                Happening::Typed(Input::End) => Event::End,
                Happening::News(News::Heard(hearing)) => Event::Heard(hearing),
                Happening::News(News::Hum) => continue,
                Happening::News(News::Ended(None)) => break,
                Happening::News(News::Ended(Some(fault))) => {
                    return Err(Failure::Listening(fault.clone()));
                }
                Happening::News(News::Notice(lines)) if self.is_json => {
                    output::complain(self.session.language(), lines);
                    continue;
                }
                Happening::News(News::Notice(lines)) => {
                    self.present(&self.session.announce(lines.clone()), None)?;
                    continue;
                }
            };
            let reply = self.session.handle(event, asked.elapsed());
            if reply.heard.is_some() || !matches!(event, Event::Heard(_)) {
                self.present(&reply, Some(&happening))?;
            }
        }
        if let Some(keyboard) = self.inputs.keyboard() {
            keyboard.wait(LAST_WORDS, || self.machine.audio.is_quiet());
        }
        output::complain(self.session.language(), &self.machine.notices());
        Ok(())
    }

    fn present(&mut self, reply: &Reply, cause: Option<&Happening>) -> Result<(), Failure> {
        let (language, settings) = (self.session.language(), self.session.settings());
        self.machine.audio.present(reply, &self.session);
        let heard = screen::heard(reply, language);
        let mut text = match self.is_json {
            true => json::line(reply, &self.session) + "\n",
            false => {
                heard.clone().map_or_else(String::new, |line| line + "\n")
                    + &screen::text(reply, settings)
            }
        };
        // What was heard stands after the prompt, where it would have been typed.
        let typed = self.inputs.keyboard().and_then(Keyboard::leave_prompt);
        if self.is_line_open || typed.is_some_and(|typed| !typed.is_empty() || heard.is_none()) {
            text.insert(0, '\n');
        }
        // After an arrow key a screen reader reads the cursor's line, so the answer must be on it.
        self.is_line_open = settings.has_reader_layout()
            && matches!(cause, Some(Happening::Typed(Input::Key(Key::Direction(_)))));
        let text = if self.is_line_open { text.trim_end() } else { &text };
        terminal::write(text).map_err(Failure::Output)?;
        let said = match cause {
            Some(Happening::Typed(Input::Line(words) | Input::Picked(_, Some(words)))) => {
                Some(words)
            }
            _ => heard.as_ref(),
        };
        self.machine.transcribe(|| screen::transcript(said.map(String::as_str), reply));
        if let Some(keyboard) = self.inputs.keyboard() {
            keyboard.offer(self.session.steps());
        }
        if let Some(listener) = &mut self.inputs.listener {
            listener.follow(&self.session);
        }
        if self.is_scripted {
            self.machine.audio.finish();
        }
        Ok(())
    }
}
