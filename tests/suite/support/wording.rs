//! Tests name a message by its id, so that rewording one breaks none of them.

use fluent_syntax::ast::{Entry, PatternElement};

const ENGLISH: &str = concat!(
    include_str!("../../../locales/en/common.ftl"),
    include_str!("../../../locales/en/keeping.ftl"),
    include_str!("../../../locales/en/daily.ftl"),
    include_str!("../../../locales/en/program.ftl"),
    include_str!("../../../locales/en/voice.ftl"),
);

/// The longest stretch of an English message that has no variable in it.
pub fn message(id: &str) -> String {
    let resource = fluent_syntax::parser::parse(ENGLISH).unwrap();
    let pattern = resource.body.into_iter().find_map(|entry| match entry {
        Entry::Message(message) if message.id.name == id => message.value,
        _ => None,
    });
    let elements = pattern.unwrap_or_else(|| panic!("no message {id}")).elements;
    let stretches = elements.iter().filter_map(|element| match element {
        PatternElement::TextElement { value } => Some(unwrapped(value)),
        PatternElement::Placeable { .. } => None,
    });
    stretches.max_by_key(String::len).unwrap()
}

fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub trait Wording {
    /// How often the message occurs, however it is wrapped.
    fn times(&self, id: &str) -> usize;
    fn assert_says(&self, id: &str);
    fn assert_lacks(&self, id: &str);
}

impl Wording for str {
    fn times(&self, id: &str) -> usize {
        unwrapped(self).to_lowercase().matches(&message(id).to_lowercase()).count()
    }

    #[track_caller]
    fn assert_says(&self, id: &str) {
        assert_eq!(self.times(id), 1, "{id} must be said once in {self:?}");
    }

    #[track_caller]
    fn assert_lacks(&self, id: &str) {
        assert_eq!(self.times(id), 0, "{id} must not be said in {self:?}");
    }
}
