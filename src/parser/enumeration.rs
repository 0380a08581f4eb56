//! A line that only lists things, some of them in the player's own words.

use super::Parser;
use super::lexicon::{Pause, Role};
use super::scan::Token;
use crate::engine::Kind;

pub struct Listed {
    /// Its words, less any that only qualify it, and any article before them.
    pub text: String,
    /// The nouns of the wanted kind that it could name.
    pub nouns: Vec<String>,
    /// Its other nouns, such as "upstairs".
    pub qualifiers: Vec<String>,
    /// Whether it says no more than the vocabulary does.
    pub is_plain: bool,
}

impl Parser {
    pub fn enumerate(&self, line: &str, kind: Kind) -> Vec<Listed> {
        let tokens = self.scan(line).tokens;
        let is_link = |token: &Token| token.is(Role::And);
        let items =
            tokens.split(is_link).flat_map(|run| run.chunk_by(|_, next| next.pause < Pause::Comma));
        items.filter_map(|item| listed(line, item, kind)).collect()
    }
}

fn listed(line: &str, tokens: &[Token], kind: Kind) -> Option<Listed> {
    let ids = |token: &Token, is_wanted: bool| -> Vec<String> {
        let nouns = token.nouns().filter(|(noun, _)| (noun.kind == kind) == is_wanted);
        nouns.filter(|_| token.is_exact()).map(|(noun, _)| noun.id.clone()).collect()
    };
    let qualifies = |token: &&Token| ids(token, true).is_empty() && !ids(token, false).is_empty();
    // In "stairs up to the landing", what comes before the "to" only leads there.
    let names_at = tokens.iter().position(|token| !ids(token, true).is_empty());
    let leads = tokens[..names_at.unwrap_or_default()].iter().rposition(|token| token.is(Role::To));
    let words = Vec::from_iter(
        tokens[leads.map_or(0, |at| at + 1)..].iter().filter(|token| !qualifies(token)),
    );
    let is_sentence =
        tokens.first()?.opens_as_question || tokens.iter().any(|it| it.is(Role::Negation));
    if is_sentence && names_at.is_none() {
        return None;
    }
    let is_lead_in = |token: &&&Token| {
        token.is_exact() && token.is_slight() && !token.is_noun() && !token.is_spent
    };
    let first = words.iter().find(|token| !is_lead_in(token)).or(words.first())?;
    let mut named = words.iter().map(|token| ids(token, true)).filter(|nouns| !nouns.is_empty());
    Some(Listed {
        text: line[first.span.start..words.last()?.span.end].to_owned(),
        nouns: named.next().unwrap_or_default(),
        qualifiers: tokens.iter().filter(qualifies).flat_map(|token| ids(token, false)).collect(),
        is_plain: words.iter().filter(|token| !is_lead_in(token)).count() == 1,
    })
}
