//! Any challenge at all. One that is sound is played.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let replies = by_ear::fuzzing::take_challenge(text);
    assert!(replies.iter().all(|reply| !reply.is_empty() && !reply.contains('\u{1b}')));
});
