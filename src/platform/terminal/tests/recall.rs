//! History and completion.

use std::fs;

use super::super::history::{HistoryFile, LINES_KEPT};
use crate::frontend::text::complete;

#[test]
fn completion_ignores_case_and_accents_and_prefers_more_words() {
    let phrases = ["dining room", "rooster", "Küche", "Küche"].map(String::from);
    assert_eq!(complete("go DINING r", &phrases), (3, vec!["dining room".into()]));
    assert_eq!(complete("geh in die ku", &phrases), (11, vec!["Küche".into()]));
    assert_eq!(complete("", &phrases).1.len(), 3);
    assert_eq!(complete("xyzzy ", &phrases), (0, vec![]));
}

#[test]
fn a_damaged_history_keeps_its_sound_lines() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("history");
    fs::write(&path, b"look\r\n\xff\xfe\n\x1b[2J\nnorth").unwrap();
    let history = HistoryFile::new(path);
    history.append("south").unwrap();
    assert_eq!(history.load(), ["look", "north", "south"]);
}

#[test]
fn history_stays_small_and_keeps_the_latest() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/history");
    let history = HistoryFile::new(path.clone());
    let lines: Vec<String> = (0..3000).map(|number| format!("{number:050}")).collect();
    lines.iter().for_each(|line| history.append(line).unwrap());
    assert_eq!(history.load(), lines[lines.len() - LINES_KEPT..]);
    assert!(fs::metadata(path).unwrap().len() <= 64 * 1024);
}
