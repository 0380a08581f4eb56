use proptest::prelude::*;

use super::super::{Page, Span, Style};
use super::seeded;
use crate::engine::Tone;

fn span(text: &str, tone: Tone) -> Span {
    Span { text: text.to_owned(), tone }
}

fn page() -> Page {
    let first = vec![span("Dining room.", Tone::Heading), span("A well-laid table.", Tone::Plain)];
    Page {
        paragraphs: vec![first, vec![span(" ", Tone::Good)], vec![span("Run!", Tone::Danger)]],
        drawing: vec![vec![span("  +------------------", Tone::Plain), span("@  ", Tone::Plain)]],
    }
}

#[test]
fn paragraphs_wrap_and_drawings_do_not() {
    let drawing = "  +------------------@\n";
    let whole = page().render(Style::default());
    assert_eq!(whole, format!("Dining room. A well-laid table.\nRun!\n{drawing}"));
    let wrapped = page().render(Style { colour: false, wrap: Some(20) });
    assert_eq!(wrapped, format!("Dining room. A\nwell-laid table.\nRun!\n{drawing}"));
}

#[test]
fn colour_takes_no_room() {
    for wrap in (0..40).map(Some) {
        let coloured = page().render(Style { colour: true, wrap });
        assert!(coloured.contains("\x1b[1;31mR"));
        let codes = ["\x1b[1m", "\x1b[1;31m", "\x1b[0m"];
        let stripped = codes.iter().fold(coloured, |text, code| text.replace(code, ""));
        assert_eq!(stripped, page().render(Style { colour: false, wrap }));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_control_character_survives(text in "[\\x00-\\xff]*", wrap: Option<u8>) {
        let spans = vec![vec![span(&text, Tone::Good)]];
        let page = Page { paragraphs: spans.clone(), drawing: spans };
        let shown = page.render(Style { colour: false, wrap: wrap.map(usize::from) });
        prop_assert!(shown.chars().all(|c| c == '\n' || !c.is_control()));
    }
}
