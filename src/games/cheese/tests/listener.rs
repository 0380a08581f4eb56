//! Ear parity: a player who has nothing but the lines that are said does as well as one who sees.

use super::super::request::spell;
use super::super::rules::advice;
use super::super::rules::{Board, House, Item, Mode, Phase, Rat, Square, Supply};
use super::bots::{SEEDS, careful, win_rate};
use super::*;
use crate::engine::{Arg, Direction, Offset, Topic};

/// The game with its state out of reach: questions go in, and lines come out.
struct Ear<'a>(&'a Cheese);

impl Ear<'_> {
    fn ask(&self, question: &str) -> Vec<Line> {
        let mut out = Narration::default();
        match (question, self.0.read(&question.into())) {
            (_, Some(Request::Ask(question))) => self.0.answer(question, &mut out),
            ("look", _) => self.0.tell(Topic::Look, &mut out),
            ("status", _) => self.0.tell(Topic::Status, &mut out),
            ("inventory", _) => self.0.tell(Topic::Inventory, &mut out),
            _ => panic!("{question} is not free"),
        }
        out.lines.retain(|line| line.detail == Detail::Essential);
        out.lines
    }
}

fn arg<'a>(line: &'a Line, name: &str) -> Option<&'a Arg> {
    line.args.iter().find(|(key, _)| *key == name).map(|(_, arg)| arg)
}

fn number(line: &Line, name: &str) -> i32 {
    if let Some(Arg::Number(number)) = arg(line, name) { *number as i32 } else { 0 }
}

fn text<'a>(line: &'a Line, name: &str) -> &'a str {
    if let Some(Arg::Text(text)) = arg(line, name) { text } else { "" }
}

fn phrases<'a>(line: &'a Line, name: &str) -> Vec<&'a Line> {
    let items = match arg(line, name) {
        Some(Arg::List(_, items)) => items.iter().collect(),
        one => Vec::from_iter(one),
    };
    items
        .into_iter()
        .filter_map(|arg| if let Arg::Phrase(line) = arg { Some(line) } else { None })
        .collect()
}

/// Adds up every "2 north" in a line.
fn offset(line: &Line) -> Offset {
    if let [way] = phrases(line, "direction")[..] {
        let step = way.id.trim_start_matches("direction-").parse::<Direction>().unwrap().offset();
        return (0..number(line, "count")).fold(Offset::default(), |sum, _| sum + step);
    }
    let parts = ["place", "first", "second"].into_iter().flat_map(|name| phrases(line, name));
    parts.fold(Offset::default(), |sum, part| sum + offset(part))
}

fn amount(line: &Line) -> (Item, u32) {
    match line.id.strip_prefix("cheese-amount-") {
        Some(item) => (item.parse().unwrap(), number(line, "count") as u32),
        None => (Item::Lid, Item::Lid.limit()),
    }
}

/// Learns the size of the town, and its houses row by row.
fn learn_town(ear: &Ear, mode: Mode) -> Board {
    let mut board = Board::bare(mode, number(&ear.ask("look")[0], "size"));
    for row in 1..=board.town.size {
        for run in phrases(&ear.ask(&format!("survey row {row}"))[0], "things") {
            if phrases(run, "thing")[0].id == "cheese-house" {
                let [northwest, southeast] =
                    ["from", "to"].map(|end| Square::new(number(run, end), row));
                board.town.houses.push(House { northwest, southeast });
            }
        }
    }
    board
}

fn picture(ear: &Ear, town: &Board) -> Board {
    let mut board = Board { kit: Default::default(), ..town.clone() };
    for line in ["status", "inventory", "scan"].into_iter().flat_map(|question| ear.ask(question)) {
        let at = board.you.shifted(offset(&line));
        match line.id.trim_start_matches("cheese-") {
            "status" => {
                let square = phrases(&line, "square")[0];
                board.you = Square::new(number(square, "column"), number(square, "row"));
                board.health = number(&line, "health") as u32;
            }
            "prompt-act" | "prompt-idle" => board.phase = Phase::Act,
            "lid-is-up" => board.shielded = true,
            "plugs-are-in" => board.plugged = true,
            "inventory" => {
                for (item, count) in phrases(&line, "amounts").into_iter().map(amount) {
                    board.kit.take(item, count);
                }
            }
            "see-cheese" => board.cheese.push(at),
            "see-supply" => {
                let (kind, count) = amount(phrases(&line, "supply")[0]);
                board.supplies.push(Supply { kind, at, count });
            }
            "see-rat" | "see-biter" | "see-fleeing" => {
                let rat = phrases(&line, "rat")[0];
                let seen =
                    Rat::new(text(rat, "name").parse().unwrap(), at, text(rat, "smart") == "yes");
                board.rats.push(Rat { fleeing: number(&line, "moves") as u32, ..seen });
            }
            _ => {}
        }
    }
    board
}

#[test]
fn a_listener_wins_as_often_as_a_viewer() {
    let by_sight = win_rate(SEEDS, |seed| (start(seed, "normal"), careful));
    let by_ear = win_rate(SEEDS, |seed| {
        let game = start(seed, "normal");
        let town = learn_town(&Ear(&game), Mode::Normal);
        (game, move |game: &Cheese| spell(advice::careful(&picture(&Ear(game), &town))))
    });
    println!("normal, careful: {by_sight}% by sight, {by_ear}% by ear");
    assert!((by_sight - by_ear).abs() <= 3.0);
}
