//! One reply, laid out for the screen.

use std::borrow::Cow;

use textwrap::{Options, WordSplitter};

use crate::engine::Tone;
use crate::session::{Passage, Reply};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub colour: bool,
    /// The width in columns.
    pub wrap: Option<usize>,
}

/// Every line ends in a newline, and none in a space. A drawing comes last, and is never wrapped.
pub fn lay_out(reply: &Reply, style: Style) -> String {
    let told = |passages: &[Passage]| {
        paragraph(passages.iter().map(|it| (&it.rendered.text, it.tone)), style)
    };
    let legend = paragraph(reply.legend.iter().map(|text| (text, Tone::Plain)), style);
    let rows = reply.drawing.iter().map(|spans| row(spans, style));
    reply.paragraphs().filter_map(told).chain(legend).chain(rows).map(|line| line + "\n").collect()
}

fn paragraph<'a>(spans: impl Iterator<Item = (&'a String, Tone)>, style: Style) -> Option<String> {
    let mut text = String::new();
    for (span, tone) in spans {
        let span = printable(span);
        if !span.trim().is_empty() {
            text += if text.is_empty() { "" } else { " " };
            text += &paint(span.trim(), tone, style);
        }
    }
    (!text.is_empty()).then(|| match style.wrap {
        Some(width) => {
            let options = Options::new(width.max(1)).word_splitter(WordSplitter::NoHyphenation);
            textwrap::fill(&text, options)
        }
        None => text,
    })
}

fn row(spans: &[(String, Tone)], style: Style) -> String {
    let painted =
        spans.iter().map(|(text, tone)| paint(&printable(text), *tone, style).into_owned());
    painted.collect::<String>().trim_end().to_owned()
}

fn printable(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.into();
    }
    let harmless = |c: char| match c {
        _ if !c.is_control() => Some(c),
        _ => c.is_whitespace().then_some(' '),
    };
    text.chars().filter_map(harmless).collect()
}

fn paint(text: &str, tone: Tone, style: Style) -> Cow<'_, str> {
    let code = match tone {
        Tone::Plain => return text.into(),
        Tone::Heading => "1",
        Tone::Good => "32",
        Tone::Danger => "1;31",
        Tone::Prompt => "36",
    };
    let is_painted = style.colour && !text.trim().is_empty();
    if is_painted { format!("\x1b[{code}m{text}\x1b[0m").into() } else { text.into() }
}
