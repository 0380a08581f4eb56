//! Yes-or-no questions that are moves in the game: "is it somewhere wet?"
//!
//! The inquiry's verb lists what opens one. Its attributes list the words for each subject, and for
//! the small words below.

use itertools::Itertools;

use super::fit::{Fit, Grade};
use super::reader::Reader;
use super::result::{Reading, orders};
use crate::engine::{Inquiry, Manner, Term};
use crate::parser::intent::{Doubt, Target};
use crate::parser::lexicon::{OPENING_MARK, Pause, QUESTION_MARKS, Role, Sense, Trust};
use crate::parser::scan::Token;

const NOT: &str = "not";
const EITHER: &str = "either";
/// Each leads up to a place. What its attribute names after it is meant if nothing follows.
const NEAR: &str = "near";
const IN: &str = "in";

/// What the words of a question have come to, as the ids of nouns.
#[derive(Default)]
struct Gist<'a> {
    subjects: Vec<Vec<&'a str>>,
    lead: Vec<&'a str>,
    is_denied: bool,
    /// Whether it starts with a place that nothing leads up to.
    has_topic: bool,
}

impl<'a> Gist<'a> {
    /// Nothing, if the word has no part in the question.
    fn take_in(&mut self, token: &Token<'a>, inquiry: &Inquiry) -> Option<()> {
        let nouns = || token.senses(Trust::Likely).filter_map(Sense::noun);
        let mut places = nouns().filter(|it| it.kind == inquiry.places).collect_vec();
        places.extend(nouns().find(|it| it.kind == inquiry.lacks).filter(|_| places.is_empty()));
        let is_near = self.lead.contains(&NEAR);
        let ids = token.senses(Trust::Likely).find_map(Sense::implied);
        let ids = ids.filter(|_| !is_near || places.is_empty());
        let ids = ids.into_iter().flat_map(|ids| ids.split('_')).collect_vec();
        let way = self.lead.iter().copied().take_while(|id| [NOT, NEAR, IN].contains(id));
        let at = |place| way.clone().pad_using(1, |_| IN).chain([place]).collect_vec();
        match ids[..] {
            [] if places.is_empty() => return None,
            [] => {
                self.has_topic |= self.subjects.is_empty() && self.lead.is_empty();
                self.subjects.extend(places.iter().map(|place| at(&place.id)));
            }
            [id] if id == inquiry.here => self.subjects.push(at(id)),
            // "Is it wet or not?" denies nothing.
            [NOT] => self.is_denied = self.subjects.pop_if(|last| *last == [EITHER]).is_none(),
            [IN] if !self.lead.is_empty() => {}
            // "In the kitchen or next door".
            [EITHER, NEAR] => self.subjects.last_mut().filter(|it| it[0] == IN)?[0] = NEAR,
            [NEAR | IN, ..] | [NOT, NEAR, ..] if is_near => {}
            [NEAR | IN, ..] | [NOT, NEAR, ..] => self.lead = ids,
            _ => self.subjects.push(ids),
        }
        self.subjects.dedup();
        Some(())
    }

    fn terms(mut self) -> Vec<Term> {
        match self.lead[..] {
            _ if self.subjects.iter().any(|subject| *subject != [EITHER]) => {}
            [IN, ref usual @ ..] => self.subjects = usual.iter().map(|id| vec![*id]).collect(),
            [] | [NEAR] => self.subjects.clear(),
            _ => self.subjects = vec![self.lead],
        }
        let ids = self.subjects.iter().flat_map(|subject| match (&subject[..], self.is_denied) {
            ([NOT, rest @ ..], true) | (rest, false) => rest.to_vec(),
            (whole, true) => [&[NOT], whole].concat(),
        });
        ids.map(|id| Term::Noun(id.to_owned())).collect()
    }
}

fn opens(token: &Token) -> bool {
    token.senses(Trust::Exact).any(|sense| matches!(sense, Sense::Verb(_, None)))
}

fn asks_for_help(token: &Token) -> bool {
    token.senses(Trust::Exact).filter_map(Sense::verb).any(|verb| verb.manner == Manner::Explains)
}

