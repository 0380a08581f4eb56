//! Reading a line in the light of who is playing, and of what they have just been asked.

use itertools::Itertools;

use super::lexicon::Role;
use super::scan::{self, Token};
use super::{Failure, Intent, Mood, Order, Parser, Target};
use crate::engine::{Command, Manner, Object, Stakes, Term, Verb};

#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    pub awaits_yes_or_no: bool,
    /// The verb that a noun alone goes with, if it can.
    pub awaited: Option<Verb>,
    /// Whether a program is playing, which may give canonical commands in any language.
    pub takes_canonical: bool,
}

impl Parser {
    /// What the line asks for, in order.
    pub fn read(&self, line: &str, context: Context) -> Vec<Intent> {
        if let Some(order) = context.takes_canonical.then(|| self.canonical(line)).flatten() {
            return vec![Intent::Order(order)];
        }
        let mut intents = self.parse(line, context.awaited.as_ref());
        // "No, go north" and "go north and stop" hold one command each.
        let is_idle = |intent: &Intent| match intent {
            Intent::Order(Order { verb, .. }) if verb.is_answer() => !context.awaits_yes_or_no,
            Intent::Order(Order { verb, .. }) => {
                verb.stakes == Stakes::Passing && verb.object == Object::None
            }
            _ => false,
        };
        let is_passed_over = |it: &Intent| matches!(it, Intent::Skipped(_) | Intent::Aside(_));
        if intents.iter().any(|intent| !is_idle(intent) && !is_passed_over(intent)) {
            intents.retain(|intent| !is_idle(intent));
        }
        // "I may need that umbrella, pick it up" means the umbrella, wherever it is.
        for at in 1..intents.len() {
            if let [Intent::Aside(noun), Intent::Order(order)] = &mut intents[at - 1..=at]
                && order.target == Target::It
                && self.fits(&order.verb, noun)
            {
                order.target = Target::noun(noun);
            }
        }
        intents.dedup_by(|later, earlier| restates(later, earlier));
        intents
    }

    /// The line as a canonical command, if it is a whole one.
    pub fn canonical(&self, line: &str) -> Option<Order> {
        let (id, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
        let verb = *self.grammar.verb(id)?;
        if verb.takes_text() {
            let text = (!rest.is_empty()).then(|| Term::Text(rest.trim().to_owned()));
            let is_plain = !rest.trim().contains(' ');
            return is_plain.then(|| Order::new(verb, Target::Terms(text.into_iter().collect())));
        }
        let terms = Command::from(line).terms;
        let fits = |term: &Term| match term {
            Term::Noun(id) if id == Command::ALL => verb.takes_all,
            Term::Noun(id) => self.grammar.fits(&verb, id),
            _ => matches!(verb.object, Object::Terms(_)),
        };
        let is_whole = match terms.len() {
            0 => verb.stands_alone(),
            1 => true,
            _ => matches!(verb.object, Object::Terms(_)),
        };
        (is_whole && terms.iter().all(fits)).then(|| Order::new(verb, Target::Terms(terms)))
    }

    /// The line as a yes or a no, if it is just that: "n" is otherwise north.
    pub fn yes_or_no(&self, line: &str) -> Option<Order> {
        let mut answers = self.grammar.verbs.iter().filter(|verb| verb.is_answer());
        let answer = answers.find(|verb| self.is_just(line, verb.id))?;
        (!line.contains('?')).then(|| Order::new(*answer, Target::Terms(Vec::new())))
    }

    /// "Oops kitchen": the `earlier` line, with that in place of the word that was not known.
    pub fn mend(&self, earlier: &str, line: &str) -> Option<String> {
        // Most lines are ruled out by their first word, before any is mended.
        let opening = self.lexicon.find(&self.lexicon.split(line).first()?.folded)?;
        self.lexicon.starting_with(opening).find(|it| it.sense().role() == Some(Role::Oops))?;
        let tokens = scan::tokens(line, &self.lexicon);
        let [oops, first, ..] = tokens.as_slice() else { return None };
        let old = scan::tokens(earlier, &self.lexicon);
        let wrong =
            old.iter().find(|t| !t.is_exact()).or_else(|| old.iter().find(|t| t.is_unknown()))?;
        let is_new_order = tokens.len() > 2 && tokens[1..].iter().any(Token::is_firm_verb);
        let (before, after) = (&earlier[..wrong.span.start], &earlier[wrong.span.end..]);
        (oops.is(Role::Oops) && !is_new_order)
            .then(|| [before, &line[first.span.start..], after].concat())
    }

    /// The line as an answer to "Which one?", if it is one.
    pub fn which(&self, line: &str, verb: Verb, nouns: &[String]) -> Option<Order> {
        let names_another = |order: &Order| {
            order.target.first_noun().is_some_and(|noun| nouns.iter().all(|it| it != noun))
        };
        let tokens = scan::tokens(line, &self.lexicon);
        // Just "both", "all of them" or the like.
        let is_all = tokens.iter().any(|t| t.is(Role::All)) && tokens.iter().all(Token::is_slight);
        // One word of a name, as "master" and "the upstairs one" are.
        let is_fragment =
            tokens.iter().all(|t| t.is_slight() || !line[t.span.clone()].contains(' '));
        let target = match self.parse(line, Some(&verb)).as_slice() {
            [Intent::Number(number)] => {
                Target::noun(nouns.get((*number as usize).checked_sub(1)?)?)
            }
            _ if is_all => Target::All { except: Vec::new() },
            // "Master bedroom" is a room of its own, though it shares a word with a bathroom.
            [Intent::Order(order)] if names_another(order) && !is_fragment => {
                return None;
            }
            [
                Intent::Order(Order { mood: Mood::Question | Mood::Remark, .. })
                | Intent::Failure(Failure::Negated),
            ] => return None,
            _ if tokens.iter().any(Token::is_firm_verb) => return None,
            _ => Target::noun(self.narrow(line, nouns)?),
        };
        Some(Order::new(verb, target))
    }

    /// The one noun that a fragment such as "the upstairs one" picks out.
    fn narrow<'a>(&self, fragment: &str, nouns: &'a [String]) -> Option<&'a String> {
        let words = scan::words(fragment, &self.lexicon);
        let telling = words.iter().filter(|word| !word.is(Role::Articles));
        let typed: Vec<_> = telling.flat_map(|word| &word.readings).map(|r| r.word).collect();
        let shared = |noun: &&String| {
            let lists = self.lexicon.lists.iter().filter(|list| list.sense.names(noun));
            let names: Vec<_> = lists.flat_map(|list| self.lexicon.phrases(list)).collect();
            typed.iter().filter(|word| names.iter().any(|name| name.head.contains(word))).count()
        };
        let best = nouns.iter().max_set_by_key(shared);
        best.into_iter().exactly_one().ok().filter(|noun| shared(noun) > 0)
    }
}

/// "Sorry, what?" asks for one repeat, and "I need that umbrella, pick it up" for one thing.
fn restates(later: &Intent, earlier: &Intent) -> bool {
    let (Intent::Order(again), Intent::Order(first)) = (later, earlier) else { return false };
    let is_same_thing =
        again.target == Target::It && matches!(again.verb.object, Object::AtHand(_));
    again.verb.id == first.verb.id
        && (is_same_thing || again.verb.manner == Manner::SaidOnce || again.verb.is_answer())
}
