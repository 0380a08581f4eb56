use proptest::prelude::*;

use super::super::{Style, lay_out};
use super::seeded;
use crate::engine::Tone;
use crate::language::Rendered;
use crate::session::{Passage, Reply};

fn reply(passages: &[(&str, Tone)], row: &[&str]) -> Reply {
    let passage = |&(text, tone): &(&str, Tone)| Passage {
        offers: Default::default(),
        rendered: Rendered { text: text.into(), language: <_>::default(), is_whole: true },
        tone,
    };
    let row = row.iter().map(|text| (text.to_string(), Tone::Plain)).collect();
    Reply { passages: passages.iter().map(passage).collect(), drawing: vec![row], ..<_>::default() }
}

fn render(style: Style) -> String {
    let passages = [
        ("Dining room.", Tone::Heading),
        ("A well-laid table.", Tone::Plain),
        (" ", Tone::Prompt),
        ("Run!", Tone::Danger),
    ];
    lay_out(&reply(&passages, &["  +------------------", "@  "]), style)
}

#[test]
fn paragraphs_wrap_and_drawings_do_not() {
    let drawing = "  +------------------@\n";
    let whole = render(Style::default());
    assert_eq!(whole, format!("Dining room. A well-laid table.\nRun!\n{drawing}"));
    let wrapped = render(Style { colour: false, wrap: Some(20) });
    assert_eq!(wrapped, format!("Dining room. A\nwell-laid table.\nRun!\n{drawing}"));
}

#[test]
fn colour_takes_no_room() {
    for wrap in (0..40).map(Some) {
        let coloured = render(Style { colour: true, wrap });
        assert!(coloured.contains("\x1b[1;31mR"));
        let codes = ["\x1b[1m", "\x1b[1;31m", "\x1b[0m"];
        let stripped = codes.iter().fold(coloured, |text, code| text.replace(code, ""));
        assert_eq!(stripped, render(Style { colour: false, wrap }));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_control_character_survives(text in "[\\x00-\\xff]*", wrap: Option<u8>) {
        let shown = lay_out(&reply(&[(&text, Tone::Good)], &[&text]), Style { colour: false, wrap: wrap.map(usize::from) });
        prop_assert!(shown.chars().all(|c| c == '\n' || !c.is_control()));
    }
}
