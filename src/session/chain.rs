//! From a typed line to its commands, one after another, until one is refused or raises an alarm.

use std::collections::VecDeque;

use super::grammar::Common;
use super::objects::Resolved;
use super::question::{Deed, Question};
use super::{Flow, Session};
use crate::engine::{Arg, Command, Line, Tone};
use crate::parser::{Context, Failure, Intent, Order};

/// The most commands in one line.
pub const LONGEST_CHAIN: usize = 30;

pub type Chain = VecDeque<Intent>;

impl Session {
    pub(super) fn hear(&mut self, typed: &str) {
        let line: String = typed.chars().filter_map(printable).collect();
        let line = self.settings.expand_alias(line.trim());
        let chain = match self.read_answer(&line) {
            _ if line.is_empty() => return self.press_enter(),
            Some(chain) => chain,
            None => self.read(&line),
        };
        if chain.len() > LONGEST_CHAIN {
            self.refuse(Line::new("chain-too-long").with("most", LONGEST_CHAIN));
            return;
        }
        self.mention_anew(&chain);
        self.follow(chain);
        if self.out.lines.is_empty() {
            self.explain(Failure::Empty);
        }
    }

    fn read(&self, line: &str) -> Chain {
        let context = Context {
            awaits_yes_or_no: self.awaits_yes_or_no(),
            awaited: match self.question {
                Some(Question::What(verb)) => Some(verb),
                _ => None,
            },
            takes_canonical: self.settings.surroundings.takes_canonical,
        };
        self.parser().read(line, context).into()
    }

    pub(super) fn follow(&mut self, mut chain: Chain) {
        let mut owes_prompt = false;
        while let Some(intent) = chain.pop_front() {
            owes_prompt |= self.drop_prompts();
            let flow = match intent {
                Intent::Order(order) => self.obey(order, &mut chain),
                Intent::Number(number) => self.choose(number),
                Intent::Quip(id) => self.quip(&id),
                Intent::Failure(failure) => self.explain(failure),
                Intent::Aside(noun) => {
                    self.mentioned = vec![noun];
                    Flow::Next
                }
            };
            if flow == Flow::Stop || self.is_leaving() {
                self.abandon(chain);
                break;
            }
        }
        if owes_prompt
            && !self.is_leaving()
            && self.out.lines.iter().all(|line| line.tone != Tone::Prompt)
        {
            self.remind_of_choices();
        }
    }

    fn obey(&mut self, order: Order, rest: &mut Chain) -> Flow {
        let commands = match self.resolve(&order) {
            Resolved::Commands(commands) => commands,
            Resolved::Which(nouns) => {
                return self.ask_which(order.verb, nouns, std::mem::take(rest));
            }
            Resolved::What => return self.ask_what(order.verb),
            Resolved::NothingLeft => return self.refuse(Line::new("nothing-left")),
        };
        if let [command] = commands.as_slice()
            && order.doubtful
            && command.verb == Common::Load.id()
            && command.text().is_some()
        {
            // The saves themselves settle whether the words are a name.
            return if self.names_a_save(command) {
                self.accept(command)
            } else {
                self.perform(command)
            };
        }
        // "Easy!" in the middle of a round is more likely a boast than a change of mode.
        let is_rash = order.verb.id == Common::Play.id() && order.is_bare && self.has_progress();
        if is_rash || order.doubtful {
            let spelled = commands.iter().map(|command| self.parser().spell(command));
            let question = Line::new("did-you-mean").with("command", Arg::commas(spelled));
            let mut chain = std::mem::take(rest);
            chain.push_front(Intent::Order(Order::new(order.verb, order.target)));
            return self.ask(question, Deed::Follow(chain));
        }
        if !order.corrections.is_empty() {
            self.say(Line::new("corrected").with("words", Arg::and(order.corrections)));
        }
        let mut commands = commands.into_iter();
        let first = commands.next();
        for later in commands.rev() {
            rest.push_front(Intent::Order(Order::exactly(order.verb, later)));
        }
        first.map_or(Flow::Next, |command| self.accept(&command))
    }

    /// Carries out a command that the player gave.
    pub(super) fn accept(&mut self, command: &Command) -> Flow {
        self.note(command);
        self.perform(command)
    }

    fn note(&mut self, command: &Command) {
        self.mention(command);
        self.understood.push(match &self.round {
            Some(round) => round.play.canonical(command.clone()),
            None => command.clone(),
        });
    }

    /// What is left of a chain was still understood.
    fn abandon(&mut self, rest: Chain) {
        let before = self.understood.len();
        for intent in &rest {
            if let Intent::Order(order) = intent
                && !order.doubtful
                && let Resolved::Commands(commands) = self.resolve(order)
            {
                commands.iter().for_each(|command| self.note(command));
            }
        }
        let has_more = self.understood.len() > before
            || rest.iter().any(|intent| matches!(intent, Intent::Number(_)));
        if before == 0 {
            self.understood.clear();
        }
        if has_more && self.unfinished().is_some() && !self.is_leaving() {
            self.say_before_prompts(Line::new("chain-stopped"));
        }
    }
}

/// What is typed may be said back, so it must hold nothing that a terminal would obey.
fn printable(character: char) -> Option<char> {
    match character {
        '\u{ad}' | '\u{200b}' | '\u{feff}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            None
        }
        _ if character.is_control() || character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}
