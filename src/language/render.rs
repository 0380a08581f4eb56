//! Lines of narration into text, falling back message by message.

use std::sync::Arc;

use fluent::{FluentArgs, FluentMessage, FluentValue};
use fluent_syntax::ast::Pattern;

use super::phrase::Phrase;
use super::recent::Recent;
use super::translation::Translation;
use super::{Folder, Limit, Tag, Vocabulary};
use crate::engine::{Arg, Line};

pub struct Language {
    tag: Tag,
    /// The language's own folder, then its fallbacks.
    chain: Vec<Translation>,
    /// Only those that have one wording.
    sentences: Recent<(Line, Register), Rendered>,
    phrases: Recent<(Arg, Register), Phrase>,
}

/// Which of a message's wordings the player prefers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Register {
    pub brief: bool,
    pub gentle: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rendered {
    pub text: String,
    /// The language that answered, which picks the voice.
    pub language: Tag,
    /// False if even that language lacked the message, a variable or a form.
    pub is_whole: bool,
}

impl Rendered {
    pub fn sentences(&self) -> impl Iterator<Item = Self> {
        let words = Vec::from_iter(self.text.split(' '));
        let sentences = words.split_inclusive(|word| ends_sentence(word));
        let own = |words: &[&str]| Self {
            text: words.join(" "),
            language: self.language.clone(),
            ..*self
        };
        Vec::from_iter(sentences.map(own)).into_iter()
    }
}

/// A line in one translation's words, with its forms.
struct Resolved<'a> {
    phrase: Phrase,
    language: &'a Tag,
    is_whole: bool,
    /// Whether it has wordings that take turns.
    varies: bool,
}

impl Language {
    pub(super) fn new(tag: Tag, folders: impl Iterator<Item = Arc<Folder>>) -> Self {
        let chain = folders.map(Translation::new).collect();
        Self { tag, chain, sentences: Recent::new(), phrases: Recent::new() }
    }

    pub fn tag(&self) -> &Tag {
        &self.tag
    }

    pub fn has(&self, id: &str) -> bool {
        self.chain.iter().any(|translation| translation.message(id).is_some())
    }

    /// Whole sentences, each with a capital.
    pub fn render(&self, line: &Line, register: Register) -> Rendered {
        let key = (&line.id, &line.args, line.is_known);
        let is_it =
            |(own, its): &(Line, _)| (&own.id, &own.args, own.is_known) == key && *its == register;
        self.sentences.get(key, is_it).unwrap_or_else(|| {
            let Resolved { phrase, language, is_whole, varies } = self.resolve(0, line, register);
            let rendered =
                Rendered { text: capitalize(&phrase.text), language: language.clone(), is_whole };
            if !varies {
                self.sentences.keep(key, (line.clone(), register), rendered.clone());
            }
            rendered
        })
    }

    /// A phrase as it is written in mid-sentence.
    pub fn phrase(&self, line: &Line) -> String {
        self.resolve(0, line, Register::default()).phrase.text
    }

    /// A noun as a floor plan labels it.
    pub fn label(&self, noun: &Line) -> String {
        let phrase = self.resolve(0, noun, Register::default()).phrase;
        phrase.form(Phrase::PLAN).unwrap_or(&phrase.text).to_owned()
    }

    /// The text as the voice must be given it, where that differs from how it is written.
    pub fn pronounce(&self, rendered: &Rendered) -> String {
        let Rendered { text, language, .. } = rendered;
        let start = self.chain.iter().position(|it| it.folder.tag == *language);
        let chain = self.chain.iter().skip(start.unwrap_or(0));
        let own = chain.take_while(|it| it.folder.tag.language == language.language);
        let lists = own.filter_map(|translation| {
            let message = translation.message("pronunciations")?;
            Some(message.format(message.fluent.value()?, &FluentArgs::new(), &mut true))
        });
        let lists: Vec<String> = lists.collect();
        let pairs = lists.iter().flat_map(|list| list.split(',')).filter_map(|p| p.split_once(':'));
        let pairs = pairs.map(|(written, spoken)| (written.trim(), spoken.trim()));
        let pairs: Vec<_> = pairs.filter(|(written, _)| !written.is_empty()).collect();
        respell(text, &pairs)
    }

    /// What is wrong with the translations in use: a line for each folder.
    pub fn complaints(&self) -> Vec<Line> {
        self.chain.iter().filter_map(|translation| translation.folder.complaint()).collect()
    }

    /// The words of these topics, in layers: the language's own, then any that it falls back on.
    /// A shipped language is complete, so nothing lies beneath it.
    pub fn vocabulary(&self, topics: &[&str]) -> Vec<Vocabulary> {
        let complete = self.chain.iter().position(|translation| translation.folder.shipped);
        let layers = self.chain.iter().take(complete.map_or(usize::MAX, |index| index + 1));
        let folders = layers.map(|translation| &translation.folder);
        folders.map(|it| Vocabulary::read(topics.iter().filter_map(|t| it.words(t)))).collect()
    }

    /// The layers that are in this very language, for what no other can stand in for.
    pub fn own_vocabulary(&self, topic: &str) -> Vec<Vocabulary> {
        let folders = self.chain.iter().map(|translation| &translation.folder);
        let own = folders.filter(|folder| folder.tag.language == self.tag.language);
        own.map(|folder| Vocabulary::read(folder.words(topic).into_iter())).collect()
    }

