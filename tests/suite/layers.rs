//! The invariants of docs/architecture.md that can be read off the source.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::files_under;

/// From the bottom up.
const LAYERS: [&str; 9] =
    ["engine", "language", "parser", "games", "profile", "session", "frontend", "platform", "app"];

/// Every file under a folder of `src`, bar its tests, with its text.
pub fn sources(folder: &str) -> Vec<(PathBuf, String)> {
    let mut files = files_under(Path::new("src").join(folder));
    files.retain(|path| path.with_extension("").iter().all(|part| part != "tests"));
    files.into_iter().map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

#[track_caller]
fn assert_never_names(folder: &str, forbidden: &[String]) {
    for (path, text) in sources(folder) {
        let found = forbidden.iter().find(|name| text.contains(*name));
        assert_eq!(found, None, "in {}", path.display());
    }
}

#[test]
fn imports_run_downward_only() {
    for (index, layer) in LAYERS.iter().enumerate() {
        let above = LAYERS[index + 1..].iter().map(|above| format!("crate::{above}"));
        // Grouped imports would hide the layer's name from this test.
        assert_never_names(layer, &above.chain(["crate::{".to_owned()]).collect::<Vec<_>>());
    }
}

#[test]
fn games_import_the_engine_and_never_each_other() {
    let entries = fs::read_dir("src/games")
        .unwrap()
        .map(Result::unwrap)
        .filter(|entry| entry.path().is_dir() && entry.file_name() != "tests");
    let games: Vec<String> =
        entries.map(|entry| entry.file_name().into_string().unwrap()).collect();
    for game in &games {
        let others = games
            .iter()
            .filter(|other| *other != game && *other != "house")
            .map(|other| format!("{other}::"));
        let layers = ["crate::language", "crate::parser"].map(str::to_owned);
        assert_never_names(&format!("games/{game}"), &others.chain(layers).collect::<Vec<_>>());
    }
}

#[test]
fn only_the_platform_and_the_app_do_io() {
    let io = [
        "std::fs",
        "std::io",
        "std::env",
        "std::process",
        "std::thread",
        "print!",
        "println!",
        "Instant",
    ];
    for layer in &LAYERS[..7] {
        assert_never_names(layer, &io.map(str::to_owned));
    }
}

#[test]
fn only_the_language_layer_knows_fluent() {
    for layer in LAYERS.iter().filter(|layer| **layer != "language") {
        assert_never_names(layer, &["fluent::", "fluent_"].map(str::to_owned));
    }
}

#[test]
fn only_one_file_lets_a_round_go() {
    let ways = [".replace_round(", "profile.discard(", ".forfeit(", "|| None)", "ding.discard("];
    let may = ["handlers/keeping.rs", "table/building.rs"];
    for (path, text) in sources("session") {
        let found = ways.iter().find(|way| text.contains(*way));
        assert!(found.is_none() || may.iter().any(|it| path.ends_with(it)), "{}", path.display());
    }
}
