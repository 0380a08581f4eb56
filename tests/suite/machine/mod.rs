//! The real binary on a real machine: terminals, pipes, files, signals and sound.

mod command_line;
mod pipes;

#[cfg(unix)]
mod damage;
#[cfg(unix)]
mod houses;
#[cfg(unix)]
mod keeping;
#[cfg(unix)]
mod layout;
#[cfg(unix)]
mod stepping;
#[cfg(unix)]
mod typing;
#[cfg(unix)]
mod unwritable;

#[cfg(target_os = "linux")]
mod cues;
#[cfg(all(target_os = "linux", feature = "listen"))]
mod listening;
#[cfg(all(target_os = "linux", feature = "listen"))]
mod listening_live;
#[cfg(target_os = "linux")]
mod speech;