    /// The first translation that can say the line whole, or else the last that can say it at all.
    /// Those before `first` are not asked.
    fn resolve(&self, first: usize, line: &Line, register: Register) -> Resolved<'_> {
        let phrase = line.id.to_string().into();
        let mut best = Resolved { phrase, language: &self.tag, is_whole: false, varies: false };
        for (index, translation) in self.chain.iter().enumerate().skip(first) {
            let Some(message) = translation.message(&line.id) else { continue };
            let varies = best.varies || message.fluent.get_attribute("or1").is_some();
            let Some(pattern) = wording(&message.fluent, line, register) else { continue };
            let mut is_whole = true;
            let mut args = FluentArgs::new();
            for (name, arg) in &line.args {
                let mut nested = || self.nested(index, arg, register, &mut is_whole);
                match arg {
                    Arg::Number(number) => args.set(*name, *number),
                    Arg::Text(text) => args.set(*name, text.as_str()),
                    _ => args.set(*name, FluentValue::Custom(Box::new(nested()))),
                }
            }
            let mut format = |pattern| message.format(pattern, &args, &mut is_whole);
            let text = format(pattern);
            let forms = message.fluent.attributes().filter(|form| !Phrase::is_wording(form.id()));
            let forms = forms.map(|form| (form.id().to_owned(), format(form.value()))).collect();
            let language = &translation.folder.tag;
            best = Resolved { phrase: Phrase { text, forms }, language, is_whole, varies };
            if is_whole {
                break;
            }
        }
        best
    }

    fn nested(&self, first: usize, arg: &Arg, register: Register, whole: &mut bool) -> Phrase {
        let is_it = |(own, its): &(Arg, _)| first == 0 && own == arg && *its == register;
        if let Some(known) = self.phrases.get(arg, is_it) {
            return known;
        }
        let mut is_whole = true;
        let phrase = self.put_into_words(first, arg, register, &mut is_whole);
        if first == 0 && is_whole {
            self.phrases.keep(arg, (arg.clone(), register), phrase.clone());
        }
        *whole &= is_whole;
        phrase
    }

    fn put_into_words(
        &self,
        first: usize,
        arg: &Arg,
        register: Register,
        whole: &mut bool,
    ) -> Phrase {
        let own = &self.chain[first];
        match arg {
            Arg::Number(number) => number.to_string().into(),
            Arg::Text(text) => text.clone().into(),
            Arg::Phrase(line) => {
                let resolved = self.resolve(first, line, register);
                *whole &= resolved.is_whole;
                resolved.phrase
            }
            Arg::List(joiner, items) => {
                let nested = |item| self.nested(first, item, register, whole);
                let items: Vec<Phrase> = items.iter().map(nested).collect();
                let mut list = Phrase::list(&items, |texts| own.join(*joiner, texts));
                let forms = list.forms.iter_mut().map(|(_, text)| text);
                forms.chain([&mut list.text]).for_each(|text| *whole &= own.fit(text));
                list
            }
        }
    }
}

fn wording<'a>(
    message: &FluentMessage<'a>,
    line: &Line,
    register: Register,
) -> Option<&'a Pattern<&'a str>> {
    let attribute = |name: &str| message.get_attribute(name).map(|attribute| attribute.value());
    let variant = |number: usize| {
        let is_it = |id: &str| id.strip_prefix("or").is_some_and(|own| own.parse() == Ok(number));
        message.attributes().find(|attribute| is_it(attribute.id())).map(|found| found.value())
    };
    let variants = (1..).map_while(variant).count();
    (register.gentle.then(|| attribute("gentle")).flatten())
        .or_else(|| (register.brief || line.is_known).then(|| attribute("brief")).flatten())
        .or_else(|| variant(line.wording % (variants + 1)))
        .or_else(|| message.value())
}

/// In one pass, so that what one pair writes is never read by another.
fn respell(mut text: &str, pairs: &[(&str, &str)]) -> String {
    let mut respelled = String::new();
    while let Some(letter) = text.chars().next()
        && Limit::Length.allows(respelled.len()).is_ok()
    {
        let letter = &text[..letter.len_utf8()];
        let pair = pairs.iter().find_map(|pair| fit(*pair, text));
        let (written, spoken) = pair.unwrap_or((letter, letter));
        respelled += spoken;
        text = &text[written.len()..];
    }
    respelled + text
}

/// A pair that ends in a full stop holds before any pause, as the list has no way to write a comma.
fn fit<'a>((written, spoken): (&'a str, &'a str), text: &str) -> Option<(&'a str, &'a str)> {
    match written.strip_suffix('.').zip(spoken.strip_suffix('.')) {
        Some(stems) if !stems.0.is_empty() => {
            text.strip_prefix(stems.0)?.starts_with(['.', ',', ';']).then_some(stems)
        }
        _ => text.starts_with(written).then_some((written, spoken)),
    }
}

/// Lets a noun, which is written in lower case, open a sentence.
pub fn capitalize(text: &str) -> String {
    let mut capitalized = String::with_capacity(text.len());
    let mut opens_sentence = true;
    for word in text.split(' ').filter(|word| !word.is_empty()) {
        if !capitalized.is_empty() {
            capitalized.push(' ');
        }
        let body = word.trim_start_matches(['¿', '¡']);
        let mut letters = body.chars();
        match letters.next() {
            Some(first) if opens_sentence => {
                capitalized.push_str(&word[..word.len() - body.len()]);
                capitalized.extend(first.to_uppercase().chain(letters));
            }
            _ => capitalized.push_str(word),
        }
        opens_sentence = ends_sentence(word);
    }
    capitalized
}

fn ends_sentence(word: &str) -> bool {
    word.ends_with(['.', '!', '?']) && !word.ends_with("..")
}
