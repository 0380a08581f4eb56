//! The keyboard on a real terminal. Each test runs itself again there, to play the program.

use std::io::Write;
use std::process::{self, Command};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{env, thread};

use rexpect::session::{PtySession, spawn_command};
use rustix::process::{Signal, getpid, kill_process};
use rustix::termios::tcgetattr;

use super::super::InputStyle::{self, DirectKeys, Editor, Plain};
use super::super::{
    Input, Keyboard, Keystroke, LONGEST_LINE, OtherInput, Phrases, on_termination, supports_colour,
    write,
};

const CASE: &str = "BY_EAR_TEST_CASE";
const PROMPT: &str = "Next? ";
static KEYS: AtomicUsize = AtomicUsize::new(0);

struct Terminal(PtySession);

impl Terminal {
    /// Runs `program` on a terminal of this type, once for each case.
    fn each<T: Copy>(cases: &[T], kind: &str, program: fn(T), test: impl Fn(Self)) {
        if let Ok(case) = env::var(CASE) {
            program(cases[case.parse::<usize>().unwrap()]);
            process::exit(0);
        }
        for case in 0..cases.len() {
            let mut command = Command::new(env::current_exe().unwrap());
            command.args(["--exact", thread::current().name().unwrap()]);
            command.env(CASE, case.to_string()).env("TERM", kind).env_remove("NO_COLOR");
            test(Self(spawn_command(command, Some(30_000)).unwrap()));
        }
    }

    fn send(&mut self, keys: &str) {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
    }

    /// What came before it.
    fn expect(&mut self, text: &str) -> String {
        self.0.exp_string(text).unwrap()
    }

    /// What was echoed.
    fn answer(&mut self, keys: &str, read: &str) -> String {
        self.expect(PROMPT);
        self.send(keys);
        self.expect(read)
    }
}

fn keyboard() -> Keyboard {
    Keyboard::new(None, |_| _ = KEYS.fetch_add(1, Ordering::Relaxed))
}

fn mode() -> String {
    format!("{:?}", tcgetattr(std::io::stdin()))
}

fn report_inputs(style: InputStyle) {
    let (mut keyboard, before) = (keyboard(), mode());
    loop {
        let input = keyboard.read(PROMPT, style, std::rc::Rc::new(|| vec!["jardín".into()]));
        assert_eq!(mode(), before);
        let keys = KEYS.swap(0, Ordering::Relaxed);
        write(&format!("{} in {keys}\n", format!("{input:?}").escape_default())).unwrap();
        if input == Input::End {
            break;
        }
    }
}

