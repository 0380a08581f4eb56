//! The program on a pseudo-terminal.
//!
//! rexpect's will not do here: it turns echo off, leaks into other tests' children, and cannot be
//! closed on a program that is still running.

use std::ffi::{CStr, c_char, c_int};
use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{AsFd, BorrowedFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::sync::Mutex;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Signal, ioctl_tiocsctty, kill_process, setsid};
use rustix::termios::{LocalModes, Winsize, tcgetattr, tcsetwinsize};

use super::{Home, eventually, message};

pub const CTRL_C: &str = "\x03";
pub const CTRL_D: &str = "\x04";
pub const ESCAPE: &str = "\x1b";
pub const UP: &str = "\x1b[A";

pub struct Terminal {
    /// The player's end, until it is closed.
    master: Option<File>,
    child: Child,
    first_mode: String,
    unread: Vec<u8>,
    prompts: [String; 2],
    /// What came before the first prompt.
    pub opening: String,
}

impl Home {
    /// Silent play at a terminal, with the layout not left to detection.
    pub fn play(&self, arguments: &str) -> Terminal {
        Terminal::open(self.silent(arguments))
    }

    pub fn silent(&self, arguments: &str) -> Command {
        self.command(&format!("--speech off --sound off --screen-reader=off {arguments}"))
    }
}

impl Terminal {
    /// Starts the program in 80 columns, and waits for its first prompt.
    pub fn open(mut command: Command) -> Self {
        let (master, slave) = pair();
        set_width(&master, 80);
        let first_mode = mode(&master);
        command.stdin(slave.try_clone().unwrap()).stdout(slave.try_clone().unwrap()).stderr(slave);
        // SAFETY: two system calls, which neither allocate nor lock.
        unsafe {
            command.pre_exec(|| Ok(setsid().and_then(|_| ioctl_tiocsctty(rustix::stdio::stdin()))?))
        };
        let mut terminal = Self {
            master: Some(master),
            child: command.spawn().unwrap(),
            first_mode,
            unread: Vec::new(),
            prompts: ["\n> ".into(), format!("\n{} ", message("prompt"))],
            opening: String::new(),
        };
        terminal.opening = terminal.reply();
        terminal
    }

    pub fn send(&mut self, keys: impl AsRef<[u8]>) {
        self.master().write_all(keys.as_ref()).unwrap();
    }

    /// Types a line, and gives the reply.
    #[track_caller]
    pub fn enter(&mut self, line: &str) -> String {
        self.send(format!("{line}\r"));
        self.after_echo()
    }

    /// The reply to a key that ends the line.
    #[track_caller]
    pub fn press(&mut self, key: &str) -> String {
        self.send(key);
        self.after_echo()
    }

    #[track_caller]
    fn after_echo(&mut self) -> String {
        self.until("\n");
        self.reply()
    }

    /// All that comes before the line of the next prompt. Lines end in a bare newline.
    #[track_caller]
    pub fn reply(&mut self) -> String {
        let prompts = self.prompts.clone();
        let text = self.take_when(|text| prompts.iter().any(|p| visible(text).ends_with(p)));
        text[..=text.rfind('\n').unwrap()].replace("\r\n", "\n")
    }

    /// The answer to a direct key, which no prompt follows.
    #[track_caller]
    pub fn answer(&mut self) -> String {
        let text = self.take_when(|text| !visible(text).trim().is_empty());
        assert!(eventually(|| self.is_raw()));
        text + &self.rest()
    }

    /// Everything up to the end of `wanted`, byte for byte.
    #[track_caller]
    pub fn until(&mut self, wanted: &str) -> String {
        let mut text = self.take_when(|text| text.contains(wanted));
        self.unread = text.split_off(text.find(wanted).unwrap() + wanted.len()).into();
        text
    }

    /// All that is written in this time.
    pub fn watch(&mut self, time: Duration) -> String {
        std::thread::sleep(time);
        self.rest()
    }

