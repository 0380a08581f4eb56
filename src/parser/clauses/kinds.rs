//! What kind of thing each clause is. Only an order or a request is carried out.
//!
//! A clause's own words give it a kind, which then spreads along its sentence: in "if he comes,
//! hide and wait", all three clauses are a supposition.

use super::boundaries::Link;
use super::said::Said;
use crate::engine::Manner;
use crate::parser::intent::{Failure, Intent, Mood, Order};
use crate::parser::lexicon::{Pause, Role};
use crate::parser::reading::Reader;
use crate::parser::scan::{Form, Token};

/// The reply to whoever gives orders to the dog.
const TO_LISTENER: &str = "trick";

/// Where a clause has signs of two, the later one holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Order,
    Request,
    Permission,
    Remark,
    Question,
    Supposition,
}

/// Sets the mood of every act in a sentence.
pub fn judge(sentence: &mut [Said], reader: &Reader) {
    let mut kinds: Vec<Kind> = sentence.iter().map(own_kind).collect();
    address_listener(sentence, kinds.iter().all(|kind| *kind <= Kind::Request), reader);
    spread(sentence, &mut kinds);
    let is_bystander = |token: &Token| token.is(Role::Bystanders);
    if sentence.iter().any(|said| said.is_only(is_bystander) || is_bystander(&said.tokens[0])) {
        kinds.fill(Kind::Remark);
    }
    let has_order = sentence.iter().any(|said| said.reading.order().is_some());
    for (said, kind) in sentence.iter_mut().zip(&kinds) {
        let mood = match kind {
            Kind::Order | Kind::Request => continue,
            Kind::Permission => Mood::Permission,
            Kind::Remark => Mood::Remark,
            Kind::Question | Kind::Supposition => Mood::Question,
        };
        if mood == Mood::Question && !has_order {
            find_topic(said, reader);
        }
        for intent in &mut said.reading.intents {
            match intent {
                Intent::Order(order) if order.verb.acts() => order.mood = mood,
                Intent::Number(_) if mood == Mood::Remark => {
                    *intent = Intent::Failure(Failure::Empty)
                }
                Intent::Number(number) => *intent = Intent::AboutNumber(*number),
                _ => {}
            }
        }
    }
}

fn own_kind(said: &Said) -> Kind {
    let (tokens, verb_at) = (said.tokens, said.reading.verb_at);
    // "Help with throwing" throws nothing, but "help me search" is an order.
    let leads_to_topic = |token: &Token| token.is_preposition() || token.is(Role::Articles);
    if let [first, between @ .., _] = tokens
        && first.verbs().any(|verb| verb.manner == Manner::Explains)
        && verb_at == Some(tokens.len() - 1)
        && between.iter().all(leads_to_topic)
    {
        return Kind::Question;
    }
    let (mut kind, mut is_opening) = (Kind::Order, true);
    for (at, token) in tokens.iter().enumerate() {
        let leads = verb_at.is_none_or(|verb| at < verb);
        let is_asking = token.is(Role::Questions) && (at == 0 || is_opening && token.is_remark());
        let ends_idly = at + 1 == tokens.len() && token.is(Role::Filler);
        let opens_reason = at == 0 && token.is(Role::Explanations) && !token.is(Role::Filler);
        kind = kind.max(match token {
            _ if Some(at) == verb_at && token.form == Form::Past => Kind::Remark,
            // "Is the shoe here?" is listed as a way to search.
            _ if Some(at) == verb_at && token.opens_as_question => Kind::Question,
            _ if token.opens_explanation() && verb_at.is_some_and(|verb| at > verb) => break,
            _ if Some(at) == verb_at || token.is_spent => Kind::Order,
            _ if token.is(Role::Suppositions) && !ends_idly => Kind::Supposition,
            _ if token.is(Role::Permission) => Kind::Permission,
            _ if token.is(Role::Requests) => Kind::Request,
            _ if leads && (is_asking || token.opens_as_question && token.is_firm_verb()) => {
                Kind::Question
            }
            _ if token.is_remark() || opens_reason => Kind::Remark,
            _ => Kind::Order,
        });
        is_opening &= token.is_slight() && !token.is_any(&[Role::Articles, Role::It]);
    }
    kind
}

