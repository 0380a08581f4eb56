//! One folder's messages, each file parsed when it is first needed.

use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use fluent::{FluentArgs, FluentBundle, FluentMessage, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;
use icu_list::ListFormatter;
use icu_list::options::ListFormatterOptions;

use super::file::File;
use super::phrase::Phrase;
use super::{Folder, Limit};
use crate::engine::Joiner;

type Bundle = FluentBundle<FluentResource>;
/// A file's name, and its messages.
type Part = (String, OnceCell<Bundle>);

const COMMON: &str = "common";

pub(super) struct Translation {
    pub folder: Arc<Folder>,
    parts: Vec<Part>,
    /// One for each joiner.
    lists: [OnceCell<Option<ListFormatter>>; 3],
    /// Fluent gives a function no way to report an error.
    lacked_a_form: Arc<AtomicBool>,
}

pub(super) struct Message<'a> {
    pub fluent: FluentMessage<'a>,
    bundle: &'a Bundle,
    translation: &'a Translation,
}

impl Translation {
    pub fn new(folder: Arc<Folder>) -> Self {
        let part = |file: &File| (file.path().trim_end_matches(".ftl").to_owned(), OnceCell::new());
        // A translator's files may refer to each other, and may hold any message.
        let parts = match folder.shipped {
            true => folder.messages().map(part).collect(),
            false => vec![(String::new(), OnceCell::new())],
        };
        Self { folder, parts, lists: Default::default(), lacked_a_form: Arc::default() }
    }

    /// Most messages start with their file's name. For the rest, a file is parsed only if it has the id.
    pub fn message(&self, id: &str) -> Option<Message<'_>> {
        let named = self.parts.iter().filter(|(name, _)| id.starts_with(name) || name == COMMON);
        let (parts, is_parsed) = (self.parts.iter(), |part: &&Part| part.1.get().is_some());
        let has_id = |part: &&Part| self.files(&part.0).any(|file| file.text().contains(id));
        let others = parts
            .clone()
            .filter(is_parsed)
            .chain(parts.rev().filter(move |part| !is_parsed(part)).filter(has_id));
        named.chain(others).find_map(|(name, bundle)| {
            let bundle = bundle.get_or_init(|| self.parse(name));
            Some(Message { fluent: bundle.get_message(id)?, bundle, translation: self })
        })
    }

    fn files(&self, name: &str) -> impl Iterator<Item = &File> {
        self.folder.messages().filter(move |file| file.path().starts_with(name))
    }

    pub fn join(&self, joiner: Joiner, items: &[&str]) -> String {
        let make = || {
            let locale: icu_locale_core::Locale = self.folder.tag.to_string().parse().ok()?;
            let options = ListFormatterOptions::default();
            match joiner {
                Joiner::And => ListFormatter::try_new_and(locale.into(), options).ok(),
                Joiner::Or => ListFormatter::try_new_or(locale.into(), options).ok(),
                Joiner::Commas => None,
            }
        };
        let formatter = self.lists[joiner as usize].get_or_init(make).as_ref();
        formatter.map_or_else(|| items.join(", "), |list| list.format(items.iter()).to_string())
    }

    /// Variables can multiply a translator's text, which is then given up. Returns whether it fit.
    pub fn fit(&self, text: &mut String) -> bool {
        let fits = self.folder.shipped || Limit::Length.allows(text.len()).is_ok();
        if !fits {
            text.clear();
        }
        fits
    }

    fn parse(&self, name: &str) -> Bundle {
        let mut bundle = FluentBundle::new(vec![self.folder.tag.clone()]);
        // Isolation marks would reach the terminal and the voice.
        bundle.set_use_isolating(false);
        for file in self.files(name) {
            let parsed = FluentResource::try_new(file.text().to_owned());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(partial, _)| partial));
        }
        let lacked_a_form = Arc::clone(&self.lacked_a_form);
        let added = bundle.add_function(Phrase::FUNCTION, move |args, _| {
            Phrase::form_of(args).unwrap_or_else(|| {
                lacked_a_form.store(true, Ordering::Relaxed);
                args.first().cloned().unwrap_or(FluentValue::None)
            })
        });
        let added = added.and(bundle.add_builtins());
        debug_assert!(added.is_ok() || !self.folder.shipped);
        bundle
    }
}

impl Message<'_> {
    pub fn format(
        &self,
        pattern: &Pattern<&str>,
        args: &FluentArgs,
        is_whole: &mut bool,
    ) -> String {
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(args), &mut errors);
        let lacked_a_form = self.translation.lacked_a_form.swap(false, Ordering::Relaxed);
        let mut text =
            if text.contains('\n') { text.replace('\n', " ") } else { text.into_owned() };
        let fits = self.translation.fit(&mut text);
        *is_whole &= errors.is_empty() && !lacked_a_form && fits;
        text
    }
}
