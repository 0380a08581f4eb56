//! TOML as people save it: word processors curl the quotes, and hands leave them out.

use toml_edit::Document;

use crate::profile::Cause;

/// The file as clean TOML, line for line, with its comments untouched.
pub fn parse(text: &str) -> Result<Document<String>, Cause> {
    let mut tidied: String =
        text.replace("\r\n", "\n").split(['\n', '\r']).map(|line| tidy(line) + "\n").collect();
    tidied.pop();
    Document::parse(tidied.clone())
        .map_err(|error| Cause::Syntax(line_of(&tidied, error.span().map_or(0, |span| span.start))))
}

pub fn line_of(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|byte| *byte == b'\n').count()
}

fn tidy(line: &str) -> String {
    let is_toml = |line: &str| Document::parse(line).is_ok();
    if is_toml(line) {
        return line.to_owned();
    }
    let (code, comment) = line.find('#').map_or((line, ""), |at| line.split_at(at));
    let straighten = |character: char| match character {
        '“' | '”' | '„' | '«' | '»' | '‘' | '’' => Some('"'),
        '\u{200b}' | '\u{feff}' => None,
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    };
    let code: String = code.chars().filter_map(straighten).collect();
    let is_plain = |value: &str| value.chars().all(|c| c.is_alphanumeric() || " -_.".contains(c));
    let quoted =
        code.split_once('=').filter(|(_, value)| is_plain(value) && !value.trim().is_empty());
    let quoted = quoted.map(|(key, value)| format!("{key}= \"{}\" ", value.trim()));
    // A line that is still no TOML by itself may be part of a longer value.
    let tidied = [Some(code), quoted].into_iter().flatten().find(|code| is_toml(code));
    tidied.map_or_else(|| line.to_owned(), |code| (code + comment).trim_end().to_owned())
}
