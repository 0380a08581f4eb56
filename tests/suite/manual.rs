//! Every command, transcript and link in the README and the manual.

use std::fs;
use std::path::{Path, PathBuf};

use by_ear::Headless;
use serde_json::Value;

use crate::support::{Home, Piping, files_under};

/// Stands for any text that a transcript leaves out.
const ELISION: char = '…';
/// Pages whose code spans are about code, and not things to type in a game.
const FOR_DEVELOPERS: [&str; 5] =
    ["architecture.md", "measurements.md", "translating.md", "performance.md", "installing.md"];

struct Page {
    path: PathBuf,
    text: String,
}

fn pages() -> Vec<Page> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    let read =
        |path: PathBuf| Page { text: fs::read_to_string(&path).unwrap().replace('\r', ""), path };
    docs.chain(["README.md", "CONTRIBUTING.md", "CHANGELOG.md"].map(Into::into)).map(read).collect()
}

impl Page {
    fn is_for_developers(&self) -> bool {
        FOR_DEVELOPERS.iter().any(|name| self.path.ends_with(name))
    }

    fn blocks(&self, language: &str) -> Vec<&str> {
        let fenced = self.text.split("```").skip(1).step_by(2);
        fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
    }

    fn spans(&self) -> Vec<&str> {
        self.text
            .split("```")
            .step_by(2)
            .flat_map(|prose| prose.split('`').skip(1).step_by(2))
            .collect()
    }

    fn shell_commands(&self) -> Vec<&str> {
        let lines = self.blocks("sh").into_iter().flat_map(str::lines);
        lines.map(|line| line.split(" #").next().unwrap().trim()).chain(self.spans()).collect()
    }
}

fn is_told(shown: &str, real: &str) -> bool {
    let squeeze = |text: &str| text.split_whitespace().collect::<String>();
    let (shown, real) = (squeeze(shown), squeeze(real));
    let mut pieces = shown.split(ELISION);
    let Some(rest) = real.strip_prefix(pieces.next().unwrap()) else { return false };
    let last = pieces.next_back();
    let rest = pieces.try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1));
    rest.is_some_and(|rest| last.map_or(rest.is_empty(), |last| rest.ends_with(last)))
}

fn text(object: &str) -> String {
    serde_json::from_str::<Value>(object).unwrap()["text"].as_str().unwrap().to_owned()
}

#[test]
fn every_transcript_is_what_the_game_says() {
    let mut count = 0;
    for page in pages() {
        for block in page.blocks("console") {
            let mut turns = block.split("\n> ").map(|turn| turn.split_once('\n').unwrap());
            let (command, shown) = turns.next().unwrap();
            let arguments: Vec<&str> = command.split(' ').skip(2).collect();
            let printed =
                |object: String| if arguments.contains(&"--json") { object } else { text(&object) };
            let (mut game, opening) = Headless::start(&arguments).unwrap();
            let replies = turns.map(|(line, shown)| (shown, printed(game.send(line))));
            for (shown, real) in [(shown, printed(opening))].into_iter().chain(replies) {
                assert!(
                    is_told(shown, &real),
                    "{}: {shown}\nbut the game says:\n{real}",
                    page.path.display()
                );
                count += 1;
            }
        }
    }
    assert!(count > 10);
}

#[test]
fn every_command_line_and_flag_is_accepted() {
    let help = Home::new().pipe("--help", "");
    for page in pages() {
        for command in page.shell_commands() {
            if let Some(arguments) = command
                .strip_prefix("by-ear ")
                .or(command.strip_prefix("./play "))
                // These would need the network, or a build that listens.
                .filter(|it| !["--web", "--listen", "download"].contains(it))
            {
                // The doctor rightly fails where there is nothing to hear.
                let status = Home::new().command(arguments).current_dir(".").feed("").status.code();
                assert!(
                    status == Some(0) || arguments == "doctor" && status == Some(1),
                    "{command}"
                );
            } else if command.starts_with("--") && !page.is_for_developers() {
                let flag = command.split([' ', '=']).next().unwrap();
                assert!(help.contains(&format!("  {flag}")), "{}: {command}", page.path.display());
            }
        }
    }
}

