//! Replies to lines that ask for nothing that the game has. They cost nothing.

use super::grammar::Common;
use super::{Flow, Session};
use crate::engine::{Command, Line, fold};
use crate::language::Register;
use crate::parser::Failure;

/// How much of what was typed is said back.
const LONGEST_QUOTE: usize = 40;
/// Shorter words of a description are seldom things.
const SHORTEST_SCENERY: usize = 4;

impl Session {
    /// Says which part was not understood, and offers the nearest thing that works.
    pub(super) fn explain(&mut self, failure: Failure) -> Flow {
        let parser = self.parser();
        let instead = |command: &Command| Line::new("try").with("command", parser.spell(command));
        let unknown = |words: &str| Line::new("unknown-word").with("words", quote(words));
        match failure {
            Failure::Negated => return self.confirm(Line::new("negated")),
            Failure::Empty => self.say(Line::new("not-understood")),
            Failure::Unknown { words } | Failure::Misfit { words, instead: None, .. }
                if self.is_scenery(&words) =>
            {
                self.say(Line::new("scenery"));
                return Flow::Stop;
            }
            Failure::Unknown { words } => self.say(unknown(&words)),
            Failure::NoVerb { words, instead: command } => {
                self.say(words.map_or(Line::new("remark"), |words| unknown(&words)));
                return self.refuse(instead(&command));
            }
            Failure::Misfit { verb, verb_words, words, instead: command } => {
                let line = if command.is_some() { "wrong-object" } else { "unknown-object" };
                // "Play cheese", in the middle of another game.
                let menu = (verb.id == Common::Play.id()).then(|| Command::new(Common::Menu.id()));
                let command = menu.or(command);
                self.refuse(Line::new(line).with("verb", verb_words).with("words", quote(&words)));
                match command {
                    Some(command) => self.say(instead(&command)),
                    None => self.offer_choices_for(&verb),
                }
                return Flow::Stop;
            }
        }
        self.refuse(Line::new("try-options"))
    }

    pub(super) fn quip(&mut self, id: &str) -> Flow {
        let own = self.round.as_ref().map(|round| round.game.line(&format!("quip-{id}")));
        let common = Line::new(format!("quip-{id}"));
        let line = own.into_iter().chain([common]).find(|line| self.language.has(&line.id));
        let line = line.unwrap_or(Line::new("not-understood"));
        // Said through the round, so that its wordings take turns.
        if self.narrate(|_, out| out.say(line.clone())).is_none() {
            self.say(line);
        }
        Flow::Next
    }

    pub(super) fn examine_unknown(&mut self, words: &str) -> Flow {
        self.confirm(match self.is_scenery(words) {
            true => Line::new("scenery"),
            false => Line::new("not-here").with("words", quote(words)),
        })
    }

    /// Whether the description of the place names it.
    fn is_scenery(&self, words: &str) -> bool {
        let Some(round) = &self.round else { return false };
        let scene = round.scene();
        let texts = scene.lines.iter().map(|line| self.language.render(line, Register::default()));
        let description = fold(&texts.map(|rendered| rendered.text + " ").collect::<String>());
        let described = || description.split(|c: char| !c.is_alphanumeric());
        let is_plural_of = |long: &str, short: &str| {
            long.strip_prefix(short).is_some_and(|ending| ending.len() <= 2)
        };
        fold(words).split_whitespace().filter(|word| word.len() >= SHORTEST_SCENERY).any(|word| {
            described()
                .filter(|known| known.len() >= SHORTEST_SCENERY)
                .any(|known| is_plural_of(known, word) || is_plural_of(word, known))
        })
    }
}

pub fn quote(words: &str) -> String {
    words.chars().take(LONGEST_QUOTE).collect()
}
