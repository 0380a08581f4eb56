//! Any house file at all. One that is sound is played in, in each mode that takes a house.
#![no_main]

libfuzzer_sys::fuzz_target!(|file: &str| {
    let replies = by_ear::fuzzing::play_in_house(file);
    assert!(replies.iter().all(|reply| !reply.is_empty() && !reply.contains('\u{1b}')));
});
