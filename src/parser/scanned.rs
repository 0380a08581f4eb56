//! A line that has been scanned once, and is read in the light of who plays and what was just asked.

use itertools::Itertools;

use super::clauses::{self, QUOTES};
use super::lexicon::{Role, Scope};
use super::reading::Reader;
use super::scan::{self, Spelled, Token};
use super::{Failure, Intent, Mood, Order, Parser, Target};
use crate::engine::{Command, Manner, Object, Stakes, Term, Verb, spoken};

#[derive(Clone, Copy, Debug, Default)]
pub struct Context {
    pub awaits_yes_or_no: bool,
    /// The verb that a noun alone goes with, if it can.
    pub awaited: Option<Verb>,
    /// Whether a program is playing, which may give canonical commands in any language.
    pub takes_canonical: bool,
}

pub struct Scanned<'a> {
    parser: &'a Parser,
    pub line: &'a str,
    words: Vec<Spelled<'a>>,
    pub(super) tokens: Vec<Token<'a>>,
    /// The same words as an inquiry groups them, if the grammar has one.
    questions: Vec<Token<'a>>,
}

impl Parser {
    pub fn scan<'a>(&'a self, line: &'a str) -> Scanned<'a> {
        let words = scan::words(line, &self.lexicon);
        let tokens = |scope| scan::repaired(scan::tokens(line, &words, scope));
        let questions = self.grammar.inquiry.map(|_| tokens(Scope::Questions));
        let tokens = tokens(Scope::Orders);
        Scanned { parser: self, line, words, tokens, questions: questions.unwrap_or_default() }
    }
}

