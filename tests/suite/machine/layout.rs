//! What reaches the screen, and the faults that players have reported in programs like this one.

use std::os::fd::OwnedFd;
use std::os::unix::net::UnixDatagram;
use std::process::Stdio;
use std::time::Duration;

use crate::support::{CTRL_D, ESCAPE, Home, Terminal, Wording, message};

const GAMES: [&str; 3] = ["shoe", "escape", "cheese"];

fn widest(text: &str) -> usize {
    text.lines().map(|line| line.chars().count()).max().unwrap()
}

#[test]
fn nothing_is_written_while_idle() {
    let homes = [Home::new(), Home::new(), Home::new(), Home::new()];
    let starts = ["", "shoe --clock real", "escape --mode hunted", "cheese"];
    let mut games: Vec<_> =
        homes.iter().zip(starts).map(|(home, start)| home.play(start)).collect();
    std::thread::sleep(Duration::from_millis(1200));
    for game in &mut games {
        // The editor may still have been placing the cursor after its prompt.
        assert!(game.watch(Duration::ZERO).chars().all(|c| "\r\x1b[2C".contains(c)));
    }
}

#[test]
fn each_reply_is_one_write() {
    let home = Home::new();
    let commands = ["look", "map", "1", "help accessibility"];
    home.write("commands", commands.join("\n"));
    for game in GAMES {
        // A datagram socket keeps the bounds of each write, which a terminal does not.
        let (ours, theirs) = UnixDatagram::pair().unwrap();
        let mut command = home.command(game);
        command.stdin(std::fs::File::open(home.path("commands")).unwrap());
        assert!(command.stdout(Stdio::from(OwnedFd::from(theirs))).status().unwrap().success());
        ours.set_nonblocking(true).unwrap();
        let writes = std::iter::from_fn(|| ours.recv(&mut [0; 8192]).ok());
        assert_eq!(writes.count(), 1 + commands.len());
    }
}

#[test]
fn the_reader_layout_is_words_alone() {
    for start in ["", "shoe", "escape", "cheese"] {
        let home = Home::new();
        let mut command = home.silent(&format!("{start} --seed 1 --screen-reader"));
        command.env_remove("NO_COLOR");
        let mut game = Terminal::open(command);
        let map = if start == "cheese" { "scan" } else { "map" };
        let commands = ["look", "1", map, "1", "options", "status", "help commands", "frobnicate"];
        let text = game.opening.clone() + &commands.map(|line| game.enter(line)).concat();
        let is_wordy = |c: char| c.is_alphanumeric() || " \n.,:;!?'\"-()%".contains(c);
        assert!(text.chars().all(is_wordy), "{text:?}");
        assert!(["--", "  ", "\n\n"].iter().all(|run| !text.contains(run)), "{text:?}");
        assert!(widest(&text) > 80, "it must not be wrapped");
        game.send("look\r");
        assert!(!game.until(&message("prompt")).contains('>'));
    }
}

#[test]
fn a_reply_neither_echoes_the_command_nor_redraws_old_text() {
    for start in ["shoe", "escape"] {
        let home = Home::new();
        let mut game = home.play(&format!("{start} --seed 1"));
        let reply = game.enter("walk to the kitchen");
        assert!(!reply.contains("walk to the kitchen") && !reply.contains(['\r', '\x1b', '\x08']));
        assert!(game.opening.lines().all(|old| old.is_empty() || !reply.contains(old)));
    }
}

#[test]
fn the_place_is_named_before_its_map_is_drawn() {
    let home = Home::new();
    let mut game = home.play("escape");
    game.enter("east");
    let reply = game.enter("map").to_lowercase();
    assert!(reply.find("kitchen").unwrap() < reply.find('*').unwrap(), "{reply}");
}

#[test]
fn the_menu_takes_a_name_a_number_or_enter() {
    for (choice, game) in [("2", "escape"), ("steal the cheese", "cheese"), ("", "shoe")] {
        let home = Home::new();
        let mut menu = home.play("");
        menu.enter(choice);
        let noted =
            || std::fs::read_to_string(home.path("scores.json")).is_ok_and(|it| it.contains(game));
        assert!(crate::support::eventually(noted));
    }
}

#[test]
fn colour_is_from_the_sixteen_and_adds_nothing_to_the_words() {
    let opening = |variable: &str, value: &str| {
        let home = Home::new();
        let mut command = home.silent("cheese --seed 1");
        command.env_remove("NO_COLOR").env(variable, value);
        Terminal::open(command).opening.clone()
    };
    let (coloured, plain) = (opening("NO_COLOR", ""), opening("NO_COLOR", "1"));
    assert!(coloured.contains(ESCAPE) && !plain.contains(ESCAPE));
    let codes = ["0", "1", "32", "36", "1;31"].map(|code| format!("{ESCAPE}[{code}m"));
    assert_eq!(codes.iter().fold(coloured, |text, code| text.replace(code, "")), plain);
    assert_eq!(opening("TERM", "dumb"), plain);
}

#[test]
fn text_wraps_to_the_terminal_or_to_a_set_width() {
    let home = Home::new();
    let mut game = home.play("shoe");
    assert!((61..=80).contains(&widest(&game.opening)));
    game.resize(50);
    assert!((31..=50).contains(&widest(&game.enter("help accessibility"))));
    game.enter("width 30");
    assert!(widest(&game.enter("help accessibility")) <= 30);
}

#[test]
fn settings_are_kept_and_a_flag_beats_them_for_one_run() {
    let home = Home::new();
    home.write("settings.toml", "# Mine.\nspeech = \"on\"\nsound = \"off\"\n");
    let mut game = home.play("");
    game.enter("speech off");
    game.enter("reader on");
    game.leave(CTRL_D);
    let kept = home.read("settings.toml");
    assert!(kept.starts_with("# Mine.\nspeech = \"off\"\n"), "{kept}");

    let is_wrapped = |game: &mut Terminal| widest(&game.enter("help commands")) <= 80;
    assert!(is_wrapped(&mut home.play("")));
    assert_eq!(home.read("settings.toml"), kept);
    let mut game = Terminal::open(home.command(""));
    game.opening.assert_says("first-run-silent");
    assert!(!is_wrapped(&mut game));
}

#[test]
fn the_transcript_holds_what_was_typed_and_said_as_plain_text() {
    let home = Home::new();
    let mut game = home.play("escape --transcript notes/play.txt --colour on");
    game.enter("savex\x7fs");
    game.enter("transcript off");
    game.enter("scores");
    game.enter("transcript on");
    game.leave("pause\r");
    let transcript = home.read("notes/play.txt");
    assert!(transcript.contains("\n> saves\n") && !transcript.contains(['\x1b', '\r', '\x7f']));
    transcript.assert_says("no-saves");
    transcript.assert_lacks("no-scores");
    transcript.assert_says("goodbye");
}
