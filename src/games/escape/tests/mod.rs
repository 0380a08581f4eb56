mod bots;
mod classic;
mod hunted;
mod messages;
mod safety;
mod waiting;

pub use messages::sample_lines;

use super::Escape;
use super::rules::{Hunter, Room};
use crate::engine::{Command, Detail, Game, GameState, Line, Narration, Request, Setup, Step};
use crate::language::{Language, Register};

const SEEDS: u64 = 1000;
/// Takes all six, and ends in the foyer after 9 moves.
const GATHER: &str = "take, go north, take, go east, take, go kitchen, take, go study, take, \
                      go foyer, take";

fn classic() -> Escape {
    Escape::start(&Setup::new(0, "classic"))
}

fn hunted(seed: u64) -> Escape {
    Escape::start(&Setup::new(seed, "hunted"))
}

/// A hunt in which she is in `hers`, and he is about to go from `his` to `next`.
fn staged(hers: Room, his: Room, next: Room, delay: u8) -> Escape {
    let mut position = hunted(0).position;
    position.room = hers;
    position.hunter = Some(Hunter { room: his, next, delay, ..position.hunter.unwrap() });
    Escape::new(position)
}

struct Reply {
    step: Step,
    told: Narration,
}

impl Reply {
    fn says(&self, id: &str) -> bool {
        self.told.lines.iter().any(|line| line.id == id)
    }

    /// What a player who has played before hears.
    fn text(&self, english: &Language, brief: bool) -> String {
        let is_heard = |line: &&Line| match line.detail {
            Detail::Essential => true,
            Detail::Normal => !brief,
            Detail::Full | Detail::Newcomer | Detail::Once => false,
        };
        let render = |line| english.render(line, Register { brief, gentle: false }).text;
        self.told.lines.iter().filter(is_heard).map(render).collect::<Vec<_>>().join(" ")
    }
}

impl Escape {
    fn opening(&self) -> Reply {
        let mut told = Narration::default();
        self.open(&mut told);
        Reply { step: Step::Done, told }
    }

    fn obey(&mut self, command: &Command) -> Reply {
        let mut told = Narration::default();
        let step = match self.read(command) {
            Some(Request::Act(action)) => self.act(action, &mut told),
            Some(Request::Ask(question)) => {
                self.answer(question, &mut told);
                Step::Done
            }
            None => Step::Refused,
        };
        Reply { step, told }
    }

    /// Gives each of these canonical commands, and returns the last reply.
    fn run(&mut self, script: &str) -> Reply {
        script.split(',').map(|command| self.obey(&command.into())).reduce(|_, last| last).unwrap()
    }

    fn hunter(&self) -> &Hunter {
        self.position.hunter.as_ref().unwrap()
    }
}
