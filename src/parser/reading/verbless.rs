//! Clauses with no verb: a noun alone, or an option's number.

use std::cmp::Reverse;

use super::fit::{Grade, Placed};
use super::reader::{MOST_VERBS, Reader};
use super::result::{Reading, orders};
use crate::engine::{Noun, Verb};
use crate::parser::intent::{Doubt, Intent};
use crate::parser::lexicon::{Pause, Role};
use crate::parser::scan::Token;

impl Reader<'_> {
    /// A noun acts alone only when nothing but small words stand beside it.
    pub fn bare(&self, tokens: &[Token]) -> Option<Reading> {
        if tokens.windows(3).any(|run| is_used_as_verb(&run[0], &run[1])) {
            return None;
        }
        let has_firm = tokens.iter().any(Token::is_firm_noun);
        let nouns = tokens.iter().filter(|t| !(has_firm && t.is_slight())).flat_map(Token::nouns);
        let most = nouns.clone().map(|(_, meaning)| meaning.trust).max()?;
        let nouns = nouns.filter(|(_, meaning)| meaning.trust == most);
        // "To the cheese!" is a journey, whatever "cheese" means alone, and so is "step onto the lawn".
        let first = tokens.first()?;
        let moves = first.is_slight() && first.verbs().any(Verb::is_motion) && !first.is_noun();
        let is_journey = tokens.iter().any(|token| token.is(Role::To));
        let journeys = self.grammar.verbs.iter().filter(|verb| is_journey && verb.is_motion());
        let motion = |noun: &Noun| journeys.clone().find(|verb| verb.takes(noun.kind)).copied();
        let verbs = nouns.flat_map(|(noun, _)| [motion(noun), self.verb_for(noun)]).flatten();
        let verbs = verbs.take(MOST_VERBS).filter(|verb| !moves || verb.is_motion());
        let verbs = verbs.filter(|verb| tokens.iter().all(|token| goes_with(token, verb)));
        let placed = |verb| Placed { verb, phrase: None, tokens, at: None, reader: self };
        let fits = verbs.map(|verb| (verb, placed(verb).fit()));
        let fits = fits.filter(|(_, fit)| fit.grade == Grade::Supported);
        let (verb, fit) = fits.min_by_key(|(_, fit)| Reverse(fit.explained))?;
        // Where a verb would stand, what looks like misspelled filler may be one.
        let ends = [first, tokens.last()?];
        let is_unsure = ends.iter().any(|token| token.is_slight() && !token.is_exact())
            || verb.is_weighty() && !tokens.iter().all(Token::is_exact);
        let doubts = [is_unsure.then_some(Doubt::Spelling), (!is_journey).then_some(Doubt::Bare)];
        Some(orders(verb, tokens, fit, doubts.into_iter().flatten().collect()))
    }
}

/// The mop, in "mop the kitchen".
fn is_used_as_verb(noun: &Token, next: &Token) -> bool {
    let is_only_article = next.is(Role::Articles)
        && !next.is_preposition()
        && !next.is_noun()
        && next.number.is_none();
    noun.is_firm_noun() && is_only_article && next.pause == Pause::None
}

fn goes_with(token: &Token, verb: &Verb) -> bool {
    let is_remark = token.is(Role::Remark) && !token.is(Role::Filler);
    // One verb of motion may stand for another that the noun needs.
    let is_motion = verb.is_aimed() && token.is_exact() && token.verbs().any(Verb::is_aimed);
    token.nouns().any(|(noun, _)| verb.goes_with(noun.kind))
        || !is_remark && (token.is_slight() || token.number.is_some())
        || token.is_any(&[Role::Times, Role::Oops])
        || is_motion
}

/// "I pick the second one", whatever else its first word can mean.
pub fn chosen(tokens: &[Token]) -> Option<Reading> {
    let at = tokens.iter().position(|token| !token.is_slight())?;
    let reading = numbers(&tokens[at + 1..]).filter(|_| tokens[at].is(Role::Choosing))?;
    let is_named = tokens[at + 1..].iter().any(|token| token.count().is_some());
    is_named.then_some(Reading { verb_at: Some(at), ..reading })
}

/// Options' numbers, with nothing but small words around them: "the second one".
pub fn numbers(tokens: &[Token]) -> Option<Reading> {
    let has_firm = tokens.iter().any(|token| token.number.is_some() && !token.is_slight());
    let counted = tokens.iter().filter(|token| !(has_firm && token.is_slight()));
    let mut intents: Vec<Intent> = counted.filter_map(|t| t.number).map(Intent::Number).collect();
    if !has_firm {
        intents.drain(..intents.len().saturating_sub(1));
    }
    let ends_well = has_firm || tokens.last()?.number.is_some() || tokens[0].number.is_some();
    let is_clean =
        tokens.iter().all(|t| t.number.is_some() || t.is_slight() && !t.is(Role::Remark));
    (is_clean && ends_well && !intents.is_empty()).then_some(Reading::new(intents, Grade::Alone))
}
