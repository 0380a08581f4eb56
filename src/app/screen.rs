//! Replies, seen: the ordinary layout, the screen reader's, and the transcript's.

use crate::engine::{Line, Tone};
use crate::language::Language;
use crate::platform::terminal::{self, Page, Span, Style};
use crate::profile::{Setting, Settings};
use crate::session::{Passage, Reply, Session};

/// Longer lines are tiring to read, however wide the terminal.
const WIDEST: usize = 100;
const NARROWEST: usize = 20;
const PROMPT: &str = "> ";

pub fn text(reply: &Reply, settings: &Settings) -> String {
    if settings.has_reader_layout() || reply.passages.is_empty() {
        return page(reply).render(Style::default());
    }
    let wrap = match settings.number(Setting::Width) as usize {
        0 => terminal::width().map(|width| width.min(WIDEST)),
        width => Some(width.max(NARROWEST)),
    };
    page(reply).render(Style { colour: settings.is_on(Setting::Colour), wrap }) + "\n"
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
    typed + &page(reply).render(Style::default()) + "\n"
}

fn page(reply: &Reply) -> Page {
    let span = |text: &String, tone| Span { text: text.clone(), tone };
    let paragraph =
        |passages: &[Passage]| passages.iter().map(|p| span(&p.rendered.text, p.tone)).collect();
    let mut paragraphs: Vec<Vec<Span>> = reply.paragraphs().map(paragraph).collect();
    paragraphs.extend(reply.legend.iter().map(|legend| vec![span(legend, Tone::Plain)]));
    let row =
        |row: &Vec<(String, Tone)>| row.iter().map(|(text, tone)| span(text, *tone)).collect();
    Page { paragraphs, drawing: reply.drawing.iter().map(row).collect() }
}
