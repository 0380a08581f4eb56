//! The file of past commands.

use std::fs;

use super::super::history::{HistoryFile, LINES_KEPT};

#[test]
fn a_damaged_history_keeps_its_sound_lines() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("history");
    fs::write(&path, b"look\r\n\xff\xfe\n\x1b[2J\nnorth").unwrap();
    let history = HistoryFile(path);
    history.append("south").unwrap();
    assert_eq!(history.load(), ["look", "north", "south"]);
}

#[test]
fn history_stays_small_and_keeps_the_latest() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/history");
    let history = HistoryFile(path.clone());
    let lines: Vec<String> = (0..3000).map(|number| format!("{number:050}")).collect();
    lines.iter().for_each(|line| history.append(line).unwrap());
    assert_eq!(history.load(), lines[lines.len() - LINES_KEPT..]);
    assert!(fs::metadata(path).unwrap().len() <= 64 * 1024);
}
