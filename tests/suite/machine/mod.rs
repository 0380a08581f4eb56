//! The real binary on a real machine: terminals, pipes, files, signals and sound.