fn spread(sentence: &[Said], kinds: &mut [Kind]) {
    // A last clause with no act of its own is about what came before: "go east, is that safe?"
    let last = sentence.len() - 1;
    let is_request = kinds.iter().any(|kind| matches!(kind, Kind::Request | Kind::Permission));
    let is_marked = sentence.iter().any(|said| said.has_question_mark) && !is_request;
    let is_tag = sentence[last].act().is_none() && sentence[last].link == Link::Comma;
    let backward = match kinds[last] {
        Kind::Supposition if is_tag => Kind::Supposition,
        Kind::Question if is_tag && (is_marked || !sentence[last].is_query()) => Kind::Question,
        Kind::Order | Kind::Remark if is_marked && (is_tag || !sentence[last].is_query()) => {
            Kind::Question
        }
        _ => Kind::Order,
    };
    let mut carried = backward;
    for (at, said) in sentence.iter().enumerate() {
        // "Yes, where am I?" still answers.
        let is_answer = at < last
            && said.reading.order().is_some_and(|it| it.verb.is_answer())
            && carried == backward;
        let kind = if is_answer { kinds[at] } else { kinds[at].max(carried) };
        kinds[at] = kind;
        let Some(next) = sentence.get(at + 1) else { break };
        // "Es wäre dumm, nach Osten zu gehen".
        let completes =
            next.reading.verb_at.is_some_and(|at| at > 1 && at + 1 == next.tokens.len());
        let goes_on = match kind {
            Kind::Remark => completes || said.act().is_some() && next.link != Link::Comma,
            _ if next.tokens[0].is(Role::Farewells) && next.tokens[0].pause != Pause::None => false,
            // "What is the difference between hiding and waiting?"
            Kind::Question if said.is_explaining() => next.link != Link::Then,
            Kind::Question => !said.is_query() || next.link == Link::Comma,
            _ => true,
        };
        carried = if goes_on { kind.max(backward) } else { backward };
    }
}

/// "Is the basement safe?" asks about what is usually done with the basement.
fn find_topic(said: &mut Said, reader: &Reader) {
    if said.reading.failure() == Some(&Failure::Negated) {
        said.reading = reader.read_past_negation(said.tokens);
    }
    if let Some(Failure::NoVerb { instead, .. }) = said.reading.failure()
        && said.tokens.iter().filter(|token| token.is_unknown()).count() <= 1
        && let Some(verb) = reader.grammar.verb(&instead.verb).filter(|verb| !verb.is_weighty())
    {
        said.reading.intents = vec![Intent::Order(Order::exactly(*verb, instead.clone()))];
    }
}

/// "Kahlua, fetch the shoe" asks nothing of the player's own hands.
fn address_listener(sentence: &mut [Said], is_order: bool, reader: &Reader) {
    let listeners = &reader.grammar.listeners;
    let is_name = |token: &Token| {
        token.is_firm_noun() && token.nouns().any(|(noun, _)| listeners.contains(&noun.kind))
    };
    let calls = |said: &Said| said.tokens.iter().find(|t| !t.is(Role::Filler)).is_some_and(is_name);
    let is_call = |said: &Said| calls(said) && said.is_only(is_name);
    let is_players_own = |said: &Said| {
        said.reading.order().is_some_and(|Order { verb, .. }| {
            !verb.acts() || verb.is_weighty() || listeners.iter().any(|kind| verb.goes_with(*kind))
        })
    };
    let is_quip = |said: &Said| matches!(said.reading.intents[..], [Intent::Quip(_)]);
    let is_called = match &*sentence {
        [first, next, ..] if is_call(first) => next.link == Link::Comma,
        [.., _, last] if is_call(last) => last.link == Link::Comma,
        [first, ..] => calls(first) && !is_call(first) && !is_quip(first),
        [] => false,
    };
    if !is_called {
        return;
    }
    let is_for_listener = |said: &Said| !is_players_own(said) && !said.is_slight();
    let is_told = is_order && sentence.iter().any(is_for_listener);
    // "Kahlua, please" is a call to be petted, but "thanks, Kahlua" is only thanks.
    let is_idle = |said: &Said| said.is_slight() && !is_quip(said);
    let is_alone = sentence.iter().all(|said| is_call(said) || is_idle(said));
    for said in sentence.iter_mut().filter(|said| is_told || !is_alone && is_call(said)) {
        said.reading.intents.clear();
    }
    if is_told {
        sentence[0].reading.intents.push(Intent::Quip(TO_LISTENER.to_owned()));
    }
}
