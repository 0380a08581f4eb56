//! How well a verb fits the words around it.

use std::ops::Range;

use super::counts::steps;
use super::mentions::{self, Mention};
use super::reader::Reader;
use crate::engine::{Command, Object, Stakes, Term, Verb};
use crate::parser::intent::Target;
use crate::parser::lexicon::{Phrase, Role, Trust};
use crate::parser::scan::{Meaning, Token};

/// From worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    /// Its object is something that it cannot take: "take a nap".
    Misfit,
    /// It has no destination, so it is likely a lead-in: "go and look".
    Aimless,
    /// It is harmless, and has words after it that it does not explain.
    Loose,
    Passing,
    /// Only a doubtful guess at a noun bears it out.
    Guessed,
    Unnamed,
    Alone,
    /// A noun bears it out.
    Supported,
}

pub struct Fit<'a> {
    pub grade: Grade,
    pub targets: Vec<Target>,
    /// The nouns that the reading rests on.
    pub used: Vec<Meaning<'a>>,
    /// The tokens that stand where its object should, and are not one.
    pub stray: Option<Range<usize>>,
    /// How many tokens it accounts for, besides its own.
    pub explained: usize,
}

/// A verb among the tokens that could be its own. A noun typed alone has a verb with no phrase
/// and no token.
pub struct Placed<'t, 'a> {
    pub verb: Verb,
    pub phrase: Option<&'a Phrase>,
    pub tokens: &'t [Token<'a>],
    pub at: Option<usize>,
    pub reader: &'t Reader<'t>,
}

