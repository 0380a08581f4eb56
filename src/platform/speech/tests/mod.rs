mod bench;
mod platform;
mod progress;
mod recovery;
mod speaker;
mod text;
mod voices;

use super::voices::Voice;

fn voice(name: &str, language: &str) -> Voice {
    let (id, name, language) = (name.into(), name.into(), language.into());
    Voice { id, name, language, variant: None, is_usual: false }
}
