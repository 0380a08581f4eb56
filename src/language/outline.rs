//! What a Fluent file defines and uses, with the line of each.

use std::collections::BTreeSet;

use fluent_syntax::ast::{self, Expression, InlineExpression, Pattern, PatternElement};

use super::Place;
use super::folder::File;
use super::phrase::Phrase;

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub messages: Vec<Message<'a>>,
    pub syntax_errors: Vec<Place>,
}

pub(super) struct Message<'a> {
    /// A term's starts with a hyphen.
    pub id: String,
    pub place: Place,
    pub has_value: bool,
    /// The attributes that are grammatical forms.
    pub forms: BTreeSet<String>,
    pub uses: Uses<'a>,
}

#[derive(Default)]
pub(super) struct Uses<'a> {
    pub variables: BTreeSet<String>,
    /// Each variable with the form that is asked of it.
    pub forms: BTreeSet<(String, String)>,
    /// Other messages, terms and functions.
    pub references: BTreeSet<String>,
    /// The plain text, as slices of the file.
    pub pieces: Vec<&'a str>,
}

impl<'a> Outline<'a> {
    pub fn of(files: impl Iterator<Item = &'a File>) -> Self {
        let mut outline = Self::default();
        for file in files {
            let parsed = fluent_syntax::parser::parse(file.text());
            let (resource, errors) = parsed.map_or_else(|partial| partial, |whole| (whole, vec![]));
            let mut places = file.places();
            outline.syntax_errors.extend(errors.iter().map(|error| places.at(error.pos.start)));
            let mut places = file.places();
            for entry in &resource.body {
                let (prefix, id, value, attributes) = match entry {
                    ast::Entry::Message(m) => ("", m.id.name, m.value.as_ref(), &m.attributes),
                    ast::Entry::Term(term) => {
                        ("-", term.id.name, Some(&term.value), &term.attributes)
                    }
                    _ => continue,
                };
                let mut uses = Uses::default();
                value
                    .into_iter()
                    .chain(attributes.iter().map(|a| &a.value))
                    .for_each(|p| uses.pattern(p));
                let forms =
                    attributes.iter().map(|a| a.id.name).filter(|name| !Phrase::is_wording(name));
                outline.messages.push(Message {
                    id: format!("{prefix}{id}"),
                    place: places.of(id),
                    has_value: value.is_some(),
                    forms: forms.map(str::to_owned).collect(),
                    uses,
                });
            }
        }
        outline
    }

    pub fn find(&self, id: &str) -> Option<&Message<'a>> {
        self.messages.iter().find(|message| message.id == id)
    }
}

impl<'a> Uses<'a> {
    fn pattern(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.pieces.push(value),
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
        match inline {
            VariableReference { id } => _ = self.variables.insert(id.name.to_owned()),
            MessageReference { id, .. } => _ = self.references.insert(id.name.to_owned()),
            TermReference { id, .. } => _ = self.references.insert(format!("-{}", id.name)),
            Placeable { expression } => self.expression(expression),
            FunctionReference { id, arguments } => {
                arguments.positional.iter().for_each(|argument| self.inline(argument));
                match arguments.positional.as_slice() {
                    [VariableReference { id: variable }, StringLiteral { value }]
                        if id.name == Phrase::FUNCTION =>
                    {
                        self.forms.insert((variable.name.to_owned(), (*value).to_owned()));
                    }
                    _ => _ = self.references.insert(format!("{}()", id.name)),
                }
            }
            StringLiteral { .. } | NumberLiteral { .. } => {}
        }
    }
}
