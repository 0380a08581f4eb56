//! The commands that `tts` uses.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::address::{self, Address, Socket};
use crate::choosing::Chooser;
use crate::events::{Callback, Event, Listeners};
use crate::link::Link;
use crate::{Error, espeak};

const PATIENCE: Duration = Duration::from_secs(4);
/// How many times longer the service may take to start, or to list its voices.
const SLOW: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub enum Mode {
    Threaded,
}

/// `tts` asks for `Important`, which would cut a screen reader off and keep it waiting.
/// Everything is sent as `message` instead, as Orca's speech is.
#[derive(Clone, Copy, Debug)]
pub enum Priority {
    Important,
}

#[derive(Clone, Copy, Debug)]
pub enum Punctuation {
    All,
    None,
}

#[derive(Clone)]
pub struct Connection {
    id: usize,
    patience: Duration,
    link: Arc<Mutex<Link>>,
    listeners: Arc<Listeners>,
    /// The player's own setting, to go back to once a lone symbol has been named.
    punctuation: String,
    pub(crate) chooser: Arc<Chooser>,
}

impl Connection {
    /// Connects to the player's service, starting it if need be.
    pub fn open(client: &str, component: &str, user: &str, _: Mode) -> Result<Self, Error> {
        let address = Address::find(|name| std::env::var_os(name))
            .ok_or(io::Error::from(ErrorKind::AddrNotAvailable))?;
        let socket = address
            .connect(PATIENCE)
            .or_else(|_| address.start(address::daemon(), PATIENCE * SLOW))?;
        let espeak_data = espeak::data_folder().filter(|_| address.is_local());
        Self::over(socket, &format!("{user}:{client}:{component}"), PATIENCE, espeak_data)
    }

    pub(crate) fn over(
        socket: Box<dyn Socket>,
        name: &str,
        patience: Duration,
        espeak_data: Option<PathBuf>,
    ) -> Result<Self, Error> {
        // `tts` files callbacks under this id. The service's own ids repeat when it restarts.
        static NEXT_ID: AtomicUsize = AtomicUsize::new(1);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        let listeners = Arc::<Listeners>::default();
        let told = Arc::clone(&listeners);
        let link = Link::new(socket, move |event, message| told.tell(event, message, id))?;
        let link = Arc::new(Mutex::new(link));
        let (punctuation, chooser) = Default::default();
        let mut connection = Self { id, patience, link, listeners, punctuation, chooser };
        connection.set("CLIENT_NAME", name)?;
        connection.set("PRIORITY", "message")?;
        connection.set("NOTIFICATION", "all on")?;
        connection.punctuation = connection.get("PUNCTUATION");
        let (module, language) = (connection.get("OUTPUT_MODULE"), connection.get("LANGUAGE"));
        connection.chooser = Arc::new(Chooser::new(module, language, espeak_data));
        Ok(connection)
    }

    pub fn client_id(&self) -> usize {
        self.id
    }

    /// Queues the text, and returns the id of its message.
    pub fn say(&self, _: Priority, text: &str) -> Option<u64> {
        let mut link = self.link();
        let mut id = None;
        link.ask("SPEAK", self.patience, |_| {}).ok()?;
        link.ask(&body(text), self.patience, |data| id = data.parse().ok()).ok()?;
        id
    }

    pub fn cancel(&self) -> Result<(), Error> {
        self.link().ask("CANCEL self", self.patience, |_| {})
    }

    pub fn set_punctuation(&self, punctuation: Punctuation) -> Result<(), Error> {
        match punctuation {
            Punctuation::All => self.set("PUNCTUATION", "all"),
            Punctuation::None if self.punctuation.is_empty() => self.set("PUNCTUATION", "none"),
            Punctuation::None => self.set("PUNCTUATION", &self.punctuation),
        }
    }

    pub fn set_voice_rate(&self, rate: i32) -> Result<(), Error> {
        self.set("RATE", rate)
    }

    pub fn set_voice_pitch(&self, pitch: i32) -> Result<(), Error> {
        self.set("PITCH", pitch)
    }

    pub fn set_volume(&self, volume: i32) -> Result<(), Error> {
        self.set("VOLUME", volume)
    }

    pub fn get_voice_rate(&self) -> i32 {
        self.get("RATE")
    }

    pub fn get_voice_pitch(&self) -> i32 {
        self.get("PITCH")
    }

    pub fn get_volume(&self) -> i32 {
        self.get("VOLUME")
    }

    pub fn on_begin(&self, callback: Option<Callback>) {
        self.listeners.set(Event::Begin, callback);
    }

    pub fn on_end(&self, callback: Option<Callback>) {
        self.listeners.set(Event::End, callback);
    }

    pub fn on_cancel(&self, callback: Option<Callback>) {
        self.listeners.set(Event::Cancel, callback);
    }

    pub fn on_pause(&self, callback: Option<Callback>) {
        self.listeners.set(Event::Pause, callback);
    }

    pub fn on_resume(&self, callback: Option<Callback>) {
        self.listeners.set(Event::Resume, callback);
    }

    pub(crate) fn set(&self, setting: &str, value: impl Display) -> Result<(), Error> {
        let command = format!("SET self {setting} {value}").replace(char::is_control, " ");
        self.link().ask(&command, self.patience, |_| {})
    }

    /// The interface has no room for an error, so a failure reads as the default.
    fn get<T: FromStr + Default>(&self, setting: &str) -> T {
        let mut value = None;
        let command = format!("GET {setting}");
        let outcome = self.link().ask(&command, self.patience, |data| value = data.parse().ok());
        outcome.ok().and(value).unwrap_or_default()
    }

    /// Hands over each line of a list. A synthesizer with no voices to choose from refuses.
    pub(crate) fn list(&self, what: &str, on_line: impl FnMut(&str)) -> Result<(), Error> {
        unless_refused(self.link().ask(&format!("LIST {what}"), self.patience * SLOW, on_line))
    }

    fn link(&self) -> MutexGuard<'_, Link> {
        self.link.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for Connection {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Connection").field("id", &self.id).finish_non_exhaustive()
    }
}

/// For a command that can be done without: only a lost connection is an error.
pub(crate) fn unless_refused(outcome: Result<(), Error>) -> Result<(), Error> {
    match outcome {
        Err(Error::Refused(_)) => Ok(()),
        outcome => outcome,
    }
}

/// The text as one line, then the lone dot that ends a message.
fn body(text: &str) -> String {
    let line = text.replace(char::is_control, " ");
    let lead = match line.chars().next() {
        Some('.') => ".",
        Some(_) => "",
        // The service gives an empty message no id.
        None => " ",
    };
    format!("{lead}{line}\r\n.")
}
