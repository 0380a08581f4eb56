mod player;
#[cfg(target_os = "linux")]
mod pulse;
