//! Any translation or settings file at all. The first byte picks which it is taken for.
#![no_main]

use by_ear::fuzzing::{check, play, say_messages};

/// A translation's longest text, and what its longest pronunciation may add.
const LONGEST: usize = 100_000;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((kind, text)) = input.split_first() else { return };
    let text = String::from_utf8_lossy(text);
    let typed = text.rsplit([',', '=']).next().unwrap_or_default();
    let said = match kind {
        b'c' => vec![check("common.ftl", &text).to_string()],
        b'k' => vec![check("words/common.ftl", &text).to_string()],
        b'w' => play(&text, "", &[typed, "loook"]),
        b's' => play("", &text, &["faster", "alias k look", "unalias k", "settings"]),
        _ => say_messages(&text),
    };
    assert!(said.iter().all(|text| text.len() < LONGEST));
});
