//! Who deals with a command: the game first, and then the session.

use super::grammar::Common;
use super::question::{Deed, Question};
use super::settings::Setting;
use super::{Flow, Session};
use crate::engine::{Command, Direction, Line, Narration, Nudge, Sound, Step, Topic};
use crate::games::{self, Play};

impl Session {
    pub(super) fn perform(&mut self, command: &Command) -> Flow {
        let common: Option<Common> = command.verb.parse().ok();
        match (common, &self.question) {
            (Some(Common::Yes), _) | (Some(Common::Next), Some(Question::Tour(_))) => {
                return self.answer(true);
            }
            (Some(Common::Quit), Some(Question::YesOrNo(Deed::Quit))) => return self.answer(true),
            (Some(Common::No), _)
            | (Some(Common::Hush | Common::Quit), Some(Question::Tour(_))) => {
                return self.answer(false);
            }
            (Some(Common::Play), Some(Question::YesOrNo(Deed::Resume(_))))
                if command.terms.is_empty() =>
            {
                return self.answer(false);
            }
            (Some(Common::Next), Some(Question::YesOrNo(Deed::Resume(_)))) => {
                return self.answer(true);
            }
            _ if common.is_some_and(Common::is_aside) => {}
            _ => self.drop_questions(),
        }
        let is_action = self.round.as_ref().is_some_and(|round| round.play.is_action(command));
        let flow = match common {
            _ if is_action => self.act(command),
            _ if self.narrate(|play, out| play.answer(command, out)) == Some(true) => Flow::Next,
            Some(common) => self.perform_common(common, command),
            None => self.refuse(Line::new("not-understood")),
        };
        if !is_action {
            self.advance_lesson(command);
        }
        // "Again" after "faster" or "undo" means that, not the last thing done in the game.
        use Common::{
            Again, Faster, Higher, Hint, Louder, Lower, Quieter, Review, Slower, Undo, Voice,
        };
        match common {
            Some(Again) => {}
            Some(
                Faster | Slower | Louder | Quieter | Higher | Lower | Voice | Undo | Hint | Review,
            ) => {
                self.recall.repeatable = Some(command.clone());
            }
            _ => self.recall.repeatable = None,
        }
        flow
    }

    /// Lets the round speak, if there is one.
    pub(super) fn narrate<T>(
        &mut self,
        tell: impl FnOnce(&mut dyn Play, &mut Narration) -> T,
    ) -> Option<T> {
        let round = self.round.as_mut()?;
        let mut told = Narration::default();
        let result = tell(&mut *round.play, &mut told);
        round.vary(&mut told.lines);
        round.notes.offer = told.offer.or(round.notes.offer.take());
        self.out.lines.append(&mut told.lines);
        self.out.cues.append(&mut told.cues);
        self.out.drawing = told.drawing.or(self.out.drawing.take());
        Some(result)
    }

    fn act(&mut self, command: &Command) -> Flow {
        let Some(before) = self.unfinished().cloned() else {
            let flow = self.refuse(Line::new("round-over"));
            self.announce_choices();
            return flow;
        };
        if self.holds_back(command) {
            return Flow::Stop;
        }
        let step = self.narrate(|play, out| play.act(command, out)).unwrap_or(Step::Refused);
        if step == Step::Refused {
            self.out.play(Sound::Refusal);
            return Flow::Stop;
        }
        self.undo.remember(before, command);
        self.next_nudge = Nudge::Gentle;
        if let Some(round) = &mut self.round {
            round.notes.last_action = Some(command.clone());
        }
        self.advance_lesson(command);
        if self.unfinished().is_none() {
            self.finish();
            return Flow::Stop;
        }
        self.is_autosave_due = self.keeps_rounds();
        if step == Step::Alarming { Flow::Stop } else { Flow::Next }
    }

    pub(super) fn tell(&mut self, topic: Topic) -> Flow {
        if self.narrate(|play, out| play.tell(topic, out)).is_none() {
            self.describe_menu();
        }
        Flow::Next
    }

