//! What is counted of a round, and the feats that it can earn.

use super::rules::{Answer, Event, Query};
use crate::engine::Fact;
use crate::games::feat::{CHOSEN_HOUSE, FROM_A_FRIEND, Feat, LAST_LEVEL, Reward, UNDER_PAR};
use crate::games::house::Trait;

const MISSED: Fact = Fact("missed");
const STUMBLED: Fact = Fact("stumbled");
const PETTED: Fact = Fact("petted");
const BINNED: Fact = Fact("binned-toy");
pub const ASKED: Fact = Fact("asked");
const ASKED_STOREY: Fact = Fact("asked-storey");
const ASKED_NO_SMELL: Fact = Fact("asked-no-smell");
const ONE_BARK: Fact = Fact("one-bark");
const TWO_BARKS: Fact = Fact("two-barks");

const HUNTS: &[&str] = &["clues", "classic", "ask", "cases"];
const CASES: &[&str] = &["ask", "cases"];

pub const TALLIES: &[Fact] = &[PETTED, ASKED, STUMBLED];

pub const ALL: &[Feat] = &[
    Feat::new("shoe-found").within(HUNTS),
    Feat::new("no-storey").within(CASES).with(&[(ASKED, 3)]).without(&[ASKED_STOREY]),
    Feat::new("tidy").with(&[(BINNED, 4)]),
    Feat::new("case-under-par").within(CASES).with(&[(UNDER_PAR, 1)]),
    Feat::new("no-pets").within(HUNTS).without(&[PETTED]),
    Feat::new("first-look").within(HUNTS).without(&[MISSED]),
    Feat::new("only-smells").within(CASES).with(&[(ASKED, 2)]).without(&[ASKED_NO_SMELL]),
    Feat::new("stumbler").with(&[(STUMBLED, 3)]),
    Feat::new("all-no").within(CASES).with(&[(ASKED, 3)]).without(&[ONE_BARK]),
    Feat::new("all-yes").within(CASES).with(&[(ASKED, 3)]).without(&[TWO_BARKS]),
    Feat::new("no-questions").within(CASES).without(&[ASKED]),
    Feat::new("away").within(HUNTS).with(&[(CHOSEN_HOUSE, 1)]),
    Feat::new("hid-shoe").within(&["hide"]),
    Feat::new("friends-shoe").with(&[(FROM_A_FRIEND, 1)]),
    Feat::new("cases").with(&[(LAST_LEVEL, 1)]),
];

pub const REWARDS: &[Reward] = &[
    Reward { rank: 3, option: "dog", value: "truffle" },
    Reward { rank: 5, option: "twist", value: "proud" },
];

pub fn facts(event: &Event) -> Vec<Fact> {
    match event {
        Event::Missed(_) => vec![MISSED],
        Event::Stumbled(_) => vec![STUMBLED],
        Event::Petted { .. } => vec![PETTED],
        Event::Binned(_) => vec![BINNED],
        Event::Barked { answer: Answer { query, .. }, is_once } => {
            let sorts: &[Fact] = match query {
                Query::Is(asked) if *asked == Trait::Smell || asked.is_smell() => &[],
                Query::Is(Trait::Upstairs | Trait::Underground) => &[ASKED_STOREY, ASKED_NO_SMELL],
                _ => &[ASKED_NO_SMELL],
            };
            [&[ASKED, if *is_once { ONE_BARK } else { TWO_BARKS }], sorts].concat()
        }
        _ => Vec::new(),
    }
}