#[test]
fn every_command_for_a_player_is_understood() {
    let is_understood = |command: &str| {
        let (ask, dark) = (["shoe", "--mode", "ask"], ["escape", "--mode", "dark"]);
        let hide = ["shoe", "--mode", "hide"];
        let scenes = [&[][..], &["shoe"], &["escape"], &["cheese"], &ask, &dark, &hide];
        scenes.into_iter().any(|scene| {
            let (mut game, _) = Headless::start(&[scene, &["--seed", "1"]].concat()).unwrap();
            !game.send(command).contains(r#""understood":[]"#)
        })
    };
    // A placeholder, a file or a flag has capitals at the end, or punctuation.
    let is_command = |span: &&str| {
        span.starts_with(|c: char| c.is_alphanumeric() && !c.is_uppercase())
            && span.chars().all(|c| c.is_alphanumeric() || " ,".contains(c))
            && !span.ends_with(char::is_uppercase)
            && !span.starts_with("cargo ")
    };
    let mut wrong = Vec::new();
    for page in pages().iter().filter(|page| !page.is_for_developers()) {
        let failing = page
            .spans()
            .into_iter()
            .filter(is_command)
            .filter(|span| !is_understood(span) && !is_name(span));
        wrong.extend(failing.map(|span| format!("{}: {span}", page.path.display())));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// What the pages set in code type besides commands: values of flags, and marks on the grid.
fn is_name(span: &str) -> bool {
    span.chars().count() == 1 || ["auto", "on"].contains(&span)
}

#[test]
fn every_link_path_script_and_test_filter_leads_somewhere() {
    let files = ["src", "tests/suite"].into_iter().flat_map(files_under);
    let tests: String = files.flat_map(fs::read_to_string).collect();
    for page in pages() {
        let links =
            page.text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for link in links.filter(|link| !link.contains("://")) {
            assert!(
                page.path.with_file_name(link).exists() || link.is_empty(),
                "{}: {link}",
                page.path.display()
            );
        }
        for command in page.shell_commands() {
            let words: Vec<&str> = command.split(' ').collect();
            let folders = [
                "src/",
                "tests/",
                "locales/en",
                "patches/",
                "web/",
                "packaging/",
                "benches/",
                "fuzz/",
                ".ci/",
                "./",
            ];
            if let Some(path) =
                words.first().filter(|word| folders.iter().any(|f| word.starts_with(f)))
            {
                assert!(Path::new(path).exists(), "{}: {path}", page.path.display());
            }
            if let ["cargo", "test", "--lib", filter, ..] = words[..] {
                let last = filter.rsplit("::").next().unwrap();
                assert!(
                    [format!("fn {last}"), format!("mod {last}")]
                        .iter()
                        .any(|item| tests.contains(item)),
                    "{command}"
                );
            }
        }
    }
}

#[test]
fn every_link_to_a_heading_finds_it() {
    let anchor = |heading: &str| -> String {
        let kept = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        kept.chars().filter(|letter| letter.is_alphanumeric() || *letter == '-').collect()
    };
    for page in pages() {
        let links = page
            .text
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split_once(')')?.0.split_once('#'));
        for (file, wanted) in links.filter(|(file, _)| !file.contains("://")) {
            let path =
                if file.is_empty() { page.path.clone() } else { page.path.with_file_name(file) };
            let text = fs::read_to_string(path).unwrap();
            let mut headings = text.lines().filter(|line| line.starts_with('#'));
            assert!(
                headings.any(|it| anchor(it) == wanted),
                "{}: {file}#{wanted}",
                page.path.display()
            );
        }
    }
}

#[test]
fn the_sample_settings_file_is_read_without_complaint() {
    let page = pages().into_iter().find(|page| page.path.ends_with("settings.md")).unwrap();
    let (edited, clean) = (Home::new(), Home::new());
    edited.write("settings.toml", page.blocks("toml").concat());
    let replies =
        |home: &Home, flags: &str| home.pipe(&format!("shoe --seed 1 --lang es {flags}"), "");
    assert_eq!(replies(&edited, ""), replies(&clean, "--verbosity brief"));
    assert_eq!(edited.json("shoe --lang es", "k\n")[1]["understood"][0], "go kitchen");
}
