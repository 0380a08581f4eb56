//! Any lines at all. The first picks the game and the language, as in `shoe es`.
#![no_main]

mod checks;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let input = String::from_utf8_lossy(input);
    let (first, lines) = input.split_once('\n').unwrap_or_default();
    let language = ["es", "fr", "de"].into_iter().find(|tag| first.ends_with(tag)).unwrap_or("en");
    checks::with_game(first, language, |game| {
        lines.split('\n').for_each(|line| _ = checks::answer(game, line));
    });
});