    fn perform_common(&mut self, common: Common, command: &Command) -> Flow {
        match common {
            Common::Look => self.tell(Topic::Look),
            Common::Examine => self.examine(command),
            Common::Exits => self.tell(Topic::Exits),
            Common::Inventory => self.tell(Topic::Inventory),
            Common::Status => self.tell(Topic::Status),
            Common::Goal => self.tell(Topic::Goal),
            Common::Map => self.tell(Topic::Map),
            Common::Hint => self.hint(),
            Common::Help => self.help(command.object()),
            Common::Options | Common::Next | Common::Yes | Common::No => {
                self.announce_choices();
                Flow::Next
            }
            Common::Wait => self.confirm(Line::new("waited")),
            Common::Hush => self.confirm(Line::new("hushed")),
            Common::Again => self.again(),
            Common::Undo => self.take_back(),
            Common::Repeat => self.repeat(),
            Common::Review => self.review(),
            Common::Spell => self.spell(command.text()),
            Common::Play => self.play(command),
            Common::Restart => self.restart(),
            Common::Replay => self.replay(),
            Common::Tutorial => self.toggle_tutorial(command.object().and_then(games::find)),
            Common::Menu => self.go_to_menu(),
            Common::Pause => self.pause(),
            Common::Quit => self.quit(),
            Common::Save => self.save(command.text()),
            Common::Load => self.load(command.text()),
            Common::Saves => self.list_saves(),
            Common::Scores => self.list_scores(),
            Common::Settings => self.list_settings(),
            Common::Set => self.set(command),
            Common::Language => self.change_language(command.object()),
            Common::Faster => self.nudge(Setting::Rate, 1),
            Common::Slower => self.nudge(Setting::Rate, -1),
            Common::Louder => self.nudge(Setting::Volume, 1),
            Common::Quieter => self.nudge(Setting::Volume, -1),
            Common::Higher => self.nudge(Setting::Pitch, 1),
            Common::Lower => self.nudge(Setting::Pitch, -1),
            Common::Voice => self.next_voice(),
            Common::Sounds => self.start_tour(),
            Common::Keys => self.switch_direct_keys(command.object_as()),
            Common::Alias => self.alias(command.text()),
            Common::Unalias => self.unalias(command.text()),
            Common::Transcript => self.switch_transcript(command.object_as()),
        }
    }

    fn examine(&mut self, command: &Command) -> Flow {
        let is_own = |noun: &&str| {
            let own = self.round.as_ref().map(|round| (round.game.grammar)()).unwrap_or_default();
            own.has_noun(noun) || noun.parse::<Direction>().is_ok()
        };
        match (command.object().filter(is_own), command.text()) {
            (Some(noun), _) => self.tell(Topic::Examine(noun)),
            (None, Some(words)) if self.round.is_some() => self.examine_unknown(words),
            _ if command.object_as::<Setting>().is_some() => self.set(command),
            _ => self.tell(Topic::Look),
        }
    }

    fn hint(&mut self) -> Flow {
        if self.practice.is_some() {
            self.say_lesson();
            return Flow::Next;
        }
        if self.round.is_some() && self.unfinished().is_none() {
            return self.help(None);
        }
        let nudge = self.next_nudge;
        self.next_nudge = if nudge == Nudge::Gentle { Nudge::Firm } else { Nudge::Answer };
        self.tell(Topic::Hint(nudge))
    }

    fn help(&mut self, subject: Option<&str>) -> Flow {
        match subject {
            Some(subject) => return self.confirm(Line::new(format!("help-{subject}"))),
            None if self.practice.is_some() => self.say_lesson(),
            None if self.round.is_none() => self.describe_menu(),
            None if self.unfinished().is_none() => self.announce_choices(),
            None if matches!(self.question, Some(Question::Tour(_) | Question::Which { .. })) => {
                self.announce_choices();
            }
            None => _ = self.tell(Topic::Help),
        }
        self.say_before_prompts(Line::new("help"));
        Flow::Next
    }

    fn again(&mut self) -> Flow {
        let last = self.round.as_ref().and_then(|round| round.notes.last_action.clone());
        match self.recall.repeatable.clone().or(last) {
            Some(command) => self.perform(&command),
            None => self.refuse(Line::new("nothing-to-do-again")),
        }
    }
}
