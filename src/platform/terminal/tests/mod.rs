mod history;
mod keys;
mod layout;
mod piped;
#[cfg(unix)]
mod pty;
mod windows;

use proptest::test_runner::{Config, RngSeed};

fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn line(text: &str) -> super::Input {
    super::Input::Line(text.to_owned())
}