#[test]
fn typing_echoes_each_character_alone_and_every_key_is_heard() {
    Terminal::each(&[Editor, Plain], "xterm", report_inputs, |mut terminal| {
        terminal.answer("g", "g");
        terminal.send("o");
        assert_eq!(terminal.expect("o"), "");
        terminal.send("x\x7f\r");
        terminal.expect(r#"Line(\"go\") in 5"#);
        terminal.answer("\x03", "Interrupt in 1");
        terminal.answer("\x04", "End in 1");
    });
}

#[test]
fn two_lines_in_one_write_both_arrive() {
    Terminal::each(&[Editor, Plain], "xterm", report_inputs, |mut terminal| {
        terminal.answer("one\rtwo\r", r#"Line(\"one\")"#);
        terminal.expect(r#"Line(\"two\")"#);
        terminal.answer(&format!("{}\r", "a".repeat(LONGEST_LINE + 9)), "TooLong");
    });
}

#[test]
fn a_latin_1_byte_does_not_split_the_line_and_later_ones_are_read() {
    Terminal::each(&[Editor], "xterm", report_inputs, |mut terminal| {
        let send = |terminal: &mut Terminal, bytes: &[u8]| {
            terminal.0.process().get_file_handle().unwrap().write_all(bytes).unwrap();
        };
        terminal.expect(PROMPT);
        send(&mut terminal, b"K\xfc");
        terminal.answer("che\r", "NotUnicode");
        terminal.expect(PROMPT);
        send(&mut terminal, "Küche\r".as_bytes());
        terminal.expect(r#"Line(\"K\u{fc}che\")"#);
    });
}

#[test]
fn what_tab_and_the_history_write_is_reported() {
    let program = |()| {
        let on_key =
            |key| _ = matches!(key, Keystroke::Filled(_)).then(|| write(&format!("{key:?}")));
        let mut keyboard = Keyboard::new(None, on_key);
        while keyboard.read(PROMPT, Editor, std::rc::Rc::new(|| vec!["north".into()])) != Input::End
        {
        }
    };
    Terminal::each(&[()], "xterm", program, |mut terminal| {
        terminal.answer("go n\t", r#"Filled("north")"#);
        terminal.send("\r");
        terminal.expect("\n");
        terminal.answer("\x1b[A", r#"Filled("go north")"#);
    });
}

#[test]
fn tab_is_the_talk_key_only_on_an_empty_line() {
    struct Microphone(usize);
    impl OtherInput for Microphone {
        fn has_news(&mut self) -> bool {
            false
        }

        fn on_tab(&mut self) {
            self.0 += 1;
        }
    }
    let program = |()| {
        let (mut microphone, phrases): (_, Phrases) =
            (Microphone(0), std::rc::Rc::new(|| vec!["north".into()]));
        let input = keyboard().read_plainly(PROMPT, Plain, &phrases, Some(&mut microphone));
        write(&format!("{input:?} after {} presses", microphone.0)).unwrap();
    };
    Terminal::each(&[()], "xterm", program, |mut terminal| {
        terminal.answer("\tgo n\t\r", r#"Some(Line("go north")) after 1 presses"#);
    });
}

#[test]
fn ctrl_z_signals_the_job_and_input_goes_on_after_it() {
    let program = |style| {
        let mut signals = signal_hook::iterator::Signals::new([Signal::TSTP.as_raw()]).unwrap();
        thread::spawn(move || signals.forever().for_each(|_| write("stopped").unwrap()));
        report_inputs(style);
    };
    Terminal::each(&[Plain, DirectKeys], "xterm", program, |mut terminal| {
        terminal.answer("\x1a", "stopped");
        terminal.send("\r");
        terminal.expect(" in 2");
    });
}

#[test]
fn a_terminal_that_gives_no_keys_is_read_by_the_line() {
    let program = |style| {
        let (lines, mut typist) = std::io::pipe().unwrap();
        rustix::stdio::dup2_stdin(lines).unwrap();
        typist.write_all(b"look\n").unwrap();
        drop(typist);
        report_inputs(style);
    };
    Terminal::each(&[Editor, Plain], "xterm", program, |mut terminal| {
        terminal.expect(r#"Next? Line(\"look\") in 1"#);
        terminal.expect("Next? End");
    });
}

#[test]
fn the_editor_completes_and_recalls() {
    Terminal::each(&[Editor], "xterm", report_inputs, |mut terminal| {
        let echoed = terminal.answer("ir JARDI\t\r", r#"Line(\"ir jard\u{ed}n\")"#);
        assert!(!echoed.contains("\x1b[?"), "{echoed:?}");
        terminal.answer("\x1b[A\r", r#"Line(\"ir jard\u{ed}n\") in 3"#);
    });
}

#[test]
fn a_dumb_terminal_gets_no_escape_codes() {
    let program = |style| {
        assert!(!supports_colour());
        report_inputs(style);
    };
    Terminal::each(&[Editor], "dumb", program, |mut terminal| {
        assert_eq!(terminal.answer("a\x1b[A\t\r", r#"Line(\"a\") in 4"#), "a\r\n");
    });
}

#[test]
fn direct_keys_need_no_enter() {
    Terminal::each(&[DirectKeys], "xterm", report_inputs, |mut terminal| {
        terminal.answer("\x1b[A", "Key(Direction(North)) in 1");
        terminal.answer("\x1b", "Key(Escape) in 1");
        terminal.answer("\x03", "Interrupt in 1");
        terminal.answer("\x04", "End in 1");
    });
}

#[test]
fn any_key_ends_a_wait() {
    let program = |()| {
        keyboard().wait(Duration::MAX, || true);
        keyboard().wait(Duration::from_millis(1), || false);
        keyboard().wait(Duration::MAX, || write(PROMPT).is_err());
        write(&format!("over in {KEYS:?}")).unwrap();
    };
    Terminal::each(&[()], "xterm", program, |mut terminal| {
        terminal.answer("\x03", "over in 1");
    });
}

#[test]
fn termination_tidies_and_restores_the_terminal() {
    let program = |(style, signal)| {
        on_termination(|| write("tidied").unwrap());
        let terminate = move |_| kill_process(getpid(), signal).unwrap();
        Keyboard::new(None, terminate).read(PROMPT, style, std::rc::Rc::new(Vec::new));
    };
    let cases = [(Editor, Signal::TERM), (Editor, Signal::HUP), (Plain, Signal::INT)];
    Terminal::each(&cases, "xterm", program, |mut terminal| {
        terminal.answer("a", "tidied");
        terminal.0.exp_eof().unwrap();
        let left = tcgetattr(terminal.0.process().get_file_handle().unwrap()).unwrap();
        assert!(left.local_modes.contains(rustix::termios::LocalModes::ICANON));
    });
}
