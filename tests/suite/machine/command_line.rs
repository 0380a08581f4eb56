//! Help, and command lines that cannot be followed.

use crate::support::{Home, Piping, Wording};

#[test]
fn a_wrong_command_line_is_explained_with_status_2() {
    let home = Home::new();
    let cases = [
        ("chess", "cli-unknown-command", "chess"),
        ("shoe --fast", "cli-unknown-argument", "--fast"),
        ("shoe escape", "cli-unknown-argument", "escape"),
        ("--seed", "cli-needs-value", "--seed"),
        ("--json=yes", "cli-takes-no-value", "--json"),
        ("--seed -1", "cli-wrong-value", "-1"),
        ("--rate 101", "cli-wrong-value", "100"),
        ("--speech loud", "cli-wrong-value", "auto"),
        ("escape --mode easy", "cli-wrong-value", "hunted"),
        ("--lang Klingon", "cli-wrong-value", "English"),
        ("--daily=2026-02-30", "cli-wrong-value", "2026-02-30"),
        ("shoe --size 9", "cli-other-game", "cheese"),
        ("--seed 1 --daily", "cli-seed-and-daily", "--daily"),
        ("languages check", "cli-needs-folder", "check"),
    ];
    for (arguments, complaint, word) in cases {
        // With an unknown language, the complaint is in the saved one.
        home.write("settings.toml", "language = \"en\"");
        let output = home.command(arguments).feed("");
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments}");
        assert!(said.contains(word), "{arguments}: {said}");
        said.assert_says(complaint);
        said.assert_says("cli-see-help");
    }
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_text_is_refused_and_not_repeated() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let home = Home::new();
    for value in [&b"\xff"[..], b"\x1b[2J"] {
        let output = home.command("--mode").arg(OsStr::from_bytes(value)).feed("");
        assert_eq!(output.status.code(), Some(2));
        assert!(!String::from_utf8(output.stderr).unwrap().contains('\x1b'));
    }
}

#[test]
fn help_names_every_command_and_flag_of_the_interface() {
    let home = Home::new();
    let help = home.pipe("--help", "");
    let names = "shoe escape cheese doctor languages BY_EAR_HOME --lang --seed --mode --speech \
        --sound --screen-reader --verbosity --json";
    for name in names.split(' ') {
        assert!(help.contains(name), "{name}");
    }
    assert_eq!(home.pipe("shoe -h", ""), help);
    assert_eq!(home.pipe("--version", ""), concat!("by-ear ", env!("CARGO_PKG_VERSION"), "\n"));
    assert_eq!(home.files().len(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_is_the_flags_or_else_the_saved_or_else_the_systems() {
    let usage = |home: &Home, variables: &[(&str, &str)], arguments: &[&str]| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_by-ear"));
        command.env_clear().env("BY_EAR_HOME", home.path("")).envs(variables.iter().copied());
        command.args(arguments).arg("--help").feed("").stdout
    };
    let home = Home::new();
    let [english, spanish, french] =
        ["en", "es", "fr"].map(|tag| usage(&home, &[], &["--lang", tag]));
    assert!(english != spanish && spanish != french);
    assert!(usage(&home, &[("LANG", "es_MX.UTF-8")], &[]) == spanish);
    assert!(usage(&home, &[("LANG", "es_MX.UTF-8"), ("LC_ALL", "C.UTF-8")], &[]) == english);
    assert!(usage(&home, &[("LANG", "ja_JP.UTF-8")], &[]) == english);
    home.write("settings.toml", "language = \"fr\"");
    assert!(usage(&home, &[("LANG", "es_MX.UTF-8")], &[]) == french);
    for name in ["ES", "es-MX", "es_MX.UTF-8", "Español", "spanish"] {
        assert!(usage(&home, &[], &["--lang", name]) == spanish, "{name}");
    }
}

#[test]
fn the_daily_game_is_the_dates_seed() {
    let play = |arguments: &str| Home::new().pipe(arguments, "search all\nquit\nyes\n");
    let by_date = play("shoe --daily=2026-12-25");
    by_date.assert_says("daily-only-seed");
    assert!(by_date.ends_with(&play("shoe --seed 20261225")));
    assert!(play("shoe --daily").contains("Seed 20"));
}

#[test]
#[cfg(not(feature = "listen"))]
fn a_build_that_cannot_listen_says_how_to_get_one() {
    for arguments in ["--listen", "shoe --listen-to a.wav", "download"] {
        let output = Home::new().command(arguments).feed("");
        assert_eq!(output.status.code(), Some(2));
        String::from_utf8(output.stderr).unwrap().assert_says("voice-not-built");
    }
}
