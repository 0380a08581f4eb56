//! Yes-or-no questions that are moves in the game: "is it somewhere wet?"
//!
//! The inquiry's verb lists what opens one. Its attributes list the words for each subject, and for
//! the small words below.

use itertools::Itertools;

use super::fit::{Fit, Grade};
use super::reader::{Reader, Reading, orders};
use crate::engine::Term;
use crate::parser::intent::{Doubt, Target};
use crate::parser::lexicon::{OPENING_MARK, Pause, QUESTION_MARKS, Role, Sense, Trust};
use crate::parser::scan::Token;

const NOT: &str = "not";
const EITHER: &str = "either";
/// Each leads up to a place. What its attribute names after it is meant if nothing follows.
const NEAR: &str = "near";
const IN: &str = "in";

fn opens(token: &Token) -> bool {
    token.senses(Trust::Exact).any(|sense| matches!(sense, Sense::Verb(_, None)))
}

impl Reader<'_> {
    /// A line's sentences, as far as an inquiry goes: a question may also start after "and" or a comma.
    pub fn sentences<'t, 'a>(&self, tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
        let starts = |at: usize| {
            let (last, next) = (&tokens[at - 1], &tokens[at]);
            let is_linked = next.pause == Pause::Comma || last.is_any(&[Role::And, Role::Then]);
            let is_then = next.is(Role::Then) && !self.typed(&tokens[at..=at]).contains(' ');
            // In "it's upstairs, is it?" the last words open nothing.
            next.pause == Pause::Stop || is_then || is_linked && opens(next) && at + 2 < tokens.len()
        };
        let (mut sentences, mut start, mut has_begun) = (Vec::new(), 0, false);
        for (at, token) in tokens.iter().enumerate() {
            if has_begun && starts(at) {
                sentences.push(&tokens[start..at]);
                (start, has_begun) = (at, false);
            }
            has_begun |= !self.is_idle(token);
        }
        sentences.extend(tokens.get(start..).filter(|last| !last.is_empty()));
        sentences
    }

    /// Whether it adds nothing to a question, as the name of the one who is asked does not.
    fn is_idle(&self, token: &Token) -> bool {
        let is_name = token.nouns().any(|(noun, _)| self.grammar.listeners.contains(&noun.kind));
        token.is_slight() || is_name && token.is_exact()
    }

    /// Nothing, if the sentence is no such question. `has_verb` says that it could be an order.
    pub fn question(&self, tokens: &[Token], has_verb: bool) -> Option<Reading> {
        let inquiry = self.grammar.inquiry.as_ref()?;
        let is_marked = self.marks_after(tokens.last()?).contains(QUESTION_MARKS)
            || tokens.iter().any(|token| self.marks_before(token).contains(OPENING_MARK));
        let opener = tokens.iter().position(opens);
        let is_another = |token: &Token| {
            token.is_exact() && token.is(Role::OtherVerbs)
                || token.is_noun() && token.nouns().all(|(it, _)| inquiry.others.contains(&it.kind))
        };
        if tokens.iter().any(is_another) || opener.is_none() && (!is_marked || has_verb) {
            return None;
        }
        let (mut fit, mut doubts) = (Fit::new(Grade::Supported, Vec::new()), Vec::new());
        let (mut subjects, mut left): (Vec<Vec<&str>>, _) = (Vec::new(), Vec::new());
        let (mut lead, mut is_denied, mut topic): (Vec<&str>, _, _) = (Vec::new(), false, None);
        for (at, token) in tokens.iter().enumerate() {
            let of_kind = |kind| {
                let nouns = token.senses(Trust::Likely).filter_map(Sense::noun);
                nouns.filter(|it| it.kind == kind).map(|it| it.id.as_str()).unique().collect_vec()
            };
            let (places, lacked) = (of_kind(inquiry.places), of_kind(inquiry.lacks));
            let is_near = lead.contains(&NEAR);
            let ids = token.senses(Trust::Likely).find_map(Sense::implied);
            let ids = ids.filter(|_| !is_near || places.is_empty());
            let ids = ids.into_iter().flat_map(|ids| ids.split('_')).collect_vec();
            let before = match lead[..] {
                [NOT, marker, ..] => vec![NOT, marker],
                _ => vec![lead.first().copied().unwrap_or(IN)],
            };
            match (&ids[..], if places.is_empty() { &lacked[..lacked.len().min(1)] } else { &places }) {
                ([], []) if opens(token) || self.is_idle(token) => continue,
                ([], []) => left.push(at),
                // "Is it wet or not?"
                ([NOT], _) if subjects.last().is_some_and(|last| last[..] == [EITHER]) => {}
                ([NOT], _) => is_denied = true,
                ([NEAR, ..] | [NOT, NEAR, ..] | [IN, _, ..], _) if !is_near => lead = ids,
                ([IN], _) if lead.is_empty() => lead = ids,
                ([NEAR | IN, ..] | [NOT, NEAR, ..], _) => {}
                ([], places) => {
                    topic = topic.or((subjects.is_empty() && lead.is_empty()).then_some(at));
                    subjects.extend(places.iter().map(|place| [&before[..], &[place]].concat()));
                }
                ([here], _) if *here == inquiry.here => subjects.push([before, ids].concat()),
                _ => subjects.push(ids),
            }
            fit.used.extend(token.meanings().find(|it| it.trust == Trust::Likely && !left.contains(&at)));
        }
        subjects.dedup();
        // "Is the kitchen upstairs?" is about the kitchen.
        if topic.is_some() && (subjects.len() > 1 || !lead.is_empty() || left.last() > topic.as_ref()) {
            let ids = subjects.concat().into_iter().filter(|id| self.grammar.fits(&inquiry.about_places, id));
            fit.targets.push(Target::Terms(ids.map(|id| Term::Noun(id.to_owned())).collect()));
            return Some(orders(inquiry.about_places, &[], fit, doubts));
        }
        if subjects.iter().all(|subject| subject[..] == [EITHER]) {
            subjects = match &lead[..] {
                [IN, usual @ ..] => usual.iter().map(|id| vec![*id]).collect(),
                [.., last] if *last != NEAR => vec![lead],
                _ => Vec::new(),
            };
        }
        let stray = left.first().zip(left.last()).map(|(first, last)| self.typed(&tokens[*first..=*last]));
        let turned = subjects.iter().flat_map(|subject| match (&subject[..], is_denied) {
            ([NOT, rest @ ..], true) => rest.to_vec(),
            (whole, true) => [&[NOT], whole].concat(),
            (whole, false) => whole.to_vec(),
        });
        let mut terms = turned.map(|id| Term::Noun(id.to_owned())).collect_vec();
        if terms.is_empty() {
            fit.grade = Grade::Loose;
            terms.push(Term::Text(stray.or(opener.map(|_| String::new()))?));
        } else {
            let is_plain = |at: usize| at == 0 || self.typed(&tokens[at..=at]).contains([' ', '-']);
            doubts.extend(stray.map(Doubt::Words));
            doubts.extend((!is_marked && !opener.is_some_and(is_plain)).then_some(Doubt::Talk));
        }
        fit.targets.push(Target::Terms(terms));
        Some(orders(inquiry.verb, &[], fit, doubts))
    }
}
