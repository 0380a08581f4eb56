//! Why a file is not TOML, in the terms of what its writer did.

use toml_edit::TomlError;

use super::super::plan::LONGEST_NAME;
use super::reader::{cause, quoting};
use crate::engine::Line;

const CURLY_QUOTES: [char; 7] = ['“', '”', '„', '‘', '’', '«', '»'];
pub const DASHES: [char; 4] = ['−', '–', '—', '‑'];

/// Where the fault is, and what.
pub fn explain(text: &str, error: &TomlError) -> (usize, Line) {
    let span = error.span().unwrap_or_default();
    let start = text.floor_char_boundary(span.start);
    let line = text[text[..start].rfind('\n').map_or(0, |at| at + 1)..].split('\n').next();
    let problem = match text.get(span) {
        Some(key) if error.message().contains("duplicate") => Some(quoting("repeated", &[key])),
        _ => line.and_then(slip),
    };
    // What is left open on one line is only noticed on the next.
    let before = text[..start].rsplit_once('\n').map_or("", |(before, _)| before).trim_end();
    let last = before.lines().next_back().unwrap_or_default();
    let count = |mark| last.matches(mark).count();
    let is_open = count('"') % 2 == 1 || count('{') > count('}');
    problem.map_or((if is_open { before.len() } else { start }, cause("syntax")), |it| (start, it))
}

fn slip(line: &str) -> Option<Line> {
    let (bare, _) = unquoted(line.trim_end_matches('\r'));
    if bare.contains(CURLY_QUOTES) {
        return Some(cause("curly-quotes"));
    } else if bare.contains(['\u{a0}', '\r']) {
        return Some(cause("odd-space"));
    } else if bare.contains(DASHES) {
        return Some(cause("odd-minus"));
    }
    let key = match bare.trim().strip_prefix('[') {
        Some(header) => header.strip_suffix(']').filter(|it| !it.contains(',')).unwrap_or_default(),
        None => bare.split_once('=').map_or("", |(key, _)| key),
    };
    let key = key.rsplit('.').next().unwrap_or_default().trim();
    let mut values = bare.split('=').skip(1).filter_map(|it| it.split([',', '}']).next());
    let is_flag = |value: &&str| {
        let is_like =
            ["true", "false", "yes", "no"].iter().any(|it| it.eq_ignore_ascii_case(value));
        is_like && !matches!(*value, "true" | "false")
    };
    if key.contains(' ') {
        Some(quoting("bad-key", &[key]).with("most", LONGEST_NAME))
    } else if !key.is_ascii() {
        Some(quoting("accented-key", &[key]))
    } else {
        values.find_map(|value| Some(value.trim()).filter(is_flag)).map(|it| quoting("flag", &[it]))
    }
}

/// A line without what it has in quotation marks, and its comment.
pub fn unquoted(line: &str) -> (String, Option<&str>) {
    let (mut bare, mut open, mut is_escaped) = (String::new(), None, false);
    for (at, letter) in line.char_indices() {
        match (open, letter) {
            (None, '#') => return (bare, Some(&line[at..])),
            (None, '"' | '\'') => open = Some(letter),
            (None, _) => bare.push(letter),
            (Some(mark), _) if mark == letter && !is_escaped => open = None,
            (Some(_), _) => {}
        }
        is_escaped = open == Some('"') && letter == '\\' && !is_escaped;
    }
    (bare, None)
}
