//! Playing by single keys: direction keys aim a move, Enter makes it, and letters are commands.

use super::grammar::Common;
use super::settings::Word;
use super::{Flow, Session};
use crate::engine::{Aim, Command, Direction, Key, Line};

impl Session {
    /// The session's own questions are answered by typing.
    pub fn wants_keys(&self) -> bool {
        self.aim.is_some() && self.question.is_none()
    }

    pub(super) fn switch_direct_keys(&mut self, wanted: Option<Word>) -> Flow {
        let game = self.unfinished().map(|round| round.game).filter(|game| game.has_direct_keys);
        match game {
            _ if wanted == Some(Word::Off) || wanted.is_none() && self.aim.is_some() => {
                self.aim = None;
                self.confirm(Line::new("keys-off"))
            }
            None => self.refuse(Line::new("keys-not-here")),
            Some(_) if !self.settings.surroundings.is_terminal => {
                self.refuse(Line::new("keys-need-terminal"))
            }
            Some(game) => {
                self.aim = Some(Vec::new());
                self.say(game.line("keys"));
                self.confirm(Line::new("keys-on"))
            }
        }
    }

    pub(super) fn press(&mut self, key: Key) {
        let mut steps = self.aim.as_mut().map(std::mem::take).unwrap_or_default();
        match key {
            Key::Direction(direction) => self.aim_at(steps, Some(direction)),
            Key::Backspace if steps.len() > 1 => {
                steps.pop();
                self.aim_at(steps, None);
            }
            Key::Escape if steps.is_empty() => _ = self.switch_direct_keys(Some(Word::Off)),
            Key::Backspace | Key::Escape => self.say(Line::new("keys-aim-cleared")),
            Key::Enter | Key::Centre => {
                let aimed = self.round.as_ref().filter(|_| !steps.is_empty());
                let command = match aimed.and_then(|round| round.play.aim(&steps)) {
                    Some(Aim::At(command, _)) => command,
                    _ => Command::new(Common::Wait.id()),
                };
                self.accept(&command);
            }
            Key::Letter(letter) => self.press_letter(letter),
        }
    }

    fn aim_at(&mut self, mut steps: Vec<Direction>, further: Option<Direction>) {
        steps.extend(further);
        match self.round.as_ref().and_then(|round| round.play.aim(&steps)) {
            Some(Aim::At(_, line)) => self.say(line),
            Some(Aim::Blocked(line)) => {
                steps.pop();
                self.refuse(line);
            }
            None => steps.clear(),
        }
        self.aim = Some(steps);
    }

    fn press_letter(&mut self, letter: char) {
        let Some(game) = self.round.as_ref().map(|round| round.game) else { return };
        let typed = letter.to_string();
        if let Some(answer) = self.read_answer(&typed) {
            return self.follow(answer);
        }
        let layers = self.language.vocabulary(&[game.id]);
        let keys = layers.iter().flat_map(|layer| layer.list("keys"));
        let command = keys.filter_map(|key| key.split_once(' ')).find(|(key, _)| *key == typed);
        match command {
            Some((_, command)) => _ = self.accept(&command.into()),
            None if letter == '?' => _ = self.switch_direct_keys(Some(Word::On)),
            None => _ = self.refuse(Line::new("keys-unknown")),
        }
    }
}
