//! Canonical commands as input, for programs that drive the game.

use super::{Order, Parser, Target};
use crate::engine::{Command, Object, Term};

impl Parser {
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
}
