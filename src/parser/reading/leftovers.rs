//! A reading must account for its clause: each word that it leaves over is a doubt.

use super::counts::is_repeat;
use super::fit::{Grade, Placed};
use crate::engine::{Object, Stakes, Verb};
use crate::parser::intent::Doubt;
use crate::parser::lexicon::Role;
use crate::parser::scan::Token;

/// How many unknown words may describe one noun.
const MOST_ADJECTIVES: usize = 2;
/// With more unknown words than this around a verb and its noun, a clause is about something else.
const MOST_UNKNOWN: usize = 3;

/// The words that a reading leaves over, by their places in the clause.
#[derive(Default)]
pub struct Leftovers {
    /// They stand where only the order itself should.
    core: Vec<usize>,
    /// They describe a noun, or follow a preposition: "the red ball near the fridge".
    detail: Vec<usize>,
}

impl Leftovers {
    pub fn of(placed: &Placed) -> Self {
        let Placed { verb, tokens, .. } = placed;
        let verb_at = placed.at.unwrap_or_default();
        let (mut found, mut is_detail, mut has_object) = (Self::default(), false, false);
        for (at, token) in tokens.iter().enumerate() {
            // Anything may be said in a reason. But an "until" that names no object is not obeyed.
            if at > verb_at && token.opens_explanation() {
                let is_obeyed = tokens[at..].iter().any(|it| it.is_honoured || is_own(verb, it));
                found
                    .detail
                    .extend((at..tokens.len()).filter(|_| token.is(Role::Until) && !is_obeyed));
                break;
            }
            let follows_content = at > 0 && tokens[at - 1].is_content();
            is_detail = match token {
                _ if at == verb_at || token.is(Role::To) && !(verb.is_aimed() && has_object) => {
                    false
                }
                _ if token.is_preposition() || token.is_any(&[Role::Of, Role::Except]) => true,
                // "Im Wohnzimmer das Rollo": a second article starts afresh.
                _ => is_detail && !(follows_content && token.is_any(&[Role::Articles, Role::All])),
            };
            if at == verb_at || token.is_slight() || token.is_preposition() && token.is_exact() {
                continue;
            }
            let follows_count = at > 0 && tokens[at - 1].count().is_some();
            let leads = !is_detail && at < verb_at && !tokens[0].is_preposition();
            has_object |= is_own(verb, token);
            match token {
                _ if leads && token.is_firm_noun() && is_subject(placed, token) => {
                    found.core.push(at)
                }
                _ if is_own(verb, token) || has_a_part(placed, at) => {}
                // "North for three feet" is not three steps.
                _ if token.count().is_some() || follows_count && verb.is_motion() => {
                    found.core.push(at)
                }
                _ if is_detail || is_adjective(placed, at) => found.detail.push(at),
                _ => found.core.push(at),
            }
        }
        found
    }

    /// Nothing, if the clause is about something else. A verb that a noun bears out, with both spelled
    /// right, can stand any detail. One that is alone can stand none, and nor can one that outlasts the turn.
    pub fn doubts(self, placed: &Placed, grade: Grade, is_borne_out: bool) -> Option<Vec<Doubt>> {
        let Placed { verb, tokens, reader, .. } = placed;
        let unknown = self.core.iter().filter(|at| tokens[**at].is_unknown()).count();
        let has_own = grade == Grade::Supported || placed.implied().is_some();
        let is_harmless = match self.core[..] {
            [_, _, ..] if !verb.acts() => return Some(vec![Doubt::Talk]),
            _ if !verb.acts() => return Some(Vec::new()),
            _ if unknown > if has_own { MOST_UNKNOWN } else { 1 } => return None,
            _ if verb.is_weighty() => false,
            [] => grade == Grade::Supported || verb.object == Object::None && verb.about.len() > 1,
            [at] => is_borne_out && is_harmless(placed, at),
            _ => false,
        };
        let all = [self.core, self.detail].concat();
        Some(Vec::from_iter(reader.span(tokens, &all).map(if is_harmless {
            Doubt::Detail
        } else {
            Doubt::Words
        })))
    }
}

fn is_own(verb: &Verb, token: &Token) -> bool {
    let is_meant = token.is_noun() || token.is_unknown();
    is_meant && token.nouns().any(|(noun, _)| verb.goes_with(noun.kind))
}

