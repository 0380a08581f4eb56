//! What each command does.

pub mod acts;
pub mod aliases;
pub mod backup;
pub mod building;
pub mod daily;
pub mod doubts;
pub mod foresight;
pub mod help;
pub mod houses;
pub mod keeping;
pub mod kept;
pub mod keys;
pub mod leaving;
pub mod misreadings;
pub mod own_houses;
pub mod recall;
pub mod resuming;
pub mod rounds;
pub mod saves;
pub mod scene;
pub mod scores;
pub mod settings;
pub mod sounds;
pub mod tutorial;
pub mod voices;
