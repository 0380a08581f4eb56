//! What the vocabulary can tell a speech recognizer.

use super::Parser;
use super::lexicon::{Lexicon, Word};
use super::scan::{self, Token};

impl Parser {
    /// Whether every word is known. The last may be only the start of one.
    pub fn knows_start(&self, start: &str) -> bool {
        let mut words = self.lexicon.split(start);
        let unfinished = words.pop_if(|last| last.span.end == start.len());
        let is_begun =
            |word: &Word| self.lexicons().any(|lexicon| lexicon.has_word_starting(&word.folded));
        words.iter().all(|word| self.knows(word))
            && unfinished.is_none_or(|word| is_begun(&word) || self.knows(&word))
    }

    /// How many of its words the game has no use for, though the parser may pass over them.
    pub fn count_unknown(&self, line: &str) -> usize {
        let is_useless = |token: &&Token| token.is_unknown() && !token.is_guess();
        let unknown = |lexicon| scan::tokens(line, lexicon).iter().filter(is_useless).count();
        self.lexicons().map(unknown).min().unwrap_or_default()
    }

    pub fn number_in_words(&self, number: u32) -> Option<String> {
        self.lexicon.plainest(|sense| sense.number() == Some(number))
    }

    fn knows(&self, word: &Word) -> bool {
        word.folded.parse::<u32>().is_ok()
            || self.lexicons().any(|lexicon| lexicon.find(&word.folded).is_some())
    }

    fn lexicons(&self) -> impl Iterator<Item = &Lexicon> {
        [&self.lexicon].into_iter().chain(self.inquirer.as_ref().map(|it| &it.lexicon))
    }
}