impl Reader<'_> {
    /// A line's sentences. A question may also start after "and" or a comma.
    pub fn sentences<'t, 'a>(&self, tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
        let (mut sentences, mut start, mut has_begun) = (Vec::new(), 0, false);
        for (at, (last, next)) in (1..).zip(tokens.iter().tuple_windows()) {
            has_begun |= !self.is_idle(last);
            let is_linked = next.pause == Pause::Comma || last.is_any(&[Role::And, Role::Then]);
            let is_then = next.is(Role::Then) && !self.line[next.span.clone()].contains(' ');
            // In "it's upstairs, is it?" the last words open nothing.
            let asks_anew = is_linked && opens(next) && at + 1 < tokens.len();
            if has_begun && (next.pause == Pause::Stop || is_then || asks_anew) {
                sentences.push(&tokens[start..at]);
                (start, has_begun) = (at, false);
            }
        }
        sentences.extend(tokens.get(start..).filter(|last| !last.is_empty()));
        sentences
    }

    /// Whether it adds nothing to a question, as the name of the one who is asked does not.
    fn is_idle(&self, token: &Token) -> bool {
        let is_name = token.nouns().any(|(noun, _)| self.grammar.listeners.contains(&noun.kind));
        token.is_slight() || is_name && token.is_exact()
    }

    /// Nothing, if the sentence is no such question, and a loose reading if it only might be one.
    /// `as_order` is the same words, as an order would group them.
    pub fn question(&self, tokens: &[Token], as_order: &[Token]) -> Option<Reading> {
        let inquiry = self.grammar.inquiry.as_ref()?;
        let is_marked = self.marks_after(tokens.last()?).contains(QUESTION_MARKS)
            || tokens.iter().any(|token| self.marks_before(token).contains(OPENING_MARK));
        let opener = tokens.iter().position(opens);
        let is_another = |token: &Token| {
            token.is_exact() && token.is(Role::OtherVerbs)
                || token.is_noun() && token.nouns().all(|(it, _)| inquiry.others.contains(&it.kind))
        };
        let could_be_order = as_order.iter().any(Token::is_firm_verb);
        if tokens.iter().any(is_another) || opener.is_none() && could_be_order {
            return None;
        }
        let (mut gist, mut left) = (Gist::default(), Vec::new());
        let is_asked = is_marked || opener.is_some();
        let mut fit = Fit::new(if is_asked { Grade::Supported } else { Grade::Loose }, Vec::new());
        for (at, token) in tokens.iter().enumerate() {
            if gist.take_in(token, inquiry).is_some() {
                fit.used.extend(token.meanings().find(|_| !token.is_exact()));
            } else if !opens(token) && !self.is_idle(token) {
                left.push(at);
            }
        }
        let stray = self.span(tokens, &left);
        // "Next to the stairs" is doubted for its stairs, as "near the stairs" is.
        if stray.is_some() && gist.lead == [NEAR] {
            gist.lead.push(inquiry.here);
        }
        // "Is the kitchen upstairs?" is about the kitchen.
        let says_more = gist.subjects.len() > 1 || !gist.lead.is_empty() || stray.is_some();
        let is_about_places = gist.has_topic && says_more && !gist.subjects.contains(&vec![EITHER]);
        let verb = if is_about_places { inquiry.about_places } else { inquiry.verb };
        let mut terms = gist.terms();
        terms.retain(|it| matches!(it, Term::Noun(id) if self.grammar.fits(&verb, id)));
        let is_plain =
            |at: usize| at == 0 || self.line[tokens[at].span.clone()].contains([' ', '-']);
        let is_talk = !is_marked && !opener.is_some_and(is_plain);
        // "This is too hard" is not about hard floors.
        if is_talk && as_order.iter().any(asks_for_help) {
            return None;
        }
        let mut doubts = Vec::from_iter(stray.map(Doubt::Words).or(is_talk.then_some(Doubt::Talk)));
        if terms.is_empty() {
            // The game says that it has no such subject.
            (fit.grade, doubts) = (Grade::Loose, Vec::new());
            terms.push(Term::Text(opener.map(|_| self.typed(tokens))?));
        }
        fit.targets.push(Target::Terms(terms));
        Some(orders(verb, &[], fit, doubts))
    }
}
