//! The player's files: where they are, and reading and writing them without loss.

mod autosave;
pub mod backups;
mod files;
mod home;
mod locales;
mod saves;
mod text;
mod transcript;

pub use files::Files;
pub use home::Home;
pub use locales::{read_folder, read_folders, strays, tag_of};
pub use text::{io_fault, read as read_text};
pub use transcript::Transcript;
