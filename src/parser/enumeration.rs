//! A line that only lists things, some of them in the player's own words.

use std::ops::Range;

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
    And,
    Except,
    Not,
    To,
    Near,
    Of,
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
    /// The nouns that a word in it is only something like.
    pub guesses: Vec<String>,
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
            let is_sure = |(noun, it): &(&Noun, Meaning)| {
                let like = strsim::normalized_damerau_levenshtein;
                it.trust == Trust::Exact
                    || noun.kind == listed
                        && like(&spoken(said), &spoken(&it.phrase.written)) >= SLIP
            };
            let nouns = token.nouns().filter(|(noun, _)| own.nouns.contains(noun));
            let (nouns, guesses): (Vec<_>, Vec<_>) = nouns.partition(is_sure);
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
                true if head.is_some() && follows_of => Some(Link::Of),
                true if head.is_some() || is_next && !follows_of => Some(Link::Nothing),
                _ => (is_opener && has_begun && !follows_of).then_some(Link::Nothing),
            };
            for (link, at) in [gap.zip(Some(start)), link.zip(Some(end))].into_iter().flatten() {
                items.push(std::mem::replace(
                    &mut item,
                    Listed { link, span: at..at, ..Listed::default() },
                ));
                has_begun = false;
            }
            has_begun |= !token.is(Role::Articles) && (is_name || !nouns.is_empty());
            follows_of = token.is(Role::Of) || follows_of && token.is(Role::Articles);
            (item.span.end, item.count) = (end, count.or(item.count));
            item.is_question |= token.opens_as_question && link.is_none() && nouns.is_empty();
            item.nouns.extend(nouns.iter().map(|(noun, _)| noun.id.clone()));
            item.guesses.extend(guesses.iter().filter(|_| is_name).map(|it| it.0.id.clone()));
            item.name =
                if is_name { Some(item.name.map_or(start, |it| it.start)..end) } else { item.name };
            match head {
                Some(phrase) if !said.contains(' ') && phrase.len() == 1 => {
                    item.head = Some(phrase.written.clone())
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
    let roles = [
        (And, Link::And),
        (Then, Link::And),
        (Except, Link::Except),
        (Negation, Link::Not),
        (To, Link::To),
        (Near, Link::Near),
    ];
    let small = roles.into_iter().find(|(role, _)| token.is(*role)).map(|(_, link)| link);
    let is_small = may_be_small_word && token.is_exact() && !token.is(Of);
    verb.map(|verb| Link::Verb(verb.id)).or(small.filter(|_| is_small))
}
