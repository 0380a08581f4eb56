//! Any lines at all. The first is the program's arguments, such as `shoe --lang es`.
#![no_main]

mod checks;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let input = String::from_utf8_lossy(input);
    let mut lines = input.split('\n');
    let chosen = lines.next().unwrap_or_default().split_whitespace();
    let arguments: Vec<&str> = ["--seed", "1"].into_iter().chain(chosen).collect();
    if let Ok((mut game, _)) = by_ear::Headless::start(&arguments) {
        lines.for_each(|line| _ = checks::answer(&mut game, line));
    }
});
