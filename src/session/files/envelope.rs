//! JSON files that say what they are, so that a foreign or newer one is never misread.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Cause;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Format {
    #[serde(rename = "format")]
    pub name: &'static str,
    pub version: u64,
}

impl Format {
    pub fn write(self, content: &impl Serialize) -> String {
        #[derive(Serialize)]
        struct Envelope<'a, T> {
            #[serde(flatten)]
            format: Format,
            #[serde(flatten)]
            content: &'a T,
        }
        serde_json::to_string(&Envelope { format: self, content }).unwrap_or_default() + "\n"
    }

    pub fn read<T: DeserializeOwned>(self, text: &str) -> Result<T, Cause> {
        let mut whole: Value = serde_json::from_str(text).map_err(|error| match error {
            _ if error.is_eof() => Cause::CutShort,
            _ if text.trim_start().starts_with('{') => Cause::Syntax(error.line()),
            _ => Cause::Foreign,
        })?;
        let fields = whole.as_object_mut().ok_or(Cause::Foreign)?;
        if fields.remove("format").is_none_or(|name| name != self.name) {
            return Err(Cause::Foreign);
        }
        match fields.remove("version").as_ref().and_then(Value::as_u64) {
            Some(version) if version > self.version => Err(Cause::Newer),
            Some(version) if version == self.version => {
                serde_json::from_value(whole).map_err(|_| Cause::Impossible)
            }
            _ => Err(Cause::Impossible),
        }
    }
}
