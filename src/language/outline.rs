//! What a Fluent file defines and uses, with the line of each.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{self, Expression, InlineExpression, Pattern, PatternElement};

use super::Place;
use super::file::File;
use super::phrase::Phrase;

/// Fluent's own function, with which a translator writes an ordinal.
const NUMBER: &str = "NUMBER";

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub messages: Vec<Message<'a>>,
    /// Where in `messages` each id first is.
    index: BTreeMap<String, usize>,
}

pub(super) struct Message<'a> {
    /// A term's starts with a hyphen.
    pub id: String,
    pub place: Place,
    pub has_value: bool,
    pub attributes: usize,
    /// The attributes that are grammatical forms.
    pub forms: BTreeSet<String>,
    pub uses: Uses<'a>,
}

/// A message's own text, or one of its attributes.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Wording<'a> {
    id: String,
    attribute: Option<&'a str>,
}

#[derive(Default)]
pub(super) struct Uses<'a> {
    pub variables: BTreeSet<String>,
    /// Each variable with the form that is asked of it.
    pub forms: BTreeSet<(String, String)>,
    /// Other messages, terms and functions.
    pub references: BTreeSet<String>,
    /// The messages and terms, as often as each is used.
    pub targets: Vec<Wording<'a>>,
    /// The plain text, as slices of the file.
    pub pieces: Vec<&'a str>,
    /// Of all the text, with one for each expression.
    pub bytes: usize,
    /// The most that any number has, or is asked to show.
    pub most_digits: usize,
}

/// Those of a message or a term, its own text first.
pub(super) fn wordings<'e, 'a>(
    entry: &'e ast::Entry<&'a str>,
) -> impl Iterator<Item = (Wording<'a>, &'e Pattern<&'a str>)> {
    let (id, value, attributes) = match entry {
        ast::Entry::Message(m) => (m.id.name.to_owned(), m.value.as_ref(), &m.attributes[..]),
        ast::Entry::Term(t) => (format!("-{}", t.id.name), Some(&t.value), &t.attributes[..]),
        _ => Default::default(),
    };
    let attributes = attributes.iter().map(|attribute| (Some(attribute.id.name), &attribute.value));
    let all = value.map(|value| (None, value)).into_iter().chain(attributes);
    all.map(move |(attribute, pattern)| (Wording { id: id.clone(), attribute }, pattern))
}

impl<'a> Outline<'a> {
    pub fn of(files: impl Iterator<Item = &'a File>) -> Self {
        let mut outline = Self::default();
        for file in files {
            let parsed = fluent_syntax::parser::parse(file.text());
            let resource = parsed.unwrap_or_else(|(partial, _)| partial);
            let mut place_of = file.places();
            for entry in &resource.body {
                let (ast::Entry::Message(ast::Message { id, .. })
                | ast::Entry::Term(ast::Term { id, .. })) = entry
                else {
                    continue;
                };
                outline.add(place_of(id.name), wordings(entry).unzip());
            }
        }
        outline
    }

    fn add(&mut self, place: Place, (names, patterns): (Vec<Wording<'a>>, Vec<&Pattern<&'a str>>)) {
        let Some(Wording { id, attribute: first }) = names.first() else { return };
        let attributes = || names.iter().filter_map(|name| name.attribute);
        self.index.entry(id.clone()).or_insert(self.messages.len());
        self.messages.push(Message {
            id: id.clone(),
            place,
            has_value: first.is_none(),
            attributes: attributes().count(),
            forms: attributes().filter(|name| !Phrase::is_wording(name)).map(Into::into).collect(),
            uses: Uses::of(&patterns),
        });
    }

    pub fn find(&self, id: &str) -> Option<&Message<'a>> {
        self.messages.get(*self.index.get(id)?)
    }
}

impl<'a> Uses<'a> {
    pub fn of(patterns: &[&Pattern<&'a str>]) -> Self {
        let mut uses = Self::default();
        patterns.iter().for_each(|pattern| uses.pattern(pattern));
        uses
    }

    fn pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => {
                    self.bytes += value.len();
                    self.pieces.push(value);
                }
                PatternElement::Placeable { expression } => self.expression(expression),
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                variants.iter().for_each(|variant| self.pattern(&variant.value));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&'a str>) {
        use InlineExpression::*;
        self.bytes += 1;
        match inline {
            VariableReference { id } => _ = self.variables.insert(id.name.to_owned()),
            MessageReference { id, attribute } => self.refer(id.name.into(), attribute.as_ref()),
            TermReference { id, attribute, arguments } => {
                self.refer(format!("-{}", id.name), attribute.as_ref());
                arguments.iter().for_each(|arguments| self.arguments(arguments));
            }
            Placeable { expression } => self.expression(expression),
            FunctionReference { id, arguments } => {
                self.arguments(arguments);
                match (id.name, arguments.positional.as_slice()) {
                    (Phrase::FUNCTION, [VariableReference { id }, StringLiteral { value }]) => {
                        self.forms.insert((id.name.to_owned(), (*value).to_owned()));
                    }
                    (NUMBER, [_]) => {}
                    _ => _ = self.references.insert(format!("{}()", id.name)),
                }
            }
            StringLiteral { value } => self.bytes += value.len(),
            NumberLiteral { value } => self.most_digits = self.most_digits.max(value.len()),
        }
    }

    fn arguments(&mut self, arguments: &ast::CallArguments<&'a str>) {
        arguments.positional.iter().for_each(|argument| self.inline(argument));
        for ast::NamedArgument { name, value } in &arguments.named {
            self.inline(value);
            if name.name.ends_with("Digits") {
                let asked = match value {
                    InlineExpression::NumberLiteral { value } => value.parse().ok(),
                    _ => None,
                };
                self.most_digits = self.most_digits.max(asked.unwrap_or(usize::MAX));
            }
        }
    }

    fn refer(&mut self, id: String, attribute: Option<&ast::Identifier<&'a str>>) {
        self.references.insert(id.clone());
        self.targets.push(Wording { id, attribute: attribute.map(|attribute| attribute.name) });
    }
}
