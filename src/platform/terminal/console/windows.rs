//! The Windows console.

use std::collections::VecDeque;
use std::ffi::c_void;
use std::io::{self, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use crate::platform::terminal::key_events::{KeyEvent, Translator};
use crate::platform::terminal::presses::Bytes;

const STD_INPUT_HANDLE: u32 = -10_i32 as u32;
const STD_OUTPUT_HANDLE: u32 = -11_i32 as u32;
const ENABLE_PROCESSED_INPUT: u32 = 0x1;
const ENABLE_LINE_INPUT: u32 = 0x2;
const ENABLE_ECHO_INPUT: u32 = 0x4;
const ENABLE_VIRTUAL_TERMINAL_INPUT: u32 = 0x200;
const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 0x4;
const KEY_EVENT: u16 = 0x1;
const WAIT_TIMEOUT: u32 = 0x102;
/// What a shell reports for a program ended by Ctrl-C.
const INTERRUPTED: i32 = 130;

/// `ERROR_PIPE_NOT_CONNECTED`, from writing to a console that has been closed.
pub const HUNG_UP: i32 = 233;

type Handle = *mut c_void;
type End = Box<dyn FnOnce(i32) + Send>;

/// `INPUT_RECORD`, laid out as a key event. No other kind is larger.
#[repr(C)]
#[derive(Default)]
struct InputRecord {
    kind: u16,
    is_down: i32,
    _repeats: u16,
    key: u16,
    _scan_code: u16,
    unit: u16,
    _modifiers: u32,
}

// SAFETY: the system checks handles, and every other pointer here is a reference.
#[link(name = "kernel32")]
unsafe extern "system" {
    safe fn GetStdHandle(which: u32) -> Handle;
    safe fn GetConsoleMode(console: Handle, mode: &mut u32) -> i32;
    safe fn SetConsoleMode(console: Handle, mode: u32) -> i32;
    safe fn WaitForSingleObject(object: Handle, milliseconds: u32) -> u32;
    safe fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> i32, add: i32) -> i32;
    fn ReadConsoleInputW(console: Handle, to: &mut InputRecord, room: u32, read: &mut u32) -> i32;
}

pub type Mode = u32;

pub fn mode() -> Option<Mode> {
    mode_of(GetStdHandle(STD_INPUT_HANDLE))
}

fn mode_of(console: Handle) -> Option<Mode> {
    let mut mode = 0;
    (GetConsoleMode(console, &mut mode) != 0).then_some(mode)
}

pub fn raw(mode: &Mode) -> Mode {
    let cooked = ENABLE_PROCESSED_INPUT | ENABLE_LINE_INPUT | ENABLE_ECHO_INPUT;
    mode & !(cooked | ENABLE_VIRTUAL_TERMINAL_INPUT)
}

pub fn set_mode(mode: &Mode) {
    SetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), *mode);
}

pub fn suspend() -> bool {
    false
}

pub fn allow_escape_codes() -> bool {
    let screen = GetStdHandle(STD_OUTPUT_HANDLE);
    let allow = |mode| SetConsoleMode(screen, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
    mode_of(screen).is_some_and(allow)
}

/// Writes the text at once, so that a screen reader gets it whole.
pub fn write(text: &str) -> io::Result<()> {
    let mut screen = io::stdout().lock();
    screen.write_all(text.as_bytes())?;
    screen.flush()
}

/// Calls `end` with the exit status, on a thread that the system starts.
pub fn on_termination(end: End) {
    static END: Mutex<Option<End>> = Mutex::new(None);

    extern "system" fn handle(_event: u32) -> i32 {
        if let Ok(mut end) = END.lock()
            && let Some(end) = end.take()
        {
            end(INTERRUPTED);
        }
        0
    }

    if let Ok(mut slot) = END.lock() {
        *slot = Some(end);
        SetConsoleCtrlHandler(handle, 1);
    }
}

#[derive(Default)]
pub struct Console {
    unread: VecDeque<u8>,
    translator: Translator,
    is_closed: bool,
}

impl Console {
    pub fn new() -> Self {
        Self::default()
    }

    /// Most events are not characters: a key going up, the mouse, a change of focus.
    fn take_event(&mut self) {
        let (mut event, mut count) = (InputRecord::default(), 0);
        // SAFETY: there is room for the one record asked for.
        let read =
            unsafe { ReadConsoleInputW(GetStdHandle(STD_INPUT_HANDLE), &mut event, 1, &mut count) };
        self.is_closed = read == 0;
        if event.kind == KEY_EVENT {
            let event = KeyEvent { is_down: event.is_down != 0, key: event.key, unit: event.unit };
            self.unread.extend(self.translator.text_of(event).bytes());
        }
    }
}

impl Bytes for Console {
    fn arrives_within(&mut self, limit: Duration) -> bool {
        let start = Instant::now();
        while self.unread.is_empty() && !self.is_closed {
            let left = limit.saturating_sub(start.elapsed()).as_millis();
            let left = u32::try_from(left).unwrap_or(u32::MAX);
            if WaitForSingleObject(GetStdHandle(STD_INPUT_HANDLE), left) == WAIT_TIMEOUT {
                return false;
            }
            self.take_event();
        }
        true
    }

    fn read(&mut self) -> Option<u8> {
        while self.unread.is_empty() && !self.is_closed {
            self.take_event();
        }
        self.unread.pop_front()
    }
}
