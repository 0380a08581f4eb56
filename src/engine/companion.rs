//! What the player calls the animal that keeps them company.

use serde::{Deserialize, Serialize};
use strum::AsRefStr;

/// The journal holds it: never change a name or a spelling.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Companion {
    pub name: Option<String>,
    pub sex: Option<Sex>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, AsRefStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Sex {
    He,
    She,
}
