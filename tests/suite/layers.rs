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

/// Things that only a game has. The games' and modes' own names are read from `locales/`.
const GAMES_THINGS: &str = "shoe dog bark toy treat sarah knife hunter cheese rat kitty king \
    baguette district campaign";

/// The game and the mode of each message `GAME-mode-NAME`.
fn games_and_modes() -> Vec<(String, String)> {
    let texts = files_under("locales/en").into_iter().map(|path| fs::read_to_string(path).unwrap());
    let text = texts.collect::<String>();
    let named = text.lines().filter_map(|line| line.split_once(" =")?.0.split_once("-mode-"));
    let named = named.filter(|(game, _)| Path::new("src/games").join(game).is_dir());
    named.map(|(game, mode)| (game.to_owned(), mode.to_owned())).collect()
}

/// In lower case, with `SmartRat` and `smart_rat` each as two.
fn words(code: &str) -> Vec<String> {
    let mut spaced = String::new();
    for letter in code.chars() {
        if letter.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(letter);
    }
    spaced.split(|letter: char| !letter.is_alphabetic()).map(str::to_lowercase).collect()
}

/// "Escape" is also a key and "hard" a word, so games and modes count only as strings.
fn names_a_game(code: &str, modes: &[(String, String)]) -> bool {
    let is_thing = |word: &String| {
        GAMES_THINGS.split(' ').any(|thing| thing == word || word.strip_suffix('s') == Some(thing))
    };
    let is_name = |string: &str| {
        let is_in = |game| string.split([' ', '-']).any(|word| word == game);
        modes.iter().any(|(game, mode)| string == mode || is_in(game))
    };
    words(code).iter().any(is_thing) || code.split('"').skip(1).step_by(2).any(is_name)
}

#[test]
fn shared_code_names_no_game_mode_or_thing_of_a_game() {
    let modes = games_and_modes();
    for code in ["Mark::SmartRat", "sounds::KITTY", "verb == \"ask\"", "say(\"play escape\")"] {
        assert!(names_a_game(code, &modes), "{code}");
    }
    let shared = LAYERS.into_iter().filter(|layer| *layer != "games").flat_map(sources);
    let mut found = Vec::new();
    for (path, text) in shared {
        let lines = text.lines().take_while(|line| *line != "#[test]");
        let code = lines.filter(|line| !line.trim_start().starts_with("//"));
        let naming = code.filter(|line| names_a_game(line, &modes));
        found.extend(naming.map(|line| format!("{}: {}", path.display(), line.trim())));
    }
    assert!(found.is_empty(), "{found:#?}");
}
