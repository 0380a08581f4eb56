//! Orders that keep the player's own words, such as a save's name.

use super::boundaries::REACH;
use crate::engine::{Object, Stakes, Term, Verb};
use crate::parser::intent::{Doubt, Order, Target};
use crate::parser::lexicon::{Pause, Role, Sense, Trust};
use crate::parser::scan::Token;

pub const QUOTES: [char; 9] = ['"', '“', '”', '„', '«', '»', '‘', '’', '‚'];

pub struct FreeText {
    pub order: Order,
    pub verb_at: usize,
    /// In tokens.
    pub length: usize,
    /// Whether its verb's word is another verb too.
    pub has_other_sense: bool,
}

/// "Please" or "thanks", as opposed to filler such as "first", which could be a name.
fn is_courtesy(word: &Token) -> bool {
    let is_reply = |sense: &Sense| match sense {
        Sense::Verb(verb, _) => verb.stakes == Stakes::Passing,
        other => matches!(other, Sense::Quip(_)),
    };
    word.is(Role::Filler) && word.senses(Trust::Doubtful).any(is_reply)
}

/// "Load the dishwasher" and "save money on gas" are more likely talk than names. But "before the
/// basement" is a name.
fn is_talk(words: &[Token], verb: &Verb) -> bool {
    let Some(first) = words.first() else { return false };
    let is_sentence = words.iter().any(|word| word.is_preposition() || word.is_remark())
        || words.iter().any(|word| word.is(Role::Articles)) && words.iter().any(Token::is_unknown);
    first.is(Role::Articles) && verb.stakes == Stakes::Costly
        || words.len() > 2 && is_sentence && !first.is_preposition()
}

/// The order that these tokens open with, if it is such a one.
pub fn with_text(tokens: &[Token], line: &str) -> Option<FreeText> {
    let is_lead_in =
        |t: &&Token| t.is_slight() && !t.is_any(&[Role::Negation, Role::Remark, Role::Articles]);
    let at = tokens.iter().take(REACH).take_while(is_lead_in).count();
    let mut verbs = tokens.get(at)?.senses(Trust::Exact).filter_map(Sense::verb);
    let verb = *verbs.find(|verb| verb.takes_text())?;
    let rest = &tokens[at + 1..];
    // "Voice" opens a name, but in "voice off" and "voice too loud" it is only a noun.
    let telling = rest.iter().find(|word| !word.is_slight() || word.is_remark());
    let is_name = telling.is_some_and(|word| !word.is_firm_verb() && !word.is_remark());
    if verb.object == Object::Rest && tokens[at].is_noun() && !is_name {
        return None;
    }
    let starts_order = |at: &usize| {
        let is_link = rest[*at].is_any(&[Role::And, Role::Then]);
        let next = rest[*at..].iter().take(REACH).find(|t| !t.is_any(&[Role::And, Role::Then]));
        (is_link || rest[*at].pause != Pause::None)
            && next.is_some_and(|next| next.is_firm_verb() && !next.is_unknown())
    };
    let length = (0..rest.len()).find(starts_order).filter(|_| verb.object == Object::Text);
    let words = &rest[..length.unwrap_or(rest.len())];
    let end = length.map_or(line.len(), |length| rest[length].span.start);
    let text = line.get(tokens[at].span.end..end).unwrap_or_default();
    let text =
        text.trim_start_matches([' ', ':', ',']).trim_end_matches([' ', '.', ',', ';', '!', '?']);
    let text = text.trim_matches(QUOTES).trim();
    let is_small_talk = !words.is_empty() && words.iter().all(is_courtesy);
    let terms = (!text.is_empty() && !is_small_talk).then(|| Term::Text(text.to_owned()));
    let mut order = Order::new(verb, Target::Terms(Vec::from_iter(terms)));
    let is_named = line[tokens[at].span.end..].trim_start().starts_with(QUOTES);
    let may_be_talk = verb.acts() && verb.object == Object::Text && !is_named && !is_small_talk;
    order.doubts.extend((may_be_talk && is_talk(words, &verb)).then_some(Doubt::Talk));
    let has_other_sense = tokens[at].verbs().any(|other| other.id != verb.id)
        || tokens[at].is_noun() && rest.iter().any(Token::is_noun);
    Some(FreeText { order, verb_at: at, length: at + 1 + words.len(), has_other_sense })
}