    pub fn resize(&self, columns: u16) {
        set_width(self.master(), columns);
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// As when the window is closed.
    pub fn close(mut self) {
        self.master = None;
        assert!(eventually(|| self.child.try_wait().unwrap().is_some()), "it outlived its window");
    }

    /// Waits for the program to end, and gives its last words.
    #[track_caller]
    pub fn end(&mut self) -> (ExitStatus, String) {
        let has_ended = eventually(|| {
            self.read();
            self.child.try_wait().unwrap().is_some()
        });
        let words = self.rest();
        assert!(has_ended, "still running after {words:?}");
        (self.child.wait().unwrap(), words)
    }

    /// Sends keys that must end the program well, and gives its last words.
    #[track_caller]
    pub fn leave(&mut self, keys: &str) -> String {
        self.send(keys);
        let (status, words) = self.end();
        assert!(status.success(), "{status} after {words:?}");
        self.assert_restored();
        words
    }

    #[track_caller]
    pub fn assert_restored(&self) {
        assert_eq!(mode(self.master()), self.first_mode);
    }

    fn is_raw(&self) -> bool {
        !tcgetattr(self.master()).unwrap().local_modes.contains(LocalModes::ICANON)
    }

    fn master(&self) -> &File {
        self.master.as_ref().unwrap()
    }

    #[track_caller]
    fn take_when(&mut self, is_whole: impl Fn(&str) -> bool) -> String {
        let has_come = eventually(|| {
            self.read();
            str::from_utf8(&self.unread).is_ok_and(&is_whole)
        });
        assert!(has_come, "got only {:?}", String::from_utf8_lossy(&self.unread));
        String::from_utf8(std::mem::take(&mut self.unread)).unwrap()
    }

    fn rest(&mut self) -> String {
        self.read();
        String::from_utf8(std::mem::take(&mut self.unread)).unwrap()
    }

    /// Takes what has been written so far.
    fn read(&mut self) {
        let (mut master, mut chunk) = (self.master.as_ref().unwrap(), [0; 4096]);
        let now = Timespec::default();
        while poll(&mut [PollFd::new(&master, PollFlags::IN)], Some(&now)) == Ok(1)
            && let Ok(count @ 1..) = master.read(&mut chunk)
        {
            self.unread.extend(&chunk[..count]);
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// Without escape codes and carriage returns.
fn visible(text: &str) -> String {
    let mut pieces = text.split(ESCAPE);
    let first = pieces.next().unwrap_or_default();
    let after_code = |piece| str::split_once(piece, char::is_alphabetic).unwrap_or_default().1;
    [first].into_iter().chain(pieces.map(after_code)).collect::<String>().replace('\r', "")
}

fn mode(terminal: &File) -> String {
    format!("{:?}", tcgetattr(terminal).unwrap())
}

fn set_width(terminal: &File, columns: u16) {
    let size = Winsize { ws_row: 24, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
    tcsetwinsize(terminal, size).unwrap();
}

/// The player's end and the program's.
fn pair() -> (File, File) {
    unsafe extern "C" {
        safe fn grantpt(master: BorrowedFd) -> c_int;
        safe fn unlockpt(master: BorrowedFd) -> c_int;
        fn ptsname(master: BorrowedFd) -> *const c_char;
    }
    static NAMING: Mutex<()> = Mutex::new(());

    let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    let open = |path: &CStr| File::from(rustix::fs::open(path, flags, Mode::empty()).unwrap());
    let master = open(c"/dev/ptmx");
    assert_eq!((grantpt(master.as_fd()), unlockpt(master.as_fd())), (0, 0));
    let _naming = NAMING.lock().unwrap();
    // SAFETY: an unlocked master has a name, and the lock keeps its buffer from being reused.
    let slave = open(unsafe { CStr::from_ptr(ptsname(master.as_fd())) });
    (master, slave)
}
