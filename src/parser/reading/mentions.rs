//! The nouns that a clause mentions, and which of them a verb is aimed at.

use itertools::Itertools;

use crate::engine::{Direction, Kind, Noun, Object, Verb};
use crate::parser::lexicon::{Pause, Role, Trust};
use crate::parser::scan::{Meaning, Token};

#[derive(Clone)]
pub struct Mention<'a> {
    /// Every noun that the words could name.
    pub nouns: Vec<&'a Noun>,
    pub meaning: Meaning<'a>,
    pub at: usize,
    /// The preposition that leads up to it.
    pub after: Option<Role>,
    /// Whether it goes on a list that the mention before is part of.
    continues: bool,
    /// Whether "and" or a comma stands between the two.
    is_linked: bool,
}

impl Mention<'_> {
    pub fn ids(&self) -> Vec<String> {
        self.nouns.iter().map(|noun| noun.id.clone()).collect()
    }
}

/// The nouns of the wanted kinds, leaving out the token `skip`, which is the verb.
pub fn find<'a>(
    tokens: &[Token<'a>],
    skip: Option<usize>,
    wanted: impl Fn(Kind) -> bool,
) -> Vec<Mention<'a>> {
    let mut found: Vec<Mention> = Vec::new();
    let (mut after, mut is_list, mut is_linked) = (None, false, false);
    for (at, token) in tokens.iter().enumerate() {
        is_linked |= token.pause != Pause::None;
        let named = token.nouns().filter(|(noun, _)| wanted(noun.kind) && Some(at) != skip);
        let named = named.max_set_by_key(|(_, meaning)| meaning.trust);
        // Before an unknown word, Spanish "este" is "this", not "east", and "black" is no typo.
        let leads_on =
            |next: &Token| next.pause == Pause::None && next.is_unknown() && !next.is_guess();
        let is_small_word =
            (token.is_slight() || !token.is_exact()) && tokens.get(at + 1).is_some_and(leads_on);
        // "How many are left", "that is right".
        let is_small_word =
            is_small_word || token.is_slight() && at > 0 && tokens[at - 1].is_remark();
        if let Some(&(_, meaning)) = named.first().filter(|_| !is_small_word) {
            let nouns = named.into_iter().map(|(noun, _)| noun).unique_by(|it| &it.id).collect();
            let after = after.take().or(found.last().filter(|_| is_list).and_then(|m| m.after));
            let mention = Mention { nouns, meaning, at, after, continues: is_list, is_linked };
            add(&mut found, mention);
            (is_list, is_linked) = (true, false);
        } else if token.is_any(&[Role::And, Role::Then]) {
            (is_list, is_linked) = (!found.is_empty(), true);
        } else {
            let markers = [Role::Except, Role::From, Role::To, Role::Near];
            let marker = markers.into_iter().find(|role| token.is(*role));
            if marker.is_some() || token.is_noun() || Some(at) == skip {
                after = marker;
                is_list &= is_linked && marker == Some(Role::To);
            } else if !is_linked && !token.is(Role::Articles) && token.number.is_none() {
                is_list = false;
            }
        }
    }
    found
}

/// "The rope toy" is one thing, not two. But "e e" is two steps.
fn add<'a>(found: &mut Vec<Mention<'a>>, mention: Mention<'a>) {
    let is_shared = |noun: &&Noun| mention.nouns.iter().any(|other| other.id == noun.id);
    let runs_on =
        mention.continues && !mention.is_linked && mention.nouns[0].kind != Direction::KIND;
    match found.last_mut() {
        Some(last) if runs_on && last.nouns.iter().any(is_shared) => last.nouns.retain(is_shared),
        _ => found.push(mention),
    }
}

/// The verb's object, or its list of objects.
pub fn aimed_at<'a>(verb: &Verb, mentions: &[Mention<'a>], tokens: &[Token]) -> Vec<Mention<'a>> {
    let is_journey = matches!(verb.object, Object::Needed(_));
    let is_possible = |mention: &Mention| match mention.after {
        Some(Role::Except) => false,
        Some(Role::From) => !is_journey,
        _ => true,
    };
    let demerit = |mention: &Mention| {
        let has_kind = |kind: &Kind| mention.nouns.iter().any(|noun| noun.kind == *kind);
        let place = match mention.after {
            Some(Role::To) if is_journey => (0, usize::MAX - mention.at),
            None => (1, mention.at),
            Some(_) => (2, mention.at),
        };
        let is_guess = mention.meaning.trust != Trust::Exact && mention.after.is_some();
        let kind = verb.kinds().iter().position(has_kind);
        (is_guess, tokens[mention.at].is_slight(), kind, place)
    };
    let possible = mentions.iter().enumerate().filter(|(_, mention)| is_possible(mention));
    let Some((best, _)) = possible.min_by_key(|(_, mention)| demerit(mention)) else {
        return Vec::new();
    };
    // Only a word between them, or a shared kind, makes two nouns a list.
    let continues = |at: usize| {
        let (before, mention) = (&mentions[at - 1], &mentions[at]);
        mention.continues && (mention.is_linked || before.nouns[0].kind == mention.nouns[0].kind)
    };
    let first = (1..=best).rev().find(|&at| !continues(at)).unwrap_or(0);
    let end = (best + 1..mentions.len()).find(|&at| !continues(at)).unwrap_or(mentions.len());
    mentions[first..end].iter().filter(|mention| is_possible(mention)).cloned().collect()
}
