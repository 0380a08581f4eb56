//! A reading must account for its clause: the words that it leaves over say how sure it is.
//!
//! A verb with its noun is good evidence, and bears any amount of trailing detail. A verb alone
//! bears little, and one that reaches beyond the round bears none.

use super::counts::is_repeat;
use super::fit::{Grade, Placed};
use crate::engine::{Object, Stakes, Verb};
use crate::parser::lexicon::Role;
use crate::parser::scan::{Form, Token};

/// How many unknown words may describe one noun.
const MOST_ADJECTIVES: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Sure,
    /// The player is asked first.
    Unsure,
    /// The clause is about something else.
    Unrelated,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Core,
    /// After a preposition: "near the fridge".
    Detail,
    /// After "at", where an unknown word would be the object.
    Aim,
    /// After "because" and the like, where nothing counts.
    Explanation,
}

/// Tokens, by their places in the clause.
#[derive(Default)]
pub struct Leftovers {
    /// Unknown words where only the order itself should stand.
    unknown: Vec<usize>,
    /// The game's own verbs, nouns and numbers, which this verb has no use for.
    unused: Vec<usize>,
    /// How many words of detail there are, known or not.
    detail: usize,
    has_unknown_aim: bool,
    /// Whether someone else does the deed, or one thing is picked out that the reading lacks.
    is_misled: bool,
}

impl Leftovers {
    pub fn of(placed: &Placed) -> Self {
        let Placed { verb, tokens, .. } = placed;
        let verb_at = placed.at.unwrap_or_default();
        let (mut found, mut part, mut has_object) = (Self::default(), Part::Core, false);
        for (at, token) in tokens.iter().enumerate() {
            found.is_misled |= token.is(Role::Picks) && part != Part::Explanation;
            let follows_content = || at > 0 && tokens[at - 1].is_content();
            part = match part {
                _ if at == verb_at => Part::Core,
                Part::Explanation => part,
                _ if token.opens_explanation() && at > verb_at => Part::Explanation,
                _ if token.is(Role::At) => Part::Aim,
                _ if token.is(Role::To) && verb.is_aimed() && !has_object => Part::Core,
                _ if token.is_preposition() || token.is_any(&[Role::Of, Role::Except]) => {
                    Part::Detail
                }
                // "Im Wohnzimmer das Rollo": a second article starts afresh.
                _ if token.is_any(&[Role::Articles, Role::All]) && follows_content() => Part::Core,
                _ => part,
            };
            let is_small = token.is_slight() || token.is_preposition() && token.is_exact();
            if at == verb_at || is_small || part == Part::Explanation {
                continue;
            }
            let leads = part == Part::Core && at < verb_at && !tokens[0].is_preposition();
            found.is_misled |= leads && token.is_firm_noun() && is_subject(placed, token);
            has_object |= is_own(verb, token);
            if is_own(verb, token) || is_accounted_for(placed, at) {
                continue;
            }
            match (part, token.is_unknown()) {
                (Part::Core, true) => found.unknown.push(at),
                (Part::Core, false) => found.unused.push(at),
                _ => found.detail += 1,
            }
            found.has_unknown_aim |= part == Part::Aim && token.is_unknown();
        }
        found
    }

    /// `is_firm` says that a noun bears the verb out, and that both were spelled right.
    pub fn verdict(&self, placed: &Placed, grade: Grade, is_firm: bool) -> Verdict {
        let Placed { verb, tokens, .. } = placed;
        let verb_at = placed.at.unwrap_or_default();
        let is_borne_out =
            grade == Grade::Supported && is_firm && tokens[verb_at].form == Form::Listed;
        let is_nameless = || !tokens.iter().flat_map(Token::nouns).any(|(n, _)| verb.takes(n.kind));
        let is_verb = |it: &Token| it.verbs().count() > 0 && !it.is_noun() || it.is_firm_verb();
        let is_clear = match (is_borne_out, self.unknown.as_slice()) {
            _ if !verb.acts() => return Verdict::Sure,
            (_, [_, _, _, _, ..]) => return Verdict::Unrelated,
            (false, [_, _, ..]) if grade < Grade::Supported => return Verdict::Unrelated,
            _ if self.is_misled || self.unused.iter().any(|&at| is_verb(&tokens[at])) => false,
            (_, []) if verb.is_weighty() => self.unused.len() + self.detail == 0,
            // "Throw a kitty at Bob" must not hit whoever is nearest.
            _ if self.has_unknown_aim && !verb.kinds().is_empty() && is_nameless() => false,
            (true, []) => true,
            (true, [at]) => !verb.is_weighty() && is_harmless(placed, *at),
            // "Get off the sofa" and "take a left" name nothing, and take nothing.
            (false, []) if grade == Grade::Unnamed => {
                let is_plain =
                    |t: &Token| t.is_slight() && !t.is_preposition() && !t.is(Role::Articles);
                self.unused.is_empty() && tokens[verb_at + 1..].iter().all(is_plain)
            }
            (false, []) => {
                // One may hide under anything, and run from anything.
                let takes_detail = verb.object == Object::None
                    && verb.about.len() > 1
                    && !tokens[verb_at].is_noun();
                let has_own =
                    (0..tokens.len()).any(|at| at != verb_at && is_own(verb, &tokens[at]));
                let borne = if takes_detail || has_own { MOST_ADJECTIVES } else { 0 };
                self.unused.is_empty() && self.detail <= borne
            }
            _ => false,
        };
        if is_clear { Verdict::Sure } else { Verdict::Unsure }
    }

