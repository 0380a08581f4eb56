//! Choosing among a clause's verbs.

use std::cmp::Reverse;

use itertools::Itertools;

use super::fit::{Fit, Grade, Placed};
use super::leftovers::Leftovers;
use super::reader::{MOST_VERBS, Reader};
use super::result::{Reading, failure, orders};
use crate::engine::{Object, Stakes, Verb};
use crate::parser::intent::{Doubt, Failure, Intent};
use crate::parser::lexicon::{Role, Sense, Trust};
use crate::parser::scan::{Form, Meaning, Token};

struct Candidate<'a> {
    meaning: Meaning<'a>,
    at: usize,
    /// Where the tokens that it was fitted to begin.
    start: usize,
    fit: Fit<'a>,
}

impl Candidate<'_> {
    /// Nothing, for a quip.
    fn verb(&self) -> Option<&Verb> {
        self.meaning.phrase.sense().verb()
    }

    fn is_credible(&self, tokens: &[Token]) -> bool {
        let is_costly = self.verb().is_some_and(|verb| verb.stakes == Stakes::Costly);
        match (self.meaning.trust, self.fit.grade) {
            (_, Grade::Supported) => true,
            // "Exit the bedroom" is a step on the way, and no wish to quit.
            (_, Grade::Loose) if tokens[self.at].verbs().any(Verb::is_motion) => false,
            // "The store" is a place, but "a hint" does no harm.
            (Trust::Exact, _) => {
                !(is_costly && self.meaning.phrase.len() == 1 && tokens[self.at].follows_article)
            }
            (_, Grade::Misfit) => false,
            // With no noun to bear it out, a guess must be the only word of any weight.
            _ => tokens.iter().filter(|t| t.is_content()).count() == 1,
        }
    }
}

impl Reader<'_> {
    /// The reading of the best verb or quip among those that are tried.
    pub fn by_verb(
        &self,
        tokens: &[Token],
        is_tried: impl Fn(&Token, Trust) -> bool,
    ) -> Option<Reading> {
        let is_question = |verb: &Verb| verb.takes_no_turn() && verb.object == Object::None;
        let is_thing = |at: usize| {
            tokens[at].is_noun() && tokens[at].verbs().any(|verb| verb.object == Object::Rest)
                || at > 0
                    && tokens[at - 1].is(Role::Articles)
                    && tokens[at].is_noun()
                    && !tokens[at].verbs().any(is_question)
        };
        let places = (0..tokens.len()).filter(|&at| !is_thing(at));
        let meanings =
            places.flat_map(|at| tokens[at].meanings().map(move |meaning| (at, meaning)));
        let deeds = meanings
            .filter(|&(at, it)| it.phrase.sense().is_deed() && is_tried(&tokens[at], it.trust));
        let candidates =
            deeds.take(MOST_VERBS).map(|(at, meaning)| self.weigh(tokens, at, meaning));
        let credible = candidates.filter(|candidate| candidate.is_credible(tokens));
        // Of equals the last wins: a game's own quip, over the common one.
        let best = credible.max_by_key(|candidate| self.merit(candidate, tokens))?;
        Some(Reading { verb_at: Some(best.at), ..self.with_verb(tokens, best) })
    }

    fn merit(&self, candidate: &Candidate, tokens: &[Token]) -> impl Ord + use<> {
        let Candidate { meaning, at, fit, .. } = candidate;
        let trust = fit.used.iter().map(|noun| noun.trust).fold(meaning.trust, Trust::min);
        let is_own = |verb: &Verb| candidate.verb().is_some_and(|own| own.id == verb.id);
        let listed = self.grammar.verbs.iter().position(is_own);
        let is_deed = listed.is_some() && !tokens[*at].follows_article;
        let covered = fit.explained + meaning.phrase.len();
        (fit.grade, trust, is_deed, covered, Reverse((*at, listed.unwrap_or(usize::MAX))))
    }

    /// Fits a verb to the words that reach to the next verb on either side.
    fn weigh<'a>(&self, tokens: &[Token<'a>], at: usize, meaning: Meaning<'a>) -> Candidate<'a> {
        let start = tokens[..at].iter().rposition(Token::is_firm_verb).map_or(0, |last| last + 1);
        let length = tokens[at + 1..].iter().take_while(|token| !token.is_firm_verb()).count();
        let (tokens, phrase) = (&tokens[start..=at + length], Some(meaning.phrase));
        let mut fit = match meaning.phrase.sense().verb() {
            Some(&verb) => {
                Placed { verb, phrase, tokens, at: Some(at - start), reader: self }.fit()
            }
            None => Fit::new(Grade::Alone, Vec::new()),
        };
        if !fit.used.is_empty() && fit.used.iter().all(|noun| noun.trust == Trust::Doubtful) {
            fit.grade = Grade::Guessed;
        }
        Candidate { meaning, at, start, fit }
    }

    fn with_verb(&self, tokens: &[Token], best: Candidate) -> Reading {
        let Candidate { meaning, at, start, mut fit } = best;
        let verb = match meaning.phrase.sense() {
            Sense::Verb(verb, _) => *verb,
            Sense::Quip(id) => return Reading::new(vec![Intent::Quip(id.clone())], fit.grade),
            _ => return failure(Failure::Empty),
        };
        // "Go paint the garage": what follows is another deed, and the game lacks it.
        let other = (at + 1..tokens.len()).find(|&next| tokens[next].is_firm_verb());
        let other = other.filter(|_| fit.grade == Grade::Aimless || fit.grade == Grade::Unnamed);
        let stray = fit.stray.take().map(|stray| start + stray.start..start + stray.end);
        match (stray, other) {
            (Some(stray), _) if fit.grade == Grade::Misfit => {
                let instead = tokens[stray.clone()].iter().find_map(|token| self.usual(token));
                let (verb_words, words) =
                    (meaning.phrase.written.clone(), self.typed(&tokens[stray]));
                return failure(Failure::Misfit { verb, verb_words, words, instead });
            }
            (None, Some(other)) if tokens[other].is_unknown() => {
                return self.unread(&tokens[other..]);
            }
            _ => {}
        }
        let is_aimless = fit.grade == Grade::Aimless
            && matches!(verb.object, Object::Needed(_) | Object::Anything);
        if is_aimless && let Ok(number) = tokens.iter().filter_map(Token::count).exactly_one() {
            // "Go 2", but "what does 2 do?"
            let intent = if verb.acts() { Intent::Number } else { Intent::AboutNumber };
            return Reading::new(vec![intent(number)], Grade::Alone);
        }
        let phrase = Some(meaning.phrase);
        let placed = Placed { verb, phrase, tokens, at: Some(at), reader: self };
        let is_firm = !fit.used.is_empty()
            && fit.used.iter().chain([&meaning]).all(|used| used.trust == Trust::Exact);
        let is_borne_out =
            fit.grade == Grade::Supported && is_firm && tokens[at].form == Form::Listed;
        let Some(mut doubts) = Leftovers::of(&placed).doubts(&placed, fit.grade, is_borne_out)
        else {
            return self.unread(tokens);
        };
        // "Get off the sofa" and "take a left" name nothing, and take nothing.
        let leads_on = |token: &Token| token.is_preposition() || token.is(Role::Articles);
        if fit.grade == Grade::Unnamed && tokens[at + 1..].iter().any(leads_on) {
            doubts.push(Doubt::Talk);
        }
        fit.used.insert(0, meaning);
        orders(verb, tokens, fit, doubts)
    }
}
