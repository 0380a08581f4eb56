//! Canonical commands as input, for programs that drive the game.

use super::{Order, Target};
use crate::engine::{Command, Grammar, Object, Term};

pub fn read(line: &str, grammar: &Grammar) -> Option<Order> {
    let (id, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
    let verb = *grammar.verb(id)?;
    if verb.takes_text() {
        let text = (!rest.is_empty()).then(|| Term::Text(rest.trim().to_owned()));
        let is_plain = !rest.trim().contains(' ');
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
