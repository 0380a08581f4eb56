//! Keeps account of what a player is owed, over random play in two copies at once.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use strum::VariantArray;

use super::super::dialogue::{OnYes, Question};
use super::super::handlers::kept::{self, Kept};
use super::super::table::Building;
use super::*;
use crate::games::house::Draft;

/// A running program, or a tab.
pub trait Copy {
    /// Whether it takes more lines after "pause".
    const CAN_COME_BACK: bool = false;

    fn session(&self) -> &Session;
    fn send(&mut self, line: &str) -> String;
}

#[derive(Clone, Debug)]
pub enum Step {
    Say(String),
    /// What the hints advise.
    Act,
    /// Kills the copy, or reloads it, and starts it with the flags of this number.
    Restart(usize),
    SwitchCopy,
}

const LINES: &str = "yes|yes|yes|no|no|1|2|3|0||^C|^D|play again|play easy|play campaign|play escape|play shoe|\
    play hunted|continue|continue|continue daily|continue campaign|continue house|save a|load a|load|delete save a|\
    restore carried|use house sarah|new house|Flat|hall|kitchen|done|restart|replay|undo|quit|daily|stop tutorial";

impl Step {
    pub fn sequence() -> impl Strategy<Value = Vec<Self>> {
        let menu = Run::menu().start().session.parser();
        let every_verb = MetaVerb::VARIANTS.iter().map(|verb| menu.spell(&verb.command()));
        let step = prop_oneof![
            9 => prop::sample::select(Vec::from_iter(LINES.split('|').map(String::from))).prop_map(Self::Say),
            2 => prop::sample::select(Vec::from_iter(every_verb)).prop_map(Self::Say),
            5 => Just(Self::Act),
            1 => (0..100_usize).prop_map(Self::Restart),
            1 => Just(Self::SwitchCopy),
        ];
        prop::collection::vec(step, 80)
    }
}

pub fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Default::default()
    }
}

fn of_round(round: &Round) -> String {
    format!(
        "{:?} {:?} {}",
        round.notes.setup,
        round.challenge().map(|it| it.day),
        round.play.snapshot()
    )
}

fn of_house(building: &Building) -> Option<String> {
    serde_json::to_string(&Draft::of(building.house()?)).ok()
}

/// The real round and the house, each if it has progress.
fn work(session: &Session) -> [Option<String>; 2] {
    let table = &session.parts.table;
    [table.progress().map(of_round), table.building().and_then(of_house)]
}

fn kept(session: &Session) -> BTreeSet<String> {
    let all = kept::all(&session.parts.profile).filter_map(|(_, kept)| match kept {
        Kept::Round(round) => Some(of_round(&round)),
        Kept::House(building) => of_house(&building),
    });
    all.collect()
}

/// What a yes would give up, if the question has named it.
fn at_stake(session: &Session, question: &str) -> Option<String> {
    let named = |round: &Round| {
        let name = session.language().phrase(&round.description()).to_lowercase();
        question.to_lowercase().contains(&name).then(|| of_round(round))
    };
    match (session.parts.dialogue.question.as_ref()?, session.parts.table.building()) {
        (Question::YesOrNo(OnYes::Replace(rival, _)), _) => named(&rival.round),
        (Question::YesOrNo(OnYes::Quit), None) => named(session.parts.table.progress()?),
        (Question::YesOrNo(OnYes::Quit), Some(building)) => {
            of_house(building).filter(|_| question.contains(building.house().unwrap().title()))
        }
        _ => None,
    }
}

fn advice(session: &Session) -> Option<String> {
    let mut out = Narration::default();
    session.parts.table.unfinished()?.play.tell(Topic::Hint(Nudge::Answer), &mut out);
    Some(session.parser().spell(&out.offer?))
}

/// `start` is given which copy it is, and the number of its flags.
pub fn check<C: Copy>(steps: &[Step], mut start: impl FnMut(usize, usize) -> C) {
    let mut copies = [Some(start(0, 1)), Some(start(1, 2))];
    let (mut own, mut owed, mut stakes) = (0, BTreeSet::new(), [None, None]);
    let mut transcript = String::new();
    for step in steps {
        let copy = copies[own].as_mut().unwrap();
        let line = match step {
            Step::Say(line) => line.clone(),
            Step::Act => advice(copy.session()).unwrap_or("kitchen".into()),
            Step::SwitchCopy => {
                own = 1 - own;
                continue;
            }
            Step::Restart(flags) => {
                (copies[own], stakes[own]) = (None, None);
                copies[own] = Some(start(own, *flags));
                transcript += &format!("{own} starts with flags {flags}\n");
                continue;
            }
        };
        let (before, table) = (work(copy.session()), copy.session().parts.table.clone());
        let question = copy.session().parts.dialogue.question.as_ref().map(std::mem::discriminant);
        let reply = copy.send(&line);
        transcript += &format!("{own}> {line}\n{reply}\n");
        let session = copy.session();

        let is_yes = ["yes", "1", "quit", "0"].contains(&&*line);
        let is_still_asked =
            session.parts.dialogue.question.as_ref().map(std::mem::discriminant) == question;
        let given_up = stakes[own].take_if(|_| is_yes);
        stakes[own] = at_stake(session, &reply).or(stakes[own].take().filter(|_| is_still_asked));
        // What was played on, taken back or finished is now whatever it has become.
        let has_gone_on = [
            table.is_same_sitting(&session.parts.table),
            session.parts.table.building().is_some() && !reply.contains("Back to")
                || reply.contains("is built"),
        ];
        let outgrown = before.into_iter().zip(has_gone_on).filter(|it| it.1).filter_map(|it| it.0);
        let now = work(session).into_iter().flatten().collect::<Vec<_>>();
        let outgrown = Vec::from_iter(outgrown);
        // A tab may show a round that the other has since played on, which is then owed no more.
        let new = Vec::from_iter(now.iter().filter(|it| !outgrown.contains(it)).cloned());
        owed.retain(|it| now.contains(it) || !outgrown.contains(it));
        owed.extend(new);
        owed.retain(|it| Some(it) != given_up.as_ref());

        let lost = Vec::from_iter(owed.difference(&kept(session)).cloned());
        assert!(lost.is_empty(), "{transcript}\nlost: {lost:?}");
        if session.is_leaving() && !C::CAN_COME_BACK {
            (copies[own], stakes[own]) = (None, None);
            copies[own] = Some(start(own, transcript.len()));
        }
    }
    drop(copies);
    let mut last = start(0, 0);
    last.send("language english");
    for file in last.session().parts.profile.kept() {
        let mut choose = || {
            last.send("continue");
            let choices = last.session().choices();
            let wanted = choices.iter().find(|it| it.command == kept::command_for(&file));
            last.send(&wanted.map_or("look".into(), |it| it.number.to_string()));
            work(last.session())
        };
        choose().iter().flatten().for_each(|it| _ = owed.remove(it));
    }
    assert!(owed.is_empty(), "{transcript}\nkept, but not to be continued: {owed:?}");
}
