//! Replies, seen: the ordinary layout, the screen reader's, and the transcript's.

use crate::engine::Line;
use crate::language::Language;
use crate::platform::terminal::{self, Style, lay_out};
use crate::profile::{Setting, Settings};
use crate::session::{Reply, Session};

/// Longer lines are tiring to read, however wide the terminal.
const WIDEST: usize = 100;
const NARROWEST: usize = 20;
/// Clears the screen, and what has scrolled off it.
const WIPE: &str = "\x1b[H\x1b[2J\x1b[3J";
const PROMPT: &str = "> ";

pub fn text(reply: &Reply, settings: &Settings) -> String {
    if settings.has_reader_layout() || reply.passages.is_empty() {
        return lay_out(reply, Style::default());
    }
    let wrap = match settings.number(Setting::Width) as usize {
        0 => terminal::width().map(|width| width.min(WIDEST)),
        width => Some(width.max(NARROWEST)),
    };
    let wipe = if reply.wipes_past && terminal::width().is_some() { WIPE } else { "" };
    wipe.to_owned()
        + &lay_out(reply, Style { colour: settings.is_on(Setting::Colour), wrap })
        + "\n"
}

/// A screen reader would read the usual prompt as "greater than".
pub fn prompt(session: &Session) -> String {
    match session.settings().has_reader_layout() {
        true => session.language().phrase(&Line::new("prompt")) + " ",
        false => PROMPT.to_owned(),
    }
}

pub fn heard(reply: &Reply, language: &Language) -> Option<String> {
    let words = reply.heard.clone().filter(|words| !words.is_empty())?;
    Some(language.phrase(&Line::new("voice-heard").with("words", words)))
}

pub fn transcript(typed: Option<&str>, reply: &Reply) -> String {
    let typed = typed.map(|line| format!("{PROMPT}{line}\n")).unwrap_or_default();
    typed + &lay_out(reply, Style::default()) + "\n"
}
