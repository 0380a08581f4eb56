//! What one clause asks for: the verb that fits best, or a noun's own verb, or why there is none.

use std::cmp::Reverse;
use std::ops::Range;

use super::fit::{Fit, Grade, Placed};
use super::sense::{Role, Sense, Trust};
use super::tokens::{Meaning, Token};
use super::words::Pause;
use super::{Failure, Intent, Order, Target};
use crate::engine::{Command, Grammar, Noun, Object, Stakes, Verb};

/// Only so many of a clause's verbs are weighed, which keeps the time linear.
const MOST_VERBS: usize = 12;

pub struct Reader<'r> {
    pub grammar: &'r Grammar,
    pub line: &'r str,
    pub awaited: Option<&'r Verb>,
}

pub struct Reading {
    pub intents: Vec<Intent>,
    pub grade: Grade,
}

struct Candidate<'a> {
    meaning: Meaning<'a>,
    at: usize,
    /// Where the tokens that it was fitted to begin.
    start: usize,
    fit: Fit<'a>,
}

impl Candidate<'_> {
    fn is_costly(&self) -> bool {
        matches!(*self.meaning.phrase.sense, Sense::Verb(verb, _) if verb.stakes == Stakes::Costly)
    }
}

impl Reader<'_> {
    pub fn read(&self, tokens: &[Token]) -> Reading {
        // "Go to the kitchen, not the garage" is an order; "take the ball not" is none.
        if let Some(at) = tokens.iter().position(|token| token.is(Role::Negation)) {
            let before = self.read(&tokens[..at]);
            if before.grade == Grade::Supported && tokens[at..].iter().any(Token::is_noun) {
                return before;
            }
            if tokens.iter().any(|token| !token.is_slight()) {
                return failure(Failure::Negated);
            }
        }
        let with_verb = |is_tried: &dyn Fn(&Token, Meaning) -> bool| {
            self.best(tokens, is_tried).map(|best| self.with_verb(tokens, best))
        };
        let is_clean = tokens.iter().all(Token::is_slight);
        let firm = with_verb(&|token, meaning| meaning.trust == Trust::Exact && !token.is_slight());
        let is_remark = tokens.iter().any(Token::is_remark);
        let guessed =
            || with_verb(&|token, _| !token.is_exact() && !token.is_slight() && !is_remark);
        let slight = || with_verb(&|_, meaning| is_clean && meaning.trust == Trust::Exact);
        let bare = || self.bare(tokens);
        match firm {
            // "Go north" is in some games a move, whose verb only the noun knows.
            Some(firm) if firm.grade <= Grade::Passing => {
                let is_better = |other: &Reading| other.grade == Grade::Supported;
                guessed().filter(is_better).or_else(|| bare().filter(is_better)).unwrap_or(firm)
            }
            Some(firm) => firm,
            None => match (bare(), guessed()) {
                (Some(bare), Some(guessed)) if is_doubtful(&bare) && !is_doubtful(&guessed) => {
                    guessed
                }
                (bare, guessed) => bare
                    .or(guessed)
                    .or_else(slight)
                    .or_else(|| numbers(tokens))
                    .unwrap_or_else(|| self.unread(tokens)),
            },
        }
    }

    fn best<'a>(
        &self,
        tokens: &[Token<'a>],
        is_tried: &dyn Fn(&Token, Meaning) -> bool,
    ) -> Option<Candidate<'a>> {
        let follows_article = |at: usize| {
            at > 0
                && tokens[at - 1].is(Role::Articles)
                && !tokens[at - 1].is_any(&[Role::It, Role::Them])
        };
        let is_thing =
            |at: usize| at > 0 && tokens[at - 1].is(Role::Articles) && tokens[at].is_noun();
        let places = (0..tokens.len()).filter(|&at| !is_thing(at));
        let meanings =
            places.flat_map(|at| tokens[at].meanings().map(move |meaning| (at, meaning)));
        let deeds = meanings.filter(|(at, meaning)| {
            matches!(*meaning.phrase.sense, Sense::Verb(..) | Sense::Quip(_))
                && is_tried(&tokens[*at], *meaning)
        });
        let candidates =
            deeds.take(MOST_VERBS).map(|(at, meaning)| self.weigh(tokens, at, meaning));
        // A guessed verb needs a noun to bear it out, or else no other unknown word beside it.
        let unknown = tokens.iter().filter(|token| token.is_unknown()).count();
        let credible = candidates.filter(|c| match (c.meaning.trust, c.fit.grade) {
            (_, Grade::Supported) => true,
            // "The store" is a place, but "a hint" does no harm.
            (Trust::Exact, _) => {
                !(follows_article(c.at) && c.is_costly() && c.meaning.phrase.len() == 1)
            }
            (_, grade) => unknown == 1 && c.fit.stray.is_none() && grade != Grade::Misfit,
        });
        // Of equals the last wins: a game's own quip, over the common one.
        credible.max_by_key(|c| {
            let trust = c.fit.used.iter().map(|m| m.trust).fold(c.meaning.trust, Trust::min);
            let listed = self.grammar.verbs.iter().position(
                |verb| matches!(*c.meaning.phrase.sense, Sense::Verb(own, _) if own.id == verb.id),
            );
            let covered = c.fit.explained + c.meaning.phrase.len();
            let is_deed = listed.is_some() && !follows_article(c.at);
            (c.fit.grade, trust, is_deed, covered, Reverse((c.at, listed.unwrap_or(usize::MAX))))
        })
    }

    /// Fits a verb to the words that reach to the next verb on either side.
    fn weigh<'a>(&self, tokens: &[Token<'a>], at: usize, meaning: Meaning<'a>) -> Candidate<'a> {
        let start = tokens[..at].iter().rposition(Token::is_firm_verb).map_or(0, |last| last + 1);
        let length = tokens[at + 1..].iter().take_while(|token| !token.is_firm_verb()).count();
        let mut fit = match &*meaning.phrase.sense {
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
        let verb = match &*meaning.phrase.sense {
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
                return failure(Failure::Misfit { verb, words, instead });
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

    /// A noun acts alone only when nothing but small words stand beside it.
    fn bare(&self, tokens: &[Token]) -> Option<Reading> {
        // In "mop the kitchen", the mop is a verb.
        let takes_object = |pair: &[Token]| {
            !pair[0].is_slight()
                && pair[0].is_noun()
                && pair[1].pause == Pause::None
                && pair[1].is(Role::Articles)
                && !pair[1].is_preposition()
                && pair[1].number.is_none()
                && !pair[1].is_noun()
        };
        if tokens.windows(2).rev().skip(1).any(takes_object) {
            return None;
        }
        let has_firm = tokens.iter().any(|token| token.is_noun() && !token.is_slight());
        let is_named =
            |token: &&Token| token.nouns().count() > 0 && !(has_firm && token.is_slight());
        let nouns = tokens.iter().filter(is_named).flat_map(Token::nouns);
        let most = nouns.clone().map(|(_, meaning)| meaning.trust).max()?;
        let nouns = nouns.filter(|(_, meaning)| meaning.trust == most);
        let verbs = nouns.filter_map(|(noun, _)| self.verb_for(noun)).take(MOST_VERBS);
        let is_explained = |verb: &Verb| {
            tokens.iter().all(|token| {
                let fits = token
                    .nouns()
                    .any(|(noun, _)| verb.takes(noun.kind) || verb.about.contains(&noun.kind));
                let is_leading = token
                    .verbs()
                    .any(|own| matches!(own.object, Object::Needed(_) | Object::Terms(_)));
                let is_remark = token.is(Role::Remark) && !token.is(Role::Filler);
                fits || !is_remark && (token.is_slight() || token.number.is_some())
                    || is_leading
                        && token.is_exact()
                        && matches!(verb.object, Object::Needed(_) | Object::Terms(_))
            })
        };
        let fits = verbs.filter(is_explained).map(|verb| {
            let placed = Placed {
                verb,
                implied: None,
                is_one_word: true,
                tokens,
                at: None,
                line: self.line,
            };
            (verb, placed.fit())
        });
        let fits = fits.filter(|(_, fit)| fit.grade == Grade::Supported);
        let (verb, fit) = fits.min_by_key(|(_, fit)| Reverse(fit.explained))?;
        let has_guessed_filler = tokens.iter().any(|token| token.is_slight() && !token.is_exact());
        Some(orders(verb, fit, has_guessed_filler))
    }

    pub fn verb_for(&self, noun: &Noun) -> Option<Verb> {
        let usual = self.grammar.bare.iter().find(|(kind, _)| *kind == noun.kind);
        let usual = usual.and_then(|(_, id)| self.grammar.verb(id));
        self.awaited.filter(|verb| verb.takes(noun.kind)).or(usual).copied()
    }

    /// What is usually done with the noun that a token names.
    fn usual(&self, token: &Token) -> Option<Command> {
        let (noun, _) = token.nouns().next().filter(|_| token.is_noun() && !token.is_slight())?;
        let verb = self.verb_for(noun).or(self.grammar.verb("examine").copied())?;
        let command = Command::new(verb.id);
        Some(if verb.takes(noun.kind) { command.noun(&noun.id) } else { command })
    }

    fn unread(&self, tokens: &[Token]) -> Reading {
        let is_remark = tokens.iter().any(|token| token.is(Role::Remark));
        let unknown = tokens.iter().position(Token::is_unknown);
        let words = unknown.map(|at| self.typed(tokens, at..at + 1));
        failure(match (tokens.iter().find_map(|token| self.usual(token)), words) {
            (Some(instead), words) => {
                Failure::NoVerb { words: words.filter(|_| !is_remark), instead }
            }
            (None, Some(words)) => Failure::Unknown { words },
            (None, None) => Failure::Empty,
        })
    }

    fn typed(&self, tokens: &[Token], range: Range<usize>) -> String {
        self.line[tokens[range.start].span.start..tokens[range.end - 1].span.end].to_owned()
    }
}

/// Whether the words around a verb suggest that it is no order after all.
fn is_musing(tokens: &[Token], at: usize, verb: &Verb, grade: Grade, is_one_word: bool) -> bool {
    let (before, after) = (&tokens[..at], &tokens[at + 1..]);
    let is_other_verb = |t: &Token| t.is(Role::OtherVerbs) && t.is_unknown() && t.is_exact();
    let is_content = |t: &Token| !t.is_slight() && (t.is_unknown() || t.is_noun());
    let is_plain = |t: &Token| t.is(Role::Filler) && !t.is(Role::Articles) || t.is_spent;
    before.iter().any(|token| is_other_verb(token) || token.is_remark())
        || match grade {
            Grade::Supported => false,
            // "Get off the sofa" and "take a left" name nothing, and take nothing.
            Grade::Unnamed => before.iter().any(is_content) || !after.iter().all(is_plain),
            _ => {
                // One may hide under anything, but "plug in the toaster" is not about noseplugs.
                let is_particular = verb.object == Object::None && !verb.about.is_empty();
                let mut own =
                    after.iter().take_while(|token| is_particular || !token.is_preposition());
                before.iter().any(|token| is_content(token) && (is_one_word || token.is_noun()))
                    || own.any(is_content)
            }
        }
}

fn orders(verb: Verb, fit: Fit, is_musing: bool) -> Reading {
    let guesses = fit.used.iter().filter(|meaning| meaning.trust != Trust::Exact);
    let is_guess = guesses.clone().any(|meaning| meaning.trust == Trust::Doubtful);
    let doubtful = verb.stakes == Stakes::Costly && (is_guess || is_musing);
    let mut corrections: Vec<String> = guesses.map(|guess| guess.phrase.written.clone()).collect();
    let order = |target: Target| {
        Intent::Order(Order {
            verb,
            target,
            doubtful,
            corrections: std::mem::take(&mut corrections),
        })
    };
    Reading { intents: fit.targets.into_iter().map(order).collect(), grade: fit.grade }
}

/// Options' numbers, with nothing but small words around them: "the second one".
fn numbers(tokens: &[Token]) -> Option<Reading> {
    let has_firm = tokens.iter().any(|token| token.number.is_some() && !token.is_slight());
    let counted = tokens.iter().filter(|token| !(has_firm && token.is_slight()));
    let mut intents: Vec<Intent> = counted.filter_map(|t| t.number).map(Intent::Number).collect();
    if !has_firm {
        intents.drain(..intents.len().saturating_sub(1));
    }
    let ends_well = has_firm || tokens.last()?.number.is_some() || tokens[0].number.is_some();
    let is_clean =
        tokens.iter().all(|t| t.number.is_some() || t.is_slight() && !t.is(Role::Remark));
    (is_clean && ends_well && !intents.is_empty())
        .then_some(Reading { intents, grade: Grade::Alone })
}

fn is_doubtful(reading: &Reading) -> bool {
    reading.intents.iter().any(|intent| matches!(intent, Intent::Order(order) if order.doubtful))
}

fn failure(failure: Failure) -> Reading {
    Reading { intents: vec![Intent::Failure(failure)], grade: Grade::Misfit }
}
