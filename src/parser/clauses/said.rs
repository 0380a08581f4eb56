//! One clause, with its reading.

use super::boundaries::Link;
use crate::engine::Manner;
use crate::parser::intent::Order;
use crate::parser::reading::Reading;
use crate::parser::scan::Token;

pub struct Said<'t, 'a> {
    pub tokens: &'t [Token<'a>],
    /// What joins it to the clause before.
    pub link: Link,
    pub has_question_mark: bool,
    pub reading: Reading,
}

impl Said<'_, '_> {
    /// Its order, if that would change anything.
    pub fn act(&self) -> Option<&Order> {
        self.reading.order().filter(|order| order.verb.acts())
    }

    /// Whether the game can answer it as it stands: "where am I?"
    pub fn is_query(&self) -> bool {
        self.reading.order().is_some_and(|order| !order.verb.acts())
    }

    pub fn is_explaining(&self) -> bool {
        self.reading.order().is_some_and(|order| order.verb.manner == Manner::Explains)
    }

    pub fn is_slight(&self) -> bool {
        self.tokens.iter().all(Token::is_slight)
    }

    /// Whether there is such a word, with nothing but small words around it.
    pub fn is_only(&self, is_wanted: impl Fn(&Token) -> bool) -> bool {
        self.tokens.iter().any(&is_wanted)
            && self.tokens.iter().all(|t| is_wanted(t) || t.is_slight())
    }
}
