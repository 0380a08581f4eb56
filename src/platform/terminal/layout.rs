//! One reply, laid out for the screen.

use textwrap::{Options, WordSplitter};

use crate::engine::Tone;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub tone: Tone,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// A paragraph's spans are joined by spaces, and wrapped.
    pub paragraphs: Vec<Vec<Span>>,
    /// Rows, whose spans are joined as they are. They come last, and are never wrapped.
    pub drawing: Vec<Vec<Span>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub colour: bool,
    /// The width in columns.
    pub wrap: Option<usize>,
}

impl Page {
    /// Every line ends in a newline, and none in a space.
    pub fn render(&self, style: Style) -> String {
        let paragraphs = self.paragraphs.iter().filter_map(|spans| paragraph(spans, style));
        let rows = self.drawing.iter().map(|spans| row(spans, style));
        paragraphs.chain(rows).map(|line| line + "\n").collect()
    }
}

fn paragraph(spans: &[Span], style: Style) -> Option<String> {
    let painted = spans.iter().map(|span| paint(printable(&span.text).trim(), span.tone, style));
    let text = painted.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" ");
    (!text.is_empty()).then(|| match style.wrap {
        Some(width) => {
            let options = Options::new(width.max(1)).word_splitter(WordSplitter::NoHyphenation);
            textwrap::fill(&text, options)
        }
        None => text,
    })
}

fn row(spans: &[Span], style: Style) -> String {
    let painted = spans.iter().map(|span| paint(&printable(&span.text), span.tone, style));
    painted.collect::<String>().trim_end().to_owned()
}

fn printable(text: &str) -> String {
    if text.bytes().all(|byte| (b' '..=b'~').contains(&byte)) {
        return text.to_owned();
    }
    let harmless = |c: char| match c {
        _ if !c.is_control() => Some(c),
        _ => c.is_whitespace().then_some(' '),
    };
    text.chars().filter_map(harmless).collect()
}

fn paint(text: &str, tone: Tone, style: Style) -> String {
    let code = match tone {
        Tone::Plain => None,
        Tone::Heading => Some("1"),
        Tone::Good => Some("32"),
        Tone::Danger => Some("1;31"),
        Tone::Prompt => Some("36"),
    };
    match code.filter(|_| style.colour && !text.trim().is_empty()) {
        Some(code) => format!("\x1b[{code}m{text}\x1b[0m"),
        None => text.to_owned(),
    }
}
