//! One folder's messages, parsed when the first is needed.

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use fluent::{FluentArgs, FluentBundle, FluentMessage, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;
use icu_list::ListFormatter;
use icu_list::options::ListFormatterOptions;

use super::Folder;
use super::phrase::Phrase;
use crate::engine::Joiner;

pub(super) struct Locale {
    pub folder: Rc<Folder>,
    bundle: OnceCell<FluentBundle<FluentResource>>,
    /// Fluent gives a function no way to report an error.
    lacked_a_form: Arc<AtomicBool>,
}

pub(super) struct Formatted {
    pub text: String,
    pub is_whole: bool,
}

impl Locale {
    pub fn new(folder: Rc<Folder>) -> Self {
        Self { folder, bundle: OnceCell::new(), lacked_a_form: Arc::default() }
    }

    pub fn message(&self, id: &str) -> Option<FluentMessage<'_>> {
        self.bundle().get_message(id)
    }

    pub fn format(&self, pattern: &Pattern<&str>, args: &FluentArgs) -> Formatted {
        let mut errors = Vec::new();
        let text = self.bundle().format_pattern(pattern, Some(args), &mut errors);
        let lacked_a_form = self.lacked_a_form.swap(false, Ordering::Relaxed);
        Formatted { text: text.replace('\n', " "), is_whole: errors.is_empty() && !lacked_a_form }
    }

    pub fn join(&self, joiner: Joiner, items: &[&str]) -> String {
        let locale: Option<icu_locale_core::Locale> = self.folder.tag.to_string().parse().ok();
        let options = ListFormatterOptions::default();
        let formatter = locale.and_then(|locale| match joiner {
            Joiner::And => ListFormatter::try_new_and(locale.into(), options).ok(),
            Joiner::Or => ListFormatter::try_new_or(locale.into(), options).ok(),
            Joiner::Commas => None,
        });
        formatter.map_or_else(|| items.join(", "), |list| list.format(items.iter()).to_string())
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new(vec![self.folder.tag.clone()]);
            // Isolation marks would reach the terminal and the voice.
            bundle.set_use_isolating(false);
            for file in self.folder.messages() {
                // What does parse is used; `languages check` reports the rest.
                let parsed = FluentResource::try_new(file.text.to_string());
                bundle.add_resource_overriding(parsed.unwrap_or_else(|(partial, _)| partial));
            }
            let lacked_a_form = Arc::clone(&self.lacked_a_form);
            let added = bundle.add_function(Phrase::FUNCTION, move |args, _| {
                Phrase::form_of(args).unwrap_or_else(|| {
                    lacked_a_form.store(true, Ordering::Relaxed);
                    args.first().cloned().unwrap_or(FluentValue::None)
                })
            });
            debug_assert!(added.is_ok() || !self.folder.shipped);
            bundle
        })
    }
}