/// Whether one word cannot be the real verb, the real object, an amount or the subject.
fn is_harmless(placed: &Placed, at: usize) -> bool {
    let Placed { verb, tokens, .. } = placed;
    let (token, before) = (&tokens[at], at.checked_sub(1).map(|at| &tokens[at]));
    if !token.is_unknown() {
        let is_verb = token.verbs().count() > 0 && !token.is_noun() || token.is_firm_verb();
        return !is_verb && token.number.is_none() && Some(at) > placed.at;
    }
    let is_thing =
        |token: &Token| !token.is_direction() && !token.is_slight() && is_own(verb, token);
    let needs_object = matches!(verb.object, Object::AtHand(_) | Object::Needed(_));
    // "The ball pump" is no ball, and nor is "la coque du téléphone" a phone.
    let ties_on = |next: &Token| {
        next.is(Role::Of) || needs_object && next.is(Role::Articles) && !next.is(Role::To)
    };
    let heads_compound = before.is_some_and(is_thing) && (!verb.is_motion() || token.is_exact())
        || tokens.get(at + 1).is_some_and(ties_on);
    let is_object = before.is_some_and(|it| it.is(Role::Articles))
        && (needs_object || tokens.iter().any(Token::is_preposition));
    let is_amount = before.is_some_and(|it| it.count().is_some());
    // Only a first word may call for attention: "captain go north".
    let is_last = tokens[placed.at.unwrap_or_default() + 1..].iter().all(Token::is_slight);
    let may_be_subject = Some(at) < placed.at && !is_last && (at > 0 || token.is_exact());
    !token.is_firm_verb() && !heads_compound && !is_object && !is_amount && !may_be_subject
}

/// Whether a noun before the verb does the deed, and is not its object.
fn is_subject(placed: &Placed, noun: &Token) -> bool {
    let after = &placed.tokens[placed.at.unwrap_or_default() + 1..];
    let is_object = noun.nouns().any(|(noun, _)| placed.verb.takes(noun.kind));
    match placed.reader.orthography.has_verbs_last {
        true => after.iter().any(|token| token.is_firm_noun() && is_own(&placed.verb, token)),
        // An object comes first only in a terse "ball take", or in "the ball goes in the bin".
        false => {
            !is_object
                || placed.at != Some(1) && placed.is_one_word()
                || !after.iter().all(Token::is_slight)
        }
    }
}

/// Whether it is a count, a courtesy, or a verb that only leads in: "go get the ball".
fn has_a_part(placed: &Placed, at: usize) -> bool {
    let Placed { verb, tokens, .. } = placed;
    let token = &tokens[at];
    if token.number.is_some() || token.guessed_number().is_some() && verb.is_aimed() {
        return matches!(verb.object, Object::Terms(_))
            || is_repeat(tokens, at, verb)
            // Dictation writes "go two the garage".
            || tokens.get(at + 1).is_some_and(|next| next.is(Role::Articles))
            || tokens[at.saturating_sub(1)..].iter().take(3).any(Token::is_direction);
    }
    let may_lead = Some(at) < placed.at || placed.reader.orthography.has_verbs_last;
    let leads_in = |other: &Verb| {
        other.id == verb.id
            || other.is_aimed() && (may_lead || verb.is_motion())
            || other.stakes == Stakes::Passing && may_lead
    };
    token.is_any(&[Role::Times, Role::Oops])
        || token.is_misspelled_courtesy()
        || token.is_exact() && token.verbs().any(leads_in)
}

/// "The red ball", "la pelota roja", "the kitchen knife".
fn is_adjective(placed: &Placed, at: usize) -> bool {
    let Placed { verb, tokens, .. } = placed;
    let (token, language) = (&tokens[at], placed.reader.orthography);
    let is_noun =
        |token: &Token| !token.is_slight() && !token.is_direction() && is_own(verb, token);
    let leads_to_noun = |side: &mut dyn Iterator<Item = &Token>| {
        let ends = |t: &&Token| !t.is_unknown() && !t.is_spent && !t.is(Role::Filler) || is_noun(t);
        side.take(MOST_ADJECTIVES).find(ends).is_some_and(is_noun)
    };
    let may_lead = Some(at) > placed.at || language.has_verbs_last;
    let may_follow = language.has_adjectives_after || token.is_noun();
    token.is_content()
        && !token.is_firm_verb()
        && !token.is_direction()
        && (may_lead && leads_to_noun(&mut tokens[at + 1..].iter())
            || may_follow && leads_to_noun(&mut tokens[..at].iter().rev()))
}
