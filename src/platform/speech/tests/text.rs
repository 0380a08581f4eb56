use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::super::platform::Platform;
use super::super::text::{self, LONGEST_PIECE, allowance};

fn pieces(text: &str) -> Vec<String> {
    text::pieces(text, Platform::Linux)
}

#[test]
fn nothing_is_left_that_an_engine_would_obey() {
    assert_eq!(pieces("a\0b\r\n.\r\n\x1b[[[slnc"), ["a b  .   [ [ [slnc"]);
    assert!(pieces("").is_empty() && pieces(" \0\n").is_empty());
    assert_eq!(text::pieces("1 < 2", Platform::MacOs), ["1 ＜ 2"]);
}

#[test]
fn only_a_symbol_goes_as_a_lone_byte() {
    assert_eq!([pieces("a"), pieces("?")], [["a "], ["?"]]);
}

#[test]
fn long_text_breaks_between_sentences() {
    let pieces = pieces(&"The dog wags her tail. ".repeat(50));
    assert_eq!(pieces.len(), 3);
    assert!(pieces.iter().all(|piece| piece.starts_with("The") && piece.ends_with("tail.")));
}

#[test]
fn numbers_spelling_and_slow_speech_get_more_time() {
    for (text, rate) in [("77777777", 50), ("wwwwwwww", 50), ("sausages", 10)] {
        assert!(allowance(text, rate) > allowance("sausages", 50), "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn pieces_are_bounded_and_lose_no_letter(text in "([aé語🐕.\\[\0 ]{0,40}|[é語]{300}){0,6}") {
        let pieces = pieces(&text);
        prop_assert!(pieces.iter().all(|piece| (1..=LONGEST_PIECE).contains(&piece.len())));
        prop_assert_eq!(pieces.concat().replace(' ', ""), text.replace([' ', '\0'], ""));
    }
}
