//! Waiting for the next thing to happen: a line, a key, or news from the microphone.

use std::io::{self, IsTerminal, Stdin};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use super::screen;
use crate::engine::Line;
use crate::platform::terminal::{Input, InputStyle, Keyboard, OtherInput, Phrases, Piped};
use crate::profile::Setting;
use crate::session::{Hearing, LazyParser, Session};

/// How long a pipe is waited for before the microphone is asked again.
const GLANCE: Duration = Duration::from_millis(10);

pub enum Happening {
    Typed(Input),
    News(News),
}

#[cfg_attr(not(feature = "listen"), expect(dead_code))]
pub enum News {
    Heard(Hearing),
    /// A yes that needs no words.
    Hum,
    Notice(Vec<Line>),
    /// The recording is over, or else cannot be used, for this reason.
    Ended(Option<Line>),
}

/// Play by voice, which a build may leave out.
pub trait Listener {
    /// Call it once each reply has begun to be spoken.
    fn follow(&mut self, session: &Session);

    /// Never waits for a microphone. A recording is read up to its next utterance.
    fn news(&mut self) -> Option<News>;

    fn press_talk_key(&self) {}

    /// Whether there is no keyboard beside it.
    fn is_only_input(&self) -> bool {
        false
    }
}

pub struct Inputs {
    typing: Typing,
    pub listener: Option<Box<dyn Listener>>,
    /// The parser that was last sent off to be built.
    prepared: Option<LazyParser>,
}

enum Typing {
    Keyboard(Box<Keyboard>),
    Pipe(Piped<Stdin>),
    /// A pipe that is read on a thread, so that the microphone need not wait for it.
    Queue(Receiver<Input>),
}

impl Inputs {
    /// `keyboard` makes one, for a person at a terminal.
    pub fn open(keyboard: Option<impl FnOnce() -> Keyboard>) -> Self {
        let typing = match keyboard.filter(|_| io::stdin().is_terminal()) {
            Some(keyboard) => Typing::Keyboard(Box::new(keyboard())),
            None => Typing::Pipe(Piped::new(io::stdin())),
        };
        Self { typing, listener: None, prepared: None }
    }

    pub fn keyboard(&mut self) -> Option<&mut Keyboard> {
        if let Typing::Keyboard(keyboard) = &mut self.typing { Some(keyboard) } else { None }
    }

    pub fn listen(&mut self, listener: Box<dyn Listener>) {
        if !listener.is_only_input() && !self.keyboard().is_some_and(|it| it.gives_keys()) {
            let (sender, lines) = mpsc::sync_channel(0);
            let mut pipe = Piped::new(io::stdin());
            thread::spawn(move || while sender.send(pipe.read()).is_ok() {});
            self.typing = Typing::Queue(lines);
        }
        self.listener = Some(listener);
    }

    pub fn wait(&mut self, session: &Session) -> Happening {
        let parser = session.parser();
        loop {
            let mut watch =
                self.listener.as_deref_mut().map(|listener| Watch { listener, news: None });
            let is_only_input = watch.as_ref().is_some_and(|it| it.listener.is_only_input());
            let typed = match &mut self.typing {
                _ if is_only_input => None,
                Typing::Pipe(pipe) => Some(pipe.read()),
                Typing::Queue(lines) => lines.recv_timeout(GLANCE).ok(),
                Typing::Keyboard(keyboard) => {
                    prepare(&mut self.prepared, &parser);
                    let (prompt, style) = match session.settings().is_on(Setting::PlainInput) {
                        // The editor cannot be interrupted for the next step.
                        _ if session.settings().is_on(Setting::OneSwitch) => {
                            (screen::prompt(session), InputStyle::Plain)
                        }
                        _ if session.wants_keys() => (String::new(), InputStyle::DirectKeys),
                        true => (screen::prompt(session), InputStyle::Plain),
                        false => (screen::prompt(session), InputStyle::Editor),
                    };
                    let parser = parser.clone();
                    let phrases: Phrases = Rc::new(move || parser.completions());
                    match &mut watch {
                        Some(watch) => keyboard.read_plainly(&prompt, style, &phrases, Some(watch)),
                        None => Some(keyboard.read(&prompt, style, phrases)),
                    }
                }
            };
            if let Some(input) = typed {
                return Happening::Typed(input);
            }
            if let Some(news) = watch.and_then(|it| it.news.or_else(|| it.listener.news())) {
                return Happening::News(news);
            }
        }
    }
}

/// Builds the parser while the prompt waits. Without the thread, the first line builds it.
fn prepare(last: &mut Option<LazyParser>, parser: &LazyParser) {
    if !last.replace(parser.clone()).is_some_and(|old| Arc::ptr_eq(&old, parser)) {
        let parser = parser.clone();
        let _ = thread::Builder::new().spawn(move || parser.warm_up());
    }
}

struct Watch<'a> {
    listener: &'a mut (dyn Listener + 'static),
    news: Option<News>,
}

impl OtherInput for Watch<'_> {
    fn has_news(&mut self) -> bool {
        self.news = self.listener.news();
        self.news.is_some()
    }

    fn on_tab(&mut self) {
        self.listener.press_talk_key();
    }
}