impl Scanned<'_> {
    /// All that it asks for, in order. A noun alone goes with `awaited`, if it can.
    pub fn intents(&self, awaited: Option<&Verb>) -> Vec<Intent> {
        let (grammar, orthography) = (&self.parser.grammar, &self.parser.lexicon.orthography);
        let reader = Reader { grammar, orthography, line: self.line, awaited };
        clauses::read(&self.tokens, &self.questions, &reader)
    }

    /// The same, less what is only said in passing.
    pub fn read(&self, context: Context) -> Vec<Intent> {
        if let Some(order) = context.takes_canonical.then(|| self.canonical()).flatten() {
            return vec![Intent::Order(order)];
        }
        let mut intents = self.intents(context.awaited.as_ref());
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
                && self.parser.fits(&order.verb, noun)
            {
                order.target = Target::noun(noun);
            }
        }
        intents.dedup_by(|later, earlier| restates(later, earlier));
        intents
    }

    /// The line as a canonical command, if it is a whole one.
    pub fn canonical(&self) -> Option<Order> {
        let (line, grammar) = (self.line, &self.parser.grammar);
        let (id, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
        let verb = *grammar.verb(id)?;
        if verb.takes_text() {
            let text = (!rest.is_empty()).then(|| Term::Text(rest.trim().to_owned()));
            let is_plain = !rest.trim().contains(' ') && !rest.contains(QUOTES);
            return is_plain.then(|| Order::new(verb, Target::Terms(text.into_iter().collect())));
        }
        let terms = Command::from(line).terms;
        let fits = |term: &Term| match term {
            Term::Noun(id) if id == Command::ALL => verb.takes_all,
            Term::Noun(id) => grammar.fits(&verb, id),
            _ => matches!(verb.object, Object::Terms(_)),
        };
        let is_whole = match terms.len() {
            0 => verb.stands_alone(),
            1 => true,
            _ => matches!(verb.object, Object::Terms(_)),
        };
        (is_whole && terms.iter().all(fits)).then(|| Order::new(verb, Target::Terms(terms)))
    }

    /// Whether it is just a word for this verb, whatever else that word can mean.
    pub fn is_just(&self, verb: &str) -> bool {
        self.tokens.len() == 1 && self.opens_with(verb)
    }

    pub fn opens_with(&self, verb: &str) -> bool {
        self.tokens.first().is_some_and(|token| is_word_for(token, verb))
    }

    /// Whether the verb stands where this language puts one: first, or else last.
    pub fn is_led_by(&self, verb: &str) -> bool {
        let last = self.tokens.last().filter(|_| self.parser.lexicon.orthography.has_verbs_last);
        self.opens_with(verb) || last.is_some_and(|token| is_word_for(token, verb))
    }

    pub fn mentions(&self, verb: &str) -> bool {
        self.tokens.iter().flat_map(Token::verbs).any(|own| own.id == verb)
    }

    /// Whether it is all verbs and nouns.
    pub fn is_terse(&self) -> bool {
        self.tokens.iter().all(|token| token.is_noun() || token.verbs().next().is_some())
    }

    /// How many of its words the game has no use for, though the parser may pass over them.
    pub fn count_unknown(&self) -> usize {
        let count =
            |all: &Vec<Token>| all.iter().filter(|it| it.is_unknown() && !it.is_guess()).count();
        [&self.tokens, &self.questions]
            .into_iter()
            .filter(|it| !it.is_empty())
            .map(count)
            .min()
            .unwrap_or(0)
    }

    /// Its numbers, one after another, if it has nothing else. Zeros in front are kept.
    pub fn digits(&self) -> Option<String> {
        let digits = |word: &str| match word.bytes().all(|byte| byte.is_ascii_digit()) {
            true => Some(word.to_owned()),
            false => Some(self.parser.scan(word).tokens.first()?.number?.to_string()),
        };
        let all: String = spoken(self.line).split(' ').map(digits).collect::<Option<_>>()?;
        (!all.is_empty()).then_some(all)
    }

    /// It as a yes or a no, if it is just that: "n" is otherwise north.
    pub fn yes_or_no(&self) -> Option<Order> {
        let answer =
            self.parser.grammar.verbs.iter().find(|it| it.is_answer() && self.is_just(it.id))?;
        (!self.line.contains('?')).then(|| Order::new(*answer, Target::Terms(Vec::new())))
    }

    /// "Oops kitchen": the `earlier` line, with that in place of the word that was not known.
    pub fn mend(&self, earlier: &str) -> Option<String> {
        let [oops, first, rest @ ..] = self.tokens.as_slice() else { return None };
        let is_new_order = !rest.is_empty() && self.tokens[1..].iter().any(Token::is_firm_verb);
        let old =
            (oops.is(Role::Oops) && !is_new_order).then(|| self.parser.scan(earlier).tokens)?;
        let wrong =
            old.iter().find(|t| !t.is_exact()).or_else(|| old.iter().find(|t| t.is_unknown()))?;
        let (before, after) = (&earlier[..wrong.span.start], &earlier[wrong.span.end..]);
        Some([before, &self.line[first.span.start..], after].concat())
    }

    /// It as an answer to "Which one?", if it is one.
    pub fn which(&self, verb: Verb, nouns: &[String]) -> Option<Order> {
        let Self { tokens, line, .. } = self;
        let names_another = |order: &Order| {
            order.target.first_noun().is_some_and(|noun| nouns.iter().all(|it| it != noun))
        };
        // Just "both", "all of them" or the like.
        let is_all = tokens.iter().any(|t| t.is(Role::All)) && tokens.iter().all(Token::is_slight);
        // One word of a name, as "master" and "the upstairs one" are.
        let is_fragment =
            tokens.iter().all(|t| t.is_slight() || !line[t.span.clone()].contains(' '));
        let target = match self.intents(Some(&verb)).as_slice() {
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
            _ => Target::noun(self.narrow(nouns)?),
        };
        Some(Order::new(verb, target))
    }

    /// The one noun that a fragment such as "the upstairs one" picks out.
    fn narrow<'n>(&self, nouns: &'n [String]) -> Option<&'n String> {
        let lexicon = &self.parser.lexicon;
        let telling = self.words.iter().filter(|word| !word.is(Role::Articles));
        let typed: Vec<_> = telling.flat_map(|word| &word.readings).map(|r| r.word).collect();
        let shared = |noun: &&String| {
            let lists = lexicon.lists.iter().filter(|list| list.sense.names(noun));
            let names: Vec<_> = lists.flat_map(|list| lexicon.phrases(list)).collect();
            typed.iter().filter(|word| names.iter().any(|name| name.head.contains(word))).count()
        };
        let best = nouns.iter().max_set_by_key(shared);
        best.into_iter().exactly_one().ok().filter(|noun| shared(noun) > 0)
    }
}

fn is_word_for(token: &Token, verb: &str) -> bool {
    token.is_exact() && token.verbs().any(|own| own.id == verb)
}

/// "Sorry, what?" asks for one repeat, and "I need that umbrella, pick it up" for one thing.
fn restates(later: &Intent, earlier: &Intent) -> bool {
    let (Intent::Order(again), Intent::Order(first)) = (later, earlier) else { return false };
    let is_same_thing =
        again.target == Target::It && matches!(again.verb.object, Object::AtHand(_));
    again.verb.id == first.verb.id
        && (is_same_thing
            || matches!(again.verb.manner, Manner::SaidOnce | Manner::Explains)
            || again.verb.is_answer())
}
