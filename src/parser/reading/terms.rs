//! Fitting a verb that takes a run of nouns and numbers: "move 2 north 1 east", "set rate 70".

use super::fit::{Fit, Grade, Placed};
use super::mentions::Mention;
use crate::engine::{Direction, Stakes, Term};
use crate::parser::intent::Target;
use crate::parser::lexicon::{Pause, Role, Trust};
use crate::parser::scan::Token;

impl<'a> Placed<'_, 'a> {
    pub fn with_terms(&self, named: &[Mention<'a>]) -> Fit<'a> {
        let is_clean = self.others().all(|(_, token)| !token.is_unknown());
        let is_firm =
            |m: &Mention| m.meaning.trust == Trust::Exact && !self.tokens[m.at].is_slight();
        let has_firm = named.iter().any(is_firm);
        let is_used = |m: &&Mention| match m.meaning.trust {
            Trust::Doubtful => !has_firm,
            _ if self.is_figure_of_speech(m.at) || m.after == Some(Role::Except) => false,
            _ => has_firm || is_clean || !self.tokens[m.at].is_slight(),
        };
        let mut used = named.iter().filter(is_used).peekable();
        let mut fit = Fit::new(Grade::Supported, Vec::new());
        let (mut terms, mut settings) = (self.implied_terms(), Vec::new());
        for (at, token) in self.others() {
            // "One" is often filler, but not in "up one".
            let mut beside = self.tokens[at.saturating_sub(1)..].iter().take(3);
            let is_count = !token.is_slight()
                || token.is(Role::Articles)
                || !token.is_preposition() && beside.any(Token::is_direction)
                || token.number == Some(1) && self.verb.takes(Direction::KIND) && !named.is_empty();
            if let Some(mention) = used.next_if(|mention| mention.at == at) {
                if self.verb.stakes == Stakes::Lasting
                    && mention.nouns[0].kind == self.verb.kinds()[0]
                {
                    settings.push(terms.len());
                }
                terms.push(Term::Noun(mention.nouns[0].id.clone()));
                fit.used.push(mention.meaning);
            } else if let Some(number) = token.number.filter(|_| is_count) {
                terms.push(Term::Number(number));
            } else if used.peek().is_some_and(|next| next.at == at + 1) {
                terms.extend(token.guessed_number().map(Term::Number));
            }
        }
        fit.explained = terms.len();
        // "On my turn" turns nothing on.
        if !has_firm && self.at.is_some() && self.implied().is_none() && self.verb.takes_no_turn() {
            fit.grade = Grade::Loose;
        }
        if fit.used.is_empty() {
            let unknown =
                || self.others().find(|(_, token)| token.is_unknown()).map(|(at, _)| at..at + 1);
            let stray = self.stray(&[]).or_else(|| unknown().filter(|_| terms.is_empty()));
            fit.stray = stray.filter(|_| self.implied().is_none());
            fit.grade = match (&fit.stray, terms.is_empty()) {
                (Some(_), _) => Grade::Misfit,
                (None, true) => Grade::Aimless,
                (None, false) => Grade::Alone,
            };
        }
        fit.targets =
            if terms.is_empty() { vec![Target::Unnamed] } else { split(terms, &settings) };
        fit
    }

    /// "Right" and "up" are no directions in "right go north" and "go up north".
    fn is_figure_of_speech(&self, at: usize) -> bool {
        let is_way =
            |next: &Token| next.is_direction() && !next.is_slight() && next.pause == Pause::None;
        let is_counted = at > 0 && self.tokens[at - 1].count().is_some();
        let leads_in = self.at.is_some_and(|verb| at < verb && verb + 1 < self.tokens.len());
        self.tokens[at].is_slight()
            && self.tokens[at].is_direction()
            && !is_counted
            && (leads_in || self.tokens.get(at + 1).is_some_and(is_way))
    }
}

/// One order for each setting, given their places. One with no value of its own shares the others':
/// "speech and sound off".
fn split(terms: Vec<Term>, settings: &[usize]) -> Vec<Target> {
    if settings.len() < 2 {
        return vec![Target::Terms(terms)];
    }
    let ends = settings[1..].iter().copied().chain([terms.len()]);
    let parts: Vec<&[Term]> =
        settings.iter().zip(ends).map(|(&start, end)| &terms[start..end]).collect();
    let shared = if settings[0] > 0 { &terms[..settings[0]] } else { &parts[parts.len() - 1][1..] };
    let with_value = |part: &&[Term]| [*part, if part.len() == 1 { shared } else { &[] }].concat();
    parts.iter().map(with_value).map(Target::Terms).collect()
}
