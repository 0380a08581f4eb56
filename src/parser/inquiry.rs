//! Yes-or-no questions that are moves in the game: "is it somewhere wet?"
//!
//! They are put in too many ways for verbs and objects, so they have a lexicon of their own, and are
//! read by their key words. The inquiry's verb lists what opens one. Its attributes list the words
//! for each subject, and for the small words below.

use super::intent::{Intent, Order, Target};
use super::lexicon::{Lexicon, OPENING_MARK, Pause, QUESTION_MARKS, Role, Sense, Trust};
use super::scan::{self, Token};
use crate::engine::{Command, Grammar, Inquiry, Term, fold};
use crate::language::{Entry, Vocabulary};

const NOT: &str = "not";
/// Each leads up to a place. What its attribute names after it is meant if nothing follows.
const NEAR: &str = "near";
const IN: &str = "in";

pub struct Inquirer {
    inquiry: Inquiry,
    pub lexicon: Lexicon,
}

pub enum Part<'l> {
    Question(Intent),
    /// It opens as a question does, and names no subject.
    Vague(&'l str),
    Other(&'l str),
}

/// What the words of one question have come to so far.
#[derive(Default)]
struct Gist<'a> {
    /// Each with whether its own word denies it, as "dry" does water.
    subjects: Vec<(bool, Vec<&'a str>)>,
    marker: Option<(bool, &'a str, Vec<&'a str>)>,
    is_denied: bool,
    /// A place that nothing led up to, which may be what the sentence is about.
    topic: Option<&'a str>,
    has_comment: bool,
}

impl Inquirer {
    /// `layers` are the game's words, and `own` the inquiry's.
    pub fn new(
        inquiry: Inquiry,
        game: &Grammar,
        layers: &[Vocabulary],
        own: Vec<Vocabulary>,
    ) -> Self {
        let is_heeded = |kind| kind == inquiry.places || inquiry.others.contains(&kind);
        let mut grammar = Grammar::new(&[inquiry.verb]);
        grammar.nouns.extend(game.nouns.iter().filter(|noun| is_heeded(noun.kind)).cloned());
        let is_wanted = |entry: &&Entry| match (Sense::of(entry, game).as_slice(), entry.names()) {
            ([Sense::Noun(noun)], Some(_)) => noun.kind == inquiry.places,
            ([Sense::Role(Role::OtherWords)], _) => entry.id.starts_with("noun-"),
            ([Sense::Role(role)], _) => matches!(role, Role::Articles | Role::And | Role::Then),
            (senses, _) => {
                senses.iter().all(|it| matches!(it, Sense::Noun(it) if is_heeded(it.kind)))
            }
        };
        let merge = |(layer, mut own): (&Vocabulary, Vocabulary)| {
            own.entries.extend(layer.entries.iter().filter(is_wanted).cloned());
            own
        };
        let layers: Vec<Vocabulary> = layers.iter().zip(own).map(merge).collect();
        Self { inquiry, lexicon: Lexicon::new(&grammar, &layers) }
    }

    /// The line's sentences. `game` is the lexicon of everything else.
    pub fn read<'l>(&self, line: &'l str, game: &Lexicon) -> Vec<Part<'l>> {
        let tokens = scan::tokens(line, &self.lexicon);
        let goes_on = |last: &Token, next: &Token| {
            let is_linked = next.pause == Pause::Comma || last.is_any(&[Role::And, Role::Then]);
            // In "it's upstairs, is it?" the last words open nothing.
            let is_tag = tokens.last().is_some_and(|tag| tag.span == next.span);
            let is_then = next.is(Role::Then) && !line[next.span.clone()].contains(' ');
            next.pause < Pause::Stop && !is_then && !(is_linked && opens(next) && !is_tag)
        };
        let mut sentences = tokens.chunk_by(goes_on).peekable();
        let (mut parts, mut start) = (Vec::new(), 0);
        while let Some(tokens) = sentences.next() {
            // Spanish opens a question with a mark too.
            let next = sentences
                .peek()
                .map(|next| line[..next[0].span.start].trim_end_matches([OPENING_MARK, ' ']));
            let end = next.map_or(line.len(), str::len).max(start);
            parts.push(self.part(line, &line[start..end], tokens, game));
            start = end;
        }
        parts
    }

    fn part<'l>(&self, line: &str, text: &'l str, tokens: &[Token], game: &Lexicon) -> Part<'l> {
        let opener = tokens.iter().position(opens);
        let is_marked = text.contains(QUESTION_MARKS) || text.contains(OPENING_MARK);
        let is_order = || scan::tokens(text, game).iter().any(Token::is_firm_verb);
        let is_about_another = |token: &Token| {
            let is_place = token.nouns().any(|(noun, _)| noun.kind == self.inquiry.places);
            token.is_exact()
                && (token.is(Role::OtherVerbs)
                    || token.is_noun() && !is_place && implied(token).is_none())
        };
        if tokens.iter().any(is_about_another) || opener.is_none() && (!is_marked || is_order()) {
            return Part::Other(text);
        }
        let (mut gist, mut corrections) = (Gist::default(), Vec::new());
        for token in tokens {
            // A word that the game knows is no slip for one of these.
            let is_slip =
                !token.is_exact() && game.find(&fold(&line[token.span.clone()])).is_none();
            if (token.is_exact() || is_slip) && self.take_in(&mut gist, token) {
                let guess =
                    token.meanings().find(|meaning| is_slip && meaning.trust == Trust::Likely);
                corrections.extend(guess.map(|guess| guess.phrase.written.clone()));
            } else {
                gist.has_comment |= gist.topic.is_some() && token.is_unknown();
            }
        }
        if let Some(place) = gist.topic.filter(|_| gist.has_comment) {
            let verb = self.inquiry.about_a_place;
            return Part::Question(Intent::Order(Order::new(verb, Target::noun(place))));
        }
        let terms = gist.terms();
        let is_plain = |at: usize| at == 0 || line[tokens[at].span.clone()].contains([' ', '-']);
        match terms.is_empty() {
            true if opener.is_some() => Part::Vague(text),
            true => Part::Other(text),
            false => Part::Question(Intent::Order(Order {
                doubtful: !is_marked && !opener.is_some_and(is_plain),
                corrections,
                ..Order::new(self.inquiry.verb, Target::Terms(terms))
            })),
        }
    }

    /// Whether the word had a part in the question.
    fn take_in<'a>(&self, gist: &mut Gist<'a>, token: &Token<'a>) -> bool {
        let places = token.nouns().filter(|(noun, meaning)| {
            noun.kind == self.inquiry.places && meaning.trust >= Trust::Likely
        });
        let mut places: Vec<&str> = places.map(|(noun, _)| noun.id.as_str()).collect();
        places.dedup();
        let is_near = matches!(gist.marker, Some((_, NEAR, _)));
        let ids = implied(token).filter(|_| !is_near || places.is_empty());
        let mut ids: Vec<&str> = ids.into_iter().flat_map(|ids| ids.split('_')).collect();
        let is_opposite = ids.first() == Some(&NOT);
        ids.retain(|id| *id != NOT);
        gist.has_comment |= gist.topic.is_some() && !(ids.is_empty() && places.is_empty());
        match (ids.as_slice(), places.as_slice()) {
            ([], []) if is_opposite => gist.is_denied = true,
            ([], []) => return false,
            ([marker, rest @ ..], _) if [NEAR, IN].contains(marker) => {
                if !is_near && (gist.marker.is_none() || *marker == NEAR || !rest.is_empty()) {
                    gist.marker = Some((is_opposite, marker, rest.to_vec()));
                }
            }
            ([], places) => {
                let is_first = gist.subjects.is_empty() && gist.marker.is_none();
                gist.topic = gist.topic.or(places.first().copied().filter(|_| is_first));
                let (is_far, marker, _) = gist.marker.take().unwrap_or((false, IN, vec![]));
                gist.subjects.extend(places.iter().map(|place| (is_far, vec![marker, *place])));
            }
            (ids, _) => {
                let (is_far, marker, _) = gist.marker.take().unwrap_or((false, IN, vec![]));
                let lead = ids.contains(&self.inquiry.here).then_some(marker);
                let ids = lead.into_iter().chain(ids.iter().copied()).collect();
                gist.subjects.push((is_opposite != is_far, ids));
            }
        }
        true
    }

    /// In its plainest words, with a place's as the game has them.
    pub fn spell(&self, command: &Command, game: &Lexicon) -> Option<String> {
        let place = |id| game.plainest(|sense| sense.names(id));
        let first =
            |wanted| self.lexicon.plainest(|it| it.verb().is_some() && it.implied() == wanted);
        let words = command.nouns().filter_map(|id| first(Some(id)).or_else(|| place(id)));
        (command.verb == self.inquiry.verb.id)
            .then(|| first(None).into_iter().chain(words).collect::<Vec<_>>().join(" "))
    }
}

impl Gist<'_> {
    fn terms(mut self) -> Vec<Term> {
        if let Some((is_far, marker, rest)) = self.marker.filter(|_| self.subjects.is_empty()) {
            let lead = (marker == NEAR).then_some(marker);
            let subject = |id| (is_far, lead.into_iter().chain([id]).collect());
            self.subjects.extend(rest.into_iter().map(subject));
        }
        let ids = self.subjects.into_iter().flat_map(|(is_opposite, ids)| {
            (is_opposite != self.is_denied).then_some(NOT).into_iter().chain(ids)
        });
        ids.map(|id| Term::Noun(id.to_owned())).collect()
    }
}

fn opens(token: &Token) -> bool {
    token.senses(Trust::Exact).any(|sense| matches!(sense, Sense::Verb(_, None)))
}

fn implied<'a>(token: &Token<'a>) -> Option<&'a str> {
    token.senses(Trust::Likely).find_map(Sense::implied)
}
