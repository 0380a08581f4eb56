//! What the page's script lends to the core, and what it sends.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::microphone::{Heard, News};
use super::submenu::Submenu;
use crate::engine::Command;

/// The browser would not read or store something.
#[derive(Clone, Copy, Debug)]
pub struct Refused;

pub trait Browser {
    fn keys(&self) -> Result<Vec<String>, Refused>;

    fn read(&self, key: &str) -> Result<Option<String>, Refused>;

    /// With no text, the key is removed.
    fn write(&self, key: &str, text: Option<&str>) -> Result<(), Refused>;

    /// From what belongs to this tab alone, and outlasts a reload.
    fn recall(&self, key: &str) -> Option<String>;

    fn note(&self, key: &str, text: Option<&str>);

    /// Lets other tabs know which key's round this one is playing.
    fn hold(&self, key: Option<&str>);

    /// By another tab.
    fn is_held(&self, key: &str) -> bool;

    /// The names of a language's voices, the default first.
    fn voices(&self, language: &str) -> Vec<String>;

    /// As in 2026-12-25.
    fn today(&self) -> String;
}

#[derive(Default, Deserialize)]
pub struct Opening {
    /// The address's parameters, in order.
    pub address: Vec<(String, String)>,
    /// The player's languages, the preferred first.
    pub languages: Vec<String>,
    pub entropy: u32,
    /// The answer to "Who should talk?", if it has just been given.
    pub speaks: Option<bool>,
    /// Whether it runs from an iPhone's home screen, where it cannot see what Safari has stored.
    #[serde(default)]
    pub has_own_storage: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Input {
    Line(String),
    Command(#[ts(type = "string")] Command),
    Heard(Heard),
    Microphone(News),
    /// As a browser names it.
    Key(String),
    /// With no text, it could not be read.
    File {
        name: String,
        text: Option<String>,
    },
    /// Opens one, or goes back to the options.
    Submenu(Option<Submenu>),
    /// Asks what it would cost to go to this column and row of the picture.
    Aim(u32, u32),
    /// The same, but a second tap goes there.
    Tap(u32, u32),
    Copied,
    /// With the address that was to go with it.
    NotCopied(String),
    SecondTab,
    NoVoices,
    NoVoiceFor(String),
}