impl<'a> Placed<'_, 'a> {
    pub fn fit(&self) -> Fit<'a> {
        let mut named = mentions::find(self.tokens, self.at, |kind| self.verb.takes(kind));
        // Among all the nouns, something is always one letter from any word.
        // And "read the clues" is better left to the verb for clues.
        let is_thing = |mention: &Mention| {
            let token = &self.tokens[mention.at];
            mention.meaning.trust > Trust::Doubtful
                && token.verbs().all(|verb| !verb.takes_no_turn() || verb.object != Object::None)
        };
        named.retain(|mention| self.verb.object != Object::Anything || is_thing(mention));
        let about = mentions::find(self.tokens, self.at, |kind| self.verb.about.contains(&kind));
        let mut fit = match self.verb.object {
            Object::Terms(_) => self.with_terms(&named),
            _ => self.with_object(&named, &about),
        };
        fit.explained += about.len();
        if self.verb.stakes == Stakes::Passing
            && fit.grade < Grade::Supported
            && self.implied().is_none()
        {
            fit.grade = Grade::Passing;
        }
        fit
    }

    pub fn others(&self) -> impl Iterator<Item = (usize, &Token<'a>)> {
        self.tokens.iter().enumerate().filter(|(at, _)| Some(*at) != self.at)
    }

    fn has(&self, role: Role) -> bool {
        self.others().any(|(_, token)| token.is(role))
    }

    pub fn is_one_word(&self) -> bool {
        self.phrase.is_none_or(|phrase| phrase.len() == 1)
    }

    pub fn implied(&self) -> Option<&'a str> {
        self.phrase?.sense().implied()
    }

    pub fn implied_terms(&self) -> Vec<Term> {
        let ids = self.implied().into_iter().flat_map(|ids| ids.split('_'));
        ids.map(|id| Term::Noun(id.to_owned())).collect()
    }

    fn with_object(&self, named: &[Mention<'a>], about: &[Mention<'a>]) -> Fit<'a> {
        let objects = mentions::aimed_at(&self.verb, named, self.tokens);
        let fitting: Vec<usize> = named.iter().chain(about).map(|mention| mention.at).collect();
        let is_journey = matches!(self.verb.object, Object::Needed(_));
        let is_borne_out = !objects.is_empty() || !about.is_empty() && self.verb.stands_alone();
        let stray = self.stray(&fitting).filter(|_| objects.is_empty() || !is_journey);
        let stray = stray.filter(|it| self.has_article(it) || !is_borne_out && self.wants_object());
        if let Some(stray) = stray {
            return self.with_stray(stray);
        }
        if let Some(all) = self.all(named, &objects) {
            return Fit { explained: 1 + named.len(), ..Fit::new(Grade::Supported, vec![all]) };
        }
        if !objects.is_empty() {
            let target = |object: &Mention| match object.nouns.as_slice() {
                [noun] => Target::noun(&noun.id),
                _ => Target::OneOf(object.ids()),
            };
            let targets = objects.iter().flat_map(|it| {
                vec![target(it); steps(self.tokens, self.at.is_some(), it, &objects[0])]
            });
            return Fit {
                used: objects.iter().map(|object| object.meaning).collect(),
                explained: objects.len(),
                ..Fit::new(Grade::Supported, targets.collect())
            };
        }
        let (grade, target) = self.without_object();
        let about = about.iter().max_by_key(|mention| mention.meaning.trust);
        let grade =
            if about.is_some() && grade > Grade::Aimless { Grade::Supported } else { grade };
        Fit { used: Vec::from_iter(about.map(|m| m.meaning)), ..Fit::new(grade, vec![target]) }
    }

    fn without_object(&self) -> (Grade, Target) {
        match self.verb.object {
            _ if self.implied().is_some() => (Grade::Alone, Target::Terms(self.implied_terms())),
            _ if self.verb.stands_alone() => (Grade::Alone, Target::Terms(Vec::new())),
            Object::Needed(_) if self.has(Role::It) && !self.has(Role::Articles) => {
                (Grade::Aimless, Target::It)
            }
            Object::Needed(_) => (Grade::Aimless, Target::Unnamed),
            _ if self.has(Role::Them) => (Grade::Alone, Target::Them),
            _ if self.has(Role::It) => (Grade::Alone, Target::It),
            Object::Anything => (Grade::Aimless, Target::Unnamed),
            _ => (Grade::Unnamed, Target::Unnamed),
        }
    }

    fn with_stray(&self, stray: Range<usize>) -> Fit<'a> {
        let (grade, terms) = match self.verb.object {
            Object::Anything => {
                (Grade::Loose, vec![Term::Text(self.reader.typed(&self.tokens[stray.clone()]))])
            }
            _ if self.verb.stakes != Stakes::Costly && self.verb.stands_alone() => {
                (Grade::Loose, self.implied_terms())
            }
            _ => (Grade::Misfit, Vec::new()),
        };
        let explained = terms.len();
        Fit { stray: Some(stray), explained, ..Fit::new(grade, vec![Target::Terms(terms)]) }
    }

    /// "All" counts unless one thing is named: "take all of the rope".
    fn all(&self, named: &[Mention], objects: &[Mention]) -> Option<Target> {
        let can_be_all = self.verb.takes_all || matches!(self.verb.object, Object::AtHand(_));
        let is_said = self.has(Role::All) || self.implied() == Some(Command::ALL);
        let names_one = objects.iter().any(|object| object.nouns.len() == 1);
        let except = named.iter().filter(|mention| mention.after == Some(Role::Except));
        (can_be_all && is_said && !(names_one && matches!(self.verb.object, Object::AtHand(_))))
            .then(|| Target::All { except: except.flat_map(Mention::ids).collect() })
    }

    /// The unexplained words in the object's place: after the verb or, if it comes last, before.
    pub fn stray(&self, fitting: &[usize]) -> Option<Range<usize>> {
        let verb_at = self.at?;
        let crosses_prepositions = self.verb.is_aimed() || self.verb.object == Object::Anything;
        let is_in_place = |at: &usize| {
            let token = &self.tokens[*at];
            let ends_place = token.is_preposition() && !crosses_prepositions
                || token.is_any(&[Role::From, Role::Remark]);
            fitting.contains(at) || !ends_place
        };
        let is_content = |at: &usize| fitting.contains(at) || self.tokens[*at].is_content();
        let after = (verb_at + 1..self.tokens.len()).take_while(is_in_place);
        let mut place: Vec<usize> = after.filter(is_content).collect();
        if verb_at + 1 == self.tokens.len() && self.verb.stakes == Stakes::Costly {
            let before = (0..verb_at).rev().take_while(is_in_place).filter(is_content);
            let is_thing = |at: &usize| self.tokens[*at].is_noun() || self.has_article(&(*at..*at));
            place = before.filter(is_thing).take(1).collect();
        }
        let (first, last) = (*place.first()?, *place.last()?);
        place.iter().all(|at| !fitting.contains(at)).then_some(first..last + 1)
    }

    fn has_article(&self, stray: &Range<usize>) -> bool {
        stray.start.checked_sub(1).is_some_and(|before| self.tokens[before].is(Role::Articles))
    }

    /// "Raise the lid high" ends in detail, but "climb the tree" and "pet cat" have objects.
    fn wants_object(&self) -> bool {
        !self.verb.stands_alone() && self.implied().is_none() || self.is_one_word()
    }
}

impl Fit<'_> {
    pub fn new(grade: Grade, targets: Vec<Target>) -> Self {
        Self { grade, targets, used: Vec::new(), stray: None, explained: 0 }
    }
}
