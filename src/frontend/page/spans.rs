//! A reply's words, with those marked that the buttons show too.

use serde::Serialize;
use ts_rs::TS;

use crate::language::Rendered;
use crate::session::{Passage, Reply};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Span {
    text: String,
    lang: String,
    tone: &'static str,
    /// If so it is heard, and not seen.
    is_on_buttons: bool,
}

/// `buttons` are the numbers of the choices that have one.
pub fn paragraphs(reply: &Reply, buttons: &[u32]) -> Vec<Vec<Span>> {
    let spans = |passages: &[Passage]| passages.iter().flat_map(|it| of(it, buttons)).collect();
    reply.paragraphs().map(spans).collect()
}

fn of(Passage { rendered, tone, offers }: &Passage, buttons: &[u32]) -> Vec<Span> {
    let span = |Rendered { text, language, .. }, is_on_buttons| Span {
        text,
        lang: language.to_string(),
        tone: tone.into(),
        is_on_buttons,
    };
    let shown = Vec::from_iter(offers.numbers.iter().filter(|number| buttons.contains(number)));
    if shown.is_empty() || offers.is_all {
        return vec![span(rendered.clone(), !shown.is_empty())];
    }
    let sentences = Vec::from_iter(rendered.sentences());
    let is_list = |it: &Rendered| {
        let digits = || it.text.split(|letter: char| !letter.is_ascii_digit());
        shown.iter().all(|number| digits().any(|own| own.parse() == Ok(**number)))
    };
    let list = sentences.iter().rposition(is_list);
    sentences.into_iter().enumerate().map(|(at, it)| span(it, Some(at) == list)).collect()
}