    /// What the player meant something by, and must be told was not done.
    pub fn skipped(&self) -> impl Iterator<Item = usize> {
        self.unused.iter().copied().filter(|_| self.unknown.is_empty())
    }
}

fn is_own(verb: &Verb, token: &Token) -> bool {
    let is_meant = token.is_noun() || token.is_unknown();
    is_meant && token.nouns().any(|(noun, _)| verb.goes_with(noun.kind))
}

/// Whether one unknown word cannot be the real verb, the real object, or the subject.
fn is_harmless(placed: &Placed, at: usize) -> bool {
    let Placed { verb, tokens, .. } = placed;
    let is_thing =
        |token: &Token| !token.is_direction() && !token.is_slight() && is_own(verb, token);
    let needs_object = matches!(verb.object, Object::AtHand(_) | Object::Needed(_));
    // "The ball pump" is no ball, and nor is "la coque du téléphone" a phone.
    let ties_on = |next: &Token| {
        next.is(Role::Of) || needs_object && next.is(Role::Articles) && !next.is(Role::To)
    };
    let may_be_thing = !verb.is_motion() || tokens[at].is_exact();
    let heads_compound = at > 0 && is_thing(&tokens[at - 1]) && may_be_thing
        || tokens.get(at + 1).is_some_and(ties_on);
    // "Sube en el salón la temperatura" raises something else.
    let is_object = at > 0
        && tokens[at - 1].is(Role::Articles)
        && (needs_object || tokens.iter().any(Token::is_preposition));
    // Only a first word may call for attention: "captain go north".
    let is_last = tokens[placed.at.unwrap_or_default() + 1..].iter().all(Token::is_slight);
    let may_be_subject = Some(at) < placed.at && !is_last && (at > 0 || tokens[at].is_exact());
    !tokens[at].is_firm_verb() && !heads_compound && !is_object && !may_be_subject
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

/// Whether a word that is neither the verb nor one of its nouns still has a part in the order.
fn is_accounted_for(placed: &Placed, at: usize) -> bool {
    let Placed { verb, tokens, .. } = placed;
    let (token, language) = (&tokens[at], placed.reader.orthography);
    let is_noun =
        |token: &Token| !token.is_slight() && !token.is_direction() && is_own(verb, token);
    let leads_to_noun = |side: &mut dyn Iterator<Item = &Token>| {
        let ends = |t: &&Token| !t.is_unknown() && !t.is_spent && !t.is(Role::Filler) || is_noun(t);
        side.take(MOST_ADJECTIVES).find(ends).is_some_and(is_noun)
    };
    let mut beside = tokens[at.saturating_sub(1)..].iter().take(3);
    if token.number.is_some() || token.guessed_number().is_some() && verb.is_aimed() {
        return matches!(verb.object, Object::Terms(_))
            || is_repeat(tokens, at, verb)
            || beside.any(Token::is_direction);
    }
    // "Go get the ball", "help me find it", "try searching".
    let leads_in = |other: &Verb| {
        other.id == verb.id
            || other.is_aimed()
                && (Some(at) < placed.at || verb.is_motion() || language.has_verbs_last)
            || other.stakes == Stakes::Passing && (Some(at) < placed.at || language.has_verbs_last)
    };
    if token.is(Role::Times)
        || token.is_misspelled_courtesy()
        || token.is_exact() && token.verbs().any(leads_in)
    {
        return true;
    }
    // "The red ball", "la pelota roja", "the kitchen knife". But "the ball pump" is no ball.
    let may_follow = language.has_adjectives_after || token.is_noun();
    !verb.is_weighty()
        && token.is_content()
        && !token.is_firm_verb()
        && !token.is_direction()
        && (leads_to_noun(&mut tokens[at + 1..].iter())
            && (Some(at) > placed.at || language.has_verbs_last)
            || may_follow && leads_to_noun(&mut tokens[..at].iter().rev()))
}
