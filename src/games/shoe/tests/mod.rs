mod asking;
mod bots;
mod cases;
mod challenges;
mod clues;
mod rules;
mod sleuths;

use super::Shoe;
use super::rules::{Action, Clock, DogVisit, Event, Mode, Refusal, Room, Spot};
use crate::engine::{Command, Game, GameState, Narration, Request, Step};
use crate::games::house::FAMILY;
use crate::language::{Language, Register};

pub fn sample_lines() -> Vec<crate::engine::Line> {
    [bots::sample_lines(), asking::sample_lines(), cases::sample_lines()].concat()
}

const GARAGE: Room = Room(0);
const FOYER: Room = Room(2);
const POWDER_ROOM: Room = Room(3);
const LIVING_ROOM: Room = Room(4);
const DINING_ROOM: Room = Room(5);
const KITCHEN: Room = Room(6);
const COVERED_TERRACE: Room = Room(7);
const HALLWAY: Room = Room(9);
const MASTER_CLOSET: Room = Room(11);
const YOUR_BEDROOM: Room = Room(13);
const YOUR_CLOSET: Room = Room(14);
const GUEST_SUITE: Room = Room(15);
const LINEN_CLOSET: Room = Room(18);

fn seeded(seed: u64, mode: Mode) -> Shoe {
    Shoe::new(FAMILY.clone(), seed, mode, Default::default())
}

/// A tidy house with no dog about, and the shoe in the last place that anyone would look.
fn scene(room: Room) -> Shoe {
    let mut game = seeded(1, Mode::Classic);
    game.lying.clear();
    game.visited = [room].into();
    (game.room, game.visit) = (room, DogVisit::Away);
    game.hiding_place = Spot::find(&FAMILY, "sewing-box", GARAGE).unwrap();
    game
}

fn go(game: &mut Shoe, room: Room) -> Vec<Event> {
    game.apply(Action::Go(Ok(room))).unwrap()
}

#[track_caller]
fn assert_refused(game: &mut Shoe, action: Action, refusal: Refusal) {
    let before = game.clone();
    assert_eq!(game.apply(action), Err(refusal));
    assert_eq!(*game, before, "a refusal must cost nothing");
}

fn play(game: &mut Shoe, command: &Command, out: &mut Narration) -> Step {
    match game.read(command).unwrap() {
        Request::Act(action) => game.act(action, out),
        Request::Ask(question) => {
            game.answer(question, out);
            Step::Done
        }
    }
}

fn english(out: &Narration) -> String {
    let language = Language::english();
    let texts = out.lines.iter().map(|line| language.render(line, Register::default()).text);
    texts.collect::<Vec<_>>().join(" ")
}

fn reply(game: &mut Shoe, command: &str) -> String {
    let mut out = Narration::default();
    play(game, &command.into(), &mut out);
    english(&out)
}
