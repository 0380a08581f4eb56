//! A disk that takes no more, and folders that cannot be written. Each case holds for root too.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;

use rustix::process::{Resource, Rlimit, setrlimit};

use crate::support::{CTRL_D, Home, Terminal, Wording};

fn home_with_a_round() -> Home {
    let home = Home::new();
    let mut game = home.play("escape");
    for line in ["east", "save mine", "rate 60"] {
        game.enter(line);
    }
    game.leave(CTRL_D);
    home
}

/// Plays on where nothing can be written, and checks that each failure is told.
fn play_without_writing(mut game: Terminal, cause: &str) {
    game.enter("yes");
    let turns = ["west", "east", "west", "east"].map(|line| game.enter(line)).concat();
    turns.assert_says("autosave-failing");
    turns.assert_says(cause);
    game.enter("rate 70").assert_says(cause);
    game.enter("save mine").assert_says("overwrite");
    game.enter("yes").assert_says(cause);
    game.enter("pause").assert_says("leave-unkept");
    game.leave("yes\r").assert_says("paused-unkept");
}

#[test]
fn a_full_disk_spoils_no_file_and_does_not_end_play() {
    let home = home_with_a_round();
    let before = home.files();
    let mut command = home.silent("escape --transcript log");
    // Enough to begin a file, and not to finish one.
    let limit = Rlimit { current: Some(4), maximum: Some(4) };
    // SAFETY: one system call, which neither allocates nor locks.
    unsafe { command.pre_exec(move || Ok(setrlimit(Resource::Fsize, limit)?)) };
    play_without_writing(Terminal::open(command), "cause-disk-full");
    fs::remove_file(home.path("log")).unwrap();
    assert_eq!(home.files(), before);
}

#[test]
fn read_only_files_are_left_alone_and_do_not_end_play() {
    let home = home_with_a_round();
    fs::remove_file(home.path("history")).unwrap();
    let before = home.files();
    let folders = ["", "saves", "autosaves"].map(|name| home.path(name));
    let protect = |path, mode| fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    before.keys().for_each(|file| protect(file, 0o444));
    folders.iter().for_each(|folder| protect(folder, 0o555));
    play_without_writing(home.play("escape"), "cause-forbidden");
    folders.iter().for_each(|folder| protect(folder, 0o755));
    let after = home.files();
    assert!(before.iter().all(|(file, content)| after[file] == *content));
}

#[test]
fn saving_resumes_once_the_folder_can_be_made() {
    let home = Home::new();
    home.write("autosaves", "in the way");
    let mut game = home.play("escape");
    (game.enter("east") + &game.enter("west")).assert_says("cause-no-folder");
    fs::remove_file(home.path("autosaves")).unwrap();
    game.leave("pause\r").assert_says("paused");
    home.play("").opening.assert_says("resume");
}

#[test]
fn a_transcript_that_cannot_be_written_is_told_once() {
    let home = Home::new();
    fs::create_dir(home.path("folder")).unwrap();
    home.pipe("escape --transcript folder", "east\nwest\n").assert_says("file-unwritten");
    #[cfg(target_os = "linux")]
    for input in ["east\nwest\n", ""] {
        use crate::support::Piping;
        let output = home.command("escape --transcript /dev/full").feed(input);
        let told = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        told.assert_says("cause-disk-full");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn output_to_a_full_disk_fails_and_says_why() {
    let home = Home::new();
    for arguments in ["escape", "escape --json"] {
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        let output = home.command(arguments).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments}");
        String::from_utf8(output.stderr).unwrap().assert_says("cause-disk-full");
    }
}
