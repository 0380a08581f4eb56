//! Answering a [`Motion`]. Nothing here reaches the session, so none of it can cost anything.

use super::Input;
use super::motion::{self, Gesture, Motion, Moved};
use super::pocket::{self, Lesson};
use super::pointing::Cell;
use super::speech::Speech;
use crate::engine::{Cue, Line};
use crate::frontend::keys;
use crate::profile::Setting;
use crate::session::stepping::{Step, Stepped, Steps, switch_for};
use crate::session::{Passage, Reply, Session};

#[derive(Default)]
pub struct Stepping {
    /// Made when the first step after a reply wants them.
    steps: Option<Steps>,
    pub lesson: Option<Lesson>,
    /// Whether the last gesture was a hold, and no lesson's.
    is_feeling: bool,
    /// Where the finger last was.
    cell: Option<Cell>,
}

impl Stepping {
    /// For after each reply.
    pub fn start_afresh(&mut self) {
        (self.steps, self.cell) = (None, None);
    }

    fn steps(&mut self, session: &Session) -> &mut Steps {
        self.steps.get_or_insert_with(|| session.steps())
    }

    /// In milliseconds: the silence before one switch's next step.
    pub fn pause(&mut self, session: &Session) -> Option<u32> {
        let is_on = session.settings().is_on(Setting::OneSwitch);
        is_on.then(|| self.steps(session).pause())?.map(|pause| pause.as_millis() as u32)
    }

    /// With the cues to play.
    pub fn answer(&mut self, motion: Motion, session: &Session) -> Option<(Moved, Vec<Cue>)> {
        let is_on_grid = session.round().is_some_and(|it| it.mode.has_direct_keys && !it.is_over());
        let stepped = match motion {
            Motion::Gesture(Gesture::TwoHold) => {
                let leave = switch_for(Setting::Pocket, session.settings());
                let input = Some(Input::Command(leave.as_str().into()));
                return Some((Moved { input, ..Moved::default() }, Vec::new()));
            }
            Motion::Gesture(gesture) if let Some(lesson) = self.lesson => {
                (self.lesson, self.is_feeling) = (lesson.after(gesture), false);
                let line = self.lesson.map_or(Line::new("pocket-taught"), Lesson::line);
                return Some(told(session.announce(vec![line]), session));
            }
            Motion::Touch(across, down) => return self.feel(across, down, session),
            Motion::Key(name, is_empty) => {
                self.steps(session).press(keys::named(&name)?, is_empty)?
            }
            Motion::Gesture(gesture) => {
                (self.is_feeling, self.cell) = (gesture == Gesture::Hold, None);
                self.go_round(gesture.step()?, session)
            }
            Motion::Button(number) => self.go_round(motion::step_of_button(number)?, session),
            Motion::Stick(right, down) => {
                self.go_round(motion::step_of_stick(right, down, is_on_grid)?, session)
            }
            Motion::Scan => self.steps(session).step(Step::Scan),
            Motion::Switch => self.steps(session).step(Step::Take),
            Motion::Rest => self.steps(session).step(Step::Rest),
        };
        let (moved, cues) = match stepped {
            Stepped::Shown(words) => {
                let (passages, cue) =
                    (vec![Passage::plain(words.rendered)], words.cue.map(|it| *it));
                told(Reply { passages, cues: Vec::from_iter(cue), ..Reply::default() }, session)
            }
            Stepped::Taken(pick, text) => {
                (Moved { text, input: Some(pick.into()), ..Moved::default() }, Vec::new())
            }
            Stepped::Rest => Default::default(),
        };
        Some((Moved { pause: self.pause(session), ..moved }, cues))
    }

    /// With no text box to come back to, silence would only seem like a missed gesture.
    fn go_round(&mut self, step: Step, session: &Session) -> Stepped {
        match self.steps(session).step(step) {
            Stepped::Rest if step == Step::Out => self.steps(session).step(Step::Next),
            Stepped::Rest => self.steps(session).step(step),
            stepped => stepped,
        }
    }

    /// Nothing, while the finger stays in one cell.
    fn feel(&mut self, across: f32, down: f32, session: &Session) -> Option<(Moved, Vec<Cue>)> {
        let round = session.round().filter(|_| self.is_feeling)?;
        let picture = round.play.picture();
        let cell = pocket::cell_at(&picture, across, down)?;
        let is_new = self.cell.replace(cell) != Some(cell);
        let felt = is_new.then(|| pocket::feel(round, &picture, cell))?;
        let cues = if session.settings().plays_sound() { felt.cues } else { Vec::new() };
        Some(told(Reply { cues, ..session.announce(felt.lines) }, session))
    }
}

fn told(reply: Reply, session: &Session) -> (Moved, Vec<Cue>) {
    let speech = Speech::of(&reply, session.language(), session.settings());
    let (text, has_sound) = (Some(reply.text()), !reply.cues.is_empty());
    (Moved { text, speech, has_sound, ..Moved::default() }, reply.cues)
}
