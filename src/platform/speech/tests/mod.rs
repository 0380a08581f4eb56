mod progress;
mod speaker;
mod text;
mod voices;

use super::voices::Voice;

fn voice(name: &str, language: &str) -> Voice {
    Voice { id: name.into(), name: name.into(), language: language.into(), is_usual: false }
}
