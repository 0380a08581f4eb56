//! A line that only lists things, some of them in the player's own words.

use std::ops::Range;

use strsim::normalized_damerau_levenshtein as likeness;

use super::Parser;
use super::lexicon::{Pause, Role, Scope, Trust};
use super::scan::{self, Meaning, Token};
use crate::engine::{Grammar, Kind, Noun, spoken};

/// A misspelling that is less like its word than this may well be a name. From 0 to 1.
const SLIP: f64 = 0.8;

/// What leads to an item.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Link {
    #[default]
    Pause,
    Nothing,
    Role(Role),
    Verb(&'static str),
}

#[derive(Clone, Debug, Default)]
pub struct Listed {
    pub link: Link,
    /// All that follows the link.
    pub span: Range<usize>,
    pub count: Option<u32>,
    /// Its word for a noun of the listed kind. One word is given as the vocabulary has it.
    pub head: Option<String>,
    pub nouns: Vec<String>,
    /// From the first to the last of its head and its leftover words.
    pub name: Option<Range<usize>>,
    pub leftover: Vec<String>,
    pub is_question: bool,
}

impl Parser {
    /// Only the words of `own` count. It lists nouns of one kind, and those of `small` name nothing.
    pub fn enumerate(&self, line: &str, own: &Grammar, listed: Kind, small: Kind) -> Vec<Listed> {
        let (mut items, mut item) = (Vec::new(), Listed::default());
        let (mut has_begun, mut follows_of) = (false, false);
        for token in scan::tokens(line, &scan::words(line, &self.lexicon), Scope::Orders) {
            let (said, Range { start, end }) = (&line[token.span.clone()], token.span.clone());
            let is_slip =
                |it: &Meaning| likeness(&spoken(said), &spoken(&it.phrase.written)) >= SLIP;
            let is_sure = |(noun, it): &(&Noun, Meaning)| {
                own.nouns.contains(noun)
                    && (it.trust == Trust::Exact || noun.kind == listed && is_slip(it))
            };
            let nouns = Vec::from_iter(token.nouns().filter(is_sure));
            let head = nouns.iter().find(|(noun, _)| noun.kind == listed).map(|it| it.1.phrase);
            let link = link(&token, own, nouns.is_empty()).filter(|_| head.is_none());
            let count = token.count().filter(|_| nouns.is_empty());
            let is_slight = token.is_exact() && token.is_slight() && !token.is_spent;
            let is_name = nouns.iter().any(|(noun, _)| noun.kind != small)
                || nouns.is_empty() && link.is_none() && count.is_none() && !is_slight;
            let is_opener = token.is(Role::Articles) && !token.is(Role::Of) || count.is_some();
            let is_next = is_name && !is_slight && !self.lexicon.orthography.has_adjectives_after;
            let gap = match item.head.is_some() {
                _ if token.pause >= Pause::Comma => Some(Link::Pause),
                true if head.is_some() && follows_of => Some(Link::Role(Role::Of)),
                true if head.is_some() || is_next && !follows_of => Some(Link::Nothing),
                _ => (is_opener && has_begun && !follows_of).then_some(Link::Nothing),
            };
            for (link, at) in [gap.zip(Some(start)), link.zip(Some(end))].into_iter().flatten() {
                items.push(item);
                (item, has_begun) = (Listed { link, span: at..at, ..Listed::default() }, false);
            }
            has_begun |= !token.is(Role::Articles) && (is_name || !nouns.is_empty());
            // The 2 of "bedroom 2 the den" counts no dens.
            has_begun |= count.is_some() && item.link == Link::Nothing && !token.is(Role::Articles);
            follows_of = token.is(Role::Of) || follows_of && token.is(Role::Articles);
            (item.span.end, item.count) = (end, count.or(item.count));
            item.is_question |= token.opens_as_question && link.is_none() && nouns.is_empty();
            item.nouns.extend(nouns.iter().map(|(noun, _)| noun.id.clone()));
            if is_name {
                item.name = Some(item.name.map_or(start, |it| it.start)..end);
            }
            match head {
                Some(it) if it.len() == 1 && !said.contains(' ') => {
                    item.head = Some(it.written.clone())
                }
                Some(_) => item.head = Some(said.to_owned()),
                None => item.leftover.extend(is_name.then(|| said.to_owned())),
            }
        }
        items.into_iter().chain([item]).collect()
    }
}

fn link(token: &Token, own: &Grammar, may_be_small_word: bool) -> Option<Link> {
    use Role::*;
    let verb = token.senses(Trust::Exact).find_map(|sense| own.verb(sense.verb()?.id));
    let role = [Oops, And, Then, Except, Negation, To, Near].into_iter().find(|it| token.is(*it));
    let is_small = may_be_small_word && token.is_exact() && !token.is(Of);
    verb.map(|verb| Link::Verb(verb.id)).or(role.filter(|_| is_small).map(Link::Role))
}
