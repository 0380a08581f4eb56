//! Allowed among a clause's verbs, and judging whether the best is really an order.

use std::cmp::Reverse;

use super::fit::{Fit, Grade, Placed};
use super::reader::{MOST_VERBS, Reader, Reading, failure, orders};
use crate::engine::{Object, Stakes, Verb};
use crate::parser::intent::{Failure, Intent};
use crate::parser::lexicon::{Role, Sense, Trust};
use crate::parser::scan::{Meaning, Token};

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
        match self.meaning.phrase.sense() {
            Sense::Verb(verb, _) => Some(verb),
            _ => None,
        }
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
        is_tried: &dyn Fn(&Token, Meaning) -> bool,
    ) -> Option<Reading> {
        let is_question = |verb: &Verb| verb.stakes == Stakes::Free && verb.object == Object::None;
        let is_thing = |at: usize| {
            tokens[at].is_noun() && tokens[at].verbs().any(Verb::takes_text)
                || at > 0
                    && tokens[at - 1].is(Role::Articles)
                    && tokens[at].is_noun()
                    && !tokens[at].verbs().any(is_question)
        };
        let places = (0..tokens.len()).filter(|&at| !is_thing(at));
        let meanings =
            places.flat_map(|at| tokens[at].meanings().map(move |meaning| (at, meaning)));
        let deeds = meanings.filter(|(at, meaning)| {
            matches!(meaning.phrase.sense(), Sense::Verb(..) | Sense::Quip(_))
                && is_tried(&tokens[*at], *meaning)
        });
        let candidates =
            deeds.take(MOST_VERBS).map(|(at, meaning)| self.weigh(tokens, at, meaning));
        let credible = candidates.filter(|candidate| candidate.is_credible(tokens));
        // Of equals the last wins: a game's own quip, over the common one.
        let best = credible.max_by_key(|candidate| self.merit(candidate, tokens))?;
        Some(self.with_verb(tokens, best))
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
        let mut fit = match meaning.phrase.sense() {
            Sense::Verb(verb, implied) => Placed {
                verb: *verb,
                implied: implied.as_deref(),
                is_one_word: meaning.phrase.len() == 1,
                tokens: &tokens[start..=at + length],
                at: Some(at - start),
                line: self.line,
            }
            .fit(),
            _ => Fit::new(Grade::Alone, Vec::new()),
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
            Sense::Quip(id) => {
                return Reading { intents: vec![Intent::Quip(id.clone())], grade: fit.grade };
            }
            _ => return failure(Failure::Empty),
        };
        // "Go paint the garage": what follows is another deed, and the game lacks it.
        let other = (at + 1..tokens.len()).find(|&next| tokens[next].is_firm_verb());
        let other = other.filter(|_| fit.grade == Grade::Aimless || fit.grade == Grade::Unnamed);
        let stray = fit.stray.take().map(|stray| start + stray.start..start + stray.end);
        match (stray, other) {
            (Some(stray), _) if fit.grade == Grade::Misfit => {
                let instead = tokens[stray.clone()].iter().find_map(|token| self.usual(token));
                let words = self.typed(tokens, stray);
                return failure(Failure::Misfit {
                    verb,
                    verb_words: meaning.phrase.written.clone(),
                    words,
                    instead,
                });
            }
            (None, Some(other)) if tokens[other].is_unknown() => {
                return self.unread(&tokens[other..]);
            }
            _ => {}
        }
        if let Some(number) = tokens.iter().find_map(|t| t.number.filter(|_| !t.is_slight()))
            && matches!((verb.object, fit.grade), (Object::Needed(_), Grade::Aimless))
        {
            return Reading { intents: vec![Intent::Number(number)], grade: Grade::Alone };
        }
        let is_musing = is_musing(tokens, at, &verb, fit.grade, meaning.phrase.len() == 1);
        fit.used.insert(0, meaning);
        orders(verb, fit, is_musing)
    }
}

/// Whether the words around a verb suggest that it is no order after all.
fn is_musing(tokens: &[Token], at: usize, verb: &Verb, grade: Grade, is_one_word: bool) -> bool {
    let (before, after) = (&tokens[..at], &tokens[at + 1..]);
    let is_other_verb = |t: &Token| t.is(Role::OtherVerbs) && t.is_unknown() && t.is_exact();
    if before.iter().any(|token| is_other_verb(token) || token.is_remark()) {
        return true;
    }
    match grade {
        // In "cheese comes from Belgium" the noun is the subject.
        Grade::Supported
            if !after.iter().any(|t| t.nouns().count() > 0)
                && before.iter().any(Token::is_firm_noun) =>
        {
            after.iter().any(Token::is_unknown)
        }
        // "Go repaint the garage".
        Grade::Supported => matches!(after, [word, article, ..]
            if word.is_unknown() && !word.is_guess() && article.is(Role::Articles) && !article.is_preposition()
                && matches!(verb.object, Object::Needed(_))),
        // "Get off the sofa" and "take a left" name nothing, and take nothing.
        Grade::Unnamed => {
            let is_plain = |t: &Token| t.is(Role::Filler) && !t.is(Role::Articles) || t.is_spent;
            before.iter().any(Token::is_content) || !after.iter().all(is_plain)
        }
        _ => {
            // One may hide under anything, but "plug in the toaster" is not about noseplugs.
            let is_particular = verb.object == Object::None && !verb.about.is_empty();
            let opens_detail = |token: &Token| token.is_preposition() && !token.is(Role::To);
            let mut own = after.iter().take_while(|token| is_particular || !opens_detail(token));
            before.iter().any(|token| token.is_content() && (is_one_word || token.is_noun()))
                || own.any(Token::is_content)
        }
    }
}
